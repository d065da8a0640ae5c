#pragma once

#include "algo/bit_grid.hpp"
#include "algo/graph.hpp"
#include "algo/poisson_disk.hpp"
#include "algo/regions.hpp"
#include "generators/dungeon/router.hpp"
#include "generators/job.hpp"

#include <stagesmith/dungeon.hpp>

#include <array>

namespace stagesmith::dungeon {

// Each of these follows the order of its list in descriptor.cpp.
enum class Stage : std::uint8_t { Grid, Rooms, Graph, Tree, Roles, Loops, Corridors, Doors, Contents, Walls };
enum class Layer : std::uint8_t {
    Grid,
    Tiles,
    Distance,
    WallPieces,
    Rooms,
    Rejected,
    Candidates,
    Corridors,
    Tree,
    Loops,
    Doorways,
    Samples,
    Entities,
};

enum class Thing : std::uint8_t { Room = 1, Edge, Doorway, Entity };

/// Working memory that is worth keeping from one seed to the next.
struct Buffers {
    BitGrid taken;
    RouterBuffers router;
    PoissonDisk sampler;
    Grid<std::uint8_t> inside;
    Regions regions;
};

/// One floor in the making.
struct Site {
    Job& job;
    const Params& params;
    Floor& floor;
    Buffers& buffers;
    std::int32_t layout = 0;  ///< How many whole layouts have been given up before this one.
};

/// The rooms' centres, and the links that may become corridors, shortest first.
struct Candidates {
    std::vector<Point> centres;
    std::vector<Link> links;
    std::vector<bool> in_tree;
};

/// The corridor cells that each edge was the first to carve, one for each step of its route.
struct Trails {
    std::vector<Point> cells;
    std::vector<std::int32_t> starts{0};

    std::span<const Point> of(std::int32_t edge) const {
        return std::span(cells).subspan(starts[edge], starts[edge + 1] - starts[edge]);
    }
};

/// Errors that hold for every seed.
std::vector<Problem> check_params(const Params& params);

void fill_with_rock(Site& site);
void place_rooms(Site& site);
Candidates propose_links(Site& site);
void grow_tree(Site& site, Candidates& candidates);
void assign_roles(Site& site);
void add_loops(Site& site, const Candidates& candidates);
Trails carve_corridors(Site& site);
void hang_doors(Site& site);
void place_contents(Site& site, const Trails& trails);
void raise_walls(Site& site);

/// Fills in each room's distance, and returns the metrics.
std::vector<std::int64_t> measure(Site& site);

/// Judges the floor from its cells and lists alone.
std::vector<Problem> broken_rules(const Floor& floor, const Params& params, Buffers& buffers);
std::uint64_t content_hash(const Dungeon& dungeon);

void write_content(const Dungeon& dungeon, const Params& params, DataWriter& out);
Description describe_subject(const Dungeon& dungeon, const Params& params, Subject subject);
Description describe_place(const Dungeon& dungeon, Point point);

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled);
std::vector<ParamSpec> param_specs();

/// The middle of a cell, in the trace's coordinates.
constexpr Point middle_of(Point cell) {
    return cell * one + Point{one / 2, one / 2};
}

/// The wall cells on one side of a room, without the corners.
constexpr Rect side_of(Rect room, Facing side) {
    switch (side) {
        case Facing::North: return {room.x, room.y - 1, room.width, 1};
        case Facing::East: return {room.end_x(), room.y, 1, room.height};
        case Facing::South: return {room.x, room.end_y(), room.width, 1};
        default: return {room.x - 1, room.y, 1, room.height};
    }
}

inline constexpr std::array all_facings{Facing::North, Facing::East, Facing::South, Facing::West};

constexpr std::array<Point, 4> corners_of(Rect area) {
    return {area.origin(), Point{area.end_x() - 1, area.y}, area.end() - Point{1, 1}, Point{area.x, area.end_y() - 1}};
}

/// Sets `inside` to 1 where the cell is `least` or a later kind, and 0 elsewhere.
void select_cells(const Grid<Cell>& cells, Cell least, Grid<std::uint8_t>& inside);

/// Draws a room's box with its id, and its type if it has one.
void trace_room(Trace& trace, const Floor& floor, std::int32_t id);

}  // namespace stagesmith::dungeon
