#pragma once

#include "grid/cell_bits.hpp"
#include "grid/play/play_graph.hpp"

#include <stagesmith/base/problem.hpp>
#include <stagesmith/grid/floor.hpp>

namespace stagesmith::grid {

struct CellReading {
    std::vector<Problem> problems;  ///< The first case of each rule that is broken.
    PlayGraph graph;                ///< As the cells, doors and entities have it. Key n is that of lock n + 1.
};

/// Reads a floor whose passages each join two rooms, and checks on the way: walls enclose all that is open, the lists
/// agree with the cells, and nothing keeps a player from a room's doorways, keys or boss. `room_cells` has a floor cell
/// of each room that holds no obstacle.
CellReading read_cells(const CellBits& cells, std::span<const Point> room_cells, std::span<const NamedDoorway> doorways,
                       std::span<const NamedEntity> entities);

}  // namespace stagesmith::grid
