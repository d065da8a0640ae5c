#include "generators/flow/layout/plan.hpp"

#include "algo/radix_sort.hpp"

#include <ranges>

namespace stagesmith::flow {
namespace {

/// How much of its length a chain of rooms can be trusted to cover, in percent. Rooms seldom line up, so a way round a
/// cycle that needs more would almost never close.
constexpr std::int32_t trusted_reach = 75;
constexpr std::int32_t rooms_per_turn_of_lead = 4;
constexpr std::int32_t most_turns_of_lead = 3;

Side opposite_side(Side side) {
    return side == Side::Any ? side : static_cast<Side>((static_cast<int>(side) + 1) % 4 + 1);
}

class Planner {
public:
    Planner(const ResolvedParams& resolved, const LevelGraph& graph, Rng& rng)
        : resolved_(resolved), graph_(graph), rng_(rng), visits_(graph.rooms.size()), on_cycle_(graph.passages.size()) {
        plan_.positions.assign(graph.rooms.size(), -1);
        plan_.steps.reserve(graph.rooms.size());
        plan_.anchors.reserve(graph.passages.size());
        queue_.reserve(graph.rooms.size());
    }

    Plan run(std::span<const std::int32_t> pinned) {
        find_cycles(pinned.empty() ? std::span(&graph_.start, 1) : pinned);
        for (const std::int32_t room : pinned) add(room, -1);
        if (pinned.empty()) add(choose_root(), -1);
        while (add_shortest_ear() || add_way_to_urgent_room()) {
        }
        const std::size_t first_on_a_branch = plan_.steps.size();
        for (std::size_t next = 0; next < plan_.steps.size();) {
            const std::int32_t room = plan_.steps[next++].room;
            for (const std::int32_t id : graph_.passages_of(room)) {
                if (!is_planned(other_end(id, room))) add(other_end(id, room), id);
            }
        }
        set_headings();
        count_rooms_beyond();
        let_long_branches_lead(first_on_a_branch);
        return std::move(plan_);
    }

private:
    /// How a breadth-first search came to a room.
    struct Visit {
        std::int32_t search = 0;
        std::int32_t by = -1;     ///< The last passage.
        std::int32_t first = -1;  ///< The passage by which it left the planned rooms.
        std::int32_t depth = 0;
    };

    bool is_planned(std::int32_t room) const { return plan_.positions[room] >= 0; }
    std::int32_t other_end(std::int32_t id, std::int32_t room) const { return graph_.passages[id].other_end(room); }
    bool is_visited(std::int32_t room) const { return visits_[room].search == search_; }

    void begin_search() {
        ++search_;
        queue_.clear();
    }

    void visit(std::int32_t room, std::int32_t by) {
        visits_[room] = {search_, by};
        if (by >= 0) {
            const Visit& before = visits_[other_end(by, room)];
            visits_[room].first = before.by < 0 ? by : before.first;
            visits_[room].depth = before.depth + 1;
        }
        queue_.push_back(room);
    }

    /// A way between two pinned rooms counts as a cycle, since both its ends are fixed.
    void find_cycles(std::span<const std::int32_t> roots) {
        begin_search();
        for (const std::int32_t root : roots) visit(root, -1);
        for (std::size_t next = 0; next < queue_.size();) {
            const std::int32_t room = queue_[next++];
            for (const std::int32_t id : graph_.passages_of(room)) {
                if (!is_visited(other_end(id, room))) {
                    visit(other_end(id, room), id);
                } else if (id != visits_[room].by && !on_cycle_[id]) {
                    mark_cycle(id);
                }
            }
        }
    }

    void mark_cycle(std::int32_t closing) {
        on_cycle_[closing] = 1;
        std::int32_t a = graph_.passages[closing].a;
        std::int32_t b = graph_.passages[closing].b;
        while (a != b) {
            if (visits_[a].depth < visits_[b].depth) std::swap(a, b);
            if (visits_[a].by < 0) return;
            on_cycle_[visits_[a].by] = 1;
            a = other_end(visits_[a].by, a);
        }
    }

    std::int32_t cycle_degree(std::int32_t room) const {
        std::int32_t count = 0;
        for (const std::int32_t id : graph_.passages_of(room)) count += on_cycle_[id];
        return count;
    }

    std::int32_t choose_root() {
        std::int32_t best = 0;
        std::int32_t best_score = -1;
        for (std::int32_t room = 0; room < count_of(graph_.rooms); ++room) {
            const std::int32_t score = (graph_.rooms[room].side != Side::Any ? 100'000 : 0) + 40 * cycle_degree(room) +
                                       10 * graph_.degree(room) + rng_.below(60);
            if (score > best_score) std::tie(best, best_score) = std::pair(room, score);
        }
        return best;
    }

    Plan::Step& add(std::int32_t room, std::int32_t by) {
        const std::int32_t first = count_of(plan_.anchors);
        if (by >= 0) plan_.anchors.push_back(by);
        for (const std::int32_t id : graph_.passages_of(room)) {
            if (id != by && is_planned(other_end(id, room))) plan_.anchors.push_back(id);
        }
        plan_.positions[room] = count_of(plan_.steps);
        return plan_.steps.emplace_back(Plan::Step{room, first, count_of(plan_.anchors) - first});
    }

    /// Spreads out from the planned rooms until `stops(room, passage)` for a passage that leaves a room which it has
    /// reached. Returns that pair, or a room of -1.
    template <class Stops>
    std::pair<std::int32_t, std::int32_t> spread(bool along_cycles, Stops stops) {
        begin_search();
        for (const Plan::Step& step : plan_.steps) visit(step.room, -1);
        for (std::size_t next = 0; next < queue_.size();) {
            const std::int32_t room = queue_[next++];
            for (const std::int32_t id : graph_.passages_of(room)) {
                if (id == visits_[room].by || (along_cycles && !on_cycle_[id])) continue;
                if (stops(room, id)) return {room, id};
                if (!is_visited(other_end(id, room))) visit(other_end(id, room), id);
            }
        }
        return {-1, -1};
    }

    /// Appends the passages by which the search came to the room, backwards, and returns where it came from.
    std::int32_t trace_back(std::int32_t room) {
        for (; visits_[room].by >= 0; room = other_end(visits_[room].by, room)) path_.push_back(visits_[room].by);
        return room;
    }

    bool add_shortest_ear() {
        const auto [room, closing] = spread(true, [&](std::int32_t at, std::int32_t id) {
            const std::int32_t other = other_end(id, at);
            return !is_planned(at) && is_visited(other) && visits_[other].first != visits_[at].first;
        });
        if (room < 0) return false;
        path_.clear();
        std::int32_t from = trace_back(room);
        std::reverse(path_.begin(), path_.end());
        path_.push_back(closing);
        std::int32_t target = trace_back(other_end(closing, room));
        if (rng_.below(2) == 0) {
            std::reverse(path_.begin(), path_.end());
            std::swap(from, target);
        }
        for (std::size_t i = 0; i + 1 < path_.size(); ++i) {
            from = other_end(path_[i], from);
            add(from, path_[i]).target = target;
        }
        set_reaches();
        return true;
    }

    /// For the rooms of the ear in `path_`, which are the last steps.
    void set_reaches() {
        std::int32_t spans = 0;
        std::int32_t corridors = 0;
        for (std::size_t left = 1; left < path_.size(); ++left) {
            Plan::Step& step = plan_.steps[plan_.steps.size() - left];
            const Limits length = graph_.passages[path_[path_.size() - left]].length;
            corridors += left == 1 ? length.max : (length.min + length.max + 1) / 2;
            step.reach = corridors + spans * trusted_reach / 100;
            spans += resolved_.nodes[graph_.rooms[step.room].node].span;
        }
    }

    /// A room is urgent when it is on a cycle, or held to a side.
    bool add_way_to_urgent_room() {
        const auto [room, last] = spread(false, [&](std::int32_t at, std::int32_t id) {
            const std::int32_t other = other_end(id, at);
            return !is_planned(other) && (graph_.rooms[other].side != Side::Any || cycle_degree(other) > 0);
        });
        if (room < 0) return false;
        path_.assign(1, last);
        std::int32_t at = trace_back(room);
        // Nothing may lie beyond a first room that is held to a side, so a cycle has most space the other way.
        const Side heading = opposite_side(graph_.rooms[plan_.steps.front().room].side);
        for (const std::int32_t id : std::views::reverse(path_)) add(at = other_end(id, at), id).heading = heading;
        return true;
    }

    void count_rooms_beyond() {
        for (const Plan::Step& step : std::views::reverse(plan_.steps)) {
            if (step.anchor_count == 0) continue;
            plan_.steps[plan_.positions[other_end(plan_.anchors[step.first_anchor], step.room)]].rooms_beyond +=
                step.rooms_beyond + 1;
        }
    }

    /// The rooms of a long branch come a few turns early, so that its short side branches cannot close it in.
    void let_long_branches_lead(std::size_t first) {
        const std::span<Plan::Step> branches = std::span(plan_.steps).subspan(first);
        if (std::ranges::none_of(branches,
                                 [](const Plan::Step& step) { return step.rooms_beyond >= rooms_per_turn_of_lead; }))
            return;
        std::vector<Plan::Step> steps(branches.begin(), branches.end());
        std::vector<std::int32_t> depths(graph_.rooms.size());
        for (const Plan::Step& step : steps)
            depths[step.room] = depths[other_end(plan_.anchors[step.first_anchor], step.room)] + 1;
        radix_sort(steps, [&](const Plan::Step& step) {
            const std::int32_t lead = std::min(most_turns_of_lead, step.rooms_beyond / rooms_per_turn_of_lead);
            return static_cast<std::uint32_t>(depths[step.room] + most_turns_of_lead - lead);
        });
        std::ranges::copy(steps, branches.begin());
        for (std::int32_t position = 0; position < count_of(plan_.steps); ++position)
            plan_.positions[plan_.steps[position].room] = position;
    }

    void set_headings() {
        std::vector<bool> leads_to_a_side(plan_.steps.size());
        for (Plan::Step& step : std::views::reverse(plan_.steps)) {
            const bool has_a_side = graph_.rooms[step.room].side != Side::Any;
            if (has_a_side) step.heading = graph_.rooms[step.room].side;
            if ((!has_a_side && !leads_to_a_side[plan_.positions[step.room]]) || step.anchor_count == 0) continue;
            Plan::Step& before = plan_.steps[plan_.positions[other_end(plan_.anchors[step.first_anchor], step.room)]];
            // A room that is on the way to several sides heads for the one that is placed first.
            before.heading = step.heading;
            leads_to_a_side[plan_.positions[before.room]] = true;
        }
    }

    const ResolvedParams& resolved_;
    const LevelGraph& graph_;
    Rng& rng_;
    Plan plan_;
    std::vector<Visit> visits_;
    std::int32_t search_ = 0;
    std::vector<std::int32_t> queue_;
    std::vector<std::int32_t> path_;
    std::vector<std::uint8_t> on_cycle_;  ///< For each passage.
};

}  // namespace

Plan make_plan(const ResolvedParams& resolved, const LevelGraph& graph, std::span<const std::int32_t> pinned,
               Rng& rng) {
    return Planner(resolved, graph, rng).run(pinned);
}

}  // namespace stagesmith::flow
