#pragma once

#include "algo/bit_grid.hpp"
#include "algo/graph.hpp"

#include <stagesmith/grid/elements.hpp>

namespace stagesmith::grid {

struct RoomId {
    std::int32_t floor = 0;
    std::int32_t room = 0;
};

/// How a player gets about a level's floors. Its nodes are the rooms and the passages between them: connected pieces
/// of corridor, stairs and trapdoors. So two links enter one room, and crossing corridors are the shortcuts they are.
struct RoomGraph {
    /// Floors are added from the top. `doorways` are in row-major order, and `passages` holds the floor's corridor and
    /// doorway cells.
    void add_floor(std::int32_t room_count, std::span<const Doorway> doorways, const BitGrid& passages);
    /// For a floor whose passages are known to be these, each between two rooms. It records no locks.
    void add_floor(std::int32_t room_count, std::span<const Link> passages);
    void add_stairs(RoomId above, RoomId below);
    void add_trapdoor(RoomId above, RoomId below);

    std::int32_t node_of(RoomId id) const { return first_nodes[id.floor] + id.room; }
    /// `node` must be a room's.
    RoomId room_of(std::int32_t node) const;
    /// The nodes on a walk from `start` that fetches the nearest key until `goal` can be reached. Each of `keys` is a
    /// node and the lock that its key opens. Empty when the goal cannot be reached.
    std::vector<std::int32_t> find_solution(std::int32_t start, std::int32_t goal,
                                            std::span<const std::pair<std::int32_t, std::uint8_t>> keys) const;

    std::int32_t node_count = 0;
    std::vector<std::int32_t> first_nodes;  ///< Of each floor's rooms.
    std::vector<Link> links;                ///< Each from a room to a passage, and walked both ways.
    std::vector<std::uint8_t> locks;        ///< The lock on each of `links`, or 0. A doorway locks one link.
    std::vector<Link> drops;                ///< One way, in pairs: from a room to a trapdoor, and on to the room below.
};

}  // namespace stagesmith::grid
