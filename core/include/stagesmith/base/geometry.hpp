#pragma once

#include <algorithm>
#include <cstdint>

// In public headers, min and max stand in brackets, because <windows.h> may have made macros of them.
namespace stagesmith {

/// A decimal held as whole thousandths, so that every platform computes the same value. 2.75 is 2750.
using Milli = std::int32_t;
inline constexpr Milli one = 1000;

struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, std::int32_t factor) { return {a.x * factor, a.y * factor}; }
};

constexpr std::int64_t squared(std::int64_t value) {
    return value * value;
}

constexpr std::int64_t distance_squared(Point a, Point b) {
    return squared(std::int64_t{a.x} - b.x) + squared(std::int64_t{a.y} - b.y);
}

/// The square root, rounded down. `value` must not be negative.
std::int64_t square_root(std::int64_t value);

/// Half-open: it holds x up to, but not including, x + width.
struct Rect {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;

    static constexpr Rect between(Point a, Point b) {
        const Point low{(std::min)(a.x, b.x), (std::min)(a.y, b.y)};
        return {low.x, low.y, (std::max)(a.x, b.x) - low.x, (std::max)(a.y, b.y) - low.y};
    }

    constexpr std::int32_t end_x() const { return x + width; }
    constexpr std::int32_t end_y() const { return y + height; }
    constexpr Point origin() const { return {x, y}; }
    constexpr Point end() const { return {end_x(), end_y()}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < end_x() && p.y >= y && p.y < end_y(); }
    constexpr bool contains(Rect r) const {
        return r.x >= x && r.end_x() <= end_x() && r.y >= y && r.end_y() <= end_y();
    }
    constexpr bool overlaps(Rect r) const { return x < r.end_x() && r.x < end_x() && y < r.end_y() && r.y < end_y(); }
    constexpr Rect grown(std::int32_t by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect scaled(std::int32_t by) const { return {x * by, y * by, width * by, height * by}; }

    /// The part that both cover, which may be empty().
    constexpr Rect clipped(Rect r) const {
        const Point low{(std::max)(x, r.x), (std::max)(y, r.y)};
        return {low.x, low.y, (std::min)(end_x(), r.end_x()) - low.x, (std::min)(end_y(), r.end_y()) - low.y};
    }

    /// The smallest rectangle that covers both.
    constexpr Rect joined(Rect r) const {
        return between({(std::min)(x, r.x), (std::min)(y, r.y)},
                       {(std::max)(end_x(), r.end_x()), (std::max)(end_y(), r.end_y())});
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// A list's length in the signed type that ids use.
template <class List>
constexpr std::int32_t count_of(const List& list) {
    return static_cast<std::int32_t>(list.size());
}

}  // namespace stagesmith
