#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

std::vector<StageSpec> stage_specs() {
    const LayerSet ground = layer_set(Layer::Tiles, Layer::Rooms);
    return {
        {"grid", "Grid", "Fills the grid with rock.", layer_set(Layer::Grid, Layer::Tiles)},
        {"rooms", "Rooms", "Places rooms that keep their distance, pinned and required ones first.",
         ground | layer_set(Layer::Rejected, Layer::Splits, Layer::Pins)},
        {"graph", "Graph", "Finds the pairs of rooms that may be joined.", ground | layer_set(Layer::Candidates)},
        {"tree", "Tree", "Joins every room by the shortest edges.", ground | layer_set(Layer::Candidates, Layer::Tree)},
        {"roles", "Roles", "Chooses the floor's two ends, its special rooms, its locks and its themes.",
         ground | layer_set(Layer::Tree, Layer::Zones, Layer::Themes)},
        {"loops", "Loops", "Adds spare edges, for other ways round.",
         ground | layer_set(Layer::Candidates, Layer::Tree, Layer::Loops, Layer::Refused)},
        {"corridors", "Corridors", "Carves a clean route for each edge.",
         ground | layer_set(Layer::Corridors, Layer::Refused)},
        {"doors", "Doors", "Puts a door, a lock or an arch in each opening.", ground | layer_set(Layer::Doorways)},
        {"contents", "Contents", "Places the player, the boss, stairs, keys, loot, dangers and dressing.",
         ground | layer_set(Layer::Samples, Layer::Entities)},
        {"walls", "Walls", "Walls in the open cells, and checks every rule.",
         layer_set(Layer::Tiles, Layer::WallPieces, Layer::BossWay)},
    };
}

std::vector<LayerSpec> layer_specs() {
    return {
        {"grid", "Grid", "The lines between cells.", Role::GridLine, true},
        {"tiles", "Tiles", "Rock, walls, floors, corridors and doorways.", Role::Wall, true},
        {"preview", "Tile preview", "The level as each theme's tileset draws it.", Role::Tileset},
        {"themes", "Themes", "The theme of each room and corridor, in its tileset's colour.", Role::Theme},
        {"zones", "Zones and solution", "The rooms behind each lock, and the order in which keys and locks are met.",
         Role::Solution, false, true},
        {"below", "Floor below", "A ghost of the rooms and corridors under this floor.", Role::GhostRoom, true, true},
        {"distance", "Distance from start", "Steps from the floor's way in: dark is near, bright is far.", Role::Heat},
        {"walls", "Wall pieces", "How each wall cell joins its neighbours: straight, corner, end or junction.",
         Role::WallPiece},
        {"splits", "BSP splits", "The cuts that give each room a space of its own.", Role::Split, true, true},
        {"rooms", "Room boxes", "Each room, with its id and type.", Role::Room, true},
        {"pins", "Pins", "The rooms that are pinned.", Role::Pinned, true, true},
        {"rejected", "Rejected rooms", "Tries that came too close to another room.", Role::Rejected},
        {"candidates", "Candidate edges", "The pairs of rooms that may be joined.", Role::Candidate},
        {"corridors", "Corridors", "The route that was carved for each edge.", Role::Route},
        {"tree", "Spanning tree", "The shortest edges that join every room.", Role::Tree, true},
        {"loops", "Loops", "Extra edges, which give other ways round.", Role::Loop, true},
        {"refused", "Refused shortcuts",
         "Loops, routes and trapdoors that would get past a lock, bring the boss too near or open a dead end.",
         Role::Refused, false, true},
        {"boss_way", "Way to the boss", "A shortest way, with a count of the rooms entered.", Role::BossWay},
        {"doorways", "Doorways", "Doors, locks and open arches.", Role::Door, true},
        {"samples", "Sample points", "The well-spaced spots where things may stand.", Role::Sample},
        {"entities", "Entities", "The player, the boss, stairs, keys, loot, dangers and dressing.", Role::Chest, true},
        {"connections", "Connections",
         "The pairs of rooms that a passage really joins. Where corridors cross, these are not the edges.",
         Role::Connection},
    };
}

/// In the order of measure()'s values.
std::vector<MetricSpec> metric_specs() {
    return {
        {"room_count", "Rooms", "Rooms placed.", {"room_count_min", "room_count_max", "width", "height"}},
        {"loop_count", "Loops", "Corridors beyond the spanning tree.", {"loop_chance", "room_count_min"}},
        {"dead_end_count", "Dead ends", "Rooms with one doorway.", {"loop_chance", "room_count_min"}},
        {"boss_distance",
         "Boss distance",
         "The fewest rooms that a player enters after the start room, the boss's included.",
         {"boss_min_distance", "loop_chance", "room_count_min", "width", "graph"}},
        {"chest_count", "Chests", "Chests placed.", {"chest_chance", "room_count_min"}},
        {"enemy_count",
         "Enemies",
         "Enemies placed, without the boss.",
         {"enemy_chance", "enemy_count_min", "enemy_count_max"}},
        {"trap_count", "Traps", "Traps in rooms and corridors.", {"trap_chance", "corridor_trap_chance"}},
        {"special_room_count",
         "Special rooms",
         "Rooms with a type from the table, without the start and the boss.",
         {"room_types", "room_count_min"}},
        {"trapdoor_count", "Trapdoors", "Trapdoors placed.", {"trapdoor_chance", "floor_count"}},
    };
}

Generator describe_generator() {
    Generator made{.key = "dungeon",
                   .label = "Dungeon",
                   .params = param_specs(),
                   .stages = stage_specs(),
                   .layers = layer_specs(),
                   .metrics = metric_specs(),
                   .page_noun = "floor",
                   .pixels_per_unit = 16 * one,
                   .prepare = prepare};
    made.pins = {find_key(made.params, "pins"), "room", static_cast<int>(Thing::Room), static_cast<int>(Layer::Pins),
                 1};
    made.added_fields = {"floors.connections", "floors.connections_complete", "pins.taken_from"};
    return made;
}

}  // namespace

const Generator& generator() {
    static const Generator descriptor = describe_generator();
    return descriptor;
}

}  // namespace stagesmith::dungeon
