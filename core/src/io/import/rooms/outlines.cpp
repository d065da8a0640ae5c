#include "io/import/rooms/outlines.hpp"

#include <cstdlib>

namespace stagesmith::io::maps {
namespace {

/// The nearest value to `part` of `whole` of the way between two others. `whole` is above 0.
Milli interpolated(Milli from, Milli to, std::int64_t part, std::int64_t whole) {
    const std::int64_t doubled = 2 * (std::int64_t{to} - from) * part;
    return from + static_cast<Milli>((doubled + (doubled < 0 ? -whole : whole)) / (2 * whole));
}

/// Keeps what lies on one side of a line across `axis`: at or above `limit` for a `sign` of 1, and at or below for -1.
std::vector<Point> clipped_at(const std::vector<Point>& corners, Milli Point::* axis, Milli limit, int sign) {
    const auto depth = [&](Point corner) { return sign * (std::int64_t{corner.*axis} - limit); };
    std::vector<Point> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point from = corners[i];
        const Point to = corners[(i + 1) % corners.size()];
        if (depth(from) >= 0) kept.push_back(from);
        if ((depth(from) < 0) == (depth(to) < 0)) continue;
        const std::int64_t part = std::abs(depth(from));
        const std::int64_t whole = part + std::abs(depth(to));
        kept.push_back({interpolated(from.x, to.x, part, whole), interpolated(from.y, to.y, part, whole)});
    }
    return kept;
}

}  // namespace

Milli Segment::height_at(Milli x) const {
    return interpolated(left.y, right.y, x - left.x, right.x - left.x);
}

Rect bounds_of(std::span<const Point> corners) {
    Rect bounds = Rect::between(corners.front(), corners.front());
    for (const Point corner : corners) bounds = bounds.joined(Rect::between(corner, corner));
    return bounds;
}

std::vector<Point> clipped_polygon(std::vector<Point> corners, Rect box) {
    for (Milli Point::* const axis : {&Point::x, &Point::y})
        corners = clipped_at(clipped_at(corners, axis, box.origin().*axis, 1), axis, box.end().*axis, -1);
    return corners;
}

std::vector<Trapezoid> trapezoids_of(std::span<const Point> corners) {
    std::vector<Segment> edges;
    std::vector<Milli> cuts;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point from = corners[i];
        const Point to = corners[(i + 1) % corners.size()];
        cuts.push_back(from.x);
        if (from.x != to.x) edges.push_back(from.x < to.x ? Segment{from, to} : Segment{to, from});
    }
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());

    std::vector<Trapezoid> trapezoids;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        std::vector<Segment> crossing;
        for (const Segment& edge : edges) {
            if (edge.left.x <= cuts[i - 1] && edge.right.x >= cuts[i])
                crossing.push_back(edge.between(cuts[i - 1], cuts[i]));
        }
        std::ranges::sort(crossing, {},
                          [](const Segment& edge) { return std::pair(edge.left.y + edge.right.y, edge.left.y); });
        // Going up, the edges lead into the polygon and out of it by turns.
        for (std::size_t top = 1; top < crossing.size(); top += 2) {
            const Trapezoid found{crossing[top - 1], crossing[top]};
            if (found.top.left != found.bottom.left || found.top.right != found.bottom.right)
                trapezoids.push_back(found);
        }
    }
    return trapezoids;
}

std::vector<Trapezoid> sliced(const Trapezoid& whole, std::int32_t count) {
    const Milli left = whole.top.left.x;
    const Milli right = whole.top.right.x;
    count = std::clamp(count, 1, right - left);
    std::vector<Trapezoid> slices;
    slices.reserve(count);
    for (std::int32_t i = 0; i < count; ++i) {
        const Milli from = interpolated(left, right, i, count);
        const Milli to = interpolated(left, right, i + 1, count);
        slices.push_back({whole.bottom.between(from, to), whole.top.between(from, to)});
    }
    return slices;
}

}  // namespace stagesmith::io::maps
