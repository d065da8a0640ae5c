#pragma once

#include <stagesmith/base/geometry.hpp>

#include <span>
#include <vector>

// Polygons in a room's units, with y running up.
namespace stagesmith::io::maps {

/// A straight edge that is not upright, by its left and right ends.
struct Segment {
    Point left;
    Point right;

    Milli height_at(Milli x) const;
    Milli lowest() const { return std::min(left.y, right.y); }
    Milli highest() const { return std::max(left.y, right.y); }
    Milli rise() const { return highest() - lowest(); }
    Segment between(Milli from, Milli to) const { return {{from, height_at(from)}, {to, height_at(to)}}; }
};

/// Its sides are upright, so both edges span the same x.
struct Trapezoid {
    Segment bottom;
    Segment top;

    Rect bounds() const { return Rect::between({top.left.x, bottom.lowest()}, {top.right.x, top.highest()}); }
};

/// `corners` must not be empty.
Rect bounds_of(std::span<const Point> corners);

/// The part of a polygon that is inside `box`.
std::vector<Point> clipped_polygon(std::vector<Point> corners, Rect box);

/// Cuts a polygon upright through each of its corners. It may be concave, and wound either way. The time grows with
/// the square of the number of corners.
std::vector<Trapezoid> trapezoids_of(std::span<const Point> corners);

/// The trapezoid in `count` slices of one width, or in fewer when it is too narrow.
std::vector<Trapezoid> sliced(const Trapezoid& whole, std::int32_t count);

}  // namespace stagesmith::io::maps
