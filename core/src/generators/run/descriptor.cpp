#include "generators/run/stages.hpp"

namespace stagesmith::run {
namespace {

std::vector<StageSpec> stage_specs() {
    const LayerSet rooms = layer_set(Layer::Rooms, Layer::Platforms);
    return {
        {"library", "Library", "Searches every room for a way from its entry to its exit.",
         rooms | layer_set(Layer::Surfaces, Layer::Arcs, Layer::Frontier, Layer::Route, Layer::Faults, Layer::Doors)},
        {"worlds", "Worlds", "Shuffles the worlds, and gives each level its seed.", rooms},
        {"plan", "Plan", "Chooses each level's length, and each room's type.", rooms},
        {"pick", "Pick", "Picks a prototype for each room, by weight.", rooms},
        {"layout", "Layout", "Sets each entry level with the exit before it.", rooms | layer_set(Layer::Doors)},
        {"difficulty", "Difficulty", "Rates each room, and checks every rule.", rooms | layer_set(Layer::Difficulty)},
    };
}

std::vector<LayerSpec> layer_specs() {
    return {
        {"rooms", "Rooms", "Each room's frame and type.", Role::ShopRoom, true},
        {"platforms", "Platforms", "Solids, one-way platforms, ladders and hazards.", Role::Solid, true},
        {"surfaces", "Surfaces", "Where the body can stand, and whether the player can get there.", Role::Surface},
        {"arcs", "Arcs", "Every jump and fall that the player can make.", Role::Jump},
        {"frontier", "Search frontier",
         "While stepping through the library, the surfaces that the search has just reached.", Role::Frontier},
        {"route", "Route", "The way from entry to exit whose tightest move is widest.", Role::Way, true},
        {"faults", "Misses and traps",
         "The nearest miss of a room that cannot be crossed, and surfaces with no way out.", Role::Miss, true},
        {"doors", "Entries and exits", "The player's body at each entry and exit.", Role::Exit},
        {"difficulty", "Difficulty curve", "Each room's pressure.", Role::Pressure, true},
    };
}

/// In the order of measure()'s values.
std::vector<MetricSpec> metric_specs() {
    return {
        {"room_count", "Rooms", "Rooms in all levels.", {"room_count_min", "room_count_max", "level_count"}},
        {"elite_count",
         "Elites",
         "Elite rooms in all levels.",
         {"elite_density", "room_count_min", "elite_count_min", "elite_first_room", "room_count_max"}},
        {"reward_count", "Rewards", "Reward rooms in all levels.", {"reward_count_min", "reward_count_max"}},
        {"repeat_count",
         "Repeats",
         "Rooms whose prototype has come up before in the run.",
         {"room_count_max", "reward_count_max", "elite_density"}},
        {"peak_pressure", "Peak pressure", "The highest pressure of any room.", {"boss_factor", "base_pressure"}},
    };
}

}  // namespace

const Generator& generator() {
    static const Generator descriptor{.key = "run",
                                      .label = "Run",
                                      .params = param_specs(),
                                      .stages = stage_specs(),
                                      .layers = layer_specs(),
                                      .metrics = metric_specs(),
                                      .survey = &survey(),
                                      .pixels_per_unit = 8 * one,
                                      .library_param = 0,
                                      .prepare = prepare};
    return descriptor;
}

}  // namespace stagesmith::run
