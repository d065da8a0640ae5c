#pragma once

#include <stagesmith/base/problem.hpp>
#include <stagesmith/grid/floor.hpp>

namespace stagesmith::grid {

/// The values are the digits in an export of instances.
enum class Walkability : std::uint8_t { Blocked = 0, Open = 1, Locked = 2, Trapdoor = 3 };

Grid<Walkability> walkability_of(const Floor& floor);

/// The rules that hold for rooms of any shape, checked on the finished cells: walls enclose all that is open, the lists
/// agree with the cells, and a player who starts at `way_in` and picks up keys can reach every cell and entity.
/// Returns the first case of each rule that is broken.
std::vector<Problem> check_floor(const Floor& floor, Point way_in, int page = 0);

}  // namespace stagesmith::grid
