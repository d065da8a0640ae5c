#include "algo/delaunay.hpp"
#include "algo/disjoint_sets.hpp"
#include "generators/dungeon/corridors/separate_router.hpp"
#include "generators/dungeon/stages.hpp"

#include <numeric>

namespace stagesmith::dungeon {

namespace {

/// What a layout with a room that cannot be joined costs, in tries at placing a room.
constexpr std::int64_t work_for_a_room_left_out = 100'000;

/// Kruskal's algorithm, in which a link counts only if its corridor can be carved without meeting another.
class SeparateTreeCarver {
public:
    SeparateTreeCarver(FloorContext& context, CandidateGraph& graph, CarveGrid& carved, Floor& floor)
        : context_(context), graph_(graph), router_(context, carved, floor), parts_(count_of(floor.rooms)) {
        floor.corners.reserve(4 * floor.rooms.size());
        chosen.reserve(floor.rooms.size());
    }

    void carve() {
        join_parts(SeparateRouter::Effort::Any);
        if (parts_.set_count() == 1) return;
        if (context_.params.graph != Graph::Delaunay) {
            for (const Link link : delaunay_links(graph_.centres)) {
                if (parts_.root(link.a) != parts_.root(link.b)) graph_.links.push_back(link);
            }
        }
        join_parts(SeparateRouter::Effort::Far);
    }

    /// A room that is not joined to room 0, or -1.
    std::int32_t room_left_out() {
        for (std::int32_t room = 0; parts_.set_count() > 1; ++room) {
            if (parts_.root(room) != 0) return room;
        }
        return -1;
    }

    std::vector<std::int32_t> chosen;    ///< Positions in the graph's links, in the order of choosing.
    std::vector<std::int32_t> gave_way;  ///< The same, for links that could not be carved.
    std::vector<Edge> edges;             ///< For each of the graph's links.

private:
    void join_parts(SeparateRouter::Effort effort) {
        const Rng stream = context_.first_roll();
        edges.resize(graph_.links.size());
        for (const std::int32_t position : by_length(graph_.centres, graph_.links)) {
            const Link link = graph_.links[position];
            if (parts_.set_count() == 1 || (position % 64 == 63 && context_.job.cancelled())) return;
            if (parts_.root(link.a) == parts_.root(link.b)) continue;
            edges[position] = {link.a, link.b, EdgeKind::Tree};
            if (router_.carve(edges[position], effort, stream.lots_for(link_key(graph_.centres, link)))) {
                parts_.join(link.a, link.b);
                chosen.push_back(position);
            } else {
                gave_way.push_back(position);
            }
        }
    }

    FloorContext& context_;
    CandidateGraph& graph_;
    SeparateRouter router_;
    DisjointSets parts_;
};

Problem no_separate_corridor(std::int32_t room) {
    return {.rule = "corridor-blocked",
            .message = text(
                "No corridor can join room {} to room 0's part of the floor without meeting another room or corridor.",
                room),
            .remedy = "Raise the gap between rooms, lower the room count, or turn off Separate corridors.",
            .params = {"room_gap", "room_count_max", "separate_corridors"},
            .subject = subject(SubjectKind::Room, room)};
}

void trace_gave_way(Trace& trace, const CandidateGraph& graph, const SpanningTree& tree,
                    std::span<const std::int32_t> positions) {
    for (const std::int32_t position : positions) {
        if (tree.has_link[position] != 0) continue;
        const auto [a, b] = graph.links[position];
        trace.step(
            "The edge between rooms {} and {} gave way to a longer one: its corridor would meet another room or "
            "corridor.",
            a, b);
        trace.line({Layer::Refused, Role::Refused}, middle_of(graph.centres[a]), middle_of(graph.centres[b]));
    }
}

/// `chosen` is in the order of choosing, which is not that of the floor's edges.
void trace_tree(Trace& trace, const CandidateGraph& graph, const SpanningTree& tree,
                std::span<const std::int32_t> chosen) {
    if (graph.centres.size() == 1) trace.step("A single room needs no tree.");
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

/// Makes the chosen links the tree, and the floor's first edges.
void take_links(FloorContext& context, const CandidateGraph& graph, std::span<const std::int32_t> chosen,
                SpanningTree& tree, Floor& floor) {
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

}  // namespace

void grow_tree(FloorContext& context, CandidateGraph& graph, SpanningTree& tree, CarveGrid& carved, Floor& floor) {
    if (!context.params.separate_corridors) {
        take_links(context, graph, spanning_tree(graph.centres, graph.links), tree, floor);
        return;
    }
    SeparateTreeCarver carver(context, graph, carved, floor);
    carver.carve();
    if (context.job.failed()) return;
    take_links(context, graph, carver.chosen, tree, floor);
    auto edge = floor.edges.begin();
    for (std::size_t position = 0; position < graph.links.size(); ++position) {
        if (tree.has_link[position] != 0) *edge++ = carver.edges[position];
    }
    if (context.job.trace) trace_gave_way(*context.job.trace, graph, tree, carver.gave_way);
    if (const std::int32_t room = carver.room_left_out(); room >= 0) {
        context.work += work_for_a_room_left_out;
        context.report(no_separate_corridor(room));
    }
}

std::vector<Link> links_of(const Floor& floor) {
    std::vector<Link> links(floor.edges.size());
    std::ranges::transform(floor.edges, links.begin(), [](const Edge& edge) { return Link{edge.a, edge.b}; });
    return links;
}

}  // namespace stagesmith::dungeon
