#pragma once

#include "generators/dungeon/stage_results.hpp"

// Between a byte for each cell, which a level holds, and a bit for each, which is far quicker to work on.
namespace stagesmith::dungeon {

/// An opening that is not among `doorways` stays rock.
void write_cells(const CarveGrid& carved, const BitGrid& walls, std::span<const Doorway> doorways, Grid<Cell>& cells);
/// Fills in the reading's floor, corridor and wall.
void read_cells(const Grid<Cell>& cells, CellMasks& masks);
std::int32_t count_doorway_cells(const Grid<Cell>& cells);

/// Gives each cell the number of the room or the edge that it belongs to, plus 1. Rock gets 0.
Grid<std::uint8_t> paint_cells(const Floor& floor, int (*of_room)(const Room&),
                               int (*of_edge)(const Floor&, const Edge&));

}  // namespace stagesmith::dungeon
