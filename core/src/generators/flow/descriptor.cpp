#include "generators/edit_rows.hpp"
#include "generators/flow/stages.hpp"
#include "grid/play/solution.hpp"

namespace stagesmith::flow {
namespace {

std::vector<StageSpec> stage_specs() {
    const LayerSet base = layer_set(Layer::Tiles, Layer::Rooms, Layer::Names, Layer::Passages);
    const EnumTable<Stage::Walls, StageSpec> specs{
        {Stage::Graph,
         {"graph", "Graph", "Draws each node's count of rooms, and which links come.", layer_set(Layer::Graph)}},
        {Stage::Place,
         {"place", "Place",
          "Searches for a template and a place for each room: the cycles first, and then the branches.",
          base | layer_set(Layer::Rejected, Layer::Pins)}},
        {Stage::Corridors, {"corridors", "Corridors", "Carves each passage, and winds the tunnels.", base}},
        {Stage::Doors,
         {"doors", "Doors", "Puts a door, a lock or an arch in each opening.",
          base | layer_set(Layer::FreeDoors, Layer::Doorways)}},
        {Stage::Contents,
         {"contents", "Contents",
          "Places each template's own entities, the player, the boss, keys, loot, dangers and dressing.",
          base | layer_set(Layer::Doorways, Layer::Entities)}},
        {Stage::Walls,
         {"walls", "Walls", "Walls in the corridors, gives out themes, and checks every rule.",
          layer_set(Layer::Tiles, Layer::WallPieces, Layer::Zones)}},
    };
    return specs.list();
}

std::vector<LayerSpec> layer_specs() {
    const EnumTable<Layer::Edits, LayerSpec> specs{
        {Layer::Tiles, {"tiles", "Tiles", "Rock, walls, floors, pits, corridors and doorways.", Role::Wall, true}},
        {Layer::Preview, {"preview", "Tile preview", "The level as each theme's tileset draws it.", Role::Tileset}},
        {Layer::Themes,
         {"themes", "Themes", "The theme of each room and corridor, in its tileset's colour.", Role::Theme}},
        {Layer::Zones,
         {"zones", "Zones and solution",
          "The rooms behind each lock, and the shortest way to the boss that fetches the keys.", Role::Solution}},
        {Layer::WallPieces,
         {"walls", "Wall pieces", "How each wall cell joins its neighbours: straight, corner, end or junction.",
          Role::WallPiece}},
        {Layer::Rooms, {"rooms", "Rooms", "Each room's outline, in the colour of its type.", Role::Room, true}},
        {Layer::Names, {"names", "Room names", "The node that each room belongs to.", Role::Note, true}},
        {Layer::Pins, {"pins", "Pins", "The rooms that are pinned.", Role::Pinned, true, true}},
        {Layer::Rejected,
         {"rejected", "Rejected places", "While stepping, a place that the search tried and turned down.",
          Role::Rejected}},
        {Layer::Passages,
         {"passages", "Planned passages", "The space that the search keeps for each passage, until it is carved.",
          Role::Placed, true}},
        {Layer::Graph, {"graph", "Graph", "The graph that was drawn, over its rooms.", Role::GraphLink}},
        {Layer::FreeDoors,
         {"free_doors", "Unused doors", "Doors of the templates that no passage takes, and that stay wall.",
          Role::FreeDoor}},
        {Layer::Doorways,
         {"doorways", "Doorways", "Doors, locks, open arches, secret doors and one-way doors.", Role::Door, true}},
        {Layer::Entities,
         {"entities", "Entities", "The player, the boss, keys, loot, dangers and dressing.", Role::Chest, true}},
        {Layer::Pacing, grid::pacing_layer_spec()},
        {Layer::Edits, edits_layer_spec()},
    };
    return specs.list();
}

std::vector<MetricSpec> metric_specs() {
    const EnumTable<Metric::PeakDifficulty, MetricSpec> specs{
        {Metric::Rooms, {"room_count", "Rooms", "Rooms placed.", {"nodes"}}},
        {Metric::Loops, {"loop_count", "Loops", "Passages beyond those that a tree would need.", {"links"}}},
        {Metric::DeadEnds, {"dead_end_count", "Dead ends", "Rooms with one passage.", {"links", "nodes"}}},
        {Metric::BossDistance,
         {"boss_distance",
          "Boss distance",
          "The fewest rooms that a player enters to reach the boss, if no door were locked.",
          {"nodes", "links"}}},
        {Metric::SolutionLength,
         {"solution_length",
          "Solution length",
          "The fewest rooms that a player enters to fetch the keys and reach the boss.",
          {"nodes", "links"}}},
        {Metric::Width, {"level_width", "Level width", "Cells across.", {"max_width", "corridor_max"}}},
        {Metric::Height, {"level_height", "Level height", "Cells down.", {"max_height", "corridor_max"}}},
        {Metric::CorridorLength,
         {"corridor_length",
          "Total corridor steps",
          "The steps in all corridors together.",
          {"corridor_min", "corridor_max"}}},
        {Metric::Templates,
         {"template_count", "Templates used", "How many different templates the level uses.", {"repeats"}}},
        {Metric::Chests, {"chest_count", "Chests", "Chests placed.", {"chest_chance"}}},
        {Metric::Enemies,
         {"enemy_count",
          "Enemies",
          "Enemies placed, without the boss.",
          {"enemy_chance", "enemy_count_min", "enemy_count_max", "budget_start", "budget_end"}}},
        {Metric::Traps, {"trap_count", "Traps", "Traps placed.", {"trap_chance"}}},
        {Metric::StepsBack,
         {"step_back_count",
          "Layout retries",
          "How often the search had to take rooms out again. Many mean that the layout is tight.",
          {"corridor_max", "max_width", "max_height"}}},
        {Metric::Backtracking, grid::backtracking_spec({"links", "nodes"})},
        {Metric::KeyDetour, grid::key_detour_spec({"links", "nodes"})},
        {Metric::PeakDifficulty, grid::peak_difficulty_spec()},
    };
    return specs.list();
}

std::vector<std::string> template_ids(const Preset& preset) {
    std::vector<std::string> ids;
    for (std::size_t i = 0; preset.rooms.templates && i < preset.rooms.templates->size(); ++i)
        ids.push_back((*preset.rooms.templates)[i].id);
    return ids;
}

std::optional<Values> values_before_pinning(const Values& values) {
    auto params = from_values<Params>(generator().params, values);
    if (params.pins.empty()) return std::nullopt;
    params.pins.clear();
    params.pins_only = false;
    return to_values(generator().params, params);
}

Generator describe_generator() {
    static const Survey survey{"templates", "pacing", template_ids, grid::pacing_position_name};
    Generator made;
    made.key = "flow";
    made.label = "Flow";
    made.description = "A dungeon from a graph and rooms that you draw.";
    made.params = param_specs();
    made.stages = stage_specs();
    made.layers = layer_specs();
    made.metrics = metric_specs();
    made.survey = &survey;
    made.pixels_per_unit = 12 * one;
    made.library_param = find_key(made.params, "templates");
    made.library_kind = "templates";
    made.edits_param = find_key(made.params, "edits");
    made.before_pinning = values_before_pinning;
    made.prepare = prepare;
    return made;
}

}  // namespace

const Generator& generator() {
    static const Generator descriptor = describe_generator();
    return descriptor;
}

}  // namespace stagesmith::flow
