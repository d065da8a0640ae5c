#include "algo/radix_sort.hpp"
#include "platformer/miss/miss.hpp"

namespace stagesmith::run {
namespace {

using Change = PlatformChange::Kind;

/// Distances are offered in hundredths.
constexpr Milli distance_step = 10;
/// Each trial builds the terrain again. In a room with more platforms, only taking an obstacle away is tried.
constexpr std::int32_t most_platforms_to_resize = 150;

/// The surface that holds `old` in a terrain of the changed room, or -1.
std::int32_t surface_like(const Terrain& terrain, const Surface& old) {
    for (std::int32_t id = 0; id < count_of(terrain.surfaces); ++id) {
        const Surface& surface = terrain.surfaces[id];
        if (surface.y == old.y && surface.on_ladder == old.on_ladder && surface.on_spring == old.on_spring &&
            surface.progress == old.progress && sideways_between(surface, old) <= 0)
            return id;
    }
    return -1;
}

Platform resized(Platform platform, Change change, Milli distance) {
    const bool is_upright = change == Change::LowerTop || change == Change::RaiseBottom;
    (is_upright ? platform.height : platform.width) -= distance;
    if (change == Change::RaiseBottom) platform.y += distance;
    if (change == Change::TrimLeft) platform.x += distance;
    return platform;
}

/// The shortest distance that bisection finds to work; 0 when no part of the platform can stay.
Milli distance_that_works(std::int32_t obstacle, Change change, const Terrain& terrain, const Movement& jump,
                          const Surface& from, const Surface& to) {
    const Platform& whole = terrain.room.platforms[obstacle];
    Prototype room = terrain.room;
    const auto works = [&](std::int32_t steps) {
        room.platforms[obstacle] = resized(whole, change, steps * distance_step);
        return works_in(room, jump, from, to);
    };
    const Milli side = change == Change::LowerTop || change == Change::RaiseBottom ? whole.height : whole.width;
    std::int32_t working = (side - 1) / distance_step;
    if (working == 0 || !works(working)) return 0;
    for (std::int32_t failing = 0; working - failing > 1;) {
        const std::int32_t middle = (failing + working) / 2;
        (works(middle) ? working : failing) = middle;
    }
    return working * distance_step;
}

bool needs_top_of(std::int32_t obstacle, const Terrain& terrain, const Surface& from, const Surface& to) {
    const Platform& platform = terrain.room.platforms[obstacle];
    return terrain.bears(platform, from) || terrain.bears(platform, to);
}

}  // namespace

bool works_in(const Prototype& room, const Movement& movement, const Surface& from, const Surface& to) {
    const Terrain changed(room, movement);
    const std::int32_t start = surface_like(changed, from);
    const std::int32_t end = surface_like(changed, to);
    std::int64_t effort = 0;
    return !changed.too_intricate && start >= 0 && end >= 0 &&
           (start == end || can_move(changed, movement, start, end, effort));
}

bool works_without(std::int32_t obstacle, const Terrain& terrain, const Movement& jump, const Surface& from,
                   const Surface& to) {
    Prototype room = terrain.room;
    if (needs_top_of(obstacle, terrain, from, to)) {
        room.platforms[obstacle].kind = PlatformKind::OneWay;
    } else {
        room.platforms.erase(room.platforms.begin() + obstacle);
    }
    return works_in(room, jump, from, to);
}

std::vector<PlatformChange> changes_that_work(std::span<const std::int32_t> obstacles, const Terrain& terrain,
                                              const Movement& jump, const Surface& from, const Surface& to) {
    std::vector<PlatformChange> changes;
    for (const std::int32_t obstacle : obstacles) {
        for (const Change change : {Change::LowerTop, Change::RaiseBottom, Change::TrimLeft, Change::TrimRight}) {
            if (count_of(terrain.room.platforms) > most_platforms_to_resize) break;
            const Milli distance = distance_that_works(obstacle, change, terrain, jump, from, to);
            if (distance > 0) changes.push_back({obstacle, change, distance});
        }
    }
    radix_sort(changes, [](const PlatformChange& each) { return static_cast<std::uint32_t>(each.distance); });
    for (const std::int32_t obstacle : obstacles) {
        const auto is_of_it = [&](const PlatformChange& change) { return change.platform == obstacle; };
        if (std::none_of(changes.begin(), changes.end(), is_of_it) && works_without(obstacle, terrain, jump, from, to))
            changes.push_back({.platform = obstacle, .keeps_top = needs_top_of(obstacle, terrain, from, to)});
    }
    changes.resize(std::min<std::size_t>(changes.size(), 2));
    return changes;
}

}  // namespace stagesmith::run
