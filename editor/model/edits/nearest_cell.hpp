#pragma once

#include <stagesmith/base/geometry.hpp>

#include <optional>

namespace stagesmith::editor {

/// The nearest cell to `wanted` that `is_free`, up to `reach` cells away along each axis.
template <class Test>
std::optional<Point> nearest_free_cell(Point wanted, std::int32_t reach, Test is_free) {
    std::optional<Point> best;
    std::int64_t least = 0;
    for (std::int32_t ring = 0; ring <= reach && (!best || std::int64_t{ring} * ring < least); ++ring) {
        for (std::int32_t y = ring; y >= -ring; --y) {
            const std::int32_t stride = y == ring || y == -ring ? 1 : 2 * ring;
            for (std::int32_t x = ring; x >= -ring; x -= stride) {
                const Point cell = wanted + Point{x, y};
                if ((best && distance_squared(cell, wanted) >= least) || !is_free(cell)) continue;
                best = cell;
                least = distance_squared(cell, wanted);
            }
        }
    }
    return best;
}

}  // namespace stagesmith::editor
