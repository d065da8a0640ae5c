#include "generators/flow/layout/route.hpp"

namespace stagesmith::flow {

Rect Route::box() const {
    Rect around = ends[0].opening.joined(ends[1].opening);
    for (const Rect leg : legs()) around = around.joined(leg.grown(1));
    return around;
}

Route Route::moved(Point by) const {
    Route route = *this;
    for (RouteEnd& end : route.ends) end.opening = end.opening.moved(by);
    for (Rect& leg : route.leg_areas) leg = leg.moved(by);
    return route;
}

Route Route::reversed() const {
    Route route = *this;
    std::swap(route.ends[0], route.ends[1]);
    if (leg_count > 1) std::swap(route.leg_areas[0], route.leg_areas[leg_count - 1]);
    return route;
}

Route straight_route(const RouteEnd& from, const RouteEnd& to) {
    const Point out = step_towards(from.facing);
    Route route{{from, to}};
    route.length = grid::dot(to.opening.origin() - from.opening.origin(), out);
    if (route.length >= 2)
        route.leg_areas[route.leg_count++] = from.opening.moved(out).joined(to.opening.moved(out * -1));
    return route;
}

Rect square_before(const RouteEnd& end) {
    const Point out = step_towards(end.facing);
    return end.opening.moved(out).joined(end.opening.moved(out * static_cast<std::int32_t>(end.opening.area())));
}

std::optional<Route> bent_route(const RouteEnd& from, const RouteEnd& to, Limits length, Rng& rng) {
    Route route{{from, to}};
    route.length = grid::steps_between(from.opening, to.opening) + (from.facing == to.facing ? 2 : 0);
    if (!length.contains(route.length)) return std::nullopt;
    const Rect first = square_before(from);
    const Rect last = square_before(to);
    const Point out = step_towards(from.facing);
    const std::int32_t ahead = grid::dot(last.origin() - first.origin(), out);
    const Point aside = last.origin() - first.origin() - out * ahead;
    std::int32_t turn = ahead;  // How far ahead of `first` it turns.
    if (to.facing == from.facing) {
        turn = std::max(ahead, 0);
        if (std::abs(aside.x + aside.y) <= first.width) return std::nullopt;
    } else if (ahead < 0 || grid::dot(aside, step_towards(to.facing)) > 0) {
        return std::nullopt;
    } else if (to.facing == grid::opposite(from.facing)) {
        turn = rng.between(ahead / 3, ahead - ahead / 3);
    }
    const Rect corner = first.moved(out * turn);
    route.leg_areas = {first.joined(corner), corner.joined(corner.moved(aside)), corner.moved(aside).joined(last)};
    route.leg_count = 3;
    return route;
}

bool routes_touch(const Route& a, const Route& b) {
    const auto touches_b = [&](Rect area) {
        const auto is_near = [near = area.grown(1)](Rect other) { return near.overlaps(other); };
        return is_near(b.ends[0].opening) || is_near(b.ends[1].opening) || std::ranges::any_of(b.legs(), is_near);
    };
    return touches_b(a.ends[0].opening) || touches_b(a.ends[1].opening) || std::ranges::any_of(a.legs(), touches_b);
}

}  // namespace stagesmith::flow
