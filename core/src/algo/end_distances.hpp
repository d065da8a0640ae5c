#pragma once

#include <cstdint>
#include <vector>

namespace stagesmith {

/// Each node's distance from a start and to a goal, kept true while links are added. So a caller can tell whether a
/// link would be a shortcut before adding it.
class EndDistances {
public:
    /// Distances of `limit` or more are all held as `limit`, which bounds the work that one link can cause.
    void reset(std::int32_t node_count, std::int32_t start, std::int32_t goal, std::int32_t limit);

    void add_one_way(std::int32_t from, std::int32_t to, std::int32_t length);
    void add(std::int32_t a, std::int32_t b, std::int32_t length) {
        add_one_way(a, b, length);
        add_one_way(b, a, length);
    }

    std::int32_t from_start(std::int32_t node) const { return forwards_.distances[node]; }
    std::int32_t to_goal(std::int32_t node) const { return backwards_.distances[node]; }

private:
    struct Arc {
        std::int32_t to = 0;
        std::int32_t length = 0;
        std::int32_t next = -1;  ///< The arc before it that leaves the same node.
    };

    struct Side {
        void reset(std::int32_t node_count, std::int32_t origin, std::int32_t limit);
        void add(std::int32_t from, std::int32_t to, std::int32_t length);

        std::vector<std::int32_t> distances;
        std::vector<std::int32_t> last_arcs;
        std::vector<Arc> arcs;
        std::vector<std::int32_t> lowered;
    };

    Side forwards_;
    Side backwards_;
};

}  // namespace stagesmith
