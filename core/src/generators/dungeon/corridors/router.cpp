#include "generators/dungeon/corridors/router.hpp"

namespace stagesmith::dungeon {
namespace {

/// How far to move an elbow's two legs off the rooms' centre lines, the least change first.
constexpr std::array<Point, 81> elbow_shifts = [] {
    constexpr std::int32_t furthest = 4;
    std::array<Point, 81> shifts{};
    std::size_t count = 0;
    for (std::int32_t change = 0; change <= 2 * furthest; ++change) {
        for (std::int32_t cell = 0; cell < count_of(shifts); ++cell) {
            const Point shift{cell % 9 - furthest, cell / 9 - furthest};
            if (std::max(shift.x, -shift.x) + std::max(shift.y, -shift.y) == change) shifts[count++] = shift;
        }
    }
    return shifts;
}();

}  // namespace

bool Router::is_spare(Rect area) const {
    return carved_.bounds().contains(area.grown(1)) && !carved_.floor.any(area.grown(1)) &&
           (!shortcuts_.active() || shortcuts_.check(area) == Refusal::None);
}

bool Router::keeps_clear_of_corridors(Rect area, Axis axis) const {
    const Point along = axis == Axis::X ? Point{1, 0} : Point{0, 1};
    const Point across{along.y, along.x};
    const std::int32_t width = axis == Axis::X ? area.height : area.width;
    const std::int32_t length = axis == Axis::X ? area.width : area.height;
    std::int32_t last_alongside = -2;
    for (std::int32_t done = 0; done < length; done += 64) {
        const std::int32_t count = std::min(64, length - done);
        const auto carved_along = [&](Point first) {
            return axis == Axis::X ? carved_.passages.from(first) : carved_.passages.down_from(first, count);
        };
        const Point first = area.origin() + along * done;
        // Only a place with a passage beside it can be at fault.
        for (Bits left = (carved_along(first - across) | carved_along(first + across * width)) & low_bits(count);
             left != 0; left &= left - 1) {
            const std::int32_t step = std::countr_zero(left);
            const LeadingEdge front = front_at(first + along * step, width, axis);
            if (front.blocked || (front.alongside && last_alongside == done + step - 1)) return false;
            if (front.alongside) last_alongside = done + step;
        }
    }
    return true;
}

bool Router::is_allowed(Rect area, Route& route) const {
    const Refusal refusal = shortcuts_.check(area);
    if (refusal != Refusal::None && route.refusal == Refusal::None) {
        route.refusal = refusal;
        route.refused = area;
    }
    return refusal == Refusal::None;
}

template <Axis Along>
inline bool Router::leg_is_clean(Rect area, Route& route) const {
    if (carved_.blocked(Along).any(area)) return false;
    // Most legs have no corridor beside them, and need no closer look.
    const Rect with_sides = Along == Axis::X ? Rect{area.x, area.y - 1, area.width, area.height + 2}
                                             : Rect{area.x - 1, area.y, area.width + 2, area.height};
    if (carved_.passages.any(with_sides) && !keeps_clear_of_corridors(area, Along)) return false;
    return !shortcuts_.active() || is_allowed(area, route);
}

/// `from` and `to` are brush places. Lines that both share are tried from the middle outwards.
template <Axis Along>
bool Router::try_lines(Rect from, Rect to, Route& route) const {
    const Rect shared = from.clipped(to);
    const std::int32_t count = Along == Axis::X ? shared.height : shared.width;
    // Between the rooms, `shared` runs backwards: from one past the nearer room's last place to the other's first.
    const Point low = Along == Axis::X ? Point{shared.end_x() - 1, shared.y} : Point{shared.x, shared.end_y() - 1};
    const Point size = shared.origin() - low + Point{route.width, route.width};
    for (std::int32_t tried = 0; tried < count; ++tried) {
        const std::int32_t offset = count / 2 + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2);
        const Point by = Along == Axis::X ? Point{0, offset} : Point{offset, 0};
        if (!leg_is_clean<Along>({low.x + by.x, low.y + by.y, size.x, size.y}, route)) continue;
        route.pass_through(std::array{low + by, shared.origin() + by});
        route.method = tried == 0 ? Route::Method::Straight : Route::Method::Shifted;
        return true;
    }
    return false;
}

bool Router::find_straight(Rect from, Rect to, Route& route) const {
    from = brush_places(from, route.width);
    to = brush_places(to, route.width);
    return from.clipped(to).height > 0 ? try_lines<Axis::X>(from, to, route) : try_lines<Axis::Y>(from, to, route);
}

bool Router::find_elbow(Rect from, Rect to, bool x_first, Route& route) const {
    from = brush_places(from, route.width);
    to = brush_places(to, route.width);
    for (const Point shift : elbow_shifts) {
        for (const bool along_x : {x_first, !x_first}) {
            // One room gives the row and the other the column.
            const Rect row_room = along_x ? from : to;
            const Rect column_room = along_x ? to : from;
            const Point elbow = Point{column_room.centre().x, row_room.centre().y} + shift;
            const Point row_end = nearest_in(row_room, elbow);
            const Point column_end = nearest_in(column_room, elbow);
            if (row_end.y != elbow.y || column_end.x != elbow.x ||
                !leg_is_clean<Axis::X>(swept(row_end, elbow, route.width), route) ||
                !leg_is_clean<Axis::Y>(swept(elbow, column_end, route.width), route)) {
                continue;
            }
            route.pass_through(std::array{along_x ? row_end : column_end, elbow, along_x ? column_end : row_end});
            route.method = along_x == x_first ? Route::Method::Elbow : Route::Method::OtherElbow;
            if (shift != Point{}) route.method = Route::Method::Shifted;
            return true;
        }
    }
    return false;
}

}  // namespace stagesmith::dungeon
