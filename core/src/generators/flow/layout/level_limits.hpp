#pragma once

#include "generators/flow/graph/level_graph.hpp"
#include "generators/flow/layout/layout.hpp"

namespace stagesmith::flow {

/// Keeps a layout within its greatest size, and each room that is held to a side on that side.
class LevelLimits {
public:
    /// `frame` is where anything may lie at all.
    LevelLimits(const Params& params, const LevelGraph& graph, Rect frame);

    /// Takes note of what is placed now.
    void update(const Layout& layout);
    /// A quicker update(), for one room that has just been placed with these routes.
    void add(std::int32_t room, Rect box, std::span<const Route> routes);

    /// `box` is the room's own, and `whole` takes in its passages.
    std::optional<Rejection> objection(Rect box, Rect whole, Side side) const;

private:
    void hold_side(Side side, Rect box);

    const LevelGraph& graph_;
    Rect frame_;
    Point most_;
    bool is_active_;  ///< Otherwise only the frame counts.
    Rect bounds_;     ///< Of what is placed.
    Rect within_sides_;
};

/// Not for Side::Any.
constexpr Facing facing_of(Side side) {
    return static_cast<Facing>(static_cast<int>(side) - 1);
}

}  // namespace stagesmith::flow
