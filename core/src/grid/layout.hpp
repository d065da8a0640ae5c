#pragma once

#include "algo/bit_grid.hpp"
#include "grid/geometry.hpp"

#include <stagesmith/grid/floor.hpp>

// Building a floor: lay its rooms, mark its corridor and doorway cells, and derive the rest from them.
namespace stagesmith::grid {

/// Makes the cells the floor of a new room, and returns its id. There must be at least one, and all inside the grid.
std::int32_t add_room(Floor& floor, std::span<const Point> cells, Room room = {});

/// In row-major order.
std::vector<Point> cells_of_room(const Floor& floor, std::int32_t room);

/// Groups the doorway cells into openings, as open arches. Each of those cells must have a room's floor on one side.
/// An opening between two rooms belongs to the one to its north or west.
std::vector<Doorway> find_doorways(const Floor& floor);

/// Turns the rock that touches an open cell into wall, and lists every wall with its masks.
void build_walls(Floor& floor);

/// Appends the walls with their masks, for a caller that has their cells as bits already.
void list_walls(const BitGrid& walls, const Grid<Cell>& cells, std::vector<Wall>& list);

/// A wall mask's edges as four bits: north 1, east 2, south 4 and west 8.
constexpr int arms_of(std::uint8_t mask) {
    return (mask & 1) | (mask >> 1 & 2) | (mask >> 2 & 4) | (mask >> 3 & 8);
}

/// Gives each cell but rock the theme of the nearest room. Call it after build_walls().
void spread_themes(Floor& floor);

/// A passage is a connected set of corridor and doorway cells.
Connections find_connections(const Grid<Cell>& cells, Grid<std::int32_t> room_ids, std::int32_t room_count);

/// Fills in each room's `distance` from the start room; -1 where no passage leads.
void measure_distances(Floor& floor, std::int32_t start_room);

}  // namespace stagesmith::grid
