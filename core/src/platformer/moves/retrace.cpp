// From the places that a flight can reach, back to one path that reaches them.
#include "platformer/moves/flight.hpp"

namespace stagesmith::run {

std::int32_t well_inside(const Surface& surface, Milli inset, std::int32_t wanted) {
    inset = std::min(inset, (surface.right - surface.left) / 2);
    return std::clamp(wanted, (surface.left + inset) * ticks, (surface.right - inset) * ticks);
}

Flight::Path Flight::retrace(Instant when, std::int32_t x, std::int32_t start) const {
    const Milli body = movement_.body_width;
    std::vector<Waypoint> path;
    const auto note = [&] {
        path.push_back({(when.time - launch_time_ + ticks / 2) / ticks, (x + ticks / 2 + body * ticks / 2) / ticks});
    };
    note();
    while (when.moment > 0) {
        const auto slide = std::ranges::find_if(slides_, [&](const Slide& each) {
            return each.from.resting_end == when.resting_end && each.end_moment == when.moment && each.foot == x;
        });
        if (slide != slides_.end()) {
            x = std::clamp(x, slide->places.left, slide->places.right);
            when = slide->from;
            note();
            continue;
        }
        const FlightState& moment = moments_[first_moments_[when.resting_end] + when.moment - 1];
        const std::vector<Stretch>& corridors = terrain_.levels[moment.band].corridors(moment.rises_to_top);
        const Stretch corridor = in_ticks(
            *std::find_if(corridors.begin(), corridors.end(), [x](Stretch free) { return free.right * ticks >= x; }));
        const std::int32_t reach = when.time - moment.time;
        const Stretch in_reach = shared(corridor, {x - reach, x + reach});
        const auto steady = static_cast<std::int32_t>(start + std::int64_t{x - start} * (moment.time - launch_time_) /
                                                                  std::max(1, when.time - launch_time_));
        std::optional<std::int32_t> best;
        for (std::int32_t i = moment.first; i < moment.end; ++i) {
            const Stretch possible = shared(departures_[i], in_reach);
            if (!holds_any(possible)) continue;
            const std::int32_t nearest = std::clamp(steady, possible.left, possible.right);
            if (!best || std::abs(nearest - steady) < std::abs(*best - steady)) best = nearest;
        }
        x = *best;
        --when.moment;
        when.time = moment.time;
        note();
    }
    std::reverse(path.begin(), path.end());
    return {std::move(path), x};
}

Flight::Path Flight::retrace(const Surface& from, const Landing& landing) const {
    const Milli body = movement_.body_width;
    const Surface& to = terrain_.surfaces[landing.surface];
    const std::int32_t start = well_inside(from, body / 2, (to.left + to.right) / 2 * ticks);
    return retrace(landing.when, std::clamp(well_inside(to, body, start), landing.places.left, landing.places.right),
                   start);
}

std::vector<std::vector<Waypoint>> find_arcs(const Prototype& room, const Movement& movement,
                                             std::span<const Move> moves) {
    std::vector<std::vector<Waypoint>> arcs(moves.size());
    if (moves.empty()) return arcs;
    const Terrain terrain(room, movement);
    Flight flight(terrain, movement);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Move& move = moves[i];
        if (move.kind == Move::Kind::Walk || move.kind == Move::Kind::Climb || !move.legs.empty()) continue;
        const Surface& from = terrain.surfaces[move.from];
        const std::span<const Flight::Landing> landings = flight.fly(from, move.apex);
        // The last is on the way down, where a ladder is also met on the way up.
        const auto landing = std::find_if(landings.rbegin(), landings.rend(),
                                          [&](const Flight::Landing& one) { return one.surface == move.to; });
        if (landing != landings.rend()) arcs[i] = flight.retrace(from, *landing).waypoints;
    }
    return arcs;
}

}  // namespace stagesmith::run
