#include "generators/run/reach/terrain.hpp"

namespace stagesmith::run {
namespace {

/// A ladder is held at its ends, wherever else the terrain changes, and at steps of this height.
constexpr Milli rung_spacing = 500;
constexpr std::size_t most_surfaces = 4000;

}  // namespace

void cut_out(std::vector<Stretch>& stretches, std::int32_t left, std::int32_t right) {
    const auto first =
        std::partition_point(stretches.begin(), stretches.end(), [&](Stretch s) { return s.right <= left; });
    const auto end = std::partition_point(first, stretches.end(), [&](Stretch s) { return s.left < right; });
    if (first == end) return;
    const Stretch before{first->left, left};
    const Stretch after{right, std::prev(end)->right};
    auto at = stretches.erase(first, end);
    if (after.left <= after.right) at = stretches.insert(at, after);
    if (before.left <= before.right) stretches.insert(at, before);
}

Terrain::Terrain(const Prototype& prototype, const Movement& how) : room(prototype), movement(how) {
    find_levels();
    for (Level& level : levels) {
        level.free_above = free_between(level.y, level.y + 1);
        add_surfaces(level);
        too_intricate = surfaces.size() > most_surfaces;
        if (too_intricate) return;
    }
}

void Terrain::find_levels() {
    std::vector<Milli> heights;
    for (const Platform& platform : room.platforms) {
        heights.push_back(platform.top());
        if (platform.blocks() && movement.model == ReachModel::Arc)
            heights.push_back(platform.y - movement.body_height);
        if (platform.kind != PlatformKind::Ladder) continue;
        heights.push_back(platform.y);
        for (Milli y = (platform.y / rung_spacing + 1) * rung_spacing; y < platform.top(); y += rung_spacing)
            heights.push_back(y);
    }
    std::sort(heights.begin(), heights.end());
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    levels.reserve(heights.size());
    for (const Milli y : heights) levels.push_back({y});
}

std::vector<Stretch> Terrain::free_between(Milli low, Milli high) const {
    std::vector<Stretch> free{{0, room.width - movement.body_width}};
    if (movement.model == ReachModel::Limits) return free;
    for (const Platform& platform : room.platforms) {
        // The room's top is open, but what reaches it seals the room, and cannot be jumped from outside.
        const bool reaches_above = platform.top() > low || platform.top() == room.height;
        if (platform.blocks() && platform.y - movement.body_height < high && reaches_above) {
            cut_out(free, platform.x - movement.body_width, platform.x + platform.width);
        }
    }
    return free;
}

void Terrain::add_surfaces(Level& level) {
    level.first_surface = count_of(surfaces);
    const std::vector<Stretch> free = free_between(level.y, level.y);
    // Feet at the room's top would put the whole body outside it.
    const bool in_room = level.y < room.height || movement.model == ReachModel::Limits;
    for (std::int32_t index = 0; index < count_of(room.platforms); ++index) {
        const Platform& platform = room.platforms[index];
        const bool on_ladder =
            platform.kind == PlatformKind::Ladder && level.y >= platform.y && level.y <= platform.top();
        const bool on_top = platform.bears_weight() && platform.top() == level.y;
        if (!on_ladder && !on_top) continue;
        const Stretch touching{platform.x - movement.body_width, platform.x + platform.width};
        if (platform.kind == PlatformKind::OneWay) level.one_way.push_back(touching);
        for (const Stretch stretch : free) {
            const Surface surface{index, level.y, std::max(stretch.left, touching.left),
                                  std::min(stretch.right, touching.right), on_ladder};
            if (surface.left <= surface.right && in_room) surfaces.push_back(surface);
        }
    }
    level.end_surface = count_of(surfaces);
}

std::int32_t Terrain::level_at(Milli y) const {
    return static_cast<std::int32_t>(
        std::partition_point(levels.begin(), levels.end(), [y](const Level& level) { return level.y < y; }) -
        levels.begin());
}

Milli Terrain::gap(const Surface& a, const Surface& b) const {
    return std::max(0, -room.platforms[a.platform].area().clipped(room.platforms[b.platform].area()).width);
}

Demand Terrain::plain_demand(const Surface& from, const Surface& to) const {
    Demand tightest;
    for (const Demand demand : {Demand{Demand::Kind::Gap, gap(from, to), movement.max_gap},
                                Demand{Demand::Kind::Rise, to.y - from.y, movement.max_rise},
                                Demand{Demand::Kind::Drop, from.y - to.y, movement.max_drop}}) {
        if (demand.needs > 0 && demand.margin() < tightest.margin()) tightest = demand;
    }
    return tightest;
}

}  // namespace stagesmith::run
