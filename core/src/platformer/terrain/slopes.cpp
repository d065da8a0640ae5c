// The terrain's slopes.
#include "platformer/terrain/terrain.hpp"

#include <stagesmith/base/angle.hpp>

namespace stagesmith::run {
namespace {

/// A slope is looked at every quarter of the body's height, along its longer side.
constexpr Milli points_per_body_height = 4;
constexpr Milli most_points_on_a_slope = 48;

/// Where the body's left side is when it stands on the slope with its feet at `y`.
Milli place_on(const Platform& slope, Milli y, Milli body_width) {
    const Stretch blocked = blocked_by_slope(slope, y, body_width);
    return slope.kind == PlatformKind::SlopeUp ? blocked.left : blocked.right;
}

/// The height at which a body that walks up `slope` meets `other`, if it does.
std::optional<Milli> height_where_stopped(const Platform& slope, const Platform& other, const Movement& movement) {
    if (!(other.blocks() || other.is_slope()) || !other.area().overlaps(slope.area().grown(movement.body_height)))
        return std::nullopt;
    const auto is_past_its_side = [&](Milli y) {
        const Stretch blocked = other.is_slope() ? blocked_by_slope(other, y, movement.body_width)
                                                 : Stretch{other.x - movement.body_width, other.x + other.width};
        const Milli x = place_on(slope, y, movement.body_width);
        return slope.kind == PlatformKind::SlopeUp ? x > blocked.left : x < blocked.right;
    };
    Milli before = std::max(slope.y, other.y - movement.body_height);
    Milli past = std::min(slope.top(), other.top());
    if (before >= past || is_past_its_side(before) || !is_past_its_side(past)) return std::nullopt;
    while (past - before > 1) {
        const Milli middle = before + (past - before) / 2;
        (is_past_its_side(middle) ? past : before) = middle;
    }
    return before;
}

}  // namespace

Stretch blocked_by_slope(const Platform& slope, Milli y, Milli body_width) {
    const auto clear =
        static_cast<Milli>(std::int64_t{std::clamp(y - slope.y, 0, slope.height)} * slope.width / slope.height);
    const Stretch whole{slope.x - body_width, slope.x + slope.width};
    return slope.kind == PlatformKind::SlopeUp ? Stretch{whole.left + clear, whole.right}
                                               : Stretch{whole.left, whole.right - clear};
}

bool is_too_steep(const Platform& slope, std::int32_t max_slope) {
    const Point steepest = polar(100 * one, max_slope * one);
    return std::int64_t{slope.height} * steepest.x > std::int64_t{slope.width} * steepest.y;
}

void Terrain::add_slope_heights(std::vector<Milli>& heights) const {
    for (const std::int32_t index : slopes_) {
        const Platform& slope = room.platforms[index];
        const Milli longer = std::max(slope.width, slope.height);
        const Milli steps =
            std::min(most_points_on_a_slope, longer * points_per_body_height / movement.body_height + 1);
        for (Milli step = 0; step <= steps; ++step) heights.push_back(slope.y + slope.height * step / steps);
        for (const Platform& other : room.platforms) {
            if (const std::optional<Milli> y = height_where_stopped(slope, other, movement)) heights.push_back(*y);
        }
    }
}

void Terrain::add_slope_surfaces(Milli y, std::span<const Stretch> free) {
    for (const std::int32_t index : slopes_) {
        const Platform& slope = room.platforms[index];
        if (y < slope.y || y > slope.top()) continue;
        const Milli x = place_on(slope, y, movement.body_width);
        const Milli contact = slope.kind == PlatformKind::SlopeUp ? x + movement.body_width : x;
        // The body can rest on any slope's peak, as on a ledge of no width.
        if (y == slope.top()) add_surfaces_on({contact, contact}, free, {.platform = index, .y = y});
        if (is_too_steep(slope, movement.max_slope)) continue;
        if (std::ranges::any_of(free, [x](Stretch stretch) { return holds(stretch, x); }))
            surfaces.push_back({index, y, x, x, false, contact, contact, true});
    }
}

bool Terrain::is_slope_clear(std::int32_t slope, std::int32_t level, Milli foot, Milli head) const {
    const Milli low = levels[level].y;
    const Milli high = levels[level + 1].y;
    const Stretch way{std::min(foot, head), std::max(foot, head)};
    if (way.left < 0 || way.right > room.width - movement.body_width) return false;
    for (std::int32_t index = 0; index < count_of(room.platforms); ++index) {
        const Platform& other = room.platforms[index];
        if (index == slope || other.y - movement.body_height >= high || other.top() <= low) continue;
        if (other.blocks() && other.x - movement.body_width < way.right && way.left < other.x + other.width)
            return false;
        if (!other.is_slope()) continue;
        // Slopes that are in line differ by their rounding.
        const Stretch below = blocked_by_slope(other, low, movement.body_width);
        const Stretch above = blocked_by_slope(other, high, movement.body_width);
        const bool stays_left = foot <= below.left + 1 && head <= above.left + 1;
        const bool stays_right = foot >= below.right - 1 && head >= above.right - 1;
        if (!stays_left && !stays_right) return false;
    }
    return true;
}

void Terrain::link_slopes() {
    for (const std::int32_t index : slopes_) {
        const Platform& slope = room.platforms[index];
        const auto surface_at = [&](const Level& level) {
            for (std::int32_t id = level.first_surface; id < level.end_surface; ++id) {
                if (surfaces[id].on_slope && surfaces[id].platform == index) return id;
            }
            return -1;
        };
        for (std::int32_t level = level_at(slope.y); levels[level].y < slope.top(); ++level) {
            const Milli foot = place_on(slope, levels[level].y, movement.body_width);
            const Milli head = place_on(slope, levels[level + 1].y, movement.body_width);
            const Stretch face{std::min(foot, head), std::max(foot, head)};
            const std::int32_t lower = surface_at(levels[level]);
            const std::int32_t upper = surface_at(levels[level + 1]);
            if ((lower < 0 && !is_too_steep(slope, movement.max_slope)) || !is_slope_clear(index, level, foot, head))
                continue;
            levels[level].faces_above.push_back({face, foot, lower});
            if (lower < 0 || upper < 0) continue;
            walks.emplace_back(lower, upper);
            // On the way down, the hero would stay on a one-way platform that the slope passes through.
            const auto covers = [&](Stretch floor) { return floor.left < face.right && face.left < floor.right; };
            if (std::ranges::none_of(levels[level + 1].one_way, covers)) walks.emplace_back(upper, lower);
        }
    }
}

}  // namespace stagesmith::run
