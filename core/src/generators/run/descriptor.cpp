#include "generators/run/hero_params.hpp"
#include "generators/run/stages.hpp"

namespace stagesmith::run {
namespace {

std::vector<StageSpec> stage_specs() {
    const LayerSet rooms = layer_set(Layer::Rooms, Layer::Platforms);
    const EnumTable<Stage::Difficulty, StageSpec> specs{
        {Stage::Library,
         {"library", "Library", "Searches every room for a way from its entry to its exit.",
          rooms | layer_set(Layer::Surfaces, Layer::Arcs, Layer::Frontier, Layer::Route, Layer::Faults, Layer::Doors)}},
        {Stage::Worlds, {"worlds", "Worlds", "Shuffles the worlds, and gives each level its seed.", rooms}},
        {Stage::Plan, {"plan", "Plan", "Chooses each level's length, and each room's type.", rooms}},
        {Stage::Pick, {"pick", "Pick", "Picks a prototype for each room, by weight.", rooms}},
        {Stage::Layout,
         {"layout", "Layout", "Sets each entry level with the exit before it.", rooms | layer_set(Layer::Doors)}},
        {Stage::Difficulty,
         {"difficulty", "Difficulty", "Rates each room, and checks every rule.", rooms | layer_set(Layer::Difficulty)}},
    };
    return specs.list();
}

std::vector<LayerSpec> layer_specs() {
    const EnumTable<Layer::Difficulty, LayerSpec> specs{
        {Layer::Rooms, {"rooms", "Rooms", "Each room's frame and type.", Role::ShopRoom, true}},
        {Layer::Platforms,
         {"platforms", "Platforms", "Solids, one-way platforms, ladders and hazards.", Role::Solid, true}},
        {Layer::Surfaces,
         {"surfaces", "Standing surfaces", "Where the body can stand, and whether the player can get there.",
          Role::Surface}},
        {Layer::Arcs, {"arcs", "Jumps and falls", "Every jump and fall that the player can make.", Role::Jump}},
        {Layer::Frontier,
         {"frontier", "Search frontier",
          "While stepping through the library, the surfaces that the search has just reached.", Role::Frontier}},
        {Layer::Route,
         {"route", "Route", "The way from entry to exit whose tightest move is widest.", Role::Way, true}},
        {Layer::Faults,
         {"faults", "Room faults", "The nearest miss of a room that cannot be crossed, and surfaces with no way out.",
          Role::Miss, true}},
        {Layer::Doors, {"doors", "Entries and exits", "The player's body at each entry and exit.", Role::Exit}},
        {Layer::Difficulty, {"difficulty", "Difficulty curve", "Each room's pressure.", Role::Pressure, true}},
    };
    return specs.list();
}

std::vector<MetricSpec> metric_specs() {
    const EnumTable<Metric::PeakPressure, MetricSpec> specs{
        {Metric::Rooms,
         {"room_count", "Rooms", "Rooms in all levels.", {"room_count_min", "room_count_max", "level_count"}}},
        {Metric::Elites,
         {"elite_count",
          "Elite rooms",
          "Elite rooms in all levels.",
          {"elite_density", "room_count_min", "elite_count_min", "elite_first_room", "room_count_max"}}},
        {Metric::Rewards,
         {"reward_count", "Reward rooms", "Reward rooms in all levels.", {"reward_count_min", "reward_count_max"}}},
        {Metric::Repeats,
         {"repeat_count",
          "Repeated rooms",
          "Rooms whose prototype has come up before in the run.",
          {"room_count_max", "reward_count_max", "elite_density"}}},
        {Metric::PeakPressure,
         {"peak_pressure", "Peak pressure", "The highest pressure of any room.", {"boss_factor", "base_pressure"}}},
    };
    return specs.list();
}

Generator describe_generator(const Params& defaults) {
    Generator made;
    made.key = "run";
    made.label = "Run";
    made.description = "Side-scroller levels from a library of rooms, checked for your hero.";
    made.params = param_specs(defaults);
    made.stages = stage_specs();
    made.layers = layer_specs();
    made.metrics = metric_specs();
    made.actions = hero_actions();
    made.survey = &survey();
    made.pixels_per_unit = 8 * one;
    made.library_param = find_key(made.params, "library");
    made.library_kind = "rooms";
    made.prepare = prepare;
    return made;
}

Generator describe_version_1() {
    Generator made = describe_generator({});
    made.added_fields = added_fields_and(
        {"params.repeats", "params.separate_rewards", "params.air_jumps", "params.dash_distance", "params.wall_jump",
         "params.drop_through", "params.fatal_falls", "params.max_slope", "params.least_grade", "params.run_speed",
         "params.jump_speed", "params.gravity", "params.room_joins", "prototypes.needs", "prototypes.grade"});
    return made;
}

Generator describe_version_2() {
    Generator made = describe_generator(version_2_defaults());
    made.version = 2;
    made.default_attempts = version_2_attempts;
    return made;
}

}  // namespace

const Generator& generator() {
    static const Generator descriptor = describe_version_1();
    return descriptor;
}

const Generator& version_2() {
    static const Generator descriptor = describe_version_2();
    return descriptor;
}

}  // namespace stagesmith::run
