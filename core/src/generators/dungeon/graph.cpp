#include "algo/delaunay.hpp"
#include "algo/disjoint_sets.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

void trace_link(Trace& trace, const Draft& draft, Link link, Role role) {
    trace.line({Layer::Candidates, role}, middle_of(draft.centres[link.a]), middle_of(draft.centres[link.b]));
}

/// A step for each room, which shows its links to the rooms after it.
void trace_links(Trace& trace, const Draft& draft, const char* why) {
    const Adjacency adjacency(count_of(draft.centres), draft.links);
    for (std::int32_t room = 0; room < count_of(draft.centres); ++room) {
        trace.step("Room {} may join {} room{s}: {}.", room, adjacency.of(room).size(), why);
        trace.symbol({Layer::Candidates, Role::Node, subject(Thing::Room, room)}, middle_of(draft.centres[room]), 400);
        for (const std::int32_t other : adjacency.of(room)) {
            if (other > room) trace_link(trace, draft, {room, other}, Role::Candidate);
        }
    }
}

/// Adds the shortest Delaunay links that leave no island.
void join_islands(Draft& draft, const std::vector<Link>& delaunay, Trace* trace) {
    DisjointSets islands(count_of(draft.centres));
    for (const Link link : draft.links) islands.join(link.a, link.b);
    for (const std::int32_t position : by_length(draft.centres, delaunay)) {
        const Link link = delaunay[position];
        if (!islands.join(link.a, link.b)) continue;
        draft.links.push_back(link);
        if (!trace) continue;
        trace->step("Rooms {} and {} were on separate islands, so they may join too.", link.a, link.b);
        trace_link(*trace, draft, link, Role::Bridge);
    }
}

}  // namespace

void propose_links(Site& site) {
    Trace* trace = site.job.trace;
    Draft& draft = site.draft;
    draft.centres.clear();
    for (const Room& room : site.floor.rooms) draft.centres.push_back(room.area.centre());

    std::vector<Link> delaunay = delaunay_links(draft.centres);
    if (site.params.graph == Graph::Delaunay) {
        draft.links = std::move(delaunay);
        if (trace) trace_links(*trace, draft, "its Delaunay neighbours");
    } else {
        draft.links = nearest_links(draft.centres, delaunay, site.params.nearest_count);
        if (trace) trace_links(*trace, draft, "its nearest, and those that it is nearest to");
        join_islands(draft, delaunay, trace);
    }
}

}  // namespace stagesmith::dungeon
