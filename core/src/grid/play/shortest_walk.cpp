// What a player may do changes only at a key or a lock. So the cells are searched once from each such stop to the next
// ones, and the orders of the keys are tried on that small graph.
#include "grid/geometry.hpp"

#include <stagesmith/grid/walk.hpp>

#include <queue>
#include <set>
#include <tuple>

namespace stagesmith::grid {
namespace {

/// Pairs of a stop and a set of keys. It allows every order of about 14 keys.
constexpr std::size_t most_walk_states = 150'000;
constexpr std::size_t cells_between_cancel_checks = 1 << 16;

class WalkSearch {
public:
    WalkSearch(const WalkMap& map, Location from, Location to, const std::function<bool()>& cancelled)
        : map_(map), cancelled_(cancelled) {
        for (std::int32_t index = 0; index < map.floor_count(); ++index)
            marks_.emplace_back(map.floor(index).cells.width(), map.floor(index).cells.height());
        first_ = add_stop(from);
        last_ = add_stop(to);
        for (std::int32_t index = 0; index < map.floor_count(); ++index) add_stops_of_floor(index);
    }

    /// With `is_greedy`, a walk with more keys always goes first.
    WalkSolution search(const KeyRing& keys, bool is_greedy) {
        using Entry = std::tuple<std::int32_t, std::int64_t, std::int32_t, std::int32_t>;  // Rank, steps, parent, stop.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
        std::vector<State> states;
        std::set<std::pair<std::int32_t, KeyRing>> settled;
        for (waiting.emplace(0, 0, -1, first_); !waiting.empty();) {
            const auto [rank, steps, parent, stop] = waiting.top();
            waiting.pop();
            State state{stop, parent, parent < 0 ? keys : states[parent].keys};
            state.keys.add(stops_[stop].keys);
            if (!settled.emplace(stop, state.keys).second) continue;
            states.push_back(state);
            if (stop == last_) return solution_of(states, is_greedy);
            for (const Leg& leg : legs_from(stop)) {
                KeyRing held = state.keys;
                held.add(stops_[leg.to].keys);
                if (state.keys.opens(stops_[leg.to].lock) && !settled.contains({leg.to, held}))
                    waiting.emplace(is_greedy ? -state.keys.count() : 0, steps + leg.steps, count_of(states) - 1,
                                    leg.to);
            }
            if (states.size() == most_walk_states || is_cancelled()) return {WalkSolution::Kind::GaveUp};
        }
        return {WalkSolution::Kind::Impossible};
    }

private:
    static constexpr std::uint8_t is_a_stop = 1;
    static constexpr std::uint8_t is_visited = 2;

    struct Leg {
        std::int32_t to = 0;
        std::int32_t steps = 0;
    };

    struct Stop {
        Location at;
        KeyRing keys;
        std::uint8_t lock = 0;
        std::optional<std::vector<Leg>> legs{};
    };

    struct State {
        std::int32_t stop = 0;
        std::int32_t parent = -1;
        KeyRing keys;
    };

    struct Visit {
        Location at;
        std::int32_t parent = -1;
        std::int32_t steps = 0;
        Facing direction = Facing::North;  ///< Of the step from the parent.
    };

    bool is_cancelled() const { return cancelled_ && cancelled_(); }
    std::uint8_t& mark_of(Location at) { return marks_[at.floor][at.cell]; }
    std::pair<std::int32_t, std::int32_t> rank_of(Location at) const {
        return {at.floor, marks_[at.floor].index(at.cell)};
    }

    std::int32_t add_stop(Location at) {
        const auto [entry, is_new] = stop_ids_.try_emplace(rank_of(at), count_of(stops_));
        if (is_new) stops_.push_back({at, map_.keys_at(at)});
        mark_of(at) = is_a_stop;
        return entry->second;
    }

    void add_stops_of_floor(std::int32_t index) {
        for (const Entity& entity : map_.floor(index).entities) {
            if (entity.type == EntityType::Key) add_stop({index, entity.cell});
        }
        for (const Doorway& doorway : map_.floor(index).doorways) {
            if (doorway.lock == 0) continue;
            every_key_.add(doorway.lock);
            for_each_cell(doorway.area, [&](Point cell) {
                const std::int32_t stop = add_stop({index, cell});
                stops_[stop].lock = doorway.lock;
            });
        }
    }

    /// Breadth first, and not past any other stop.
    std::vector<Visit> flood_from(std::int32_t stop) {
        std::vector<Visit> visits{{stops_[stop].at}};
        mark_of(stops_[stop].at) |= is_visited;
        for (std::size_t next = 0; next < visits.size(); ++next) {
            const Visit visit = visits[next];
            if (next > 0 && (mark_of(visit.at) & is_a_stop) != 0) continue;
            if ((next + 1) % cells_between_cancel_checks == 0 && is_cancelled()) break;
            for (const Facing direction : all_facings) {
                const Location to = map_.step(visit.at, direction, every_key_).to;
                if ((mark_of(to) & is_visited) != 0) continue;
                mark_of(to) |= is_visited;
                visits.push_back({to, static_cast<std::int32_t>(next), visit.steps + 1, direction});
            }
        }
        for (const Visit& visit : visits) mark_of(visit.at) &= is_a_stop;
        return visits;
    }

    const std::vector<Leg>& legs_from(std::int32_t stop) {
        std::optional<std::vector<Leg>>& legs = stops_[stop].legs;
        if (legs) return *legs;
        legs.emplace();
        for (const Visit& visit : flood_from(stop)) {
            if (visit.steps > 0 && mark_of(visit.at) == is_a_stop)
                legs->push_back({stop_ids_.at(rank_of(visit.at)), visit.steps});
        }
        return *legs;
    }

    /// The walk to the last of the states.
    WalkSolution solution_of(const std::vector<State>& states, bool is_greedy) {
        WalkSolution solution{is_greedy ? WalkSolution::Kind::Unproven : WalkSolution::Kind::Shortest};
        solution.keys = states.back().keys;
        for (const State* state = &states.back(); state->parent >= 0; state = &states[state->parent]) {
            const std::vector<Visit> visits = flood_from(states[state->parent].stop);
            auto visit = std::ranges::find(visits, stops_[state->stop].at, &Visit::at);
            if (visit == visits.end()) return {WalkSolution::Kind::GaveUp};
            for (; visit->parent >= 0; visit = visits.begin() + visit->parent)
                solution.steps.push_back(visit->direction);
        }
        std::ranges::reverse(solution.steps);
        return solution;
    }

    const WalkMap& map_;
    const std::function<bool()>& cancelled_;
    std::vector<Grid<std::uint8_t>> marks_;
    std::vector<Stop> stops_;
    std::map<std::pair<std::int32_t, std::int32_t>, std::int32_t> stop_ids_;
    KeyRing every_key_;
    std::int32_t first_ = 0;
    std::int32_t last_ = 0;
};

}  // namespace

WalkSolution find_shortest_walk(const WalkMap& map, Location from, const KeyRing& keys, Location to,
                                const std::function<bool()>& cancelled) {
    if (!map.is_walkable(from) || !map.is_walkable(to)) return {WalkSolution::Kind::Impossible};
    WalkSearch walks(map, from, to, cancelled);
    WalkSolution solution = walks.search(keys, false);
    return solution.kind == WalkSolution::Kind::GaveUp ? walks.search(keys, true) : solution;
}

}  // namespace stagesmith::grid
