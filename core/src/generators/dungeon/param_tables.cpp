#include "generators/dungeon/param_tables.hpp"

#include "generators/dungeon/resolved_params.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr Scale weight_scale{{0, 1000 * one}, {0, 5 * one}};

}  // namespace

std::vector<Choice> fixed_types() {
    return {{"normal", "normal"}, {"start", "start"}, {"boss", "boss"}, {"custom", "custom"}};
}

std::vector<ParamSpec> room_type_columns() {
    SpecBuilder specs;
    specs.text(member<&RoomType::name>,
               {"name", "Name", "The type's name in the export. The rows called start and boss set those two rooms."});
    specs.range(ParamKind::Count, member<&RoomType::count_min>, member<&RoomType::count_max>,
                {"count", "Count per floor",
                 "How many each floor has. A floor that cannot have the least is an error. A dungeon has one start and "
                 "one boss."},
                {{0, 10'000}, {0, 8}});
    specs.decimal(member<&RoomType::weight>,
                  {"weight", "Weight",
                   "Beyond the least count, how often a room that suits takes this type, beside 1 for staying normal."},
                  {{0, 1000 * one}, {0, 2 * one}});
    const Scale side{{0, largest_room_side}, {0, 20}, "", "Like other rooms"};
    specs.range(ParamKind::Count, member<&RoomType::width_min>, member<&RoomType::width_max>,
                {"width", "Width", "Floor cells across: 3 or more, or 0 at both ends to be like other rooms."}, side);
    specs.range(ParamKind::Count, member<&RoomType::height_min>, member<&RoomType::height_max>,
                {"height", "Height", "Floor cells down: 3 or more, or 0 at both ends to be like other rooms."}, side);
    specs.choice(member<&RoomType::place>,
                 {"place", "Place on the floor",
                  "A dead end has one doorway. The main route runs from a floor's way in to its way on. Near and far "
                  "are the first and last third of the floor's tree. On an upper floor, just before the boss is just "
                  "before the stairs down."},
                 {{"anywhere", "Anywhere"},
                  {"dead_end", "In a dead end"},
                  {"main_route", "On main route"},
                  {"near", "Near the way in"},
                  {"far", "Far from way in"},
                  {"before_boss", "Before the boss"}});
    const Scale distance{{0, 1000}, {0, 20}, "rooms", "Any"};
    specs.count(member<&RoomType::distance_min>,
                {"distance_min", "Min rooms from start",
                 "The fewest rooms between its floor's way in and it, itself included."},
                distance);
    specs.count(
        member<&RoomType::distance_max>,
        {"distance_max", "Max rooms from start", "The most rooms between its floor's way in and it, or 0 for any."},
        distance);
    const Scale doors{{0, 16}, {0, 6}, "", "Any"};
    specs.count(member<&RoomType::door_count_min>,
                {"door_count_min", "Minimum doorways", "The fewest doorways that it has, before any loop."}, doors);
    specs.count(member<&RoomType::door_count_max>,
                {"door_count_max", "Maximum doorways", "The most doorways that it has, or 0 for any."}, doors);
    specs.flag(member<&RoomType::holds_keys>,
               {"holds_keys", "May hold a key", "When this is off, no key lies in a room of this type."});
    const Scale factor{{0, 100 * one}, {0, 4 * one}, "×"};
    specs.decimal(member<&RoomType::decoration>,
                  {"decoration", "Decoration amount", "Times the preset's decoration density."}, factor);
    specs.decimal(member<&RoomType::enemy_strength>,
                  {"enemy_strength", "Enemy strength",
                   "The strength that its enemies are exported with. At 0 it has no ordinary enemies."},
                  factor);
    return specs.finish(RoomType{});
}

std::vector<ParamSpec> special_item_columns() {
    return grid::special_item_columns(fixed_types());
}

std::vector<ParamSpec> theme_weight_columns() {
    SpecBuilder specs;
    specs.name(member<&ThemeWeight::room_type>,
               {"room_type", "Room type", "Rooms of this type draw from its rows here alone."}, "room_types",
               fixed_types());
    specs.name(member<&ThemeWeight::theme>, {"theme", "Theme", "One of the themes."}, "themes");
    specs.decimal(member<&ThemeWeight::weight>, {"weight", "Weight", "Beside the type's other rows."}, weight_scale);
    return specs.finish(ThemeWeight{});
}

std::vector<ParamSpec> pin_columns() {
    SpecBuilder specs;
    specs.count(member<&Pin::floor>, {"floor", "Floor", "From 0 at the top."}, {{0, most_floors - 1}, {0, 7}});
    const Scale place{{1, largest_grid_side}, {1, 160}};
    specs.count(member<&Pin::x>, {"x", "X", "Its leftmost floor cell."}, place);
    specs.count(member<&Pin::y>, {"y", "Y", "Its topmost floor cell."}, place);
    const Scale side{{least_room_side, largest_room_side}, {least_room_side, 20}};
    specs.count(member<&Pin::width>, {"width", "Width", "Floor cells across."}, side);
    specs.count(member<&Pin::height>, {"height", "Height", "Floor cells down."}, side);
    specs.name(member<&Pin::type>,
               {"type", "Room type", "Its room type, whatever its size. Empty leaves that to the Roles stage."},
               "room_types", {{"", "Any"}, {"start", "start"}, {"boss", "boss"}});
    specs.last().on_removal = OnRemoval::Clear;
    specs.name(member<&Pin::theme>, {"theme", "Theme", "Its theme. Empty leaves that to the Roles stage."}, "themes",
               {{"", "Any"}});
    specs.last().on_removal = OnRemoval::Clear;
    specs.count(
        member<&Pin::replaces>,
        {"replaces", "Replaces room",
         "The number of the generated room that it replaces, so that the others stay put. Pinning a room sets it."},
        {{0, 1'000'000}, {0, 60}, "", "None"});
    specs.choice(member<&Pin::taken_from>,
                 {"taken_from", "Pinned from",
                  "While the seed gives the level that the pin was taken from, that level is kept exactly. Pinning a "
                  "room sets it."},
                 {{"none", "No level"}, {"level", "A full level"}, {"pins_only_level", "A pins-only one"}});
    return specs.finish(Pin{});
}

}  // namespace stagesmith::dungeon
