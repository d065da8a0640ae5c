#pragma once

#include <stagesmith/base/geometry.hpp>

#include <span>
#include <vector>

namespace stagesmith {

/// Row-major cells, with x running right and y down. Access is unchecked.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(std::int32_t width, std::int32_t height, T value = {}) { reset(width, height, value); }

    /// Keeps the memory that the grid already has.
    void reset(std::int32_t width, std::int32_t height, T value = {}) {
        width_ = width;
        height_ = height;
        cells_.assign(static_cast<std::size_t>(width) * height, value);
    }

    void fill(Rect area, T value) {
        for (std::int32_t y = area.y; y < area.end_y(); ++y) std::fill_n(row(y) + area.x, area.width, value);
    }

    std::int32_t width() const { return width_; }
    std::int32_t height() const { return height_; }
    Rect bounds() const { return {0, 0, width_, height_}; }
    std::int32_t index(Point p) const { return p.y * width_ + p.x; }
    Point point(std::int32_t index) const { return {index % width_, index / width_}; }

    T& operator[](std::int32_t index) { return cells_[index]; }
    const T& operator[](std::int32_t index) const { return cells_[index]; }
    T& operator[](Point p) { return cells_[index(p)]; }
    const T& operator[](Point p) const { return cells_[index(p)]; }
    T* row(std::int32_t y) { return cells_.data() + index({0, y}); }
    const T* row(std::int32_t y) const { return cells_.data() + index({0, y}); }
    std::span<const T> cells() const { return cells_; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::int32_t width_ = 0;
    std::int32_t height_ = 0;
    std::vector<T> cells_;
};

}  // namespace stagesmith
