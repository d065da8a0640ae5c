#include "algo/delaunay.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

void trace_link(Trace& trace, const Candidates& candidates, Link link, Role role) {
    trace.line({Layer::Candidates, role}, middle_of(candidates.centres[link.a]), middle_of(candidates.centres[link.b]));
}

/// A step for each room, which shows its links to the rooms after it.
void trace_links(Trace& trace, const Candidates& candidates, const char* why) {
    const Adjacency adjacency(count_of(candidates.centres), candidates.links);
    for (std::int32_t room = 0; room < count_of(candidates.centres); ++room) {
        trace.step("Room {} may join {} room{s}: {}.", room, adjacency.of(room).size(), why);
        trace.symbol({Layer::Candidates, Role::Node, subject(Thing::Room, room)}, middle_of(candidates.centres[room]),
                     400);
        for (const std::int32_t other : adjacency.of(room)) {
            if (other > room) trace_link(trace, candidates, {room, other}, Role::Candidate);
        }
    }
}

/// Adds the shortest Delaunay links that leave no island.
void join_islands(Candidates& candidates, std::span<const Link> delaunay, Trace* trace) {
    DisjointSets islands(count_of(candidates.centres));
    for (const Link link : candidates.links) islands.join(link.a, link.b);
    for (const Link link : delaunay) {
        if (!islands.join(link.a, link.b)) continue;
        candidates.links.push_back(link);
        if (!trace) continue;
        trace->step("Rooms {} and {} were on separate islands, so they may join too.", link.a, link.b);
        trace_link(*trace, candidates, link, Role::Bridge);
    }
    sort_by_length(candidates.centres, candidates.links);
}

}  // namespace

Candidates propose_links(Site& site) {
    Trace* trace = site.job.trace;
    Candidates candidates;
    candidates.centres.reserve(site.floor.rooms.size());
    for (const Room& room : site.floor.rooms) candidates.centres.push_back(room.area.centre());

    std::vector<Link> delaunay = delaunay_links(candidates.centres);
    if (site.params.graph == Graph::Delaunay) {
        candidates.links = std::move(delaunay);
        if (trace) trace_links(*trace, candidates, "its Delaunay neighbours");
    } else {
        candidates.links = nearest_links(candidates.centres, delaunay, site.params.nearest_count);
        if (trace) trace_links(*trace, candidates, "its nearest, and those that it is nearest to");
        join_islands(candidates, delaunay, trace);
    }
    return candidates;
}

}  // namespace stagesmith::dungeon
