#include "generators/dungeon/stages.hpp"

#include <numeric>

namespace stagesmith::dungeon {

namespace {

/// `chosen` is in the order of choosing, which is not that of the floor's edges.
void trace_tree(Trace& trace, const Draft& draft, std::span<const std::int32_t> chosen) {
    if (chosen.empty()) trace.step("A single room needs no tree.");
    std::vector<std::int32_t> edge_ids(draft.links.size());
    std::exclusive_scan(draft.in_tree.begin(), draft.in_tree.end(), edge_ids.begin(), 0);
    std::vector<bool> dotted(draft.centres.size());
    for (const std::int32_t position : chosen) {
        const auto [a, b] = draft.links[position];
        const Decimal length{square_root(distance_squared(draft.centres[a], draft.centres[b]) * 100) * 100};
        trace.step("Joined rooms {} and {}, {} cells apart: the shortest edge between parts not yet joined.", a, b,
                   length);
        trace.line({Layer::Tree, Role::Tree, subject(Thing::Edge, edge_ids[position])}, middle_of(draft.centres[a]),
                   middle_of(draft.centres[b]));
        for (const std::int32_t room : {a, b}) {
            if (!dotted[room])
                trace.symbol({Layer::Tree, Role::Node, subject(Thing::Room, room)}, middle_of(draft.centres[room]),
                             400);
            dotted[room] = true;
        }
    }
}

}  // namespace

void grow_tree(Site& site) {
    Draft& draft = site.draft;
    const std::vector<std::int32_t> chosen = spanning_tree(draft.centres, draft.links);
    draft.in_tree.assign(draft.links.size(), 0);
    for (const std::int32_t position : chosen) draft.in_tree[position] = 1;
    if (site.job.trace) trace_tree(*site.job.trace, draft, chosen);

    // The edges keep the links' order, from the top down, so that carving works its way through memory.
    draft.tree_links = links_where(draft.links, [&](std::size_t position) { return draft.in_tree[position] != 0; });
    draft.degrees.assign(draft.centres.size(), 0);
    site.floor.edges.reserve(draft.links.size());
    for (const Link link : draft.tree_links) {
        site.floor.edges.push_back({link.a, link.b, EdgeKind::Tree});
        ++draft.degrees[link.a];
        ++draft.degrees[link.b];
    }
}

}  // namespace stagesmith::dungeon
