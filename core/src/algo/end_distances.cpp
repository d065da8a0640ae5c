#include "algo/end_distances.hpp"

#include <stagesmith/base/geometry.hpp>

namespace stagesmith {

void EndDistances::Side::reset(std::int32_t node_count, std::int32_t origin, std::int32_t limit) {
    distances.assign(node_count, limit);
    distances[origin] = 0;
    last_arcs.assign(node_count, -1);
    arcs.clear();
}

void EndDistances::Side::add(std::int32_t from, std::int32_t to, std::int32_t length) {
    arcs.push_back({to, length, last_arcs[from]});
    last_arcs[from] = count_of(arcs) - 1;
    if (distances[from] + length >= distances[to]) return;
    distances[to] = distances[from] + length;
    lowered.assign(1, to);
    for (std::size_t head = 0; head < lowered.size(); ++head) {
        const std::int32_t node = lowered[head];
        for (std::int32_t next = last_arcs[node]; next >= 0; next = arcs[next].next) {
            const Arc& arc = arcs[next];
            if (distances[node] + arc.length >= distances[arc.to]) continue;
            distances[arc.to] = distances[node] + arc.length;
            lowered.push_back(arc.to);
        }
    }
}

void EndDistances::reset(std::int32_t node_count, std::int32_t start, std::int32_t goal, std::int32_t limit) {
    forwards_.reset(node_count, start, limit);
    backwards_.reset(node_count, goal, limit);
}

void EndDistances::add_one_way(std::int32_t from, std::int32_t to, std::int32_t length) {
    forwards_.add(from, to, length);
    backwards_.add(to, from, length);
}

}  // namespace stagesmith
