#include "generators/flow/layout/search.hpp"

namespace stagesmith::flow {
namespace {

/// All that one level may take. It is a count and no time, so that a seed gives the same result on any machine.
constexpr std::int64_t most_search_effort = 14'000'000;
/// What the first attempt may take. Each further one may take an eighth more.
constexpr std::int64_t first_effort_per_room = 1500;
/// The attempts take turns with these. Wide spaces save steps back, and a tight layout needs narrow ones.
constexpr std::array look_aheads{90, 45, 1};

// A room that has failed tries more templates, and steps further back.
constexpr std::int32_t patience_per_failure = 6;
constexpr std::int32_t most_patience = 60;
constexpr Milli first_chance_to_go_further = 150;
constexpr Milli added_chance_per_failure = 5;
constexpr Milli added_chance_on_a_long_branch = 60;
constexpr Milli most_chance_to_go_further = 900;

constexpr Milli chance_to_blame_a_sibling = 300;
constexpr Milli chance_to_blame_any_anchor = 60;
constexpr std::int64_t effort_between_asking = 20'000;

class Search {
public:
    Search(Job& job, const ResolvedParams& resolved, const LevelGraph& graph, std::span<const ResolvedPin> pins,
           std::int64_t budget)
        : job_(job),
          resolved_(resolved),
          graph_(graph),
          pins_(pins),
          budget_(budget),
          rng_(job.stream()),
          placer_(resolved, graph, job.buffers<Board>(), frame(), rng_, job.trace ? &result_.log : nullptr),
          failures_(graph.rooms.size()) {
        for (const ResolvedPin& pin : pins) pinned_.push_back(graph.first_rooms[pin.node] + pin.number - 1);
    }

    SearchResult run() {
        std::int64_t allowance = first_effort_per_room * count_of(graph_.rooms);
        while (!attempt(std::min(placer_.effort + allowance, budget_))) {
            if (placer_.effort >= budget_ || job_.cancelled()) return give_up();
            ++result_.restarts;
            allowance += allowance / 8;
            for (std::int32_t room = 0; room < count_of(graph_.rooms); ++room) {
                if (is_placed(room)) placer_.remove(room);
            }
            placer_.update_limits();
        }
        return finish(std::move(placer_.layout));
    }

private:
    /// A pin's place is counted from the level's top-left corner, so with pins that corner is fixed.
    Rect frame() const {
        const Params& params = resolved_.params;
        if (pins_.empty()) return Board::area;
        return {Board::area.x, Board::area.y, params.max_width > 0 ? params.max_width : Board::area.width,
                params.max_height > 0 ? params.max_height : Board::area.height};
    }

    bool is_placed(std::int32_t room) const { return placer_.layout.rooms[room].shape != nullptr; }
    bool is_pinned(std::int32_t room) const { return plan_.positions[room] < count_of(pins_); }
    const Plan::Step& step_of(std::int32_t room) const { return plan_.steps[plan_.positions[room]]; }

    bool place(std::int32_t position) {
        const Plan::Step& step = plan_.steps[position];
        if (!is_pinned(step.room))
            return placer_.place(step, plan_.anchors_of(step),
                                 std::min(most_patience, patience_per_failure * failures_[step.room]));
        return placer_.place_pinned(step, plan_.anchors_of(step), pins_[position].shape,
                                    pins_[position].origin + Board::area.origin());
    }

    bool attempt(std::int64_t until) {
        plan_ = make_plan(resolved_, graph_, pinned_, rng_);
        placer_.effort += count_of(graph_.rooms) * (1 + (count_of(graph_.passages) + 1 - count_of(graph_.rooms)) / 4);
        result_.log = {};
        placer_.look_ahead = look_aheads[result_.restarts % look_aheads.size()];
        std::ranges::fill(failures_, 0);
        for (std::int32_t position = 0; position < count_of(plan_.steps);) {
            if (is_placed(plan_.steps[position].room) || place(position)) {
                ++position;
                continue;
            }
            note_failure(plan_.steps[position]);
            // A pinned room has only one place, so only other passages for the pins before it can help.
            if (placer_.effort >= until || is_pinned(plan_.steps[position].room) || is_cancelled()) return false;
            const std::int32_t before = std::exchange(position, step_back(plan_.steps[position].room));
            placer_.effort += (before - position) / 16;
        }
        return true;
    }

    bool is_cancelled() {
        if (placer_.effort < next_asking_) return false;
        next_asking_ = placer_.effort + effort_between_asking;
        return job_.cancelled();
    }

    /// For a room on a branch: another branch of the room that it grows from, which may have taken its space.
    std::optional<std::int32_t> draw_sibling(std::int32_t stuck) {
        const Plan::Step& step = step_of(stuck);
        if (step.anchor_count != 1 || step.target >= 0 || !rng_.chance(chance_to_blame_a_sibling)) return std::nullopt;
        const std::int32_t parent = graph_.passages[plan_.anchors_of(step)[0]].other_end(stuck);
        const std::int32_t passage = graph_.passages_of(parent)[rng_.below(graph_.degree(parent))];
        const std::int32_t sibling = graph_.passages[passage].other_end(parent);
        const bool is_a_branch = plan_.positions[sibling] > plan_.positions[parent] && step_of(sibling).target < 0;
        return is_a_branch && is_placed(sibling) && !is_pinned(sibling) ? std::optional(sibling) : std::nullopt;
    }

    /// Usually the room that it grows from. It is `stuck` itself when only pinned rooms come before.
    std::int32_t draw_ancestor(std::int32_t stuck) {
        const Milli further =
            std::min(most_chance_to_go_further,
                     first_chance_to_go_further + (step_of(stuck).starts_a_long_branch() ? added_chance_on_a_long_branch
                                                                                         : added_chance_per_failure) *
                                                      failures_[stuck]);
        std::int32_t oldest = stuck;
        do {
            const std::span<const std::int32_t> anchors = plan_.anchors_of(step_of(oldest));
            if (anchors.empty()) break;
            const bool blames_any = anchors.size() > 1 && rng_.chance(chance_to_blame_any_anchor);
            const std::int32_t by = anchors[blames_any ? rng_.below(count_of(anchors)) : 0];
            const std::int32_t before = graph_.passages[by].other_end(oldest);
            if (is_pinned(before)) break;
            oldest = before;
        } while (rng_.chance(further));
        return oldest;
    }

    /// Takes out one room, and all that grew from it. Returns the position to go on from.
    std::int32_t step_back(std::int32_t stuck) {
        ++result_.steps_back;
        ++failures_[stuck];
        const std::optional<std::int32_t> sibling = draw_sibling(stuck);
        const std::int32_t oldest = sibling ? *sibling : draw_ancestor(stuck);
        if (oldest == stuck) return plan_.positions[stuck];

        removed_.assign(1, oldest);
        placer_.remove(oldest);
        for (std::size_t next = 0; next < removed_.size(); ++next) {
            const std::int32_t room = removed_[next];
            for (const std::int32_t id : graph_.passages_of(room)) {
                const std::int32_t other = graph_.passages[id].other_end(room);
                if (!is_placed(other) || plan_.positions[other] < plan_.positions[room]) continue;
                placer_.remove(other);
                removed_.push_back(other);
            }
        }
        placer_.update_limits();
        if (job_.trace) {
            SearchLog::Event event{SearchLog::Event::Kind::Removed, stuck};
            event.removed = removed_;
            result_.log.add(std::move(event));
        }
        return std::min(plan_.positions[oldest], plan_.positions[stuck]);
    }

    /// Only a search that has run long keeps count, since most never need to explain themselves.
    void note_failure(const Plan::Step& step) {
        if (placer_.effort < budget_ / 2) return;
        records_.resize(graph_.rooms.size());
        Record& record = records_[step.room];
        ++record.failures;
        for (std::size_t i = 0; i < rejection_count; ++i) record.stuck.rejections[i] += placer_.rejections[i];
        const std::vector<PlacedRoom>& rooms = placer_.layout.rooms;
        if (plan_.positions[step.room] <= record.furthest) return;
        record.furthest = plan_.positions[step.room];
        record.stuck.room = step.room;
        record.stuck.cycle_target = step.target;
        record.stuck.neighbours.clear();
        for (const std::int32_t id : plan_.anchors_of(step))
            record.stuck.neighbours.push_back(graph_.passages[id].other_end(step.room));
        if (record.furthest <= furthest_position_) return;
        furthest_position_ = record.furthest;
        furthest_ = placer_.layout;
        placer_.effort += count_of(rooms);
    }

    SearchResult give_up() {
        if (records_.empty()) {
            result_.stuck = StuckRoom{};
            return finish(std::move(placer_.layout));
        }
        // A room that is missing from the furthest layout comes before one that did find a place there.
        const auto rank = [&](const Record& record) {
            return std::pair(record.failures > 0 && !furthest_.rooms[record.stuck.room].shape, record.failures);
        };
        result_.stuck = std::ranges::max_element(records_, {}, rank)->stuck;
        return finish(std::move(furthest_));
    }

    SearchResult finish(Layout layout) {
        const Rect bounds = layout.bounds();
        const Point corner = pins_.empty() || bounds.empty() ? bounds.origin() : Board::area.origin();
        layout.move(corner * -1);
        for (SearchLog::Event& event : result_.log.events) {
            event.place.origin = event.place.origin - corner;
            for (auto& [id, route] : event.routes) route = route.moved(corner * -1);
        }
        result_.size = bounds.end() - corner;
        result_.layout = std::move(layout);
        result_.used_pins = !pins_.empty();
        return std::move(result_);
    }

    struct Record {
        StuckRoom stuck;
        std::int64_t failures = 0;
        std::int32_t furthest = -1;  ///< The latest position in a plan at which the room has failed.
    };

    Job& job_;
    const ResolvedParams& resolved_;
    const LevelGraph& graph_;
    std::span<const ResolvedPin> pins_;
    std::vector<std::int32_t> pinned_;  ///< The room of each pin.
    std::int64_t budget_;
    std::int64_t next_asking_ = effort_between_asking;
    Rng rng_;
    SearchResult result_;
    Placer placer_;
    Plan plan_;
    std::vector<std::int32_t> failures_;  ///< Of each room, in this attempt.
    std::vector<std::int32_t> removed_;
    std::vector<Record> records_;
    Layout furthest_;
    std::int32_t furthest_position_ = -1;
};

bool has_every_pin(const Layout& layout, const LevelGraph& graph, std::span<const ResolvedPin> pins) {
    return std::ranges::all_of(pins, [&](const ResolvedPin& pin) {
        const PlacedRoom& room = layout.rooms[graph.first_rooms[pin.node] + pin.number - 1];
        return room.origin == pin.origin && room.shape->template_index == pin.shape->template_index &&
               room.shape->variant == pin.shape->variant && room.shape->orientation == pin.shape->orientation;
    });
}

}  // namespace

SearchResult find_layout(Job& job, const ResolvedParams& resolved, const LevelGraph& graph) {
    // The seed's own layout comes first, so that pinning a room where it stands changes nothing.
    SearchResult own = Search(job, resolved, graph, {}, most_search_effort).run();
    if (resolved.pins.empty() || job.cancelled() || (!own.stuck && has_every_pin(own.layout, graph, resolved.pins)))
        return own;
    return Search(job, resolved, graph, resolved.pins, most_search_effort / 2).run();
}

}  // namespace stagesmith::flow
