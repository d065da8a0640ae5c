#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {

void add_loops(Site& site, const Candidates& candidates) {
    Trace* trace = site.job.trace;
    std::vector<Edge>& edges = site.floor.edges;
    const Milli chance = site.params.loop_chance;
    if (trace) {
        trace->step("The tree leaves {} edge{s} over. Each becomes a loop with a chance of {} %.",
                    candidates.links.size() - edges.size(), Decimal{chance * 100});
    }

    Rng rng = site.job.stream();
    for (std::size_t index = 0; index < candidates.links.size(); ++index) {
        if (candidates.in_tree[index] || !rng.chance(chance)) continue;
        const auto [a, b] = candidates.links[index];
        edges.push_back({a, b, EdgeKind::Loop});
        if (!trace) continue;
        trace->step("Added a loop between rooms {} and {}.", a, b);
        trace->line({Layer::Loops, Role::Loop, subject(Thing::Edge, count_of(edges) - 1)},
                    middle_of(candidates.centres[a]), middle_of(candidates.centres[b]));
    }
}

}  // namespace stagesmith::dungeon
