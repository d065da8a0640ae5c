#include "platformer/simulator/surroundings.hpp"

#include <stagesmith/base/angle.hpp>

namespace stagesmith::run {
namespace {

constexpr Milli endless = 1 << 28;

/// The run and rise of the steepest slope that can be stood on.
Point steepest(const Movement& movement) {
    return polar(100 * one, movement.max_slope * one);
}

}  // namespace

std::span<const std::int32_t> Simulator::Surroundings::near(Rect area) const {
    if (simulator_.nearby_area_.contains(area.grown(2 * touching_distance))) return simulator_.nearby_;
    const Course& course = simulator_.course_;
    simulator_.nearby_area_ = area.joined(simulator_.hero_.body).grown(one / 2);
    simulator_.nearby_.clear();
    for (std::int32_t index = 0; index < count_of(course.platforms); ++index) {
        const Platform& platform = course.platforms[index];
        Rect reach = platform.area().joined(platform.area().moved(platform.travel()));
        if (platform.top() == room_at(course, platform.x).end_y()) reach.height = endless;
        if (reach.overlaps(simulator_.nearby_area_)) simulator_.nearby_.push_back(index);
    }
    return simulator_.nearby_;
}

Milli Simulator::Surroundings::top_under(const Platform& platform, Rect body) const {
    Milli top = platform.top();
    if (platform.is_slope()) {
        const Milli along =
            platform.kind == PlatformKind::SlopeUp ? body.end_x() - platform.x : platform.x + platform.width - body.x;
        const Milli width = std::max(1, platform.width);
        top = platform.y +
              static_cast<Milli>((std::int64_t{std::clamp(along, 0, width)} * platform.height + width - 1) / width);
    }
    return top == room_at(simulator_.course_, platform.x).end_y() ? endless : top;
}

bool Simulator::Surroundings::is_level_enough(const Platform& platform, Rect body) const {
    if (!platform.is_slope()) return true;
    const bool is_on_peak =
        platform.kind == PlatformKind::SlopeUp ? body.end_x() >= platform.x + platform.width : body.x <= platform.x;
    const Point limit = steepest(simulator_.movement_);
    return is_on_peak || std::int64_t{platform.height} * limit.x <= std::int64_t{platform.width} * limit.y;
}

Milli Simulator::Surroundings::step_height() const {
    const Point limit = steepest(simulator_.movement_);
    return limit.y / std::max(1, limit.x) + 1;
}

bool Simulator::Surroundings::overlaps_solid(const Platform& platform, Rect area) const {
    return is_solid(platform) && overlap_in_x(platform.area(), area) && platform.y < area.end_y() &&
           area.y < top_under(platform, area);
}

bool Simulator::Surroundings::is_free(Rect area) const {
    const std::vector<Rect>& rooms = simulator_.course_.rooms;
    if (rooms.empty() || area.x < rooms.front().x || area.end_x() > rooms.back().end_x()) return false;
    return std::ranges::none_of(near(area), [&](std::int32_t index) { return overlaps_solid((*this)[index], area); });
}

bool Simulator::Surroundings::has_hazard(Rect area) const {
    return std::ranges::any_of(near(area), [&](std::int32_t index) {
        const Platform& platform = (*this)[index];
        if (platform.kind != PlatformKind::Hazard || !overlap_in_x(platform.area(), area) || platform.y >= area.end_y())
            return false;
        const Milli depth = top_under(platform, area) - area.y;
        return depth > 0 && depth > rounding_of_slope_under(area);
    });
}

Milli Simulator::Surroundings::rounding_of_slope_under(Rect body) const {
    Milli rounding = 0;
    for (const std::int32_t index : near(body)) {
        const Platform& slope = (*this)[index];
        if (!slope.is_slope() || !is_level_enough(slope, body) || std::abs(way_to(body, slope.area())) > skin) continue;
        if (std::abs(body.y - top_under(slope, body)) <= touching_distance * step_height())
            rounding = std::max(rounding, std::min((slope.height - 1) / std::max(1, slope.width), step_height()));
    }
    return rounding;
}

bool Simulator::Surroundings::has_wall(Rect body, std::int32_t side) const {
    return std::ranges::any_of(near(body), [&](std::int32_t index) {
        const Platform& platform = (*this)[index];
        const bool shows_its_floor = platform.kind == (side > 0 ? PlatformKind::SlopeUp : PlatformKind::SlopeDown);
        const Milli apart = side > 0 ? platform.x - body.end_x() : body.x - platform.x - platform.width;
        return is_solid(platform) && !shows_its_floor && std::abs(apart) <= touching_distance &&
               platform.y < body.end_y() && body.y < platform.top();
    });
}

std::optional<Milli> Simulator::Surroundings::way_to_ladder(Rect body, Milli distance) const {
    std::optional<Milli> shortest;
    for (const std::int32_t index : near(body)) {
        const Platform& platform = (*this)[index];
        if (platform.kind != PlatformKind::Ladder || body.y < platform.y || body.y > platform.top()) continue;
        const Milli way = way_to(body, platform.area());
        if (std::abs(way) <= (shortest ? std::abs(*shortest) : distance)) shortest = way;
    }
    return shortest;
}

}  // namespace stagesmith::run
