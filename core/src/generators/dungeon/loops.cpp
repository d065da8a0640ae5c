#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

Refusal judge_loop(const Site& site, Link link) {
    if (site.rule_of(link.a).place == Place::DeadEnd || site.rule_of(link.b).place == Place::DeadEnd)
        return Refusal::DeadEnd;
    return site.buffers.guard.active() ? site.buffers.guard.judge_loop(link.a, link.b) : Refusal::None;
}

void trace_loop(Trace& trace, const Site& site, Link link, Refusal refusal) {
    const Point from = middle_of(site.draft.centres[link.a]);
    const Point to = middle_of(site.draft.centres[link.b]);
    if (refusal == Refusal::None) {
        trace.step("Added a loop between rooms {} and {}.", link.a, link.b);
        trace.line({Layer::Loops, Role::Loop, subject(Thing::Edge, count_of(site.floor.edges) - 1)}, from, to);
    } else {
        trace.step("Refused a loop between rooms {} and {}: {}.", link.a, link.b, reason_for(refusal));
        trace.line({Layer::Refused, Role::Refused}, from, to);
    }
}

}  // namespace

void add_loops(Site& site) {
    Trace* trace = site.job.trace;
    const Draft& draft = site.draft;
    std::vector<Edge>& edges = site.floor.edges;
    const Milli chance = site.params.loop_chance;
    if (trace) {
        trace->step("The tree leaves {} edge{s} over. Each becomes a loop with a chance of {} %.",
                    draft.links.size() - edges.size(), Decimal{chance * 100});
    }
    Guard& guard = site.buffers.guard;
    guard.begin(site.floor, draft.ground, site.owed(), draft.entry, draft.exit, count_of(draft.links));

    const Rng stream = site.stream();
    const std::vector<Link> spare =
        links_where(draft.links, [&](std::size_t position) { return draft.in_tree[position] == 0; });
    const auto is_drawn = [&](std::size_t position) {
        return stream.lots_for(place_of(draft, spare[position])).chance(chance);
    };
    for (const Link link : links_where(spare, is_drawn)) {
        // Only the guard's distances make a loop slow to add.
        if (guard.active() && site.job.cancelled()) return;
        const Refusal refusal = judge_loop(site, link);
        if (refusal == Refusal::None) {
            edges.push_back({link.a, link.b, EdgeKind::Loop});
            if (guard.active()) guard.add_edge(link.a, link.b);
        }
        if (trace) trace_loop(*trace, site, link, refusal);
    }
}

}  // namespace stagesmith::dungeon
