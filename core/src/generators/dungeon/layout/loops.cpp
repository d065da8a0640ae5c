#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

Refusal check_loop(const FloorContext& context, const ShortcutChecker& shortcuts, const Floor& floor, Link link) {
    if (context.resolved.rule_of(floor.rooms[link.a]).place == Place::DeadEnd ||
        context.resolved.rule_of(floor.rooms[link.b]).place == Place::DeadEnd)
        return Refusal::DeadEnd;
    return shortcuts.active() ? shortcuts.check_loop(link.a, link.b) : Refusal::None;
}

void trace_loop(Trace& trace, const CandidateGraph& graph, const Floor& floor, Link link, Refusal refusal) {
    const Point from = middle_of(graph.centres[link.a]);
    const Point to = middle_of(graph.centres[link.b]);
    if (refusal == Refusal::None) {
        trace.step("Added a loop between rooms {} and {}.", link.a, link.b);
        trace.line({Layer::Loops, Role::Loop, subject(SubjectKind::Edge, count_of(floor.edges) - 1)}, from, to);
    } else {
        trace.step("Refused a loop between rooms {} and {}: {}.", link.a, link.b, reason_for(refusal));
        trace.line({Layer::Refused, Role::Refused}, from, to);
    }
}

}  // namespace

void add_loops(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const FloorEnds& ends,
               const CarveGrid& carved, ShortcutChecker& shortcuts, Floor& floor) {
    Trace* trace = context.job.trace;
    std::vector<Edge>& edges = floor.edges;
    const Milli chance = context.params.loop_chance;
    if (trace) {
        trace->step("The tree leaves {} edge{s} over. Each becomes a loop with a chance of {} %.",
                    graph.links.size() - edges.size(), Decimal{chance * 100});
    }
    shortcuts.begin(floor, carved, context.required(), ends.entry, ends.exit, count_of(graph.links));

    const Rng stream = context.stream();
    const std::vector<Link> spare =
        links_where(graph.links, [&](std::size_t position) { return tree.has_link[position] == 0; });
    const auto is_drawn = [&](std::size_t position) {
        return stream.lots_for(link_key(graph.centres, spare[position])).chance(chance);
    };
    for (const Link link : links_where(spare, is_drawn)) {
        // Only the shortcut checker's distances make a loop slow to add.
        if (shortcuts.active() && context.job.cancelled()) return;
        const Refusal refusal = check_loop(context, shortcuts, floor, link);
        if (refusal == Refusal::None) {
            edges.push_back({link.a, link.b, EdgeKind::Loop});
            if (shortcuts.active()) shortcuts.add_edge(link.a, link.b);
        }
        if (trace) trace_loop(*trace, graph, floor, link, refusal);
    }
}

}  // namespace stagesmith::dungeon
