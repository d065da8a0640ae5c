#pragma once

#include <stagesmith/params/param_spec.hpp>

// What a drag does to a box, on any canvas.
namespace stagesmith::editor {

/// The edges of a box that a drag holds. With all four, it moves.
struct Grip {
    bool low_x = false;
    bool high_x = false;
    bool low_y = false;
    bool high_y = false;

    bool any() const { return low_x || high_x || low_y || high_y; }
    bool all() const { return low_x && high_x && low_y && high_y; }
};

inline constexpr Grip whole_box{true, true, true, true};

/// Edges within `reach` of the point; all four when it is further inside; none when it is outside.
Grip grip_at(Rect box, Point point, Milli reach);

/// The nearest multiple of `step`.
Milli snapped(Milli value, Milli step);

/// As std::clamp, but for a space too small to hold what is in it.
Milli within(Milli value, Milli low, Milli high);

/// The box after its held edges have moved `by`. It keeps to the grid of `step`, to `space`, and to `sides`.
Rect dragged(Rect box, Grip grip, Point by, Milli step, Rect space, Limits sides);

}  // namespace stagesmith::editor
