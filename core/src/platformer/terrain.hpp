#pragma once

#include "platformer/outline.hpp"

namespace stagesmith::run {

/// A room as the body's bottom-left corner sees it. Each obstacle is grown by the body's size, so the body is a point.
/// Levels are the heights at which anything changes, and between two of them the free stretches stay the same.
/// It depends on the movement's model and body alone, so one terrain serves any jump.
class Terrain {
public:
    struct Level {
        Milli y = 0;
        std::vector<Stretch> free_above{};     ///< Up to the next level.
        std::vector<Stretch> ladders_above{};  ///< Where the body touches a ladder, up to the next level.
        std::vector<Stretch> one_way{};        ///< Open intervals that stop a fall through this level.
        std::int32_t first_surface = 0;
        std::int32_t end_surface = 0;
    };

    Terrain(const Prototype& prototype, const Movement& how);

    std::int32_t level_at(Milli y) const;

    /// Whether the platform is part of the ledge or the ladder that holds the body somewhere on the surface.
    bool bears(const Platform& platform, const Surface& surface) const;

    /// Of the platforms that bear the surface, the nearest to `x`.
    std::int32_t platform_near(const Surface& surface, Milli x) const;

    const Prototype& room;
    const Movement& movement;
    Outline outline;
    std::vector<Level> levels;      ///< From the lowest up.
    std::vector<Surface> surfaces;  ///< Level by level.

    /// The room has more surfaces than any real one, and those past the limit are missing.
    bool too_intricate = false;

private:
    void find_levels();
    void add_surfaces_by_shape(Milli y);
    void add_surfaces_by_platform(Milli y);

    /// The ladders' ranges of x, for those that cover every height from `low` to `high`.
    std::vector<Stretch> ladders_between(Milli low, Milli high) const;

    /// Where the body is free for every height strictly between, or at, `low` and `high`.
    std::vector<Stretch> free_between(Milli low, Milli high) const;
};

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
