#pragma once

#include "algo/bit_grid.hpp"

namespace stagesmith {

/// The four-way connected regions of the cells that are set, found from their runs along each row. Its time grows with
/// the number of runs, so it suits rooms better than a flood fill does.
class RegionMap {
public:
    explicit RegionMap(const BitGrid& inside);

    std::int32_t count() const { return count_; }

    /// The cell's region, from 0; -1 for a cell that is not set, or not on the grid.
    std::int32_t at(Point cell) const;

private:
    struct Run {
        std::int32_t first = 0;
        std::int32_t end = 0;
    };

    void add_runs(const BitGrid& inside, std::int32_t y);

    std::vector<Run> runs_;
    std::vector<std::int32_t> row_starts_{0};
    std::vector<std::int32_t> regions_;  ///< Of each run.
    std::int32_t count_ = 0;
};

}  // namespace stagesmith
