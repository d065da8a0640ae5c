#include "generators/dungeon/stages.hpp"
#include "params/spec_builder.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr ParamKind whole = ParamKind::Count;

void add_layout(SpecBuilder& specs) {
    specs.group("Grid", Stage::Grid);
    const Scale side{{3, 4096}, {10, 160}, "cells"};
    specs.count(member<&Params::width>, {"width", "Width", "Cells across, the outer wall included."}, side);
    specs.count(member<&Params::height>, {"height", "Height", "Cells down, the outer wall included."}, side);
    specs.decimal(member<&Params::tile_size>,
                  {"tile_size", "Tile size", "One cell's size in the game's units. It does not change the layout."},
                  {{1, 10'000 * one}, {250, 8 * one}, "units"});

    specs.group("Rooms", Stage::Rooms);
    // Three cells is the least that leaves one off the walls, for the start, the boss or a chest.
    const Scale room_side{{3, 256}, {3, 20}, "cells"};
    specs.range(whole, member<&Params::room_count_min>, member<&Params::room_count_max>,
                {"room_count", "Count", "How many rooms to draw. Fewer than the least is an error."},
                {{1, 200'000}, {1, 60}});
    specs.range(whole, member<&Params::room_width_min>, member<&Params::room_width_max>,
                {"room_width", "Width", "Floor cells across a room."}, room_side);
    specs.range(whole, member<&Params::room_height_min>, member<&Params::room_height_max>,
                {"room_height", "Height", "Floor cells down a room."}, room_side);
    specs.count(member<&Params::room_gap>,
                {"room_gap", "Gap",
                 "The fewest cells between two rooms' floors. At 1 rooms may share a wall; from 3 a corridor fits "
                 "between any two."},
                {{1, 256}, {1, 10}, "cells"});
    specs.count(
        member<&Params::placement_attempts>,
        {"placement_attempts", "Attempts", "Random places and sizes to try for each room before leaving it out."},
        {{1, 10'000}, {1, 300}, "times"});

    specs.group("Graph", Stage::Graph);
    specs.choice(
        member<&Params::graph>,
        {"graph", "Graph", "Which pairs of rooms may be joined: natural neighbours, or each room's nearest few."},
        {{"delaunay", "Delaunay"}, {"nearest", "Nearest"}});
    specs.count(member<&Params::nearest_count>,
                {"nearest_count", "Neighbours", "How many of its nearest rooms each room may join."},
                {{1, 16}, {1, 8}, "rooms"});
    specs.only_with("graph", {1, 1});

    specs.group("Connections", Stage::Loops);
    specs.chance(
        member<&Params::loop_chance>,
        {"loop_chance", "Extra loops", "The chance that each candidate edge outside the tree becomes a corridor too."});
    specs.group("Connections", Stage::Corridors);
    specs.count(member<&Params::corridor_width>,
                {"corridor_width", "Corridor width", "Corridors narrow only where this does not fit."},
                {{1, 4}, {1, 4}, "cells"});
    specs.group("Connections", Stage::Doors);
    specs.chance(member<&Params::door_chance>,
                 {"door_chance", "Doors", "The chance that a doorway has a door. The rest are open arches."});
}

void add_contents(SpecBuilder& specs) {
    specs.group("Contents", Stage::Contents);
    specs.chance(member<&Params::chest_chance>, {"chest_chance", "Chests", "The chance that a room has a chest."});
    specs.chance(member<&Params::enemy_chance>,
                 {"enemy_chance", "Enemies", "The chance that a room has enemies. The start room never does."});
    specs.range(whole, member<&Params::enemy_count_min>, member<&Params::enemy_count_max>,
                {"enemy_count", "Group size", "Enemies in a room that has any, as far as its space allows."},
                {{1, 100}, {1, 10}});
    specs.chance(member<&Params::trap_chance>,
                 {"trap_chance", "Room traps", "The chance that a room has a trap. The start room never does."});
    specs.chance(member<&Params::corridor_trap_chance>,
                 {"corridor_trap_chance", "Corridor traps", "The chance that a corridor has a trap."});
    // At two cells nothing touches even at a corner, so blocking props can never close a way.
    specs.count(member<&Params::prop_spacing>,
                {"prop_spacing", "Spacing", "The least distance between things in a room."},
                {{2, 16}, {2, 8}, "cells"});

    specs.group("Dressing", Stage::Contents, true);
    specs.chance(member<&Params::light_chance>, {"light_chance", "Room lights", "The chance that a room has a light."});
    specs.count(member<&Params::corridor_light_spacing>,
                {"corridor_light_spacing", "Corridor lights",
                 "A light stands every this many cells along a corridor; 0 for none."},
                {{0, 4096}, {0, 30}, "cells"});
    specs.chance(member<&Params::decoration_density>,
                 {"decoration_density", "Decorations",
                  "The share of a room's floor that decorations cover, as far as the spacing allows."},
                 {0, 200});
    specs.chance(
        member<&Params::centrepiece_chance>,
        {"centrepiece_chance", "Centrepieces", "The chance that a normal room of 5 by 5 or more has a centrepiece."});
    specs.chance(member<&Params::rubble_chance>,
                 {"rubble_chance", "Rubble", "The chance of rubble in each corner of a room."});
}

void add_classes(SpecBuilder& specs) {
    const char* help = "The name that the game spawns it by.";
    specs.group("Class names", Stage::Contents, true);
    specs.text(member<&Params::player_start_class>, {"player_start_class", "Player start", help});
    specs.text(member<&Params::boss_class>, {"boss_class", "Boss", help});
    specs.text(member<&Params::chest_class>, {"chest_class", "Chest", help});
    specs.text(member<&Params::enemy_class>, {"enemy_class", "Enemy", help});
    specs.text(member<&Params::trap_class>, {"trap_class", "Trap", help});
    specs.text(member<&Params::light_class>, {"light_class", "Light", help});
    specs.text(member<&Params::decoration_class>, {"decoration_class", "Decoration", help});
    specs.text(member<&Params::centrepiece_class>, {"centrepiece_class", "Centrepiece", help});
    specs.text(member<&Params::rubble_class>, {"rubble_class", "Rubble", help});
    specs.group("Class names", Stage::Doors, true);
    specs.text(member<&Params::door_class>, {"door_class", "Door", help});
    specs.text(member<&Params::arch_class>, {"arch_class", "Arch", help});
}

Problem room_too_large(const char* side, std::int32_t room, std::int32_t grid) {
    return {.rule = "room-too-large",
            .message = text("The smallest room has a {} of {}, and with its walls does not fit a grid {} of {}.", side,
                            room, side, grid),
            .remedy = text("Raise the grid's {} to {} or more{}.", side, room + 2,
                           room > 3 ? ", or allow smaller rooms" : ""),
            .params = {side, text("room_{}_min", side)}};
}

}  // namespace

std::vector<ParamSpec> param_specs() {
    SpecBuilder specs;
    add_layout(specs);
    add_contents(specs);
    add_classes(specs);
    return specs.finish(Params{});
}

std::vector<Problem> check_params(const Params& params) {
    const Specs specs = generator().params;
    std::vector<Problem> problems = check_values(specs, to_values(specs, params));
    if (!problems.empty()) return problems;

    if (params.room_width_min + 2 > params.width)
        problems.push_back(room_too_large("width", params.room_width_min, params.width));
    if (params.room_height_min + 2 > params.height)
        problems.push_back(room_too_large("height", params.room_height_min, params.height));
    if (!problems.empty()) return problems;

    // No packing of equal upright boxes beats rows and columns.
    const std::int32_t gap = params.room_gap;
    const std::int32_t capacity = ((params.width - 2 + gap) / (params.room_width_min + gap)) *
                                  ((params.height - 2 + gap) / (params.room_height_min + gap));
    if (capacity < params.room_count_min) {
        problems.push_back(
            {.rule = "too-few-rooms",
             .message =
                 text("A grid of {} by {} holds at most {} room{s} of {} by {} with a gap of {}, and {} are needed.",
                      params.width, params.height, capacity, params.room_width_min, params.room_height_min, gap,
                      params.room_count_min),
             .remedy = "Enlarge the grid, or lower the room count, size or gap.",
             .params = {"width", "height", "room_count_min", "room_gap", "room_width_min", "room_height_min"}});
    }
    return problems;
}

}  // namespace stagesmith::dungeon
