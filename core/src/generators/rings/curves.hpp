#pragma once

#include <stagesmith/base/geometry.hpp>

#include <span>
#include <vector>

namespace stagesmith::rings {

/// A line through `pieces` + 1 points of each cubic Bézier in a chain. `pieces` is at most 64.
inline std::vector<Point> flattened(std::span<const Point> chain, std::int64_t pieces) {
    std::vector<Point> line{chain.front()};
    for (std::size_t first = 0; first + 3 < chain.size(); first += 3) {
        for (std::int64_t t = 1; t <= pieces; ++t) {
            const std::int64_t u = pieces - t;
            const auto blend = [&](std::int32_t Point::* axis) {
                const std::int64_t sum = u * u * u * chain[first].*axis + 3 * u * u * t * chain[first + 1].*axis +
                                         3 * u * t * t * chain[first + 2].*axis + t * t * t * chain[first + 3].*axis;
                return static_cast<Milli>(sum / (pieces * pieces * pieces));
            };
            line.push_back({blend(&Point::x), blend(&Point::y)});
        }
    }
    return line;
}

}  // namespace stagesmith::rings
