#pragma once

#include <stagesmith/reach.hpp>

namespace stagesmith::run {

/// Values of x for the body's left side, both ends included.
struct Stretch {
    std::int32_t left = 0;
    std::int32_t right = 0;
};

/// Takes the open interval from `left` to `right` out of sorted stretches. Its ends stay: touching is no collision.
void cut_out(std::vector<Stretch>& stretches, std::int32_t left, std::int32_t right);

/// A room as the body's bottom-left corner sees it. Each obstacle is grown by the body's size, so the body is a point.
/// Levels are the heights at which anything changes, and between two of them the free stretches stay the same.
class Terrain {
public:
    struct Level {
        Milli y = 0;
        std::vector<Stretch> free_above{};  ///< Up to the next level.
        std::vector<Stretch> one_way{};     ///< Open intervals that stop a fall through this level.
        std::int32_t first_surface = 0;
        std::int32_t end_surface = 0;
    };

    Terrain(const Prototype& prototype, const Movement& how);

    std::int32_t level_at(Milli y) const;

    /// The gap between two surfaces' platforms, or 0 where they overlap.
    Milli gap(const Surface& a, const Surface& b) const;

    /// The tightest of the gap, rise and drop between two surfaces.
    Demand plain_demand(const Surface& from, const Surface& to) const;

    const Prototype& room;
    const Movement& movement;
    std::vector<Level> levels;      ///< From the lowest up.
    std::vector<Surface> surfaces;  ///< Level by level.

    /// The room has more surfaces than any real one, and those past the limit are missing.
    bool too_intricate = false;

private:
    void find_levels();
    void add_surfaces(Level& level);

    /// Where the body is free for every height strictly between, or at, `low` and `high`.
    std::vector<Stretch> free_between(Milli low, Milli high) const;
};

}  // namespace stagesmith::run
