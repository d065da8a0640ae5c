#pragma once

#include "generators/rings/stages.hpp"

namespace stagesmith::rings {

/// The elements that lanes start at: those of `path_start_type`.
std::vector<std::int32_t> lane_starts(const Params& params, const Layout& layout);

/// Tests curves against the elements that they must keep `path_clearance` from: all but the spawn.
class LaneClearance {
public:
    LaneClearance(const Params& params, const Layout& layout);

    /// An element that the cubic Bézier comes too near, or -1. The lane's own `start` does not count. With
    /// `is_cautious` it keeps a margin for the curve between the points that it tests.
    std::int32_t element_in_the_way(std::span<const Point> curve, std::int32_t start, bool is_cautious) const;

private:
    const Params& params_;
    const Layout& layout_;
    std::vector<std::pair<std::int64_t, std::int32_t>> by_distance_;  ///< From the centre, with each element's id.
    Milli largest_size_ = 0;
};

/// Adds a lane from each start, or else `path_count` from the outer ring. It reports one that finds no way.
void add_lanes(Job& job, const Params& params, Layout& layout);
/// Draws one of the layout's paths.
void trace_path(Trace& trace, const Params& params, const Layout& layout, std::int32_t id);

}  // namespace stagesmith::rings
