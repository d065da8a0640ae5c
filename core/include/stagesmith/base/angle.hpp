#pragma once

#include <stagesmith/base/geometry.hpp>

namespace stagesmith {

/// Thousandths of a degree.
using Angle = std::int32_t;
inline constexpr Angle full_turn = 360 * one;

/// From 0 up to, but not including, a full turn.
constexpr Angle within_a_turn(Angle angle) {
    return (angle % full_turn + full_turn) % full_turn;
}

/// The shorter way round from `from` to `to`, which is negative when that is backwards.
constexpr Angle turn_between(Angle from, Angle to) {
    return within_a_turn(to - from + full_turn / 2) - full_turn / 2;
}

/// radius * (cos, sin), rounded, and the same on every platform.
Point polar(Milli radius, Angle angle);
/// The inverse of polar(), to within a thousandth of a degree. It is 0 for the origin.
Angle angle_of(Point point);

}  // namespace stagesmith
