#include "algo/delaunay.hpp"

namespace stagesmith {
namespace {

constexpr std::int32_t none = -1;

/// Positive when a, b, c turn anticlockwise (with y up), and 0 when they are in a line.
std::int64_t turn(Point a, Point b, Point c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// Whether `p` is strictly inside the circle through the anticlockwise a, b, c.
bool in_circle(Point a, Point b, Point c, Point p) {
    return distance_squared(a, p) * turn(p, b, c) + distance_squared(b, p) * turn(p, c, a) +
               distance_squared(c, p) * turn(p, a, b) >
           0;
}

/// Adds points from left to right. Each lies outside the hull so far, so it needs no search: it joins the hull edges
/// that it can see, and then edges are flipped until every circle is empty again.
///
/// Half-edges 3t, 3t + 1 and 3t + 2 run anticlockwise round triangle t.
class Sweep {
public:
    /// The first `apex` points are in a line, and the point at `apex` is off it.
    Sweep(std::span<const Point> sorted, std::int32_t apex)
        : points_(sorted), hull_next_(sorted.size()), hull_previous_(sorted.size()), hull_edge_(sorted.size(), none) {
        origins_.reserve(6 * sorted.size());
        twins_.reserve(6 * sorted.size());
        const bool forwards = turn(sorted[0], sorted[1], sorted[apex]) > 0;
        const auto along = [&](std::int32_t i) { return forwards ? i : apex - 1 - i; };
        std::int32_t spoke = none;
        for (std::int32_t i = 0; i + 1 < apex; ++i) {
            spoke = add_triangle(along(i), along(i + 1), apex, none, spoke) + 1;
            link_hull(along(i), along(i + 1));
        }
        link_hull(along(apex - 1), apex);
        link_hull(apex, along(0));
        for (std::int32_t edge = 0; edge < count_of(twins_); ++edge) {
            if (twins_[edge] == none) hull_edge_[origins_[edge]] = edge;
        }
        for (std::int32_t point = apex + 1; point < count_of(sorted); ++point) insert(point);
    }

    template <class Visit>
    void for_each_edge(Visit visit) const {
        for (std::int32_t edge = 0; edge < count_of(twins_); ++edge) {
            if (twins_[edge] < edge) visit(origins_[edge], origins_[next(edge)]);
        }
    }

private:
    static std::int32_t next(std::int32_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static std::int32_t previous(std::int32_t edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

    void link_hull(std::int32_t from, std::int32_t to) {
        hull_next_[from] = to;
        hull_previous_[to] = from;
    }

    void pair(std::int32_t side, std::int32_t opposite) {
        twins_[side] = opposite;
        if (opposite == none) {
            hull_edge_[origins_[side]] = side;
        } else {
            twins_[opposite] = side;
        }
    }

    /// Returns the half-edge from a to b. The one from b to c starts without a twin.
    std::int32_t add_triangle(std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t twin_ab,
                              std::int32_t twin_ca) {
        const std::int32_t first = count_of(origins_);
        for (const std::int32_t corner : {a, b, c}) {
            origins_.push_back(corner);
            twins_.push_back(none);
        }
        if (twin_ab != none) pair(first, twin_ab);
        if (twin_ca != none) pair(first + 2, twin_ca);
        return first;
    }

    void insert(std::int32_t point) {
        const auto sees = [&](std::int32_t from) {
            return turn(points_[from], points_[hull_next_[from]], points_[point]) < 0;
        };
        // The point before this one is the hull's rightmost, so the edges in sight start, end or pass there.
        std::int32_t first = point - 1;
        while (sees(hull_previous_[first])) first = hull_previous_[first];
        std::int32_t last = first;
        while (sees(last)) last = hull_next_[last];

        // Walking backwards lets each new triangle take the one before it as its third twin.
        std::int32_t spoke = none;
        for (std::int32_t to = last; to != first; to = hull_previous_[to]) {
            const std::int32_t from = hull_previous_[to];
            const std::int32_t base = add_triangle(to, from, point, hull_edge_[from], spoke);
            if (spoke == none) hull_edge_[point] = base + 2;
            spoke = base + 1;
            suspects_.push_back(base);
        }
        hull_edge_[first] = spoke;
        link_hull(first, point);
        link_hull(point, last);
        flip_suspects();
    }

    /// Each suspect is the side of a triangle that lies opposite the new point.
    void flip_suspects() {
        while (!suspects_.empty()) {
            const std::int32_t edge = suspects_.back();
            suspects_.pop_back();
            const std::int32_t twin = twins_[edge];
            if (twin == none) continue;
            const std::int32_t near = origins_[previous(edge)];
            const std::int32_t far = origins_[previous(twin)];
            if (!in_circle(points_[origins_[edge]], points_[origins_[twin]], points_[near], points_[far])) continue;

            // The flip moves only the two sides that end at the old diagonal's ends, so other suspects keep their ids.
            const std::int32_t near_outer = twins_[next(edge)];
            const std::int32_t far_outer = twins_[next(twin)];
            origins_[next(edge)] = far;
            origins_[next(twin)] = near;
            pair(edge, far_outer);
            pair(twin, near_outer);
            pair(next(edge), next(twin));
            suspects_.push_back(edge);
            suspects_.push_back(previous(twin));
        }
    }

    std::span<const Point> points_;
    std::vector<std::int32_t> origins_;
    std::vector<std::int32_t> twins_;
    std::vector<std::int32_t> hull_next_;
    std::vector<std::int32_t> hull_previous_;
    std::vector<std::int32_t> hull_edge_;  ///< The half-edge that leaves each hull point along the hull.
    std::vector<std::int32_t> suspects_;
};

}  // namespace

std::vector<Link> delaunay_links(std::span<const Point> points) {
    const std::int32_t count = count_of(points);
    std::vector<std::uint64_t> order(count);
    for (std::int32_t id = 0; id < count; ++id) {
        order[id] = static_cast<std::uint64_t>(points[id].x << 16 | points[id].y) << 32 | id;
    }
    std::sort(order.begin(), order.end());
    const auto id_at = [&](std::int32_t position) { return static_cast<std::int32_t>(order[position] & 0xFFFFFFFF); };
    std::vector<Point> sorted(count);
    for (std::int32_t i = 0; i < count; ++i) sorted[i] = points[id_at(i)];

    std::int32_t apex = 2;
    while (apex < count && turn(sorted[0], sorted[1], sorted[apex]) == 0) ++apex;

    std::vector<Link> links;
    links.reserve(3 * points.size());
    const auto add = [&](std::int32_t a, std::int32_t b) { links.push_back({id_at(a), id_at(b)}); };
    if (apex < count) {
        Sweep(sorted, apex).for_each_edge(add);
    } else {
        for (std::int32_t i = 1; i < count; ++i) add(i - 1, i);
    }
    sort_by_length(points, links);
    return links;
}

}  // namespace stagesmith
