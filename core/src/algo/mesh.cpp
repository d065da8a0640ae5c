#include "algo/mesh.hpp"

namespace stagesmith {

inline std::int32_t Mesh::add_triangle(std::int32_t a, std::int32_t b, std::int32_t c) {
    const std::int32_t first = used_;
    edges_[first] = {a, none, first + 1, first + 2};
    edges_[first + 1] = {b, none, first + 2, first};
    edges_[first + 2] = {c, none, first, first + 1};
    used_ = first + 3;
    return first;
}

inline void Mesh::pair(std::int32_t side, std::int32_t opposite) {
    edges_[side].twin = opposite;
    *(opposite == none ? &rim_[edges_[side].origin].edge : &edges_[opposite].twin) = side;
}

inline void Mesh::link_rim(std::int32_t from, std::int32_t to, std::int32_t edge) {
    rim_[from].next = to;
    rim_[from].edge = edge;
    rim_[to].previous = from;
}

Mesh::Mesh(std::span<const Point> points, std::int32_t apex)
    : points_(points), edges_(6 * points.size()), rim_(points.size()) {
    const bool forwards = turn(points[0], points[1], points[apex]) > 0;
    const auto along = [&](std::int32_t i) { return forwards ? i : apex - 1 - i; };
    for (std::int32_t i = 0; i + 1 < apex; ++i) {
        const std::int32_t base = add_triangle(along(i), along(i + 1), apex);
        link_rim(along(i), along(i + 1), base);
        if (i > 0) pair(base + 2, base - 2);
    }
    link_rim(along(apex - 1), apex, used_ - 2);
    link_rim(apex, along(0), 2);
}

/// After a flip, `edge` and its old twin are outer sides of the two triangles, and the new diagonal follows each.
inline bool Mesh::flip_if_due(std::int32_t edge) {
    const HalfEdge near = edges_[edge];
    if (near.twin == none) return false;
    const HalfEdge far = edges_[near.twin];
    const std::int32_t near_apex = edges_[near.previous].origin;
    const std::int32_t far_apex = edges_[far.previous].origin;
    const Point a = points_[near.origin];
    const Point b = points_[far.origin];
    const Point p = points_[near_apex];
    const Point q = points_[far_apex];
    // Each apex is in the other's circle when their two angles add up to more than a half turn.
    if (std::int64_t{turn(p, a, b)} * dot_at(q, a, b) + std::int64_t{turn(q, b, a)} * dot_at(p, a, b) >= 0)
        return false;

    const std::int32_t near_outer = edges_[near.next].twin;
    const std::int32_t far_outer = edges_[far.next].twin;
    edges_[near.next].origin = far_apex;
    edges_[far.next].origin = near_apex;
    edges_[near.next].twin = far.next;
    edges_[far.next].twin = near.next;
    pair(edge, far_outer);
    pair(near.twin, near_outer);
    return true;
}

/// For the side opposite a new point. Only edges opposite that point can then be due.
void Mesh::settle_behind(std::int32_t edge) {
    while (true) {
        const std::int32_t twin = edges_[edge].twin;
        if (flip_if_due(edge)) {
            suspects_.push_back(edges_[twin].previous);
        } else if (suspects_.empty()) {
            return;
        } else {
            edge = suspects_.back();
            suspects_.pop_back();
        }
    }
}

/// For any edge. A flip may make all four sides round it due.
void Mesh::settle_around(std::int32_t edge) {
    while (true) {
        const std::int32_t twin = edges_[edge].twin;
        if (flip_if_due(edge)) {
            for (const std::int32_t side : {twin, edges_[twin].previous, edges_[edge].previous})
                suspects_.push_back(side);
        } else if (suspects_.empty()) {
            return;
        } else {
            edge = suspects_.back();
            suspects_.pop_back();
        }
    }
}

void Mesh::attach(std::int32_t point, std::int32_t from) {
    const std::int32_t to = next(from);
    const std::int32_t base = add_triangle(to, from, point);
    pair(base, rim_[from].edge);
    link_rim(from, point, base + 1);
    link_rim(point, to, base + 2);
    settle_behind(base);
}

void Mesh::close_notch(std::int32_t notch, std::int32_t newest) {
    const std::int32_t from = previous(notch);
    const std::int32_t to = next(notch);
    const std::int32_t base = add_triangle(to, notch, from);
    const std::int32_t leaving = rim_[notch].edge;
    const std::int32_t arriving = rim_[from].edge;
    pair(base, leaving);
    pair(base + 1, arriving);
    link_rim(from, to, base + 2);
    if (newest == from) {
        settle_behind(base);
        settle_around(arriving);
    } else {
        settle_behind(base + 1);
        settle_around(leaving);
    }
}

std::vector<Link> Mesh::links() const {
    std::vector<Link> found(used_ / 2 + rim_.size());
    Link* free = found.data();
    for (const HalfEdge* corner = edges_.data(); corner != edges_.data() + used_; corner += 3) {
        for (int side = 0; side < 3; ++side) {
            *free = {corner[side].origin, corner[(side + 1) % 3].origin};
            free += free->a < free->b ? 1 : 0;
        }
    }
    // An edge of the rim has no twin to list it, if it runs from its higher id.
    const std::int32_t last = count_of(rim_) - 1;
    std::int32_t point = last;
    do {
        if (next(point) < point) *free++ = {next(point), point};
        point = next(point);
    } while (point != last);
    found.resize(free - found.data());
    return found;
}

}  // namespace stagesmith
