#pragma once

#include <stagesmith/simulator.hpp>

namespace stagesmith::run {

/// A rise or fall passes a corner that the body overlaps by no more than this, and a hazard must be entered further.
/// It takes up the rounding of a fixed step.
inline constexpr Milli skin = 4;

/// How far off a wall, a ladder or the platform in Input::land_on may be.
inline constexpr Milli touching_distance = 8;

/// In thousandths for each step.
inline constexpr Milli dash_speed = 3;

/// The room that holds `x`, or else the nearest.
Rect room_at(const Course& course, Milli x);

/// What a body collides with in the simulator's course. Moving platforms are only tops, and are left to the caller.
class Simulator::Surroundings {
public:
    explicit Surroundings(Simulator& simulator) : simulator_(simulator) {}

    /// The platforms that may touch `area`. The list lasts until the next call of anything here.
    std::span<const std::int32_t> near(Rect area) const;
    const Platform& operator[](std::int32_t index) const { return simulator_.course_.platforms[index]; }

    /// The highest point of a platform under the body. One that reaches its room's top has no end.
    Milli top_under(const Platform& platform, Rect body) const;
    /// Whether the body can stand on the platform there, and does not slide.
    bool is_level_enough(const Platform& platform, Rect body) const;
    /// The most that the ground can rise or fall in one step of a walk.
    Milli step_height() const;

    bool overlaps_solid(const Platform& platform, Rect area) const;
    /// Whether `area` is between the course's sides, and outside every solid.
    bool is_free(Rect area) const;
    bool has_hazard(Rect area) const;

    /// Whether the side of a solid touches the body's left (-1) or right (1).
    bool has_wall(Rect body, std::int32_t side) const;
    /// How far sideways the body must move to touch a ladder, if one is within `distance`.
    std::optional<Milli> way_to_ladder(Rect body, Milli distance) const;

private:
    /// On a slope of more than 45 degrees the feet cannot be at every height, so they may be this much too low.
    Milli rounding_of_slope_under(Rect body) const;

    Simulator& simulator_;
};

inline bool is_solid(const Platform& platform) {
    return platform.is_slope() || (platform.blocks() && platform.kind != PlatformKind::Hazard);
}

inline Rect without_skin(Rect body) {
    return {body.x + skin, body.y, body.width - 2 * skin, body.height};
}

/// The thin strip that the body enters when it moves by one thousandth.
inline Rect strip_beside(Rect body, std::int32_t side) {
    return {side > 0 ? body.end_x() : body.x - 1, body.y, 1, body.height};
}

inline bool overlap_in_x(Rect a, Rect b) {
    return a.x < b.end_x() && b.x < a.end_x();
}

/// How far sideways `body` must move to touch `other`; 0 where it does.
inline Milli way_to(Rect body, Rect other) {
    return std::clamp(body.x, other.x - body.width, other.end_x()) - body.x;
}

}  // namespace stagesmith::run
