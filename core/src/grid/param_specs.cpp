#include "grid/param_specs.hpp"

namespace stagesmith::grid {
namespace {

/// The columns that say how often and where an encounter or an item comes.
template <class Row>
void add_occurrence_columns(SpecBuilder& specs, std::vector<Choice> fixed_types) {
    specs.decimal(member<&Row::weight>,
                  {"weight", "Weight", "How often it is drawn, beside the other rows that suit the room."},
                  {{0, 1000 * one}, {0, 5 * one}});
    specs.chance(member<&Row::from>,
                 {"from", "Progress",
                  "The least progress of a room that can draw it: 0 at the start, and 1 as far away as the boss."});
    specs.last().opens_range = true;
    specs.chance(member<&Row::to>, {"to", "Progress", "The greatest progress of a room that can draw it."});
    fixed_types.insert(fixed_types.begin(), {"", "Any"});
    specs.name(member<&Row::room_type>,
               {"room_type", "Room type", "Only rooms of this type draw it. Empty allows any."}, "room_types",
               std::move(fixed_types));
}

}  // namespace

std::vector<ParamSpec> encounter_columns(std::vector<Choice> fixed_types) {
    SpecBuilder specs;
    specs.text(member<&Encounter::class_name>, {"class", "Class", "The name that the game spawns the enemy by."});
    specs.decimal(member<&Encounter::cost>, {"cost", "Cost", "What one of them takes from a room's budget."},
                  {{1, 10'000 * one}, {one / 2, 10 * one}});
    add_occurrence_columns<Encounter>(specs, std::move(fixed_types));
    return specs.finish(Encounter{});
}

std::vector<ParamSpec> loot_columns(std::vector<Choice> fixed_types) {
    SpecBuilder specs;
    specs.text(member<&Loot::class_name>, {"class", "Class", "The game's name for the item."});
    add_occurrence_columns<Loot>(specs, std::move(fixed_types));
    return specs.finish(Loot{});
}

std::vector<ParamSpec> special_item_columns(std::vector<Choice> fixed_types) {
    SpecBuilder specs;
    specs.name(member<&SpecialItem::room_type>, {"room_type", "Room type", "Every room of this type gets the item."},
               "room_types", std::move(fixed_types));
    specs.choice(member<&SpecialItem::kind>,
                 {"kind", "Kind", "Its entity type. Chests, decorations and centrepieces block the way."},
                 {{"chest", "Chest"},
                  {"enemy", "Enemy"},
                  {"trap", "Trap"},
                  {"light", "Light"},
                  {"decoration", "Decoration"},
                  {"centrepiece", "Centrepiece"}});
    specs.text(member<&SpecialItem::class_name>, {"class", "Class", "The name that the game spawns it by."});
    specs.range(ParamKind::Count, member<&SpecialItem::count_min>, member<&SpecialItem::count_max>,
                {"count", "Count", "How many, as far as the room has space."}, {{0, 100}, {0, 8}});
    return specs.finish(SpecialItem{});
}

std::vector<ParamSpec> theme_columns() {
    SpecBuilder specs;
    specs.text(member<&Theme::name>, {"name", "Name", "The theme's name in the export."});
    specs.decimal(member<&Theme::weight>,
                  {"weight", "Weight", "How often a room or a region draws it, beside the other themes."},
                  {{0, 1000 * one}, {0, 5 * one}});
    specs.text(member<&Theme::tileset>,
               {"tileset", "Tileset",
                "What pictures draw it with: a built-in tileset, or a PNG of 8 by 6 square tiles. It does not change "
                "the level."},
               {1, 1000});
    specs.last().use = ParamUse::Tileset;
    specs.last().choices = {
        {"builtin:stone", "Stone"}, {"builtin:wood", "Wood"}, {"builtin:ice", "Ice"}, {"builtin:lava", "Lava"}};
    return specs.finish(Theme{});
}

}  // namespace stagesmith::grid
