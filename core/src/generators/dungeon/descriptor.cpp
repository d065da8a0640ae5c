#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

std::vector<StageSpec> stage_specs() {
    const LayerSet ground = layer_set(Layer::Tiles, Layer::Rooms);
    return {
        {"grid", "Grid", "Fills the grid with rock.", layer_set(Layer::Grid, Layer::Tiles)},
        {"rooms", "Rooms", "Scatters rooms that keep their distance.", ground | layer_set(Layer::Rejected)},
        {"graph", "Graph", "Finds the pairs of rooms that may be joined.", ground | layer_set(Layer::Candidates)},
        {"tree", "Tree", "Joins every room by the shortest edges.", ground | layer_set(Layer::Candidates, Layer::Tree)},
        {"roles", "Roles", "Puts the start and the boss at far ends of the tree.", ground | layer_set(Layer::Tree)},
        {"loops", "Loops", "Adds spare edges, for other ways round.",
         ground | layer_set(Layer::Candidates, Layer::Tree, Layer::Loops)},
        {"corridors", "Corridors", "Carves a clean route for each edge.", ground | layer_set(Layer::Corridors)},
        {"doors", "Doors", "Puts a door or an arch in each opening.", ground | layer_set(Layer::Doorways)},
        {"contents", "Contents", "Places the player, the boss, loot, dangers and dressing.",
         ground | layer_set(Layer::Samples, Layer::Entities)},
        {"walls", "Walls", "Walls in the open cells, and checks every rule.",
         layer_set(Layer::Tiles, Layer::WallPieces)},
    };
}

std::vector<LayerSpec> layer_specs() {
    return {
        {"grid", "Grid", "The lines between cells.", Role::GridLine, true},
        {"tiles", "Tiles", "Rock, walls, floors, corridors and doorways.", Role::Wall, true},
        {"distance", "Distance from start", "Steps from the player's start: dark is near, bright is far.", Role::Heat},
        {"walls", "Wall pieces", "How each wall cell joins its neighbours: straight, corner, end or junction.",
         Role::WallPiece},
        {"rooms", "Room boxes", "Each room, with its id and role.", Role::Room, true},
        {"rejected", "Rejected rooms", "Tries that came too close to another room.", Role::Rejected},
        {"candidates", "Candidate edges", "The pairs of rooms that may be joined.", Role::Candidate},
        {"corridors", "Corridors", "The route that was carved for each edge.", Role::Route},
        {"tree", "Spanning tree", "The shortest edges that join every room.", Role::Tree, true},
        {"loops", "Loops", "Extra edges, which give other ways round.", Role::Loop, true},
        {"doorways", "Doorways", "Doors and open arches.", Role::Door, true},
        {"samples", "Sample points", "The well-spaced spots where things may stand.", Role::Sample},
        {"entities", "Entities", "The player, the boss, loot, dangers and dressing.", Role::Chest, true},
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
         {"loop_chance", "room_count_min", "width", "graph"}},
        {"chest_count", "Chests", "Chests placed.", {"chest_chance", "room_count_min"}},
        {"enemy_count",
         "Enemies",
         "Enemies placed, without the boss.",
         {"enemy_chance", "enemy_count_min", "enemy_count_max"}},
        {"trap_count", "Traps", "Traps in rooms and corridors.", {"trap_chance", "corridor_trap_chance"}},
    };
}

}  // namespace

const Generator& generator() {
    static const Generator descriptor{.key = "dungeon",
                                      .label = "Dungeon",
                                      .params = param_specs(),
                                      .stages = stage_specs(),
                                      .layers = layer_specs(),
                                      .metrics = metric_specs(),
                                      .pixels_per_unit = 16 * one,
                                      .prepare = prepare};
    return descriptor;
}

}  // namespace stagesmith::dungeon
