#pragma once

#include "generators/flow/layout/search.hpp"
#include "grid/cell_bits.hpp"

namespace stagesmith::flow {

enum class Stage : std::uint8_t { Graph, Place, Corridors, Doors, Contents, Walls };

enum class Layer : std::uint8_t {
    Tiles,
    Preview,
    Themes,
    Zones,
    WallPieces,
    Rooms,
    Names,
    Pins,
    Rejected,
    Passages,
    Graph,
    FreeDoors,
    Doorways,
    Entities,
    Pacing,
    Edits,
};

enum class Metric : std::uint8_t {
    Rooms,
    Loops,
    DeadEnds,
    BossDistance,
    SolutionLength,
    Width,
    Height,
    CorridorLength,
    Templates,
    Chests,
    Enemies,
    Traps,
    StepsBack,
    Backtracking,
    KeyDetour,
    PeakDifficulty,
};

std::vector<ParamSpec> param_specs();
Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled);

/// The cells of each passage between its doorways.
struct Corridors {
    std::span<const Rect> of(std::int32_t passage) const {
        return std::span(areas).subspan(starts[passage], starts[passage + 1] - starts[passage]);
    }

    std::vector<Rect> areas;
    std::vector<std::int32_t> starts{0};
};

// The stages after the search, in order.
void paint_rooms(const LevelGraph& graph, const SearchResult& found, Flow& flow);
Corridors carve_corridors(Job& job, const Params& params, const LevelGraph& graph, const Layout& layout, Flow& flow);
void hang_doors(const ResolvedParams& resolved, const LevelGraph& graph, const Layout& layout,
                const grid::PlayOrder& order, Flow& flow);
void furnish_rooms(Job& job, const ResolvedParams& resolved, const LevelGraph& graph, const Layout& layout, Flow& flow);
/// Applies the seed's rows of `edits`. Returns whether any changed the level.
bool apply_edits(Job& job, const ResolvedParams& resolved, const Layout& layout, Flow& flow);
void choose_themes(Job& job, const ResolvedParams& resolved, const LevelGraph& graph, const grid::PlayOrder& order,
                   Flow& flow);
/// Leaves the finished cells in `bits` too.
void build_walls(const Corridors& corridors, grid::CellBits& bits, Flow& flow);

/// Gives the rooms their distances, zones and progress, and the flow its solution.
void take_play_order(const Params& params, const grid::PlayGraph& graph, const grid::PlayOrder& order, Flow& flow);
/// When the way to a key leads as far from the start as the boss, so that the hardest fights come early.
std::optional<Problem> progress_advice(const Params& params, const Flow& flow);
const std::string& door_class(const grid::NamedDoorway& doorway, const Params& params);
/// Gives an entity what it still lacks: its class, its strength and, for a chest, its item. `stream` is the stage's.
void complete_entity(const ResolvedParams& resolved, const Flow& flow, const Rng& stream, grid::NamedEntity& entity);

/// A winding way for the route, over rock that nothing else needs, with its steps; nothing if it finds none of a length
/// that is allowed. The cells must hold every other passage.
struct Tunnel {
    std::vector<Point> cells;
    std::int32_t length = 0;
};
std::optional<Tunnel> dig_tunnel(const Grid<Cell>& cells, const Route& route, Limits length, Rng& rng);

/// Checks the finished cells against the graph, the templates and the rules of play.
std::vector<Problem> check_level(const ResolvedParams& resolved, const LevelGraph& graph, const Layout& layout,
                                 const grid::CellBits& bits, const Flow& flow);
/// For an edited level, whose locks, keys and ends need not be those of the graph. It takes the play order again.
std::vector<Problem> check_edited_level(const ResolvedParams& resolved, const LevelGraph& graph,
                                        const grid::CellBits& bits, Flow& flow);
/// Fills in the flow's pacing, and returns the difficulty of its hardest room.
std::int64_t measure_pacing(const Params& params, Flow& flow);
std::vector<std::int64_t> measure(const Flow& flow, const LevelGraph& graph, const SearchResult& found,
                                  std::int64_t peak_difficulty);
std::uint64_t hash_of(const Flow& flow, const grid::CellBits& bits);

/// Where the room's template lies in the level.
grid::CellTransform transform_of(const Room& room);

/// For each room: the cost of each of its enemies times that enemy's strength.
std::vector<std::int64_t> room_difficulties(const Flow& flow, const Params& params);

// What TypedLevel calls.
grid::View grid_view_of(const Flow& flow, const Params& params);
void write_content(const Flow& flow, const Params& params, DataWriter& out);
/// See Level::measured_by().
std::vector<Subject> measured_subjects(const Flow& flow, const Params& params, int metric, int page);
Description describe_subject(const Flow& flow, const Params& params, Subject subject);
Description describe_place(const Flow& flow, Point point);
void tally_content(const Flow& flow, Tally& into);
Values pin_row(const Flow& flow, const Params& params, Subject subject, int page);

/// As the level's file has it.
std::string template_id(const Flow& flow, const Room& room);

/// The name in files, such as "one_way".
const char* kind_name(LinkKind kind);

}  // namespace stagesmith::flow
