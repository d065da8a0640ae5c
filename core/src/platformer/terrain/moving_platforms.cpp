// The terrain's moving platforms.
#include "platformer/terrain/terrain.hpp"

#include <map>

namespace stagesmith::run {
namespace {

/// A way is looked at every third of the body's height, and wherever it passes a ledge.
constexpr Milli stops_per_body_height = 3;
constexpr Milli most_even_stops = 32;

Point offset_after(const Platform& platform, std::int64_t progress) {
    const Milli length = travel_length(platform);
    return {static_cast<Milli>(platform.travel_x * progress / length),
            static_cast<Milli>(platform.travel_y * progress / length)};
}

/// The part of its way in which a platform's top is from `low` to `high`. It errs on the long side.
Stretch progress_between(const Platform& platform, Milli low, Milli high) {
    const Milli length = travel_length(platform);
    const Milli top = platform.top();
    if (std::max(top, top + platform.travel_y) < low || std::min(top, top + platform.travel_y) > high) return {0, -1};
    if (platform.travel_y == 0) return {0, length};
    const auto progress_at = [&](Milli y) {
        return static_cast<Milli>(
            std::clamp<std::int64_t>(std::int64_t{y - top} * length / platform.travel_y, 0, length));
    };
    const Milli a = progress_at(low - 1);
    const Milli b = progress_at(high + 1);
    return {std::min(a, b), std::max(a, b)};
}

/// How far to the right of its drawn place the platform is, during a part of its way.
Stretch shifts_during(const Platform& platform, Stretch progress) {
    const Milli a = offset_after(platform, progress.left).x;
    const Milli b = offset_after(platform, progress.right).x;
    return {std::min(a, b), std::max(a, b)};
}

}  // namespace

std::vector<Milli> Terrain::stops_of(const Platform& platform) const {
    std::vector<Milli> stops;
    const Milli length = travel_length(platform);
    const Milli steps = std::min(most_even_stops, length * stops_per_body_height / movement.body_height + 1);
    for (Milli step = 0; step <= steps; ++step) stops.push_back(length * step / steps);
    for (const HorizontalEdge ledge : outline.ledges) {
        const Rect swept =
            platform.area().joined(platform.area().moved(platform.travel())).grown(2 * movement.body_width);
        if (platform.travel_y == 0 || ledge.right < swept.x || ledge.left > swept.end_x()) continue;
        const std::int64_t rise = std::abs(ledge.y - platform.top());
        const std::int64_t progress = (rise * length + std::abs(platform.travel_y) - 1) / std::abs(platform.travel_y);
        if (progress <= length && platform.top() + offset_after(platform, progress).y == ledge.y)
            stops.push_back(static_cast<Milli>(progress));
    }
    std::sort(stops.begin(), stops.end());
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    return stops;
}

void Terrain::find_ways(std::vector<Milli>& heights) {
    const Milli body = movement.body_width;
    for (std::int32_t index = 0; index < count_of(room.platforms); ++index) {
        const Platform& platform = room.platforms[index];
        if (!platform.moves()) continue;
        Way& way = ways_.emplace_back(Way{index});
        way.safe = {shared({platform.x - body, platform.x + platform.width},
                           {-std::min(0, platform.travel_x), room.width - body - std::max(0, platform.travel_x)})};
        if (!holds_any(way.safe.front())) way.safe.clear();
        const Stretch wholly_on{platform.x, platform.x + platform.width - body};
        std::int32_t in_the_way = -1;
        for (std::int32_t other = 0; other < count_of(room.platforms) && !way.safe.empty(); ++other) {
            const Platform& obstacle = room.platforms[other];
            if (!obstacle.blocks() && !obstacle.is_slope()) continue;
            const Milli highest = obstacle.top() == room.height ? obstacle.top() : obstacle.top() - 1;
            const Stretch beside = progress_between(platform, obstacle.y - movement.body_height + 1, highest);
            if (!holds_any(beside)) continue;
            const Stretch shifts = shifts_during(platform, beside);
            const Stretch hit{obstacle.x - body - shifts.right, obstacle.x + obstacle.width - shifts.left};
            cut_out(way.safe, hit.left, hit.right);
            // What only touches the platform's edge is no foothold.
            std::erase_if(way.safe, [&](Stretch places) {
                return places.right <= platform.x - body || places.left >= platform.x + platform.width;
            });
            const bool hits_rider = platform.width >= body && hit.left < wholly_on.right && wholly_on.left < hit.right;
            if (hits_rider || way.safe.empty()) in_the_way = other;
        }
        if (in_the_way >= 0) blockages.push_back({index, in_the_way, !way.safe.empty()});

        way.stops = stops_of(platform);
        for (const Milli stop : way.stops) heights.push_back(platform.top() + offset_after(platform, stop).y);
    }
}

void Terrain::add_moving_surfaces(Level& level) {
    for (const Way& way : ways_) {
        const Platform& platform = room.platforms[way.platform];
        const Stretch here = progress_between(platform, level.y, level.y);
        if (!holds_any(here)) continue;
        const Stretch shifts = shifts_during(platform, here);
        const auto covered = [&](Stretch by) {
            return Stretch{platform.x - movement.body_width + by.left, platform.x + platform.width + by.right};
        };
        MovingTop& top = level.moving_tops.emplace_back(MovingTop{way.platform, covered(shifts)});
        if (platform.top() == level.y) top.at_rest[0] = covered({});
        if (platform.top() + platform.travel_y == level.y)
            top.at_rest[1] = covered({platform.travel_x, platform.travel_x});
        for (const Milli stop : way.stops) {
            const Point offset = offset_after(platform, stop);
            if (platform.top() + offset.y != level.y || level.y >= room.height) continue;
            for (const Stretch safe : way.safe) {
                surfaces.push_back({.platform = way.platform,
                                    .y = level.y,
                                    .left = safe.left + offset.x,
                                    .right = safe.right + offset.x,
                                    .ledge_left = platform.x + offset.x,
                                    .ledge_right = platform.x + platform.width + offset.x,
                                    .progress = stop});
            }
        }
    }
}

void Terrain::link_moving_surfaces() {
    if (ways_.empty()) return;
    // By platform, the place on it, and progress.
    std::map<std::tuple<std::int32_t, Milli, Milli>, std::int32_t> ordered;
    for (std::int32_t id = 0; id < count_of(surfaces); ++id) {
        const Surface& surface = surfaces[id];
        if (surface.progress >= 0)
            ordered[{surface.platform, surface.left - surface.ledge_left, surface.progress}] = id;
    }
    std::int32_t before = -1;
    for (const auto& [key, id] : ordered) {
        const auto is_same_place = [&, &key = key](const Surface& other) {
            return other.platform == std::get<0>(key) && other.left - other.ledge_left == std::get<1>(key);
        };
        if (before >= 0 && is_same_place(surfaces[before])) {
            walks.emplace_back(before, id);
            walks.emplace_back(id, before);
        }
        before = id;
    }
}

}  // namespace stagesmith::run
