#pragma once

#include <stagesmith/grid/cell_transform.hpp>

#include <array>

namespace stagesmith::grid {

inline constexpr std::array all_facings{Facing::North, Facing::East, Facing::South, Facing::West};

constexpr Facing turned(Facing facing, int quarter_turns) {
    return static_cast<Facing>((static_cast<int>(facing) + quarter_turns) & 3);
}

constexpr Facing opposite(Facing facing) {
    return turned(facing, 2);
}

/// Whether it is north or south.
constexpr bool is_upright(Facing facing) {
    return facing == Facing::North || facing == Facing::South;
}

/// One cell's move, to the east or south, along a wall that faces this way.
constexpr Point step_along(Facing facing) {
    return is_upright(facing) ? Point{1, 0} : Point{0, 1};
}

constexpr std::int32_t dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/// The fewest four-way steps from a cell of one area to a cell of the other.
constexpr std::int32_t steps_between(Rect a, Rect b) {
    return std::max({0, a.x - b.end_x() + 1, b.x - a.end_x() + 1}) +
           std::max({0, a.y - b.end_y() + 1, b.y - a.end_y() + 1});
}

constexpr Facing facing_towards(Point from, Point to) {
    const Point way = to - from;
    // Worked out with no branch, because the answer is as good as random.
    const auto sideways = static_cast<int>(way.x * way.x > way.y * way.y);
    const auto backwards = (sideways & static_cast<int>(way.x < 0)) | ((1 - sideways) & static_cast<int>(way.y >= 0));
    return static_cast<Facing>(sideways + 2 * backwards);
}

/// The middle of a cell, in the trace's coordinates.
constexpr Point middle_of(Point cell) {
    return cell * one + Point{one / 2, one / 2};
}

constexpr Rect cell_at(Point cell) {
    return {cell.x, cell.y, 1, 1};
}

/// The area's cell that is nearest to `cell`.
constexpr Point nearest_in(Rect area, Point cell) {
    return {std::clamp(cell.x, area.x, area.end_x() - 1), std::clamp(cell.y, area.y, area.end_y() - 1)};
}

/// The wall cells on one side of a room, without the corners.
constexpr Rect side_of(Rect room, Facing side) {
    switch (side) {
        case Facing::North: return {room.x, room.y - 1, room.width, 1};
        case Facing::East: return {room.end_x(), room.y, 1, room.height};
        case Facing::South: return {room.x, room.end_y(), room.width, 1};
        default: return {room.x - 1, room.y, 1, room.height};
    }
}

constexpr std::array<Point, 4> corners_of(Rect area) {
    return {area.origin(), Point{area.end_x() - 1, area.y}, area.end() - Point{1, 1}, Point{area.x, area.end_y() - 1}};
}

/// The cells that a square brush covers as its top-left cell moves in a line.
constexpr Rect swept(Point from, Point to, std::int32_t width) {
    const Rect line = Rect::between(from, to);
    return {line.x, line.y, line.width + width, line.height + width};
}

/// One cell's move along a row or a column towards `to`.
constexpr Point step_between(Point from, Point to) {
    return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

/// Orders cells by rows.
constexpr std::int32_t rank_of(Point cell, std::int32_t grid_width) {
    return cell.y * grid_width + cell.x;
}

template <class Visit>
void for_each_cell(Rect area, Visit visit) {
    for (std::int32_t y = area.y; y < area.end_y(); ++y) {
        for (std::int32_t x = area.x; x < area.end_x(); ++x) visit(Point{x, y});
    }
}

}  // namespace stagesmith::grid
