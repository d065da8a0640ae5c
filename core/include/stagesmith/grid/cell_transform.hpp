#pragma once

#include <stagesmith/grid/elements.hpp>

namespace stagesmith::grid {

/// Turns, mirrors and moves cells.
struct CellTransform {
    Point origin{};  ///< Where cell 0, 0 goes.
    Point x_axis{1, 0};
    Point y_axis{0, 1};

    constexpr Point operator()(Point cell) const { return origin + x_axis * cell.x + y_axis * cell.y; }
    constexpr Rect operator()(Rect area) const {
        const Rect corners = Rect::between((*this)(area.origin()), (*this)(area.end() - Point{1, 1}));
        return {corners.x, corners.y, corners.width + 1, corners.height + 1};
    }
    constexpr Facing operator()(Facing facing) const {
        const Point step = (*this)(step_towards(facing))-origin;
        if (step.x != 0) return step.x > 0 ? Facing::East : Facing::West;
        return step.y > 0 ? Facing::South : Facing::North;
    }
    constexpr CellTransform moved(Point by) const { return {origin + by, x_axis, y_axis}; }
};

/// Quarter turns clockwise about cell 0, 0, after any mirroring from left to right.
constexpr CellTransform turning(int turns, bool mirrored) {
    const auto step = [turns](Facing facing) {
        return step_towards(static_cast<Facing>((static_cast<int>(facing) + turns) & 3));
    };
    return {{}, step(mirrored ? Facing::West : Facing::East), step(Facing::South)};
}

}  // namespace stagesmith::grid
