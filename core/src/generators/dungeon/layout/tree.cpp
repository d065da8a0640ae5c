#include "generators/dungeon/stages.hpp"

#include <numeric>

namespace stagesmith::dungeon {

namespace {

/// `chosen` is in the order of choosing, which is not that of the floor's edges.
void trace_tree(Trace& trace, const CandidateGraph& graph, const SpanningTree& tree,
                std::span<const std::int32_t> chosen) {
    if (chosen.empty()) trace.step("A single room needs no tree.");
    std::vector<std::int32_t> edge_ids(graph.links.size());
    std::exclusive_scan(tree.has_link.begin(), tree.has_link.end(), edge_ids.begin(), 0);
    std::vector<bool> dotted(graph.centres.size());
    for (const std::int32_t position : chosen) {
        const auto [a, b] = graph.links[position];
        const Decimal length{square_root(distance_squared(graph.centres[a], graph.centres[b]) * 100) * 100};
        trace.step("Joined rooms {} and {}, {} cells apart: the shortest edge between parts not yet joined.", a, b,
                   length);
        trace.line({Layer::Tree, Role::Tree, subject(SubjectKind::Edge, edge_ids[position])},
                   middle_of(graph.centres[a]), middle_of(graph.centres[b]));
        for (const std::int32_t room : {a, b}) {
            if (!dotted[room])
                trace.symbol({Layer::Tree, Role::Node, subject(SubjectKind::Room, room)},
                             middle_of(graph.centres[room]), 400);
            dotted[room] = true;
        }
    }
}

}  // namespace

void grow_tree(FloorContext& context, const CandidateGraph& graph, SpanningTree& tree, Floor& floor) {
    const std::vector<std::int32_t> chosen = spanning_tree(graph.centres, graph.links);
    tree.has_link.assign(graph.links.size(), 0);
    for (const std::int32_t position : chosen) tree.has_link[position] = 1;
    if (context.job.trace) trace_tree(*context.job.trace, graph, tree, chosen);

    // The edges keep the links' order, from the top down, so that carving works its way through memory.
    tree.links = links_where(graph.links, [&](std::size_t position) { return tree.has_link[position] != 0; });
    tree.degrees.assign(graph.centres.size(), 0);
    floor.edges.reserve(graph.links.size());
    for (const Link link : tree.links) {
        floor.edges.push_back({link.a, link.b, EdgeKind::Tree});
        ++tree.degrees[link.a];
        ++tree.degrees[link.b];
    }
}

}  // namespace stagesmith::dungeon
