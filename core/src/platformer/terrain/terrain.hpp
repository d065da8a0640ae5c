#pragma once

#include "platformer/terrain/outline.hpp"

#include <array>

namespace stagesmith::run {

/// A room as the body's bottom-left corner sees it. Each obstacle is grown by the body's size, so the body is a point.
/// Levels are the heights at which anything changes, and between two of them the free stretches stay the same.
/// It depends on the movement's model, body and steepest slope alone, so one terrain serves any jump.
///
/// A slope blocks each band as widely as it does at the band's bottom, unless the body rises through the band's top. It
/// is stood on at one point of each level. A moving platform has surfaces at several places along its way.
class Terrain {
public:
    /// A slope's floor within one band, which a fall meets from above.
    struct SlopeFace {
        Stretch places;
        Milli foot = 0;             ///< Its lower end.
        std::int32_t surface = -1;  ///< The one at its foot, or -1 where it is too steep, and the fall goes on.
    };

    /// Open intervals in which a moving platform stops a fall through one level.
    struct MovingTop {
        std::int32_t platform = 0;
        Stretch at_some_time;
        std::array<std::optional<Stretch>, 2> at_rest{};  ///< At its drawn place, and at its far end.
    };

    /// A moving platform that would carry a body which stands wholly on it into an obstacle.
    struct Blockage {
        std::int32_t platform = 0;
        std::int32_t obstacle = 0;
        bool has_safe_part = false;
    };

    struct Level {
        Milli y = 0;
        std::vector<Stretch> free_above{};     ///< Up to the next level.
        std::vector<Stretch> ladders_above{};  ///< Where the body touches a ladder, up to the next level.
        std::vector<Stretch> one_way{};        ///< Open intervals that stop a fall through this level.
        std::vector<SlopeFace> faces_above{};
        std::vector<MovingTop> moving_tops{};
        std::int32_t first_surface = 0;
        std::int32_t end_surface = 0;

        /// As `free_above`, with the slopes as they are at the next level. A rise slows down, so a body that moves
        /// steadily to there stays clear of them. Empty in a room with no slopes.
        std::vector<Stretch> free_at_top{};

        const std::vector<Stretch>& corridors(bool rises_to_top) const {
            return rises_to_top && !free_at_top.empty() ? free_at_top : free_above;
        }
    };

    Terrain(const Prototype& prototype, const Movement& how);

    /// The first level at or above `y`.
    std::int32_t level_at(Milli y) const;

    /// Where the body is free for every height strictly between, or at, `low` and `high`.
    /// Slopes are taken at `low`, or at `slopes_at`.
    std::vector<Stretch> free_between(Milli low, Milli high, std::optional<Milli> slopes_at = {}) const;

    /// Whether the platform is part of the ledge or the ladder that holds the body somewhere on the surface.
    bool bears(const Platform& platform, const Surface& surface) const;

    /// Of the platforms that bear the surface, the nearest to `x`.
    std::int32_t platform_near(const Surface& surface, Milli x) const;

    const Prototype& room;
    const Movement& movement;
    Outline outline;
    std::vector<Level> levels;      ///< From the lowest up.
    std::vector<Surface> surfaces;  ///< Level by level.

    /// Pairs of surfaces that a slope or a moving platform leads between, sorted by the first.
    std::vector<std::pair<std::int32_t, std::int32_t>> walks;
    std::vector<Blockage> blockages;
    bool has_springs = false;

    /// The room has more surfaces than any real one, and those past the limit are missing.
    bool too_intricate = false;

private:
    void find_levels();
    void add_surfaces_by_shape(Milli y);
    void add_surfaces_by_platform(Milli y);
    /// Adds the parts of `ledge` where the body is within `free`, as surfaces like `kind`.
    void add_surfaces_on(Stretch ledge, std::span<const Stretch> free, Surface kind);

    // slopes.cpp
    void add_slope_heights(std::vector<Milli>& heights) const;
    void add_slope_surfaces(Milli y, std::span<const Stretch> free);
    void link_slopes();
    /// Whether the body can follow a slope through the band above `level`, between these two places.
    bool is_slope_clear(std::int32_t slope, std::int32_t level, Milli foot, Milli head) const;

    // moving_platforms.cpp
    /// The places along its way at which a moving platform is looked at, and where the body can stay on it throughout.
    struct Way {
        std::int32_t platform = 0;
        std::vector<Milli> stops{};
        std::vector<Stretch> safe{};  ///< While the platform is at its drawn place.
    };
    /// At even steps, and where the platform is level with a ledge beside its way.
    std::vector<Milli> stops_of(const Platform& platform) const;
    void find_ways(std::vector<Milli>& heights);
    void add_moving_surfaces(Level& level);
    void link_moving_surfaces();

    std::vector<Way> ways_;
    std::vector<std::int32_t> slopes_;

    /// The ladders' ranges of x, for those that cover every height from `low` to `high`.
    std::vector<Stretch> ladders_between(Milli low, Milli high) const;
};

/// The open range of the body's left side that a slope blocks with the feet at `y`, or anywhere below its base.
Stretch blocked_by_slope(const Platform& slope, Milli y, Milli body_width);
bool is_too_steep(const Platform& slope, std::int32_t max_slope);

/// The longer part of a platform's travel.
inline Milli travel_length(const Platform& platform) {
    return std::max(std::abs(platform.travel_x), std::abs(platform.travel_y));
}

/// The lowest that the feet may go after leaving the ground at `y`.
inline Milli lowest_safe_height(const Movement& movement, Milli y) {
    return movement.fatal_falls ? std::max(0, y - movement.max_drop) : 0;
}

/// The gap between two surfaces' ledges, or 0 where they overlap.
inline Milli gap_between(const Surface& a, const Surface& b) {
    return std::max({0, a.ledge_left - b.ledge_right, b.ledge_left - a.ledge_right});
}

/// How far the body must move sideways from one surface to the other; 0 or less where they overlap.
inline Milli sideways_between(const Surface& a, const Surface& b) {
    return std::max(b.left - a.right, a.left - b.right);
}

/// The tightest of the gap, rise and drop between two surfaces.
Demand plain_demand(const Movement& movement, const Surface& from, const Surface& to);

}  // namespace stagesmith::run
