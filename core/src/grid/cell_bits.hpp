#pragma once

#include "algo/bit_grid.hpp"

#include <stagesmith/grid/elements.hpp>

namespace stagesmith::grid {

/// A floor's cells as a bit grid for each kind, so that a rule can look at 64 cells at once.
struct CellBits {
    void read(const Grid<Cell>& cells);

    BitGrid walls;
    BitGrid floors;
    BitGrid pits;
    BitGrid passages;  ///< Corridor and doorway cells.
    BitGrid doorways;
};

/// A fingerprint of the cells, which is the same on every platform.
std::uint64_t hash_of(const CellBits& cells);

}  // namespace stagesmith::grid
