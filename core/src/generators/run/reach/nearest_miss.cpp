#include "generators/run/reach/moves.hpp"

#include <stagesmith/base/text.hpp>

#include <array>
#include <limits>

namespace stagesmith::run {
namespace {

/// What a missing move costs beside its shortfall, so that one near miss is preferred to several.
constexpr std::int64_t miss_cost = 200;
/// An obstacle has no shortfall to measure. It counts as this much, plus the distance past it.
constexpr std::int64_t obstacle_cost = 800;

Demand demand_between(const Terrain& terrain, const Surface& from, const Surface& to) {
    const bool arc = terrain.movement.model == ReachModel::Arc;
    // Two surfaces on one platform are parted by something that stands on it, not by a gap.
    if (from.platform == to.platform) return {};
    return arc ? arc_demand(terrain, from, to, terrain.movement.max_rise) : terrain.plain_demand(from, to);
}

std::int64_t cost_of_missing(const Terrain& terrain, const Surface& from, const Surface& to) {
    const Movement& movement = terrain.movement;
    const Milli margin = demand_between(terrain, from, to).margin();
    if (margin >= 0)
        return obstacle_cost + std::max({0, to.left - from.right, from.left - to.right}) + std::abs(to.y - from.y);
    // An obstacle may split a platform's top, and then its far part is further than the platform itself.
    const Milli way = std::max(to.left - from.right, from.left - to.right) + movement.body_width;
    const Milli across = std::max(0, std::max(way, terrain.gap(from, to)) - movement.max_gap);
    const Milli upright = std::max({0, to.y - from.y - movement.max_rise, from.y - to.y - movement.max_drop});
    // The square keeps one impossible leap from looking nearer than two narrow misses.
    const std::int64_t shortfall = std::max(-margin, across + upright);
    return miss_cost + shortfall + squared(shortfall) / one;
}

/// The obstacle in the space between two surfaces that is likeliest to be the cause: a wall or hazard at the height of
/// the move before a ceiling, and then the lowest.
std::int32_t obstacle_between(const Terrain& terrain, const Surface& from, const Surface& to) {
    const Movement& movement = terrain.movement;
    const Milli inner_left = std::max(from.left, to.left);
    const Milli inner_right = std::min(from.right, to.right);
    const Rect way = Rect::between(
        {std::min(inner_left, inner_right), std::min(from.y, to.y)},
        {std::max(inner_left, inner_right) + movement.body_width, from.y + movement.max_rise + movement.body_height});
    std::int32_t best = -1;
    const auto rank = [&](std::int32_t index) {
        const Platform& platform = terrain.room.platforms[index];
        return std::pair(platform.top() <= std::max(from.y, to.y), platform.y);
    };
    for (std::int32_t index = 0; index < count_of(terrain.room.platforms); ++index) {
        const Platform& platform = terrain.room.platforms[index];
        const bool stops_a_fall =
            platform.kind == PlatformKind::OneWay && platform.top() > to.y && platform.top() <= from.y;
        if ((platform.blocks() || stops_a_fall) && platform.area().overlaps(way) &&
            (best < 0 || rank(index) < rank(best)))
            best = index;
    }
    return best;
}

/// A wall from the floor to the room's top, or a floor that a ladder runs into.
bool seals_the_way(const Terrain& terrain, const Platform& platform, const Surface& from, const Surface& to) {
    if (platform.kind != PlatformKind::Solid) return false;
    const Rect held = terrain.room.platforms[from.platform].area();
    if (from.on_ladder && platform.y > from.y && platform.area().overlaps(held)) return true;
    const bool between =
        platform.x >= std::min(from.right, to.right) && platform.x + platform.width <= std::max(from.left, to.left);
    return between && platform.top() == terrain.room.height && platform.y <= std::min(from.y, to.y);
}

/// The unsettled surface that costs least.
std::int32_t cheapest(std::span<const std::int64_t> costs, const std::vector<bool>& settled) {
    std::int32_t best = -1;
    for (std::int32_t id = 0; id < count_of(costs); ++id) {
        if (!settled[id] && (best < 0 || costs[id] < costs[best])) best = id;
    }
    return best;
}

Miss explain(const Terrain& terrain, std::int32_t from, std::int32_t to) {
    const Surface& start = terrain.surfaces[from];
    const Surface& end = terrain.surfaces[to];
    const Demand demand = demand_between(terrain, start, end);
    const bool has_obstacles = terrain.movement.model == ReachModel::Arc;
    const std::int32_t obstacle = has_obstacles ? obstacle_between(terrain, start, end) : -1;
    // Numbers that fall short are the cause, unless a solid would stop any jump.
    if (demand.margin() < 0 && (obstacle < 0 || !seals_the_way(terrain, terrain.room.platforms[obstacle], start, end)))
        return {from, to, demand_text(demand)};
    if (obstacle < 0) return {from, to, "there is no clear path for the body"};
    const Platform& platform = terrain.room.platforms[obstacle];
    const Milli headroom = platform.y - std::max(start.y, end.y);
    std::string reason = "a wall blocks the way";
    if (platform.kind == PlatformKind::Hazard) {
        reason = text("a hazard {} wide blocks the way", Decimal{platform.width, 2});
    } else if (headroom >= terrain.movement.body_height || (platform.y > start.y && platform.top() <= end.y)) {
        reason = "the ceiling blocks this jump";
    } else if (headroom > 0) {
        reason = text("the ceiling leaves {}, and the body needs {}", Decimal{headroom, 2},
                      Decimal{terrain.movement.body_height, 2});
    } else if (platform.top() <= start.y) {
        reason = "a floor blocks the way down";
    }
    return {from, to, reason, obstacle};
}

}  // namespace

std::string demand_text(Demand demand) {
    // In the order of Demand::Kind.
    constexpr std::array patterns{"no jump needed", "gap {}, can jump {}", "rise {}, can jump {}",
                                  "drop {}, can fall {}", "gap {}, can jump {} at that height"};
    return text(patterns[static_cast<int>(demand.kind)], Decimal{demand.needs, 2}, Decimal{demand.can, 2});
}

std::optional<Miss> nearest_miss(const Terrain& terrain, std::span<const Move> moves,
                                 std::span<const std::int32_t> starts, std::span<const std::int32_t> goals) {
    // Dijkstra's algorithm over every pair of surfaces, where a move that exists is free.
    const std::int32_t count = count_of(terrain.surfaces);
    std::vector<std::int64_t> costs(count, std::numeric_limits<std::int64_t>::max());
    std::vector<std::optional<std::pair<std::int32_t, std::int32_t>>> first_missing(count);
    std::vector<bool> settled(count);
    for (const std::int32_t start : starts) costs[start] = 0;

    for (std::int32_t round = 0; round < count && !starts.empty(); ++round) {
        const std::int32_t from = cheapest(costs, settled);
        settled[from] = true;
        if (std::find(goals.begin(), goals.end(), from) != goals.end()) {
            if (!first_missing[from]) break;
            return explain(terrain, first_missing[from]->first, first_missing[from]->second);
        }
        const auto offer = [&](std::int32_t to, std::int64_t cost) {
            if (settled[to] || costs[from] + cost >= costs[to]) return;
            costs[to] = costs[from] + cost;
            first_missing[to] = first_missing[from] || cost == 0 ? first_missing[from] : std::pair(from, to);
        };
        auto move = std::partition_point(moves.begin(), moves.end(),
                                         [from](const Move& earlier) { return earlier.from < from; });
        for (; move != moves.end() && move->from == from; ++move) offer(move->to, 0);
        for (std::int32_t to = 0; to < count; ++to) {
            if (!settled[to] && costs[to] > costs[from])
                offer(to, cost_of_missing(terrain, terrain.surfaces[from], terrain.surfaces[to]));
        }
    }
    return std::nullopt;
}

}  // namespace stagesmith::run
