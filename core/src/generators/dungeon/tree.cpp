#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {

void grow_tree(Site& site, Candidates& candidates) {
    Trace* trace = site.job.trace;
    std::vector<Edge>& edges = site.floor.edges;
    edges.reserve(candidates.links.size());
    candidates.in_tree.assign(candidates.links.size(), false);
    std::vector<bool> dotted(trace ? candidates.centres.size() : 0);
    if (trace && candidates.links.empty()) trace->step("A single room needs no tree.");

    for (const std::int32_t index : spanning_tree(count_of(candidates.centres), candidates.links)) {
        const auto [a, b] = candidates.links[index];
        candidates.in_tree[index] = true;
        edges.push_back({a, b, EdgeKind::Tree});
        if (!trace) continue;

        const Point from = candidates.centres[a];
        const Point to = candidates.centres[b];
        const Decimal length{square_root(distance_squared(from, to) * 100) * 100};
        trace->step("Joined rooms {} and {}, {} cells apart: the shortest edge between parts not yet joined.", a, b,
                    length);
        trace->line({Layer::Tree, Role::Tree, subject(Thing::Edge, count_of(edges) - 1)}, middle_of(from),
                    middle_of(to));
        for (const std::int32_t room : {a, b}) {
            if (!dotted[room])
                trace->symbol({Layer::Tree, Role::Node, subject(Thing::Room, room)},
                              middle_of(candidates.centres[room]), 400);
            dotted[room] = true;
        }
    }
}

}  // namespace stagesmith::dungeon
