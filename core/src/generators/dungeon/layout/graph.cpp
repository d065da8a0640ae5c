#include "algo/delaunay.hpp"
#include "algo/disjoint_sets.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

void trace_link(Trace& trace, const CandidateGraph& graph, Link link, Role role) {
    trace.line({Layer::Candidates, role}, middle_of(graph.centres[link.a]), middle_of(graph.centres[link.b]));
}

/// A step for each room, which shows its links to the rooms after it.
void trace_links(Trace& trace, const CandidateGraph& graph, const char* why) {
    const Adjacency adjacency(count_of(graph.centres), graph.links);
    for (std::int32_t room = 0; room < count_of(graph.centres); ++room) {
        trace.step("Room {} may join {} room{s}: {}.", room, adjacency.of(room).size(), why);
        trace.symbol({Layer::Candidates, Role::Node, subject(SubjectKind::Room, room)}, middle_of(graph.centres[room]),
                     400);
        for (const std::int32_t other : adjacency.of(room)) {
            if (other > room) trace_link(trace, graph, {room, other}, Role::Candidate);
        }
    }
}

/// Adds the shortest Delaunay links that leave no island.
void join_islands(CandidateGraph& graph, const std::vector<Link>& delaunay, Trace* trace) {
    DisjointSets islands(count_of(graph.centres));
    for (const Link link : graph.links) islands.join(link.a, link.b);
    for (const std::int32_t position : by_length(graph.centres, delaunay)) {
        const Link link = delaunay[position];
        if (!islands.join(link.a, link.b)) continue;
        graph.links.push_back(link);
        if (!trace) continue;
        trace->step("Rooms {} and {} were on separate islands, so they may join too.", link.a, link.b);
        trace_link(*trace, graph, link, Role::Bridge);
    }
}

}  // namespace

void propose_links(FloorContext& context, const Floor& floor, CandidateGraph& graph) {
    Trace* trace = context.job.trace;
    graph.centres.clear();
    for (const Room& room : floor.rooms) graph.centres.push_back(room.area.centre());

    std::vector<Link> delaunay = delaunay_links(graph.centres);
    if (context.params.graph == Graph::Delaunay) {
        graph.links = std::move(delaunay);
        if (trace) trace_links(*trace, graph, "its Delaunay neighbours");
    } else {
        graph.links = nearest_links(graph.centres, delaunay, context.params.nearest_count);
        if (trace) trace_links(*trace, graph, "its nearest, and those that it is nearest to");
        join_islands(graph, delaunay, trace);
    }
}

}  // namespace stagesmith::dungeon
