#pragma once

#include "algo/graph.hpp"
#include "grid/play/play_graph.hpp"

#include <map>

namespace stagesmith::grid {

/// The ways that a player can take out of each room.
class WayIndex {
public:
    explicit WayIndex(const PlayGraph& graph);

    struct Exit {
        std::int32_t to = 0;
        std::int32_t way = 0;
        KeySet needs = 0;
    };

    std::span<const Exit> of(std::int32_t room) const {
        return {exits_.data() + starts_[room], exits_.data() + starts_[room + 1]};
    }

private:
    std::vector<std::int32_t> starts_;
    std::vector<Exit> exits_;
};

/// The rooms and keys that a player can get to, if no one-way door ever kept them from going back for more.
struct Exploration {
    std::vector<std::int32_t> rooms;  ///< In the order in which they are reached.
    std::vector<bool> reached;
    KeySet keys = 0;
};

Exploration explore(const PlayGraph& graph, const WayIndex& ways);

/// A breadth-first search over where a player can be, with which keys.
class PlayStates {
public:
    struct Options {
        std::int32_t stop_at = -1;       ///< A room at which to end the search.
        bool may_leave_keys = false;     ///< Picking a key up is a move of its own.
        bool takes_nearest_key = false;  ///< Only the first new key is followed up, which keeps the search small.
        std::int32_t most_states = 1'000'000;
    };
    struct State {
        std::int32_t room = 0;
        std::int32_t keys = 0;     ///< An index of its own for each set of keys.
        std::int32_t before = -1;  ///< The state that it was first reached from.
    };

    PlayStates(const PlayGraph& graph, const WayIndex& ways, Options options);

    std::vector<State> states;            ///< The nearest first. When the search stopped at its room, that is the last.
    std::vector<Link> moves;              ///< From state to state. Empty with `stop_at`.
    std::vector<std::int32_t> move_ways;  ///< The way that each move takes, or -1.
    bool complete = true;                 ///< False when it gave up.

private:
    /// Returns the state's id.
    std::int32_t enter(std::int32_t room, KeySet keys, std::int32_t before);

    std::int32_t room_count_;
    std::vector<KeySet> key_sets_;
    std::map<KeySet, std::int32_t> key_set_ids_;
    std::vector<std::int32_t> ids_;  ///< For each set of keys and each room; -1 until it is reached.
};

}  // namespace stagesmith::grid
