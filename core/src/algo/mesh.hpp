#pragma once

#include "algo/graph.hpp"

namespace stagesmith {

/// Positive when a, b, c turn anticlockwise (with y up), and 0 when they are in a line.
constexpr std::int32_t turn(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Positive when the angle at `corner` is acute.
constexpr std::int32_t dot_at(Point corner, Point a, Point b) {
    return (a.x - corner.x) * (b.x - corner.x) + (a.y - corner.y) * (b.y - corner.y);
}

/// Triangles that grow outwards from their rim, and flip their edges so that each one's circle stays empty.
/// The rim runs anticlockwise. Coordinates run from 0 to 4096, which keeps every test exact.
class Mesh {
public:
    /// Starts as a fan from the point at `apex` to those before it, which are in a line that it is off.
    Mesh(std::span<const Point> points, std::int32_t apex);

    std::int32_t next(std::int32_t point) const { return rim_[point].next; }
    std::int32_t previous(std::int32_t point) const { return rim_[point].previous; }

    /// Adds the triangle between a new point and the rim's edge that leaves `from`.
    void attach(std::int32_t point, std::int32_t from);

    /// Adds the triangle that closes the notch at a point of the rim. `newest` is one of that point's two neighbours
    /// there. Either gives the right result, and the one that was attached later gives it sooner.
    void close_notch(std::int32_t notch, std::int32_t newest);

    /// Each edge once, with its lower id first. The last point must be on the rim.
    std::vector<Link> links() const;

private:
    static constexpr std::int32_t none = -1;

    /// Half-edges 3t, 3t + 1 and 3t + 2 run anticlockwise round triangle t.
    struct HalfEdge {
        std::int32_t origin;
        std::int32_t twin;
        std::int32_t next;
        std::int32_t previous;
    };

    struct RimPoint {
        std::int32_t next;
        std::int32_t previous;
        std::int32_t edge;  ///< The half-edge that leaves it along the rim.
    };

    std::int32_t add_triangle(std::int32_t a, std::int32_t b, std::int32_t c);
    void pair(std::int32_t side, std::int32_t opposite);
    void link_rim(std::int32_t from, std::int32_t to, std::int32_t edge);
    bool flip_if_due(std::int32_t edge);
    void settle_behind(std::int32_t edge);
    void settle_around(std::int32_t edge);

    std::span<const Point> points_;
    std::vector<HalfEdge> edges_;
    std::int32_t used_ = 0;
    std::vector<RimPoint> rim_;
    std::vector<std::int32_t> suspects_;
};

}  // namespace stagesmith
