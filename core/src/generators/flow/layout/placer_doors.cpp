#include "generators/flow/layout/placer.hpp"

namespace stagesmith::flow {
namespace {

// For each shape.
constexpr int places_to_try = 2;
constexpr int meetings_to_try = 4;

const std::vector<DoorRun>& doors_facing(const OrientedShape& shape, Facing facing) {
    return shape.doors[static_cast<std::size_t>(facing)];
}

RouteEnd end_of(const DoorRun& run, std::int32_t slide) {
    return {run.opening_at(slide), run.facing, run.door};
}

/// The slide that brings the opening nearest to the area.
std::int32_t slide_towards(const DoorRun& run, Rect area) {
    return std::clamp(grid::dot(area.origin() - run.opening.origin(), grid::step_along(run.facing)), 0, run.slack);
}

}  // namespace

/// Draws a door of the first anchor, a corridor from it and a door of the shape for its other end. Gives the shape's
/// origin too.
std::optional<std::pair<Route, Point>> Placer::draw_route(const OrientedShape& shape, bool follows_heading) {
    const Exits& exits = exits_[0];
    Lots lots = rng_.lots();
    const DoorRun& exit = exits.runs[lots.below(count_of(exits.runs))];
    const auto width = static_cast<std::int32_t>(exit.opening.area());
    if (follows_heading && exit.facing != facing_of(step_->heading)) return std::nullopt;
    // Of several openings, the wider is the likelier.
    if (width < exits.widest && rng_.below(exits.widest * exits.widest) >= width * width) return std::nullopt;
    const RouteEnd from = end_of(exit, lots.between(0, exit.slack));
    if (!is_open_outwards(from)) return std::nullopt;

    const Limits limits = passage(0).length;
    const std::int32_t length = lots.between(limits.min, limits.max);
    const Point out = step_towards(exit.facing);
    RouteEnd to{from.opening.moved(out * length), grid::opposite(exit.facing)};
    const bool bends = length >= 4 && may_bend(0) && rng_.chance(resolved_.params.bend_chance);
    if (bends) {
        Lots turn = rng_.lots();
        const Facing side = grid::turned(exit.facing, 1 + 2 * turn.below(2));
        const std::int32_t ahead = turn.between(2, length - 2);
        const Point aside = step_towards(side) * (length - ahead + width - 1);
        to.opening = from.opening.moved(out * ahead + aside);
        if (ahead < 2 * width + 1 || turn.below(3) != 0) {
            const Rect corner = square_before(from).moved(out * (ahead - 1) + aside);
            to = {grid::side_of(corner.moved(step_towards(side) * -1), side), grid::opposite(side)};
        }
    }
    const std::vector<DoorRun>& own_doors = doors_facing(shape, to.facing);
    const DoorSet usable = usable_doors(shape, 0, graph_.degree(step_->room));
    const std::size_t first = own_doors.empty() ? 0 : lots.below(count_of(own_doors));
    for (std::size_t i = 0; i < own_doors.size(); ++i) {
        const DoorRun& own = own_doors[first + i < own_doors.size() ? first + i : first + i - own_doors.size()];
        if (own.fit != exit.fit || (usable >> own.door & 1) == 0) continue;
        to.door = own.door;
        const Point origin = to.opening.origin() - own.opening_at(rng_.between(0, own.slack)).origin();
        const std::optional<Route> route = bends ? bent_route(from, to, limits, rng_) : straight_route(from, to);
        if (route) return std::pair(*route, origin);
    }
    return std::nullopt;
}

bool Placer::try_beside(const ShapeRef& shape) {
    const int headed_tries = step_->heading == Side::Any ? 0 : 2 * places_to_try;
    for (int tried = 0; tried < headed_tries + places_to_try; ++tried) {
        ++effort;
        const std::optional<std::pair<Route, Point>> drawn = draw_route(*shape, tried < headed_tries);
        if (!drawn) continue;
        routes_.assign(1, drawn->first);
        if (try_at(shape, drawn->second)) return true;
    }
    return false;
}

void Placer::list_origins(const OrientedShape& shape, std::size_t anchor, Rect within,
                          std::vector<Origins>& into) const {
    into.clear();
    const Limits length = passage(anchor).length;
    for (const DoorRun& exit : exits_[anchor].runs) {
        const Point out = step_towards(exit.facing);
        const Point along = grid::step_along(exit.facing);
        // Where the first cell of the other doorway may lie.
        const Rect targets = grid::swept(exit.opening.origin() + out * length.min,
                                         exit.opening.origin() + out * length.max + along * exit.slack, 1);
        for (const DoorRun& own : doors_facing(shape, grid::opposite(exit.facing))) {
            const Point slack = along * own.slack;
            const Rect area{targets.x - own.opening.x - slack.x, targets.y - own.opening.y - slack.y,
                            targets.width + slack.x, targets.height + slack.y};
            if (own.fit == exit.fit && area.overlaps(within)) into.push_back({area, own.door});
        }
    }
}

// Closes a cycle exactly: the room's origin must be one that suits a door of each of its first two anchors.
bool Placer::try_between(const ShapeRef& shape) {
    const Rect reach = anchor_room(1).box().grown(passage(1).length.max);
    list_origins(*shape, 0, Rect::between(reach.origin() - shape->box.end(), reach.end() - shape->box.origin()),
                 origins_[0]);
    effort += 1 + count_of(exits_[0].runs) / 2;
    if (origins_[0].empty()) return false;
    Rect around = origins_[0].front().area;
    for (const Origins& origins : origins_[0]) around = around.joined(origins.area);
    list_origins(*shape, 1, around, origins_[1]);
    effort += count_of(exits_[1].runs) / 2 + count_of(origins_[0]) * count_of(origins_[1]) / 16;
    meetings_.clear();
    for (const Origins& second : origins_[1]) {
        for (const Origins& first : origins_[0]) {
            if (first.area.overlaps(second.area) && first.own_door != second.own_door)
                meetings_.push_back(first.area.clipped(second.area));
        }
    }
    for (int tried = 0; tried < meetings_to_try && !meetings_.empty(); ++tried) {
        Lots lots = rng_.lots();
        Rect& area = meetings_[lots.below(count_of(meetings_))];
        const std::int32_t x = area.x + lots.below(area.width);
        if (try_at(shape, {x, area.y + lots.below(area.height)})) return true;
        if (area.area() > 1) continue;
        area = meetings_.back();
        meetings_.pop_back();
    }
    return false;
}

bool Placer::is_clear(const Route& route, const OrientedShape& shape, Point origin) const {
    const auto is_blocked = [&](Rect leg) {
        const Rect walled = leg.grown(1);
        return !frame_.contains(walled) || !board_.is_free(walled) || shape.core_overlaps(walled.moved(origin * -1));
    };
    return std::ranges::none_of(route.legs(), is_blocked) &&
           std::ranges::none_of(routes_, [&](const Route& other) { return routes_touch(route, other); });
}

/// `own` is on the board, as `exit` is.
bool Placer::connect_doors(const DoorRun& exit, const DoorRun& own, bool bent, const OrientedShape& shape,
                           Point origin) {
    const Limits length = passage(routes_.size()).length;
    const Point apart = own.opening.origin() - exit.opening.origin();
    const std::int32_t offset = grid::dot(apart, grid::step_along(exit.facing));
    const Limits slides{std::max(0, offset), std::min(exit.slack, offset + own.slack)};  // At which the two line up.
    if (bent ? grid::steps_between(exit.stretch(), own.stretch()) > length.max
             : slides.min > slides.max || !length.contains(grid::dot(apart, step_towards(exit.facing))))
        return false;
    for (int tried = 0; tried < (exit.slack + own.slack > 0 ? 2 : 1); ++tried) {
        ++effort;
        std::int32_t slide = bent ? rng_.between(0, exit.slack) : rng_.between(slides.min, slides.max);
        if (bent && tried > 0) slide = slide_towards(exit, own.opening);
        const RouteEnd from = end_of(exit, slide);
        const RouteEnd to =
            end_of(own, bent && tried == 0 ? rng_.between(0, own.slack) : slide_towards(own, from.opening));
        const std::optional<Route> route = bent ? bent_route(from, to, length, rng_) : straight_route(from, to);
        if (!route || !is_open_outwards(from) || !is_clear(*route, shape, origin)) continue;
        routes_.push_back(*route);
        return true;
    }
    return false;
}

/// Adds a route from the next anchor to `routes_`.
bool Placer::connect(const OrientedShape& shape, Point origin, bool bent) {
    DoorSet used = 0;
    for (const Route& route : routes_) used |= DoorSet{1} << route.ends[1].door;
    const DoorSet usable = usable_doors(shape, used, graph_.degree(step_->room) - count_of(routes_));
    const std::vector<DoorRun>& exits = exits_[routes_.size()].runs;
    effort += count_of(exits) * (bent ? shape.model->door_count : 2) / 8;
    for (const DoorRun& exit : exits) {
        for (const Facing facing : grid::all_facings) {
            if (!bent && facing != grid::opposite(exit.facing)) continue;
            for (DoorRun own : doors_facing(shape, facing)) {
                own.opening = own.opening.moved(origin);
                if (own.fit == exit.fit && (usable >> own.door & 1) != 0 &&
                    connect_doors(exit, own, bent, shape, origin))
                    return true;
            }
        }
    }
    return false;
}

}  // namespace stagesmith::flow
