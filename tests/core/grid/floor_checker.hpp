#pragma once

#include <stagesmith/base/problem.hpp>
#include <stagesmith/grid/floor.hpp>

namespace stagesmith::grid {

/// A slow check, cell by cell, that shares no code with the generators' own rules: walls enclose all that is open, the
/// lists agree with the cells, and a player who starts at `way_in` and picks up keys can reach every cell and entity.
/// Returns the first case of each rule that is broken.
std::vector<Problem> check_floor(const Floor& floor, Point way_in);

}  // namespace stagesmith::grid
