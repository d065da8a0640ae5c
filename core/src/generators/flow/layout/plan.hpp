#pragma once

#include "generators/flow/graph/level_graph.hpp"

namespace stagesmith::flow {

/// The order in which rooms are placed.
struct Plan {
    struct Step {
        std::int32_t room = 0;
        std::int32_t first_anchor = 0;  ///< See anchors_of().
        std::int32_t anchor_count = 0;

        /// On the way round a cycle: the placed room that the way must come back to, and how far from it this one may
        /// be.
        std::int32_t target = -1;
        std::int32_t reach = 0;

        std::int32_t rooms_beyond = 0;  ///< Those that grow from it, and from them.
        Side heading = Side::Any;       ///< Towards a room that is held to a side, or away from a first room that is.

        bool starts_a_long_branch() const { return rooms_beyond >= 12; }
    };

    /// The passages from the step's room to earlier ones. The first is the one that it grows from.
    std::span<const std::int32_t> anchors_of(const Step& step) const {
        return std::span(anchors).subspan(step.first_anchor, step.anchor_count);
    }

    std::vector<Step> steps;
    std::vector<std::int32_t> anchors;
    std::vector<std::int32_t> positions;  ///< Of each room in `steps`.
};

/// Starts with the `pinned` rooms, or else with one room that is hard to place late. Then come the cycles, each as the
/// shortest path that leaves the planned rooms and comes back to them, and last the branches.
Plan make_plan(const ResolvedParams& resolved, const LevelGraph& graph, std::span<const std::int32_t> pinned, Rng& rng);

}  // namespace stagesmith::flow
