#include "generators/dungeon/router.hpp"

#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// How far to move an elbow's two legs off the rooms' centre lines, the least change first.
constexpr std::array<Point, 17> elbow_shifts{{{0, 0},
                                              {1, 0},
                                              {-1, 0},
                                              {0, 1},
                                              {0, -1},
                                              {1, 1},
                                              {-1, -1},
                                              {1, -1},
                                              {-1, 1},
                                              {2, 0},
                                              {-2, 0},
                                              {0, 2},
                                              {0, -2},
                                              {2, 2},
                                              {-2, -2},
                                              {2, -2},
                                              {-2, 2}}};

}  // namespace

Router::Router(Job& job, const Floor& floor, RouterBuffers& buffers)
    : job_(job), cells_(floor.cells), buffers_(buffers), barriers_(buffers.barriers) {
    barriers_.reset(cells_.width(), cells_.height());
    // A corner lies on a row and a column, so it bars both axes.
    const auto ring = [this](Rect wall, std::uint8_t rows, std::uint8_t columns) {
        std::uint8_t* top = barriers_.row(wall.y) + wall.x;
        std::uint8_t* bottom = barriers_.row(wall.end_y() - 1) + wall.x;
        const std::int32_t stride = barriers_.width();
        for (std::int32_t x = 0; x < wall.width; ++x) {
            top[x] |= rows;
            bottom[x] |= rows;
        }
        for (std::int32_t y = 0; y < wall.height; ++y) {
            top[y * stride] |= columns;
            top[y * stride + wall.width - 1] |= columns;
        }
    };
    for (const Room& room : floor.rooms) ring(room.area.grown(1), bars(Axis::X), bars(Axis::Y));
    constexpr std::uint8_t both = bars(Axis::X) | bars(Axis::Y);
    ring(cells_.bounds(), both, both);
}

bool Router::is_outside_rooms(Rect area) const {
    if (!cells_.bounds().contains(area)) return false;
    for (std::int32_t y = area.y; y < area.end_y(); ++y) {
        for (std::int32_t x = area.x; x < area.end_x(); ++x) {
            if (barriers_[Point{x, y}] != 0 || cells_[Point{x, y}] == Cell::Floor) return false;
        }
    }
    return true;
}

bool Router::leg_is_clean(Point from, Point to, std::int32_t width, Axis axis) const {
    const Rect line = Rect::between(from, to);
    const std::int32_t along = axis == Axis::X ? 1 : cells_.width();
    std::int32_t cell = cells_.index(line.origin());
    bool was_hugging = false;
    for (std::int32_t left = line.width + line.height + width; left > 0; --left, cell += along) {
        const Front front = front_at(cell, width, axis);
        if (front.blocked || (front.hugging && was_hugging)) return false;
        was_hugging = front.hugging;
    }
    return true;
}

/// `from` and `to` are brush places. Lines that both share are tried from the middle outwards.
bool Router::try_straight(Rect from, Rect to, Route& route) const {
    const Rect shared = from.clipped(to);
    const Axis axis = shared.height > 0 ? Axis::X : Axis::Y;
    const std::int32_t count = axis == Axis::X ? shared.height : shared.width;
    for (std::int32_t tried = 0; tried < count; ++tried) {
        const std::int32_t offset = count / 2 + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2);
        const auto on_line = [&](Rect places) {
            return axis == Axis::X ? Point{places.centre().x, shared.y + offset}
                                   : Point{shared.x + offset, places.centre().y};
        };
        if (!leg_is_clean(on_line(from), on_line(to), route.width, axis)) continue;
        route.corners = {on_line(from), on_line(to)};
        route.method = tried == 0 ? Route::Method::Straight : Route::Method::Shifted;
        return true;
    }
    return false;
}

bool Router::find_simple(Rect from, Rect to, bool x_first, Route& route) const {
    from = brush_places(from, route.width);
    to = brush_places(to, route.width);
    if (try_straight(from, to, route)) return true;

    for (const Point shift : elbow_shifts) {
        for (const bool along_x : {x_first, !x_first}) {
            // One room gives the row and the other the column.
            const Rect row_room = along_x ? from : to;
            const Rect column_room = along_x ? to : from;
            const Point row_end = row_room.centre() + Point{0, shift.y};
            const Point column_end = column_room.centre() + Point{shift.x, 0};
            const Point elbow{column_end.x, row_end.y};
            if (!row_room.contains(row_end) || !column_room.contains(column_end) ||
                !leg_is_clean(row_end, elbow, route.width, Axis::X) ||
                !leg_is_clean(elbow, column_end, route.width, Axis::Y)) {
                continue;
            }
            route.corners = {along_x ? row_end : column_end, elbow, along_x ? column_end : row_end};
            route.method = along_x == x_first ? Route::Method::Elbow : Route::Method::OtherElbow;
            if (shift != Point{}) route.method = Route::Method::Shifted;
            return true;
        }
    }
    return false;
}

}  // namespace stagesmith::dungeon
