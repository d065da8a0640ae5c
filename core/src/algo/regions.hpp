#pragma once

#include "algo/disjoint_sets.hpp"

#include <stagesmith/base/grid.hpp>

namespace stagesmith {

/// The four-way connected regions of a grid. It joins runs of cells from row to row, which is far quicker than a
/// flood fill.
class Regions {
public:
    /// Finds the regions of the cells that are 1. All others must be 0.
    void find(const Grid<std::uint8_t>& inside);

    std::int32_t count() const { return sets_.set_count(); }

    /// Every id is below this.
    std::int32_t id_limit() const { return count_of(edges_) / 2; }

    /// The id of the region that holds `cell`, or -1.
    std::int32_t at(Point cell);

private:
    void add_row(const std::uint8_t* row, std::int32_t width);

    std::vector<std::int32_t> edges_;       ///< Run r covers x from edges_[2r] up to edges_[2r + 1].
    std::vector<std::int32_t> first_runs_;  ///< Of each row, and of one past the last.
    DisjointSets sets_;
};

/// The fewest four-way steps from `origin` to each cell over the cells that are 1, or -1 where there is no way.
/// The grid's border must be 0.
Grid<std::int32_t> walking_distances(const Grid<std::uint8_t>& inside, Point origin);

}  // namespace stagesmith
