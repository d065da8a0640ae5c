#include "platformer/miss/miss.hpp"
#include "platformer/moves/flight.hpp"

#include <stagesmith/base/text.hpp>

#include <tuple>

namespace stagesmith::run {
namespace {

/// Each is tried by building the terrain again without it.
constexpr std::size_t most_suspects_tried = 6;
/// The least that the parameter takes.
constexpr Milli least_body_height = 10;

/// The obstacles in the space between two surfaces, the likeliest cause first: a wall or hazard at the height of the
/// move before a ceiling, and then the lowest.
std::vector<std::int32_t> obstacles_between(const Terrain& terrain, const Surface& from, const Surface& to) {
    const Movement& movement = terrain.movement;
    const Milli inner_left = std::max(from.left, to.left);
    const Milli inner_right = std::min(from.right, to.right);
    const Rect way = Rect::between({std::min(inner_left, inner_right), std::min(from.y, to.y)},
                                   {std::max(inner_left, inner_right) + movement.body_width,
                                    std::max(from.y + movement.max_rise, to.y) + movement.body_height});
    std::vector<std::int32_t> found;
    for (std::int32_t index = 0; index < count_of(terrain.room.platforms); ++index) {
        const Platform& platform = terrain.room.platforms[index];
        const bool stops_a_fall = platform.kind == PlatformKind::OneWay && platform.top() > to.y &&
                                  platform.top() <= from.y && !platform.moves();
        if ((platform.blocks() || platform.is_slope() || stops_a_fall) && platform.area().overlaps(way))
            found.push_back(index);
    }
    const auto rank = [&](std::int32_t index) {
        const Platform& platform = terrain.room.platforms[index];
        return std::tuple(platform.top() <= std::max(from.y, to.y), platform.y, index);
    };
    std::sort(found.begin(), found.end(), [&](std::int32_t a, std::int32_t b) { return rank(a) < rank(b); });
    return found;
}

/// Up to two obstacles without either of which `jump` makes the move, or else the likeliest of several.
std::vector<std::int32_t> find_obstacles(const Terrain& terrain, const Movement& jump, const Surface& from,
                                         const Surface& to) {
    const std::vector<std::int32_t> suspects = obstacles_between(terrain, from, to);
    std::vector<std::int32_t> found;
    for (std::size_t i = 0;
         suspects.size() > 1 && i < std::min(suspects.size(), most_suspects_tried) && found.size() < 2; ++i) {
        if (works_without(suspects[i], terrain, jump, from, to)) found.push_back(suspects[i]);
    }
    if (found.empty() && !suspects.empty()) found.push_back(suspects.front());
    return found;
}

/// The room left under an obstacle, if a body of that height makes the move; otherwise 0.
Milli body_height_that_works(const Terrain& terrain, const Platform& obstacle, const Surface& from, const Surface& to) {
    Movement lower = terrain.movement;
    lower.body_height = obstacle.y - std::max(from.y, to.y);
    const bool is_plausible = lower.body_height < terrain.movement.body_height &&
                              3 * lower.body_height >= terrain.movement.body_height &&
                              lower.body_height >= least_body_height;
    return is_plausible && works_in(terrain.room, lower, from, to) ? lower.body_height : 0;
}

std::string obstacle_text(const Terrain& terrain, const Platform& platform, const Surface& from, const Surface& to) {
    if (platform.kind == PlatformKind::Hazard)
        return text("a hazard {} wide blocks the way", Decimal{platform.width, 2});
    if (platform.is_slope() && is_too_steep(platform, terrain.movement.max_slope) && platform.y <= from.y)
        return "a slope that is too steep to stand on blocks the way";
    if (platform.top() <= from.y) return "a floor blocks the way down";
    const std::span<const HorizontalEdge> bottoms = edges_at(terrain.outline.obstacle_bottoms, platform.y);
    const bool hangs = platform.y > from.y && std::any_of(bottoms.begin(), bottoms.end(), [&](HorizontalEdge bottom) {
                           return bottom.overlaps(platform);
                       });
    const Milli headroom = platform.y - std::max(from.y, to.y);
    const Milli body = terrain.movement.body_height;
    if (hangs && (headroom >= body || platform.top() <= to.y)) return "the ceiling blocks this jump";
    if (hangs && headroom > 0)
        return text("the ceiling leaves {}, and the body needs {}", Decimal{headroom, 2}, Decimal{body, 2});
    return "a wall blocks the way";
}

/// What a move asks of a hero that spends every air jump and its dash on it.
Demand demand_with_abilities(const Movement& movement, const Surface& from, const Surface& to) {
    const std::int32_t jumps = 1 + movement.air_jumps;
    const Milli rise = to.y - from.y;
    Movement whole = movement;
    whole.max_rise = jumps * movement.max_rise;
    whole.max_gap = Demand::unlimited;
    const Demand upright = plain_demand(whole, from, to);
    const Milli way = sideways_between(from, to);
    if (way <= 0 || upright.margin() < 0) return upright.kind == Demand::Kind::Gap ? Demand{} : upright;
    // The flight is longest when its falls are equally deep. The search tries only some heights, and gets a little
    // less.
    const std::int32_t falls = jumps + (movement.dash_distance > 0 ? 1 : 0);
    const std::int64_t time = std::int64_t{jumps} * fall_time(movement, movement.max_rise) +
                              std::int64_t{falls} * fall_time(movement, (whole.max_rise - rise) / falls);
    const Demand across{Demand::Kind::Gap, way + movement.body_width,
                        static_cast<Milli>(time * 98 / 100 / ticks) + movement.dash_distance + movement.body_width};
    return upright.kind == Demand::Kind::Gap || across.margin() < upright.margin() ? across : upright;
}

}  // namespace

std::string demand_text(Demand demand) {
    const Decimal needs{demand.needs, 2};
    const Decimal can{demand.can, 2};
    switch (demand.kind) {
        case Demand::Kind::Gap: return text("gap {}, can jump {}", needs, can);
        case Demand::Kind::Rise: return text("rise {}, can jump {}", needs, can);
        case Demand::Kind::Drop: return text("drop {}, can fall {}", needs, can);
        case Demand::Kind::Carry: return text("gap {}, can jump {} at that height", needs, can);
        case Demand::Kind::Clearance:
            return text("clearing what is in the way takes a gap of {}, can jump {}", needs, can);
        case Demand::Kind::ClearanceRise:
            return text("clearing what is in the way takes a rise of {}, can jump {}", needs, can);
        case Demand::Kind::Leeway:
            return demand.can > 0 ? text("the take-off may be off by {}", can) : "the take-off must be exact";
        case Demand::Kind::None: break;
    }
    return "no jump needed";
}

Demand open_air_demand(const Movement& movement, const Surface& from, const Surface& to) {
    if (from.y == to.y && from.ledge_left == to.ledge_left && from.ledge_right == to.ledge_right) return {};
    if (movement.air_jumps > 0 || movement.dash_distance > 0) return demand_with_abilities(movement, from, to);
    return movement.model == ReachModel::Arc ? arc_demand(movement, from, to, movement.max_rise)
                                             : plain_demand(movement, from, to);
}

Miss explain_miss(const Terrain& terrain, std::int32_t from, std::int32_t to) {
    const Surface& start = terrain.surfaces[from];
    const Surface& end = terrain.surfaces[to];
    if (start.on_spring) return {from, to, "the spring throws the hero to no ground"};
    const Demand demand = open_air_demand(terrain.movement, start, end);
    const bool falls_short = demand.margin() < 0;
    const Movement stronger = jump_for_open_air(terrain.movement, start, end);
    std::int64_t effort = 0;
    const bool is_blocked = terrain.movement.model == ReachModel::Arc && !can_move(terrain, stronger, from, to, effort);
    const std::vector<std::int32_t> obstacles =
        is_blocked ? find_obstacles(terrain, stronger, start, end) : std::vector<std::int32_t>();
    if (obstacles.empty()) return {from, to, falls_short ? demand_text(demand) : "there is no clear path for the body"};
    const Platform& obstacle = terrain.room.platforms[obstacles.front()];
    Miss miss{from, to, obstacle_text(terrain, obstacle, start, end), obstacles.front()};
    if (obstacles.size() > 1) {
        miss.other_obstacle = obstacles.back();
        miss.reason += text(", and platform {} is in the way too", miss.other_obstacle);
    }
    if (falls_short) miss.reason += text("; also {}", demand_text(demand));
    miss.working_body_height = body_height_that_works(terrain, obstacle, start, end);
    miss.working_changes = changes_that_work(obstacles, terrain, stronger, start, end);
    return miss;
}

}  // namespace stagesmith::run
