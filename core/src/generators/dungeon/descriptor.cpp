#include "generators/dungeon/stages.hpp"
#include "generators/edit_rows.hpp"
#include "grid/play/solution.hpp"

namespace stagesmith::dungeon {
namespace {

std::vector<StageSpec> stage_specs() {
    const LayerSet base = layer_set(Layer::Tiles, Layer::Rooms);
    const EnumTable<Stage::Walls, StageSpec> specs{
        {Stage::Grid, {"grid", "Grid", "Fills the grid with rock.", layer_set(Layer::Grid, Layer::Tiles)}},
        {Stage::Rooms,
         {"rooms", "Rooms", "Places rooms that keep their distance, pinned and required ones first.",
          base | layer_set(Layer::Rejected, Layer::Splits, Layer::Pins)}},
        {Stage::Graph,
         {"graph", "Graph", "Finds the pairs of rooms that may be joined.", base | layer_set(Layer::Candidates)}},
        {Stage::Tree,
         {"tree", "Tree", "Joins every room by the shortest edges.", base | layer_set(Layer::Candidates, Layer::Tree)}},
        {Stage::Roles,
         {"roles", "Roles", "Chooses the floor's two ends, its special rooms, its locks and its themes.",
          base | layer_set(Layer::Tree, Layer::Zones, Layer::Themes)}},
        {Stage::Loops,
         {"loops", "Loops", "Adds spare edges, for other ways round.",
          base | layer_set(Layer::Candidates, Layer::Tree, Layer::Loops, Layer::Refused)}},
        {Stage::Corridors,
         {"corridors", "Corridors", "Carves a clean route for each edge.",
          base | layer_set(Layer::Corridors, Layer::Refused)}},
        {Stage::Doors,
         {"doors", "Doors", "Puts a door, a lock or an arch in each opening.", base | layer_set(Layer::Doorways)}},
        {Stage::Contents,
         {"contents", "Contents", "Places the player, the boss, stairs, keys, loot, dangers and dressing.",
          base | layer_set(Layer::Samples, Layer::Entities)}},
        {Stage::Walls,
         {"walls", "Walls", "Walls in the open cells, and checks every rule.",
          layer_set(Layer::Tiles, Layer::WallPieces, Layer::BossWay)}},
    };
    return specs.list();
}

std::vector<LayerSpec> layer_specs() {
    const EnumTable<Layer::Edits, LayerSpec> specs{
        {Layer::Grid, {"grid", "Grid", "The lines between cells.", Role::GridLine, true}},
        {Layer::Tiles, {"tiles", "Tiles", "Rock, walls, floors, corridors and doorways.", Role::Wall, true}},
        {Layer::Preview, {"preview", "Tile preview", "The level as each theme's tileset draws it.", Role::Tileset}},
        {Layer::Themes,
         {"themes", "Themes", "The theme of each room and corridor, in its tileset's colour.", Role::Theme}},
        {Layer::Zones,
         {"zones", "Zones and solution", "The rooms behind each lock, and the order in which keys and locks are met.",
          Role::Solution, false, true}},
        {Layer::Below,
         {"below", "Floor below", "A ghost of the rooms and corridors under this floor.", Role::GhostRoom, true, true}},
        {Layer::Distance,
         {"distance", "Distance from start", "Steps from the floor's way in: dark is near, bright is far.",
          Role::Heat}},
        {Layer::WallPieces,
         {"walls", "Wall pieces", "How each wall cell joins its neighbours: straight, corner, end or junction.",
          Role::WallPiece}},
        {Layer::Splits,
         {"splits", "BSP splits", "The cuts that give each room a space of its own.", Role::Split, true, true}},
        {Layer::Rooms, {"rooms", "Room boxes", "Each room, with its id and type.", Role::Room, true}},
        {Layer::Pins, {"pins", "Pins", "The rooms that are pinned.", Role::Pinned, true, true}},
        {Layer::Rejected, {"rejected", "Rejected rooms", "Tries that came too close to another room.", Role::Rejected}},
        {Layer::Candidates,
         {"candidates", "Possible connections", "The pairs of rooms that may be joined.", Role::Candidate}},
        {Layer::Corridors, {"corridors", "Corridor routes", "The route that was carved for each edge.", Role::Route}},
        {Layer::Tree, {"tree", "Spanning tree", "The shortest edges that join every room.", Role::Tree, true}},
        {Layer::Loops, {"loops", "Loops", "Extra edges, which give other ways round.", Role::Loop, true}},
        {Layer::Refused,
         {"refused", "Refused shortcuts",
          "Loops, routes and trapdoors that would get past a lock, bring the boss too near or open a dead end.",
          Role::Refused, false, true}},
        {Layer::BossWay,
         {"boss_way", "Way to the boss", "A shortest way, with a count of the rooms entered.", Role::BossWay}},
        {Layer::Doorways, {"doorways", "Doorways", "Doors, locks and open arches.", Role::Door, true}},
        {Layer::Samples,
         {"samples", "Spots for contents", "The well-spaced spots where things may stand.", Role::Sample}},
        {Layer::Entities,
         {"entities", "Entities", "The player, the boss, stairs, keys, loot, dangers and dressing.", Role::Chest,
          true}},
        {Layer::Connections,
         {"connections", "Walkable connections",
          "The pairs of rooms that a player can walk between. Corridors that cross join more pairs than were planned.",
          Role::Connection}},
        {Layer::Pacing, grid::pacing_layer_spec()},
        {Layer::Edits, edits_layer_spec()},
    };
    return specs.list();
}

std::vector<MetricSpec> metric_specs() {
    const EnumTable<Metric::PeakDifficulty, MetricSpec> specs{
        {Metric::Rooms,
         {"room_count", "Rooms", "Rooms placed.", {"room_count_min", "room_count_max", "width", "height"}}},
        {Metric::Loops,
         {"loop_count", "Loops", "Corridors beyond the spanning tree.", {"loop_chance", "room_count_min"}}},
        {Metric::DeadEnds,
         {"dead_end_count", "Dead ends", "Rooms with one doorway.", {"loop_chance", "room_count_min"}}},
        {Metric::BossDistance,
         {"boss_distance",
          "Boss distance",
          "The fewest rooms that a player enters after the start room, the boss's included.",
          {"boss_min_distance", "loop_chance", "room_count_min", "width", "graph"}}},
        {Metric::Chests, {"chest_count", "Chests", "Chests placed.", {"chest_chance", "room_count_min"}}},
        {Metric::Enemies,
         {"enemy_count",
          "Enemies",
          "Enemies placed, without the boss.",
          {"enemy_chance", "enemy_count_min", "enemy_count_max", "budget_start", "budget_end"}}},
        {Metric::Traps,
         {"trap_count", "Traps", "Traps in rooms and corridors.", {"trap_chance", "corridor_trap_chance"}}},
        {Metric::SpecialRooms,
         {"special_room_count",
          "Special rooms",
          "Rooms with a type from the table, without the start and the boss.",
          {"room_types", "room_count_min"}}},
        {Metric::Trapdoors, {"trapdoor_count", "Trapdoors", "Trapdoors placed.", {"trapdoor_chance", "floor_count"}}},
        {Metric::SolutionLength,
         {"solution_length",
          "Solution length",
          "The rooms that a player enters to fetch the keys and reach the boss.",
          {"room_count_min", "lock_count", "loop_chance", "boss_min_distance"}}},
        {Metric::Backtracking, grid::backtracking_spec({"lock_count", "loop_chance"})},
        {Metric::KeyDetour, grid::key_detour_spec({"lock_count", "key_min_detour", "loop_chance"})},
        {Metric::PeakDifficulty, grid::peak_difficulty_spec()},
    };
    return specs.list();
}

std::vector<std::string> encounter_classes(const Preset& preset) {
    std::vector<std::string> classes;
    for (const Values& row : preset.params[find_key(preset.generator->params, "encounters")].rows)
        classes.push_back(row.front().text);
    return classes;
}

/// Both versions have the same parameters, in the same order.
std::optional<Values> values_before_pinning(const Values& values) {
    const Specs specs = generator().params;
    std::optional<Params> before = before_pinning(from_values<Params>(specs, values));
    if (!before) return std::nullopt;
    std::erase_if(before->pins, [](const Pin& pin) { return pin.taken_from != PinOrigin::None; });
    return to_values(specs, *before);
}

Generator describe_generator(const Params& defaults) {
    Generator made{.key = "dungeon",
                   .label = "Dungeon",
                   .params = param_specs(defaults),
                   .stages = stage_specs(),
                   .layers = layer_specs(),
                   .metrics = metric_specs(),
                   .page_noun = "floor",
                   .pixels_per_unit = 16 * one,
                   .prepare = prepare};
    made.pins = {find_key(made.params, "pins"), "room", static_cast<int>(SubjectKind::Room),
                 static_cast<int>(Layer::Pins), 1};
    made.edits_param = find_key(made.params, "edits");
    made.before_pinning = values_before_pinning;
    made.description = "Rooms and corridors on a grid, from sliders alone.";
    return made;
}

Generator describe_version_1() {
    Generator made = describe_generator({});
    made.metrics.resize(static_cast<std::size_t>(Metric::SolutionLength));
    made.added_fields = added_fields_and({"floors.connections",
                                          "floors.connections_complete",
                                          "rooms.progress",
                                          "entities.item",
                                          "pins.taken_from",
                                          "room_types.distance_min",
                                          "room_types.distance_max",
                                          "room_types.door_count_min",
                                          "room_types.door_count_max",
                                          "room_types.holds_keys",
                                          "params.separate_corridors",
                                          "params.fair_traps",
                                          "params.loop_boss_distance",
                                          "params.key_min_detour",
                                          "params.dead_end_reward_chance",
                                          "params.encounters",
                                          "params.budget_start",
                                          "params.budget_end",
                                          "params.safe_distance",
                                          "params.loot",
                                          "params.edits",
                                          "themes.layout",
                                          "themes.tile_pixels",
                                          "themes.margin",
                                          "themes.spacing",
                                          "themes.first_tile",
                                          "themes.terrain",
                                          "themes.remap"});
    return made;
}

Generator describe_version_2() {
    static const Survey survey{"encounters", "pacing", encounter_classes, grid::pacing_position_name};
    Generator made = describe_generator(version_2_defaults());
    made.version = 2;
    made.survey = &survey;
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

}  // namespace stagesmith::dungeon
