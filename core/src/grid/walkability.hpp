#pragma once

#include <stagesmith/grid/floor.hpp>

namespace stagesmith::grid {

/// The values are the digits in an export of instances.
enum class Walkability : std::uint8_t { Blocked = 0, Open = 1, Locked = 2, Trapdoor = 3, Secret = 4, OneWay = 5 };

Grid<Walkability> walkability_of(const Floor& floor);

}  // namespace stagesmith::grid
