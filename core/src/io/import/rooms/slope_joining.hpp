#pragma once

#include <stagesmith/params/room_library.hpp>

namespace stagesmith::io::maps {

/// The height of a slope's floor at `x`, which is between its ends.
Milli slope_height_at(const Platform& slope, Milli x);

struct JoinedSlopes {
    std::vector<Platform> slopes;
    std::vector<Rect> taken_over;  ///< The solid ground that is now part of a slope.
};

/// Makes one slope of each chain whose joints lie within `tolerance` of a line. A longer slope is solid down to its
/// foot, so it grows only over ground that `solids`, which must not overlap, already fill.
JoinedSlopes joined_slopes(std::vector<Platform> slopes, std::span<const Rect> solids, Milli tolerance);

}  // namespace stagesmith::io::maps
