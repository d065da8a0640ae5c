#include "platformer/terrain/terrain.hpp"

#include <limits>

namespace stagesmith::run {
namespace {

/// A ladder is held at its ends, wherever else the terrain changes, and at steps of this height.
constexpr Milli rung_spacing = 500;
constexpr std::size_t most_surfaces = 4000;
/// Only slopes and moving platforms can make this many.
constexpr std::size_t most_levels = 6000;

}  // namespace

Terrain::Terrain(const Prototype& prototype, const Movement& how) : room(prototype), movement(how), outline(prototype) {
    for (std::int32_t index = 0; index < count_of(room.platforms); ++index) {
        if (room.platforms[index].is_slope()) slopes_.push_back(index);
        has_springs = has_springs || room.platforms[index].kind == PlatformKind::Spring;
    }
    find_levels();
    too_intricate = levels.size() > most_levels;
    if (too_intricate) return;
    for (Level& level : levels) {
        level.free_above = free_between(level.y, level.y + 1);
        if (!slopes_.empty() && &level != &levels.back())
            level.free_at_top = free_between(level.y, level.y + 1, std::next(&level)->y);
        level.ladders_above = ladders_between(level.y, level.y + 1);
        for (Stretch& ladder : level.ladders_above) ladder.left -= movement.body_width;
        for (const HorizontalEdge top : edges_at(outline.one_way_tops, level.y))
            level.one_way.push_back({top.left - movement.body_width, top.right});
        level.first_surface = count_of(surfaces);
        movement.model == ReachModel::Arc ? add_surfaces_by_shape(level.y) : add_surfaces_by_platform(level.y);
        add_moving_surfaces(level);
        level.end_surface = count_of(surfaces);
        too_intricate = surfaces.size() > most_surfaces;
        if (too_intricate) return;
    }
    link_slopes();
    link_moving_surfaces();
    std::sort(walks.begin(), walks.end());
}

void Terrain::find_levels() {
    std::vector<Milli> heights{0};
    for (const auto* edges : {&outline.ledges, &outline.obstacle_tops, &outline.ladder_tops, &outline.ladder_bottoms}) {
        for (const HorizontalEdge edge : *edges) heights.push_back(edge.y);
    }
    for (const HorizontalEdge edge : outline.obstacle_bottoms) {
        if (movement.model == ReachModel::Arc) heights.push_back(edge.y - movement.body_height);
    }
    for (const Platform& platform : room.platforms) {
        if (platform.kind != PlatformKind::Ladder) continue;
        for (Milli y = (platform.y / rung_spacing + 1) * rung_spacing; y <= platform.top(); y += rung_spacing)
            heights.push_back(y);
    }
    add_slope_heights(heights);
    find_ways(heights);
    std::sort(heights.begin(), heights.end());
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    levels.reserve(heights.size());
    for (const Milli y : heights) levels.push_back({y});
}

std::vector<Stretch> Terrain::ladders_between(Milli low, Milli high) const {
    std::vector<Stretch> ladders;
    if (outline.ladder_tops.empty()) return ladders;
    for (const Platform& platform : room.platforms) {
        if (platform.kind == PlatformKind::Ladder && platform.y <= low && high <= platform.top())
            ladders.push_back({platform.x, platform.x + platform.width});
    }
    return united(std::move(ladders));
}

std::vector<Stretch> Terrain::free_between(Milli low, Milli high, std::optional<Milli> slopes_at) const {
    std::vector<Stretch> free{{0, room.width - movement.body_width}};
    if (movement.model == ReachModel::Limits) return free;
    for (const Platform& platform : room.platforms) {
        // The room's top is open, but what reaches it seals the room, and cannot be jumped from outside.
        const bool reaches_above = platform.top() > low || platform.top() == room.height;
        if (!reaches_above || platform.y - movement.body_height >= high) continue;
        if (platform.blocks()) {
            cut_out(free, platform.x - movement.body_width, platform.x + platform.width);
        } else if (platform.is_slope()) {
            const Stretch blocked = blocked_by_slope(platform, slopes_at.value_or(low), movement.body_width);
            cut_out(free, blocked.left, blocked.right);
        }
    }
    return free;
}

void Terrain::add_surfaces_on(Stretch ledge, std::span<const Stretch> free, Surface kind) {
    const Stretch touching{ledge.left - movement.body_width, ledge.right};
    for (const Stretch stretch : free) {
        Surface surface = kind;
        surface.left = std::max(stretch.left, touching.left);
        surface.right = std::min(stretch.right, touching.right);
        surface.ledge_left = ledge.left;
        surface.ledge_right = ledge.right;
        // The body may overhang a ledge, but one that it cannot get on to at all, such as a slot in a wall or a
        // block under spikes, is no foothold.
        const bool has_foothold = kind.on_ladder || (surface.right > touching.left && surface.left < touching.right);
        if (surface.left > surface.right || !has_foothold) continue;
        if (surface.platform < 0)
            surface.platform = platform_near(surface, (surface.left + surface.right + movement.body_width) / 2);
        surfaces.push_back(surface);
    }
}

void Terrain::add_surfaces_by_shape(Milli y) {
    // Feet at the room's top would put the whole body outside it.
    if (y >= room.height) return;
    const std::vector<Stretch> free = free_between(y, y);
    // A body that is partly on a spring is thrown.
    std::vector<Stretch> off_springs = free;
    for (std::int32_t index = 0; has_springs && index < count_of(room.platforms); ++index) {
        const Platform& spring = room.platforms[index];
        if (spring.kind != PlatformKind::Spring || spring.top() != y) continue;
        add_surfaces_on({spring.x, spring.x + spring.width}, free, {.platform = index, .y = y, .on_spring = true});
        cut_out(off_springs, spring.x - movement.body_width, spring.x + spring.width);
    }
    for (const HorizontalEdge ledge : edges_at(outline.ledges, y))
        add_surfaces_on({ledge.left, ledge.right}, off_springs, {.platform = -1, .y = y});
    for (const Stretch ladder : ladders_between(y, y))
        add_surfaces_on(ladder, free, {.platform = -1, .y = y, .on_ladder = true});
    add_slope_surfaces(y, off_springs);
}

void Terrain::add_surfaces_by_platform(Milli y) {
    const std::span<const HorizontalEdge> ledges = edges_at(outline.ledges, y);
    for (std::int32_t index = 0; index < count_of(room.platforms); ++index) {
        const Platform& platform = room.platforms[index];
        const bool on_ladder = platform.kind == PlatformKind::Ladder && y >= platform.y && y <= platform.top();
        const bool on_top =
            platform.bears_weight() && platform.top() == y &&
            std::any_of(ledges.begin(), ledges.end(), [&](auto ledge) { return ledge.overlaps(platform); });
        if (!on_ladder && !on_top) continue;
        const Milli end = platform.x + platform.width;
        surfaces.push_back({index, y, std::max(0, platform.x - movement.body_width),
                            std::min(room.width - movement.body_width, end), on_ladder, platform.x, end});
    }
}

std::int32_t Terrain::level_at(Milli y) const {
    return static_cast<std::int32_t>(
        std::partition_point(levels.begin(), levels.end(), [y](const Level& level) { return level.y < y; }) -
        levels.begin());
}

bool Terrain::bears(const Platform& platform, const Surface& surface) const {
    const bool has_one_platform = surface.platform >= 0 && (surface.on_spring || surface.progress >= 0 ||
                                                            room.platforms[surface.platform].is_slope());
    if (movement.model == ReachModel::Limits || has_one_platform) return &platform == &room.platforms[surface.platform];
    const bool at_its_height = surface.on_ladder ? platform.kind == PlatformKind::Ladder && platform.y <= surface.y &&
                                                       surface.y <= platform.top()
                                                 : platform.bears_weight() && platform.top() == surface.y;
    // A ladder is held by touching it, where a top must lie under the body.
    const Milli reach = surface.on_ladder ? 1 : 0;
    return at_its_height && HorizontalEdge{surface.y, surface.ledge_left, surface.ledge_right}.overlaps(platform) &&
           HorizontalEdge{surface.y, surface.left - reach, surface.right + movement.body_width + reach}.overlaps(
               platform);
}

std::int32_t Terrain::platform_near(const Surface& surface, Milli x) const {
    std::pair<Milli, std::int32_t> best{std::numeric_limits<Milli>::max(), -1};
    for (std::int32_t index = 0; index < count_of(room.platforms); ++index) {
        const Platform& platform = room.platforms[index];
        if (bears(platform, surface))
            best = std::min(best, {std::max({0, platform.x - x, x - platform.x - platform.width}), index});
    }
    return best.second;
}

Demand plain_demand(const Movement& movement, const Surface& from, const Surface& to) {
    Demand tightest;
    for (const Demand demand : {Demand{Demand::Kind::Gap, gap_between(from, to), movement.max_gap},
                                Demand{Demand::Kind::Rise, to.y - from.y, movement.max_rise},
                                Demand{Demand::Kind::Drop, from.y - to.y, movement.max_drop}}) {
        if (demand.kind == Demand::Kind::Drop && !movement.fatal_falls) continue;
        if (demand.needs > 0 && demand.margin() < tightest.margin()) tightest = demand;
    }
    return tightest;
}

}  // namespace stagesmith::run
