#pragma once

#include "generators/flow/resolved_params.hpp"

namespace stagesmith::flow {

/// One outcome of the counts and chances.
struct GraphChoice {
    std::vector<std::int32_t> counts;  ///< For each node.
    std::vector<bool> has_link;
};

/// Every node at its greatest count, and every link that can come.
GraphChoice fullest_choice(const ResolvedParams& resolved);
GraphChoice draw_choice(const ResolvedParams& resolved, Rng rng);

/// The graph of one level, with a room for each place in a chain.
struct LevelGraph {
    struct Room {
        std::int32_t node = 0;
        std::int32_t number = 1;
        std::int32_t key = grid::no_key;
        Side side = Side::Any;
    };
    struct Passage : LinkTraits {
        std::int32_t a = 0;
        std::int32_t b = 0;

        std::int32_t other_end(std::int32_t room) const { return a + b - room; }
    };

    std::span<const std::int32_t> passages_of(std::int32_t room) const {
        return {incident.data() + incident_starts[room], incident.data() + incident_starts[room + 1]};
    }
    std::int32_t degree(std::int32_t room) const { return count_of(passages_of(room)); }

    std::vector<Room> rooms;
    std::vector<Passage> passages;
    std::vector<std::int32_t> first_rooms;  ///< Of each node.
    std::int32_t start = 0;
    std::int32_t boss = -1;

    /// A node that was left out, and whose two links have different locks, which no one passage can carry; or -1.
    std::int32_t node_between_locks = -1;

    std::vector<std::int32_t> incident;
    std::vector<std::int32_t> incident_starts;
};

/// The two links of a node that is left out become one, unless that would join two rooms twice.
LevelGraph build_graph(const ResolvedParams& resolved, const GraphChoice& choice);

/// Its ways are the graph's passages, in order.
grid::PlayGraph play_graph_of(const LevelGraph& graph);

/// The first rule of play that the graph breaks, in a designer's words.
std::optional<Problem> play_problem(const ResolvedParams& resolved, const LevelGraph& graph);

}  // namespace stagesmith::flow
