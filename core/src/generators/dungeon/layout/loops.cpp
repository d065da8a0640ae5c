#include "generators/dungeon/corridors/separate_router.hpp"
#include "generators/dungeon/layout/loop_checker.hpp"
#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// A longer walk counts as this many rooms, which bounds the work for each link.
constexpr std::int32_t longest_walk_counted = 16;
/// A separate corridor is not worth carving when it is longer than this, and the gap, for each room that it saves.
constexpr std::int32_t most_steps_per_room_saved = 10;

class LoopAdder {
public:
    LoopAdder(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, LoopChecker roles,
              CarveGrid& carved, ShortcutChecker& shortcuts, Floor& floor)
        : context_(context),
          graph_(graph),
          ends_(ends),
          roles_(std::move(roles)),
          router_(context, carved, floor),
          shortcuts_(shortcuts),
          floor_(floor),
          stream_(context.stream()) {}

    std::vector<Link> draw(std::span<const Link> spare) const {
        return links_where(
            spare, [&](std::size_t position) { return lots_of(spare[position]).chance(context_.params.loop_chance); });
    }

    /// Returns whether the link became a loop.
    bool try_to_add(Link link) {
        Refusal refusal = roles_.check(link);
        if (refusal == Refusal::None && shortcuts_.active()) refusal = shortcuts_.check_loop(link.a, link.b);
        Edge edge{link.a, link.b, EdgeKind::Loop};
        if (refusal == Refusal::None && context_.params.separate_corridors &&
            !router_.carve(edge, SeparateRouter::Effort::Simple, stream_.lots_for({link.a, link.b})))
            refusal = Refusal::NoRoute;
        if (refusal == Refusal::None) {
            floor_.edges.push_back(edge);
            roles_.add(link);
            if (shortcuts_.active()) shortcuts_.add_edge(link.a, link.b);
        }
        if (context_.job.trace) trace_loop(*context_.job.trace, link, refusal);
        return refusal == Refusal::None;
    }

    /// Adds up to `count` of the links, those that save the longest walk first.
    void add_the_best(std::span<const Link> spare, std::int32_t count) {
        if (count == 0) return;
        // A heap, since most are never tried. The position in the low half makes its order total.
        std::vector<std::int64_t> ranks;
        ranks.reserve(spare.size());
        for (std::int32_t position = 0; position < count_of(spare); ++position) {
            if (const std::int64_t worth = worth_of(spare[position]); worth > 0)
                ranks.push_back(worth << 32 | position);
        }
        std::ranges::make_heap(ranks);
        // A second loop from one room mostly saves the same walk again, so it waits until the others have been tried.
        std::vector<bool> has_a_loop(floor_.rooms.size());
        std::vector<Link> waiting;
        for (; !ranks.empty(); ranks.pop_back()) {
            if (count == 0 || (ranks.size() % 64 == 63 && context_.job.cancelled())) return;
            std::ranges::pop_heap(ranks);
            const Link link = spare[ranks.back() & 0xFFFFFFFF];
            if (has_a_loop[link.a] || has_a_loop[link.b]) {
                waiting.push_back(link);
            } else if (try_to_add(link)) {
                has_a_loop[link.a] = has_a_loop[link.b] = true;
                --count;
            }
        }
        for (const Link link : waiting) {
            if (count == 0 || context_.job.cancelled()) return;
            count -= try_to_add(link) ? 1 : 0;
        }
    }

private:
    Lots lots_of(Link link) const { return stream_.lots_for(link_key(graph_.centres, link)); }

    /// The rooms entered on the way from one end to the other, along the tree.
    std::int32_t walk_between(Link link) const {
        std::int32_t rooms = 0;
        for (; link.a != link.b && rooms < longest_walk_counted; ++rooms) {
            std::int32_t& deeper = ends_.walk.hops[link.a] > ends_.walk.hops[link.b] ? link.a : link.b;
            deeper = ends_.walk.parents[deeper];
        }
        return rooms;
    }

    /// It grows with the walk that the link saves. It falls with the link's length, and with how much of the main
    /// route it cuts, since a level whose route is cut short is mostly never seen. A random factor varies the choice.
    std::int32_t worth_of(Link link) const {
        const std::vector<std::int32_t>& hops = ends_.walk.hops;
        const std::vector<std::int32_t>& points = ends_.branch_points;
        const std::int32_t off_route = hops[link.a] - points[link.a] + hops[link.b] - points[link.b];
        const std::int32_t cut = std::max(0, std::abs(points[link.a] - points[link.b]) - off_route - 1);
        const std::int32_t length = grid::steps_between(floor_.rooms[link.a].area, floor_.rooms[link.b].area);
        const std::int32_t saved = walk_between(link) - 1;
        if (length > saved * (most_steps_per_room_saved + context_.params.room_gap)) return 0;
        Lots lots = lots_of(link);
        lots.below(1);  // The first draw is the link's chance.
        const std::int32_t divisor = 1 + std::min(cut, longest_walk_counted);
        return 1 + 100 * saved * lots.between(one, 3 * one) / ((length + 6) * divisor * divisor);
    }

    void trace_loop(Trace& trace, Link link, Refusal refusal) const {
        if (refusal != Refusal::None) {
            trace.step("Refused a loop between rooms {} and {}: {}.", link.a, link.b, reason_for(refusal));
            trace.line({Layer::Refused, Role::Refused}, middle_of(graph_.centres[link.a]),
                       middle_of(graph_.centres[link.b]));
            return;
        }
        trace.step("Added a loop between rooms {} and {}{}.", link.a, link.b,
                   context_.params.separate_corridors
                       ? text(", which saves a walk of {} room{s}", walk_between(link) - 1)
                       : "");
        trace_edge(trace, floor_, count_of(floor_.edges) - 1);
    }

    FloorContext& context_;
    const CandidateGraph& graph_;
    const FloorEnds& ends_;
    LoopChecker roles_;
    SeparateRouter router_;
    ShortcutChecker& shortcuts_;
    Floor& floor_;
    Rng stream_;
};

}  // namespace

void add_loops(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const FloorEnds& ends,
               const KeyPlaces& key_places, CarveGrid& carved, ShortcutChecker& shortcuts, Floor& floor) {
    const Params& params = context.params;
    const std::int32_t least_distance =
        std::max(context.required().distance, std::min(params.loop_boss_distance, ends.walk.hops[ends.exit]));
    shortcuts.begin(floor, carved, context.required(), least_distance, ends.entry, ends.exit, count_of(graph.links));
    LoopAdder adder(context, graph, ends, LoopChecker(context, tree, ends, key_places, floor), carved, shortcuts,
                    floor);
    const std::vector<Link> spare =
        links_where(graph.links, [&](std::size_t position) { return tree.has_link[position] == 0; });
    const std::vector<Link> drawn = adder.draw(spare);
    Trace* trace = context.job.trace;
    if (params.separate_corridors) {
        if (trace) {
            trace->step(
                "The tree leaves {} edge{s} over. A chance of {} % draws a count of {} loop{s}, and those that save "
                "the longest walk come first.",
                spare.size(), Decimal{params.loop_chance * 100}, drawn.size());
        }
        const std::size_t tree_edges = floor.edges.size();
        adder.add_the_best(spare, count_of(drawn));
        if (const std::size_t added = floor.edges.size() - tree_edges; trace && added < drawn.size())
            trace->step("No more loops fit: the floor has {} of the {} that were drawn.", added, drawn.size());
        return;
    }
    if (trace)
        trace->step("The tree leaves {} edge{s} over. Each becomes a loop with a chance of {} %.", spare.size(),
                    Decimal{params.loop_chance * 100});
    for (const Link link : drawn) {
        // Only the shortcut checker's distances make a loop slow to add.
        if (shortcuts.active() && context.job.cancelled()) return;
        adder.try_to_add(link);
    }
}

}  // namespace stagesmith::dungeon
