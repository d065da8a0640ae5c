#include "generators/dungeon/corridors/router.hpp"

namespace stagesmith::dungeon {
namespace {

// The price of one cell's move, and what is added to it.
constexpr std::int32_t open_cost = 3;
constexpr std::int32_t rock_cost = 4;
constexpr std::int32_t turn_cost = 10;
constexpr std::int32_t doorway_cost = 12;
constexpr std::int32_t alongside_cost = 12;
/// Above the true price of a cell: the search goes straight for its goal, for a route nearly as cheap.
constexpr std::int32_t guessed_cost = 14;

constexpr std::int32_t unreached = std::numeric_limits<std::int32_t>::max();

constexpr Axis axis_of(Facing facing) {
    return facing == Facing::East || facing == Facing::West ? Axis::X : Axis::Y;
}

}  // namespace

/// A* over the brush's places in a window. A state is a place and the axis that the brush arrived along.
class Router::Search {
public:
    Search(Router& router, Rect window, Rect goal, std::int32_t width)
        : router_(router), buffers_(router.buffers_), window_(window), goal_(goal), width_(width) {
        buffers_.costs.assign(2 * window.area(), unreached);
        buffers_.arrivals.assign(2 * window.area(), 0);
        buffers_.frontier.clear();
    }

    bool run(Point start, std::vector<Point>& corners) {
        reach(start, Axis::X, 0, 0);
        reach(start, Axis::Y, 0, 0);
        std::vector<std::uint64_t>& frontier = buffers_.frontier;
        for (std::int32_t taken = 1; !frontier.empty(); ++taken) {
            if (taken % 4096 == 0 && router_.job_.cancelled()) return false;
            std::pop_heap(frontier.begin(), frontier.end(), std::greater());
            const auto state = static_cast<std::int32_t>(frontier.back() & 0xFFFFFFFF);
            frontier.pop_back();
            if (buffers_.arrivals[state] & settled) continue;
            buffers_.arrivals[state] |= settled;
            const Point place = window_.origin() + Point{state / 2 % window_.width, state / 2 / window_.width};
            const auto axis = static_cast<Axis>(state % 2);
            if (goal_.contains(place)) {
                walk_back(place, axis, start, corners);
                return true;
            }
            expand(place, axis, buffers_.costs[state]);
        }
        return false;
    }

private:
    // An arrival holds the facing of the last move in its low two bits.
    static constexpr std::uint8_t turned = 4;
    static constexpr std::uint8_t settled = 8;

    std::int32_t state_of(Point place, Axis axis) const {
        return 2 * ((place.y - window_.y) * window_.width + place.x - window_.x) + static_cast<std::int32_t>(axis);
    }

    void reach(Point place, Axis axis, std::int32_t cost, std::uint8_t arrival) {
        const std::int32_t state = state_of(place, axis);
        if (cost >= buffers_.costs[state]) return;
        buffers_.costs[state] = cost;
        buffers_.arrivals[state] = arrival;
        const std::int32_t left = std::max({0, goal_.x - place.x, place.x - goal_.end_x() + 1}) +
                                  std::max({0, goal_.y - place.y, place.y - goal_.end_y() + 1});
        // The state in the low half makes the heap's order total.
        buffers_.frontier.push_back(static_cast<std::uint64_t>(cost + left * guessed_cost) << 32 | state);
        std::push_heap(buffers_.frontier.begin(), buffers_.frontier.end(), std::greater());
    }

    /// The brush may turn only when it is clear of every wall.
    bool can_turn(Point place, Axis axis) const {
        const Point along = axis == Axis::X ? Point{1, 0} : Point{0, 1};
        for (std::int32_t depth = 0; depth < width_; ++depth) {
            if (router_.carved_.room_walls.at(place + along * depth)) return false;
        }
        return true;
    }

    bool is_settled(Point place, Axis axis) const { return (buffers_.arrivals[state_of(place, axis)] & settled) != 0; }

    bool is_refused(Point place, Point leading, Axis axis) const {
        const Rect front{leading.x, leading.y, axis == Axis::X ? 1 : width_, axis == Axis::X ? width_ : 1};
        if (!router_.only_rooms_)
            return router_.shortcuts_.active() && router_.shortcuts_.check(front) != Refusal::None;
        const auto& [from, to] = *router_.only_rooms_;
        // Once the brush has left its first room, it may not come back.
        if (from.contains(front)) return !from.contains(swept(place, place, width_));
        return !to.contains(front) &&
               (router_.carved_.floor.any(front) || router_.carved_.passages.any(front.grown(1)));
    }

    void expand(Point place, Axis axis, std::int32_t cost) {
        const bool free_to_turn = can_turn(place, axis);
        for (const Facing facing : all_facings) {
            const Point step = step_towards(facing);
            const bool turning = axis_of(facing) != axis;
            if (!window_.contains(place + step) || (turning && !free_to_turn) ||
                is_settled(place + step, axis_of(facing)))
                continue;
            const Point leading = place + step * (step.x + step.y > 0 ? width_ : 1);
            const LeadingEdge front = router_.front_at(leading, width_, axis_of(facing));
            if (front.blocked || is_refused(place, leading, axis_of(facing))) continue;
            const std::int32_t carve = front.in_wall ? doorway_cost : rock_cost;
            const std::int32_t price =
                (front.fresh ? carve : open_cost) + (turning ? turn_cost : 0) + (front.alongside ? alongside_cost : 0);
            reach(place + step, axis_of(facing), cost + price,
                  static_cast<std::uint8_t>(facing) | (turning ? turned : 0));
        }
    }

    void walk_back(Point place, Axis axis, Point start, std::vector<Point>& corners) const {
        corners.assign(1, place);
        while (place != start) {
            const std::uint8_t arrival = buffers_.arrivals[state_of(place, axis)];
            place = place - step_towards(static_cast<Facing>(arrival & 3));
            if (arrival & turned) axis = axis == Axis::X ? Axis::Y : Axis::X;
            if ((arrival & turned) || place == start) corners.push_back(place);
        }
        std::reverse(corners.begin(), corners.end());
    }

    Router& router_;
    RouterBuffers& buffers_;
    Rect window_;
    Rect goal_;
    std::int32_t width_;
};

bool Router::search_separate(Rect from, Rect to, std::int32_t margin, Route& route) {
    only_rooms_ = {from, to};
    const bool is_found = search(from, to, margin, route);
    only_rooms_.reset();
    return is_found;
}

bool Router::search(Rect from, Rect to, std::int32_t margin, Route& route) {
    const Rect window = brush_places(from.joined(to).grown(margin).clipped(carved_.bounds().grown(-1)), route.width);
    route.method = Route::Method::Search;
    return Search(*this, window, brush_places(to, route.width), route.width)
        .run(nearest_in(brush_places(from, route.width), to.centre()), route.corners);
}

}  // namespace stagesmith::dungeon
