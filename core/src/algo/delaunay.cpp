#include "algo/delaunay.hpp"

#include "algo/bit_grid.hpp"
#include "algo/mesh.hpp"

namespace stagesmith {
namespace {

/// Adds points in row-major order. The side of the rim that faces them is the front, which has one point at most for
/// each x and runs towards lower x. Each new point joins the front's edge in its column, so it needs no search. Only
/// sharp notches are closed at once: closing every one would make long, thin triangles that take many flips to undo.
/// The rest of the rim is kept convex.
class Sweep {
public:
    Sweep(std::span<const Point> points, std::int32_t apex) : points_(points), mesh_(points, apex) {
        std::int32_t widest = 0;
        for (const Point point : points) widest = std::max(widest, point.x);
        front_.resize(widest + 1);
        columns_.resize(widest / 64 + 1);
        for (std::int32_t point = 0; point <= apex; ++point)
            rightmost_ = points[point].x >= points[rightmost_].x ? point : rightmost_;
        leftmost_ = rightmost_;
        join_front(leftmost_);
        while (points[mesh_.next(leftmost_)].x < points[leftmost_].x) {
            leftmost_ = mesh_.next(leftmost_);
            join_front(leftmost_);
        }
        for (std::int32_t point = apex + 1; point < count_of(points); ++point) insert(point);
        close_every_notch();
    }

    std::vector<Link> links() const { return mesh_.links(); }

private:
    void join_front(std::int32_t point) {
        const std::int32_t x = points_[point].x;
        front_[x] = point;
        columns_[x >> 6] |= Bits{1} << (x & 63);
    }

    void leave_front(std::int32_t point) {
        const std::int32_t x = points_[point].x;
        if (front_[x] == point) columns_[x >> 6] &= ~(Bits{1} << (x & 63));
    }

    /// The front's first point from this column on, or else its last.
    std::int32_t front_from(std::int32_t x) const {
        if (x >= points_[rightmost_].x) return rightmost_;
        std::int32_t word = x >> 6;
        Bits bits = columns_[word] & ~Bits{0} << (x & 63);
        while (bits == 0) bits = columns_[++word];
        return front_[64 * word + std::countr_zero(bits)];
    }

    /// `Side` is 1 for the rim after the point, and -1 for the rim before it.
    template <int Side>
    void close_notches_beside(std::int32_t point) {
        const auto onwards = [this](std::int32_t from) { return Side > 0 ? mesh_.next(from) : mesh_.previous(from); };
        const Point here = points_[point];
        while (true) {
            const std::int32_t notch = onwards(point);
            const Point at = points_[notch];
            const Point beyond = points_[onwards(notch)];
            const bool is_behind = Side * (at.x - here.x) >= 0;
            const bool closes = Side * turn(here, at, beyond) < 0 && (is_behind || dot_at(at, here, beyond) > 0);
            if (closes || (is_behind && notch != (Side > 0 ? rightmost_ : leftmost_))) leave_front(notch);
            if (!closes) return;
            mesh_.close_notch(notch, point);
        }
    }

    void insert(std::int32_t point) {
        const Point here = points_[point];
        const std::int32_t near = front_from(here.x);
        const bool sees_its_edge = turn(points_[near], points_[mesh_.next(near)], here) < 0;
        mesh_.attach(point, sees_its_edge ? near : mesh_.previous(near));
        close_notches_beside<1>(point);
        close_notches_beside<-1>(point);
        join_front(point);
        if (here.x >= points_[rightmost_].x) rightmost_ = point;
        if (here.x <= points_[leftmost_].x) leftmost_ = point;
    }

    /// Graham's scan, from the last point, which is on the hull.
    void close_every_notch() {
        const std::int32_t last = count_of(points_) - 1;
        for (std::int32_t point = mesh_.next(last); point != last;) {
            const std::int32_t before = mesh_.previous(point);
            const std::int32_t after = mesh_.next(point);
            const bool is_a_notch = turn(points_[before], points_[point], points_[after]) < 0;
            if (is_a_notch) mesh_.close_notch(point, before);
            point = is_a_notch && before != last ? before : after;
        }
    }

    std::span<const Point> points_;
    Mesh mesh_;
    std::vector<std::int32_t> front_;  ///< Its point in each column, where `columns_` says that it has one.
    std::vector<Bits> columns_;
    std::int32_t leftmost_ = 0;
    std::int32_t rightmost_ = 0;
};

}  // namespace

std::vector<Link> delaunay_links(std::span<const Point> points) {
    const std::int32_t count = count_of(points);
    std::int32_t apex = 2;
    while (apex < count && turn(points[0], points[1], points[apex]) == 0) ++apex;
    if (apex < count) return Sweep(points, apex).links();
    std::vector<Link> chain;
    for (std::int32_t i = 1; i < count; ++i) chain.push_back({i - 1, i});
    return chain;
}

}  // namespace stagesmith
