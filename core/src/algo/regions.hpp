#pragma once

#include "algo/bit_grid.hpp"

#include <stagesmith/base/grid.hpp>

namespace stagesmith {

struct Regions {
    std::int32_t count = 0;
    std::vector<std::int32_t> of_probes;  ///< The region, from 0, that holds each probe.
};

/// Finds the four-way connected regions of the cells that are set. It looks only at the cells where a line ends, turns
/// or forks, which is far quicker than a flood fill. `probes` must be such cells, in row-major order.
Regions find_regions(const BitGrid& inside, std::span<const Point> probes);

/// The fewest four-way steps from `origin` to each cell over the cells that are set, or -1 where there is no way.
Grid<std::int32_t> walking_distances(const BitGrid& inside, Point origin);
/// The same, from the nearest of several origins.
Grid<std::int32_t> walking_distances(const BitGrid& inside, std::vector<Point> origins);

}  // namespace stagesmith
