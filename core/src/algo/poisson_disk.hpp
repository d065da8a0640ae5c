#pragma once

#include <stagesmith/base/grid.hpp>
#include <stagesmith/base/rng.hpp>

#include <optional>

namespace stagesmith {

/// Poisson-disk sampling on cells: it tries an area's cells in random order, and keeps those that are far enough
/// from every one kept before. Points come one at a time, so a caller pays only for those it uses.
class PoissonDisk {
public:
    /// `spacing` is the least straight-line distance between points, in cells.
    void reset(Rect area, std::int32_t spacing, Rng rng);

    /// Counts `cell` as a point, so that later ones keep their distance from it.
    void claim(Point cell);

    /// Nothing once no cell is left.
    std::optional<Point> next();

private:
    Rect area_;
    std::int32_t spacing_ = 1;
    Rng rng_{0};
    Grid<std::uint8_t> covered_;
    std::vector<std::int32_t> untried_;
};

}  // namespace stagesmith
