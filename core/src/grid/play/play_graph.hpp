#pragma once

#include <stagesmith/base/geometry.hpp>

#include <optional>
#include <vector>

namespace stagesmith::grid {

/// A bit for each key.
using KeySet = std::uint32_t;
inline constexpr std::int32_t most_keys = 32;
inline constexpr std::int32_t no_key = -1;

constexpr KeySet key_set(std::int32_t key) {
    return key == no_key ? 0 : KeySet{1} << key;
}

/// A passage between two rooms.
struct Way {
    std::int32_t a = 0;
    std::int32_t b = 0;
    std::int32_t lock = no_key;  ///< The key that opens it.
    bool one_way = false;        ///< From `a` to `b`.
    bool secret = false;
};

/// A level as a player meets it. Entering a room picks up its keys. A key opens each of its locks, and is not used up.
struct PlayGraph {
    std::vector<KeySet> keys;  ///< Those in each room.
    std::vector<Way> ways;
    std::int32_t start = 0;
    std::int32_t boss = -1;  ///< -1 for a level without one.
};

struct PlayFault {
    enum class Kind : std::uint8_t {
        Unreachable,      ///< No way leads to `room`. `way` is a one-way door out of it or of its part, or -1.
        KeyAfterLock,     ///< The key of `way` cannot be had before it, and `room` lies behind it.
        Stranded,         ///< Having taken the one-way door `way` into `room`, the player may be unable to finish.
        KeyBehindOneWay,  ///< The one-way door `way` leads to the key in `room`, and no way leads back to its lock.
        SecretKey,        ///< The key of `way` is needed, and lies in `room`, behind a secret door.
        TooManyOrders,    ///< There are more orders of play than can be tried.
    };

    Kind kind = Kind::Unreachable;
    std::int32_t room = -1;
    std::int32_t way = -1;
};

/// Tries every order of play. To finish is to reach the boss or, without one, the part of the level where play ends.
std::optional<PlayFault> find_play_fault(const PlayGraph& graph, bool allow_secret_keys);

/// For a graph with no fault: a one-way door that strands a player who has left a key lying, if there is one.
std::optional<PlayFault> find_stranding_without_key(const PlayGraph& graph);

/// How a player gets through a graph that has no fault.
struct PlayOrder {
    std::vector<std::int32_t> distances;  ///< The fewest rooms entered on the way to each, whatever the locks.
    std::vector<std::int32_t> zones;      ///< The fewest locks on the way to each room.
    std::vector<std::int32_t> rooms;      ///< In an order in which they can be reached.
    std::vector<std::int32_t> keys;       ///< The same.
    std::vector<std::int32_t> solution;   ///< The rooms on a walk to the boss, keys included. Empty without a boss.
};

/// The solution is a shortest one, unless there are so many keys that their orders cannot all be tried.
PlayOrder find_play_order(const PlayGraph& graph);

}  // namespace stagesmith::grid
