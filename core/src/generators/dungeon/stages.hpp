#pragma once

#include "generators/dungeon/stage_results.hpp"
#include "grid/layout.hpp"
#include "grid/output/output.hpp"

namespace stagesmith::dungeon {

// The stages, in order. Each takes its inputs as const, and then its outputs.
void fill_with_rock(FloorContext& context, CarveGrid& carved, Floor& floor);
void place_rooms(FloorContext& context, PlacementMisses& misses, CarveGrid& carved, Floor& floor);
void propose_links(FloorContext& context, const Floor& floor, CandidateGraph& graph);
/// With separate corridors it carves them too, since only carving shows which links can be used.
void grow_tree(FloorContext& context, CandidateGraph& graph, SpanningTree& tree, CarveGrid& carved, Floor& floor);
void assign_roles(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const CarveGrid& carved,
                  FloorEnds& ends, KeyPlaces& key_places, PlacementMisses& misses, Floor& floor);
void add_loops(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const FloorEnds& ends,
               const KeyPlaces& key_places, CarveGrid& carved, ShortcutChecker& shortcuts, Floor& floor);
void carve_corridors(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, CarveGrid& carved,
                     ShortcutChecker& shortcuts, Floor& floor);
void place_doors(FloorContext& context, const CarveGrid& carved, const ShortcutChecker& shortcuts, Floor& floor);
void choose_key_cells(FloorContext& context, const FloorEnds& ends, const CarveGrid& carved, const Floor& floor,
                      KeyPlaces& key_places);
void build_walls(FloorContext& context, const CarveGrid& carved, Floor& floor);

// The parts of Roles, in order.
void choose_ends(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const CarveGrid& carved,
                 FloorEnds& ends, Floor& floor);
void assign_types(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const FloorEnds& ends,
                  PlacementMisses& misses, Floor& floor);
void place_locks(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, KeyPlaces& key_places,
                 Floor& floor);
/// Fails a layout early whose keys are unlikely to cost their detour, while another may still be tried.
void check_keys_are_off_the_route(FloorContext& context, const FloorEnds& ends, const KeyPlaces& key_places);
void number_sections(const FloorContext& context, const Floor& floor, FloorEnds& ends);
void match_expected_pins(FloorContext& context, Floor& floor);
void spread_themes(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, Floor& floor);

/// The room with exactly this area, or -1.
std::int32_t find_room(const Floor& floor, Rect area);

/// The parameters that the level was made with before its pins were taken from it. Nothing when none was.
std::optional<Params> before_pinning(const Params& params);
Params with_all_pins_placed(Params params);

/// Whether the floor has every expected pin, and with `pins_only` no room that it should not have.
bool is_as_pinned(const FloorContext& context, const Floor& floor, bool pins_only);

/// One floor's inputs and outputs, for the parts of Contents that need every floor at once.
struct StackedFloor {
    const FloorContext& context;
    Floor& floor;
    const FloorEnds& ends;
    const CarveGrid& carved;
    Fixtures& fixtures;
};

// The parts of Contents, in order.
void reserve_fixtures(FloorContext& context, const FloorEnds& ends, const KeyPlaces& key_places, const Floor& floor,
                      Fixtures& fixtures);
void place_trapdoors(std::span<const StackedFloor> floors);
/// Gives each room its distance and progress, which pacing needs before the rules measure them.
void measure_progress(std::span<const StackedFloor> floors);
void furnish_rooms(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends,
                   const KeyPlaces& key_places, const CarveGrid& carved, Fixtures& fixtures, Floor& floor);
void furnish_corridors(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends,
                       const KeyPlaces& key_places, const CarveGrid& carved, Fixtures& fixtures, Floor& floor);
/// Draws what a chest holds.
void fill_chest(const FloorContext& context, const Floor& floor, Entity& chest);
/// Applies those of the rows of `edits` that are for this floor. Returns whether any changed it.
bool apply_edits(FloorContext& context, std::span<const std::int32_t> rows, CarveGrid& carved, Floor& floor);

/// The rooms that each edge joins.
std::vector<Link> links_of(const Floor& floor);

/// An ordinary enemy comes into a room whose type has a strength of 0 only by a hand edit, and then has a strength
/// of 1.
constexpr Milli strength_in(Milli strength_of_type, const Entity& entity) {
    return strength_of_type == 0 && entity.type == EntityType::Enemy && entity.item == 0 ? one : strength_of_type;
}

/// Whether the room has no type yet.
constexpr bool is_plain(const Room& room) {
    return room.type == normal_room || room.type == custom_room;
}

/// A key for a link's draws that does not change when other rooms come and go.
inline Point link_key(std::span<const Point> centres, Link link) {
    return centres[link.a] * (1 << 13) + centres[link.b];
}

/// Where stairs could go down from the room, given what is pinned below.
std::optional<Stairs> stairs_from(const FloorContext& context, const FloorEnds& ends, const Floor& floor,
                                  std::int32_t room);

/// Adds the step for the newest entity. `where` says why it stands there.
void trace_entity(const FloorContext& context, const Floor& floor, const char* where);

inline void add_entity(const FloorContext& context, Floor& floor, const Entity& entity, const char* where) {
    floor.entities.push_back(entity);
    if (context.job.trace) [[unlikely]]
        trace_entity(context, floor, where);
}

/// Lists the floor's doorways, with no doors in them yet.
void list_openings(FloorContext& context, const CarveGrid& carved, Floor& floor);

/// Fills in the cells of a floor whose making stopped early.
void leave_unwalled(FloorContext& context, const CarveGrid& carved, Floor& floor);

/// Adds one floor to the level's hash. `passages` holds its corridor and doorway cells.
void hash_floor(const ResolvedParams& resolved, const Floor& floor, const BitGrid& passages, Hash& hash);

grid::NamedEntity named(const Entity& entity, const Floor& floor, const Params& params);
void tally_content(const Dungeon& dungeon, Tally& into);
grid::View grid_view_of(const Dungeon& dungeon, const Params& params);
void write_content(const Dungeon& dungeon, const Params& params, DataWriter& out);
std::vector<std::string> room_type_names(const Params& params);
/// See Level::measured_by().
std::vector<Subject> measured_subjects(const Dungeon& dungeon, const Params& params, int metric, int page);
Description describe_subject(const Dungeon& dungeon, const Params& params, Subject subject, int page);
Description describe_place(const Dungeon& dungeon, Point point, int page);
Values pin_row(const Dungeon& dungeon, const Params& params, Subject subject, int page);

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled);
std::vector<ParamSpec> param_specs(const Params& defaults);

}  // namespace stagesmith::dungeon
