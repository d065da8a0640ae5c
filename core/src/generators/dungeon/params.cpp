#include "generators/dungeon/param_tables.hpp"
#include "generators/dungeon/stages.hpp"
#include "generators/edit_rows.hpp"
#include "grid/contents/hand_edits.hpp"

namespace stagesmith::dungeon {
namespace {

void add_rooms(SpecBuilder& specs) {
    specs.group("Grid", Stage::Grid);
    const Scale side{{3, largest_grid_side}, {10, 160}, "cells"};
    specs.count(member<&Params::width>, {"width", "Grid width", "Cells across, the outer wall included."}, side);
    specs.count(member<&Params::height>, {"height", "Grid height", "Cells down, the outer wall included."}, side);
    specs.count(member<&Params::floor_count>,
                {"floor_count", "Floors", "Floors under each other, joined by stairs. The boss is on the last."},
                {{1, most_floors}, {1, 8}});
    specs.decimal(
        member<&Params::tile_size>,
        {"tile_size", "Cell size in the game", "One cell's size in the game's units. It does not change the layout."},
        {{1, 10'000 * one}, {250, 8 * one}, "units"});

    specs.group("Rooms", Stage::Rooms);
    specs.choice(
        member<&Params::placement>,
        {"placement", "Room placement",
         "Scatter tries random places. BSP splits the grid into a space for each room, which spreads them evenly."},
        {{"scatter", "Scattered"}, {"bsp", "Even (BSP)"}});
    const Scale room_side{{least_room_side, largest_room_side}, {least_room_side, 20}, "cells"};
    specs.range(
        ParamKind::Count, member<&Params::room_count_min>, member<&Params::room_count_max>,
        {"room_count", "Rooms per floor", "How many rooms to draw for each floor. Fewer than the least is an error."},
        {{1, 200'000}, {1, 60}});
    specs.range(ParamKind::Count, member<&Params::room_width_min>, member<&Params::room_width_max>,
                {"room_width", "Room width", "Floor cells across a room."}, room_side);
    specs.range(ParamKind::Count, member<&Params::room_height_min>, member<&Params::room_height_max>,
                {"room_height", "Room height", "Floor cells down a room."}, room_side);
    specs.count(member<&Params::room_gap>,
                {"room_gap", "Gap between rooms",
                 "The fewest cells between two rooms' floors. At 1 rooms may share a wall; from 3 a corridor fits "
                 "between any two."},
                {{1, 256}, {1, 10}, "cells"});
    specs.count(member<&Params::placement_attempts>,
                {"placement_attempts", "Tries to place a room",
                 "Random places and sizes to try for each room before leaving it out."},
                {{1, 10'000}, {1, 300}, "times"});
    specs.table(member<&Params::pins>,
                {"pins", "Pinned rooms", "Rooms that stay where you put them. The rest generates around them."},
                {0, 1000}, pin_columns());
    specs.flag(member<&Params::pins_only>,
               {"pins_only", "Only pinned rooms",
                "A floor with at least the least count of pinned rooms gets no others, but for one under the stairs."});
    specs.last().starts_locked = true;
}

void add_roles(SpecBuilder& specs) {
    specs.group("Roles", Stage::Rooms);
    specs.table(member<&Params::room_types>,
                {"room_types", "Room types", "The special rooms: how many, how large, and where."}, {0, 64},
                room_type_columns());
    specs.group("Roles", Stage::Contents);
    specs.table(member<&Params::special_items>,
                {"special_items", "Special items", "What every room of a type gets, before its ordinary contents."},
                {0, 200}, special_item_columns());
    specs.group("Roles", Stage::Roles);
    specs.count(member<&Params::boss_min_distance>,
                {"boss_min_distance", "Minimum boss distance",
                 "The fewest rooms that a player must enter to reach the boss, its own included, by any shortcut."},
                {{0, 1000}, {0, 20}, "rooms", "Any"});
    specs.count(member<&Params::lock_count>,
                {"lock_count", "Locked doors",
                 "Locked doors on the way to the boss, each with its key before it. The floors share them evenly."},
                {{0, 100}, {0, 8}});

    specs.count(member<&Params::key_min_detour>,
                {"key_min_detour", "Minimum key detour",
                 "The fewest steps that fetching a key adds to the walk to its lock. A level that cannot give them has "
                 "a warning."},
                {{0, 1000}, {0, 40}, "steps", "Any"});
    specs.only_with("lock_count", {1, 100});

    specs.group("Themes", Stage::Roles, true);
    specs.table(member<&Params::themes>, {"themes", "Themes", "The looks that a room can have, with their tilesets."},
                {1, 36}, grid::theme_columns());
    specs.choice(
        member<&Params::theme_spread>,
        {"theme_spread", "Theme spread", "Whether neighbouring rooms share a theme, or each room draws its own."},
        {{"regions", "By regions"}, {"rooms", "Room by room"}});
    specs.count(member<&Params::theme_region_size>,
                {"theme_region_size", "Rooms per theme region",
                 "The rooms in a region, at the least. The one with the way in takes what is left."},
                {{1, 200'000}, {1, 20}, "rooms"});
    specs.only_with("theme_spread", {0, 0});
    specs.table(member<&Params::theme_weights>,
                {"theme_weights", "Themes by room type", "Themes for a type of room, in place of its region's."},
                {0, 200}, theme_weight_columns());
}

void add_connections(SpecBuilder& specs) {
    specs.group("Connections", Stage::Graph);
    specs.choice(member<&Params::graph>,
                 {"graph", "Possible connections",
                  "Which pairs of rooms may be joined: natural neighbours, or each room's nearest few."},
                 {{"delaunay", "All neighbours"}, {"nearest", "Nearest few"}});
    specs.count(member<&Params::nearest_count>,
                {"nearest_count", "Nearest rooms to consider", "How many of its nearest rooms each room may join."},
                {{1, 16}, {1, 8}, "rooms"});
    specs.only_with("graph", {1, 1});

    specs.group("Connections", Stage::Tree);
    specs.flag(member<&Params::separate_corridors>, {"separate_corridors", "Separate corridors",
                                                     "Every corridor joins exactly two rooms and meets no other, so "
                                                     "each room type's place holds on the cells too."});
    specs.group("Connections", Stage::Loops);
    specs.chance(
        member<&Params::loop_chance>,
        {"loop_chance", "Extra loops",
         "The chance that each candidate edge outside the tree becomes a corridor too. With separate corridors, "
         "a higher chance adds none once every loop that fits is there."});
    specs.count(member<&Params::loop_boss_distance>,
                {"loop_boss_distance", "Shortest shortcut to boss",
                 "No loop or trapdoor brings the boss nearer than this many rooms. Unlike Minimum boss distance, "
                 "it makes no level longer."},
                {{0, 1000}, {0, 10}, "rooms", "Any"});
    specs.group("Connections", Stage::Corridors);
    specs.count(member<&Params::corridor_width>,
                {"corridor_width", "Corridor width", "Corridors narrow only where this does not fit."},
                {{1, 4}, {1, 4}, "cells"});
    specs.group("Connections", Stage::Doors);
    specs.chance(member<&Params::door_chance>, {"door_chance", "Doorways with a door",
                                                "The chance that a doorway has a door. The rest are open arches."});
}

void add_contents(SpecBuilder& specs) {
    specs.group("Contents", Stage::Contents);
    specs.chance(member<&Params::chest_chance>,
                 {"chest_chance", "Rooms with a chest", "The chance that a room has a chest."});
    specs.chance(member<&Params::dead_end_reward_chance>,
                 {"dead_end_reward_chance", "Dead ends with a chest",
                  "The chance that a plain room with one doorway gets a chest, if it has no chest or key otherwise."});
    specs.chance(
        member<&Params::enemy_chance>,
        {"enemy_chance", "Rooms with enemies", "The chance that a room has enemies. A floor's first room never does."});
    specs.range(ParamKind::Count, member<&Params::enemy_count_min>, member<&Params::enemy_count_max>,
                {"enemy_count", "Enemies per room",
                 "Enemies in a room that has any, as far as its space allows. With encounters, the budget decides."},
                {{1, 100}, {1, 10}});
    specs.chance(member<&Params::trap_chance>, {"trap_chance", "Rooms with a trap",
                                                "The chance that a room has a trap. A floor's first room never does."});
    specs.chance(member<&Params::corridor_trap_chance>,
                 {"corridor_trap_chance", "Corridors with a trap", "The chance that a corridor has a trap."});
    specs.flag(member<&Params::fair_traps>, {"fair_traps", "Avoidable traps",
                                             "A walk to the boss, the stairs and each key avoids every trap, and no "
                                             "trapdoor lands beside an enemy. It needs separate corridors."});
    specs.only_with("separate_corridors", {1, 1});
    specs.chance(
        member<&Params::trapdoor_chance>,
        {"trapdoor_chance", "Rooms with a trapdoor",
         "The chance that a plain room has a trapdoor, if a plain room lies under it and the drop is no shortcut."});
    specs.only_with("floor_count", {2, most_floors});
    // At two cells nothing touches even at a corner, so blocking props can never close a way.
    specs.count(member<&Params::prop_spacing>,
                {"prop_spacing", "Spacing of room contents", "The least distance between things in a room."},
                {{2, 16}, {2, 8}, "cells"});

    grid::add_pacing<Params>(specs, Stage::Contents, fixed_types());

    specs.group("Dressing", Stage::Contents, true);
    specs.chance(member<&Params::light_chance>,
                 {"light_chance", "Rooms with a light", "The chance that a room has a light."});
    specs.count(member<&Params::corridor_light_spacing>,
                {"corridor_light_spacing", "Corridor light spacing",
                 "A light stands every this many cells along a corridor; 0 for none."},
                {{0, 4096}, {0, 30}, "cells"});
    specs.chance(member<&Params::decoration_density>,
                 {"decoration_density", "Decoration density",
                  "The share of a room's floor that decorations cover, as far as the spacing allows."},
                 {0, 200});
    specs.chance(member<&Params::centrepiece_chance>,
                 {"centrepiece_chance", "Rooms with a centrepiece",
                  "The chance that a normal room of 5 by 5 or more has a centrepiece."});
    specs.chance(member<&Params::rubble_chance>,
                 {"rubble_chance", "Corners with rubble", "The chance of rubble in each corner of a room."});
    specs.chance(member<&Params::pillar_chance>, {"pillar_chance", "Large rooms with pillars",
                                                  "The chance that a large room has two rows of pillars."});
    // From seven cells, the centre is clear of both rows.
    specs.count(
        member<&Params::pillar_room_size>,
        {"pillar_room_size", "Smallest room with pillars", "The least width and height of a room with pillars."},
        {{7, largest_room_side}, {7, 20}, "cells"});
}

void add_rerolls(SpecBuilder& specs) {
    specs.reroll<Params>(Stage::Rooms,
                         {"reroll_rooms", "Room positions", "Keeps the pins, and places the other rooms again."});
    specs.reroll<Params>(Stage::Roles, {"reroll_roles", "Room roles",
                                        "Keeps the rooms, and draws their types, locks and themes again."});
    specs.reroll<Params>(
        Stage::Loops, {"reroll_loops", "Choice of loops", "Keeps the rooms and their roles, and draws other loops."});
    specs.reroll<Params>(Stage::Corridors, {"reroll_corridors", "Corridor routes",
                                            "Keeps which rooms are joined, and turns the corridors other ways."});
    specs.reroll<Params>(Stage::Doors, {"reroll_doors", "Choice of doors",
                                        "Keeps the cells, and draws again which openings have a door."});
    specs.reroll<Params>(Stage::Contents, {"reroll_contents", "Room contents",
                                           "Keeps the layout, and draws new loot, enemies and dressing."});
}

}  // namespace

Params version_2_defaults() {
    Params params;
    params.separate_corridors = true;
    params.fair_traps = true;
    params.loop_boss_distance = 3;
    params.key_min_detour = 10;
    params.dead_end_reward_chance = 850;
    params.safe_distance = 1;
    return params;
}

std::vector<ParamSpec> param_specs(const Params& defaults) {
    SpecBuilder specs;
    add_rooms(specs);
    add_connections(specs);
    add_roles(specs);
    add_contents(specs);
    grid::add_class_names<Params>(specs, Stage::Contents, Stage::Doors);
    specs.group("Hand edits", Stage::Contents);
    specs.table(member<&Params::edits>, edits_text, edit_row_limits, grid::edit_columns(true));
    add_rerolls(specs);
    return specs.finish(defaults);
}

}  // namespace stagesmith::dungeon
