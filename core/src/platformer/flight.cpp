#include "platformer/flight.hpp"

namespace stagesmith::run {
namespace {

Stretch in_ticks(Stretch stretch) {
    return {stretch.left * ticks, stretch.right * ticks};
}

Stretch shared(Stretch a, Stretch b) {
    return {std::max(a.left, b.left), std::min(a.right, b.right)};
}

bool holds_any(Stretch stretch) {
    return stretch.left <= stretch.right;
}

/// The nearest x to `wanted` that is `inset` within the surface, or its middle when it is too short for that.
std::int32_t well_inside(const Surface& surface, Milli inset, std::int32_t wanted) {
    inset = std::min(inset, (surface.right - surface.left) / 2);
    return std::clamp(wanted, (surface.left + inset) * ticks, (surface.right - inset) * ticks);
}

}  // namespace

std::int32_t fall_time(const Movement& movement, Milli depth) {
    // The full jump falls max_rise in half of max_gap, and a fall's depth grows with the square of its time.
    return static_cast<std::int32_t>(square_root(depth * squared(movement.max_gap * ticks / 2) / movement.max_rise));
}

Milli carry(const Movement& movement, Milli apex, Milli rise) {
    return (fall_time(movement, apex) + fall_time(movement, apex - rise)) / ticks + movement.body_width;
}

void Flight::advance(std::int32_t band, std::int32_t until) {
    const std::int32_t reach = until - time_;
    const std::int32_t first = count_of(departures_);
    const std::vector<Stretch>& corridors = terrain_.levels[band].free_above;
    spread_.clear();
    for (const Stretch free : corridors) {
        for (const Stretch place : places_) {
            const Stretch inside = shared(place, in_ticks(free));
            if (!holds_any(inside)) continue;
            departures_.push_back(inside);
            const Stretch later = shared({inside.left - reach, inside.right + reach}, in_ticks(free));
            if (!spread_.empty() && later.left <= spread_.back().right) {
                spread_.back().right = later.right;
            } else {
                spread_.push_back(later);
            }
        }
    }
    effort_ += 4 + count_of(corridors) * count_of(places_);
    moments_.push_back({time_, band, first, count_of(departures_)});
    places_.swap(spread_);
    time_ = until;
}

void Flight::touch(std::int32_t level, bool falling) {
    const Terrain::Level& here = terrain_.levels[level];
    for (std::int32_t id = here.first_surface; id < here.end_surface; ++id) {
        const Surface& surface = terrain_.surfaces[id];
        if (!falling && !surface.on_ladder) continue;
        for (const Stretch place : places_) {
            const Stretch on = shared(place, in_ticks({surface.left, surface.right}));
            if (holds_any(on)) landings_.push_back({id, count_of(moments_), time_, on});
        }
    }
    effort_ += (here.end_surface - here.first_surface) * count_of(places_);
}

std::span<const Flight::Landing> Flight::fly(const Surface& from, Milli apex) {
    const std::vector<Terrain::Level>& levels = terrain_.levels;
    const Milli top = from.y + apex;
    const auto time_from_apex = [&](std::int32_t level) { return fall_time(movement_, top - levels[level].y); };
    std::int32_t level = terrain_.level_at(from.y);
    from_ = from;
    time_ = -time_from_apex(level);
    places_.assign(1, in_ticks({from.left, from.right}));
    departures_.clear();
    moments_.clear();
    landings_.clear();

    while (level + 1 < count_of(levels) && levels[level + 1].y <= top && !places_.empty()) {
        advance(level, -time_from_apex(level + 1));
        touch(++level, false);
    }
    if (levels[level].y < top) advance(level, time_from_apex(level));
    while (!places_.empty()) {
        touch(level, true);
        if (level == 0 || levels[level - 1].y < from.y - movement_.max_drop) break;
        for (const Stretch floor : levels[level].one_way) cut_out(places_, floor.left * ticks, floor.right * ticks);
        --level;
        advance(level, time_from_apex(level));
    }
    return landings_;
}

std::vector<Waypoint> Flight::retrace(const Landing& landing) const {
    const Milli body = movement_.body_width;
    const Surface& to = terrain_.surfaces[landing.surface];
    const std::int32_t start = well_inside(from_, body / 2, (to.left + to.right) / 2 * ticks);
    std::int32_t x = std::clamp(well_inside(to, body, start), landing.places.left, landing.places.right);
    std::int32_t time = landing.time;
    const std::int32_t launch = moments_.empty() ? time : moments_.front().time;

    std::vector<Waypoint> path;
    const auto note = [&] {
        path.push_back({(time - launch + ticks / 2) / ticks, (x + ticks / 2 + body * ticks / 2) / ticks});
    };
    note();
    for (std::int32_t index = landing.moment - 1; index >= 0; --index) {
        const FlightState& moment = moments_[index];
        const std::vector<Stretch>& corridors = terrain_.levels[moment.band].free_above;
        const Stretch corridor = in_ticks(
            *std::find_if(corridors.begin(), corridors.end(), [x](Stretch free) { return free.right * ticks >= x; }));
        const Stretch in_reach = shared(corridor, {x - (time - moment.time), x + (time - moment.time)});
        const auto steady = static_cast<std::int32_t>(start + std::int64_t{x - start} * (moment.time - launch) /
                                                                  std::max(1, time - launch));
        std::optional<std::int32_t> best;
        for (std::int32_t i = moment.first; i < moment.end; ++i) {
            const Stretch possible = shared(departures_[i], in_reach);
            if (!holds_any(possible)) continue;
            const std::int32_t nearest = std::clamp(steady, possible.left, possible.right);
            if (!best || std::abs(nearest - steady) < std::abs(*best - steady)) best = nearest;
        }
        x = *best;
        time = moment.time;
        note();
    }
    std::reverse(path.begin(), path.end());
    return path;
}

std::vector<std::vector<Waypoint>> find_arcs(const Prototype& room, const Movement& movement,
                                             std::span<const Move> moves) {
    std::vector<std::vector<Waypoint>> arcs(moves.size());
    if (moves.empty()) return arcs;
    const Terrain terrain(room, movement);
    Flight flight(terrain, movement);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Move& move = moves[i];
        if (move.kind == Move::Kind::Walk || move.kind == Move::Kind::Climb) continue;
        const std::span<const Flight::Landing> landings = flight.fly(terrain.surfaces[move.from], move.apex);
        // The last is on the way down, where a ladder is also met on the way up.
        const auto landing = std::find_if(landings.rbegin(), landings.rend(),
                                          [&](const Flight::Landing& one) { return one.surface == move.to; });
        if (landing != landings.rend()) arcs[i] = flight.retrace(*landing);
    }
    return arcs;
}

}  // namespace stagesmith::run
