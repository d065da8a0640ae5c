#include "platformer/miss/miss.hpp"
#include "platformer/surface_search.hpp"

#include <limits>
#include <set>

namespace stagesmith::run {
namespace {

/// What a missing move costs beside its shortfall, so that one near miss is preferred to several.
constexpr std::int64_t miss_cost = 200;
/// An obstacle has no shortfall to measure. It counts as this much, plus the distance past it.
constexpr std::int64_t obstacle_cost = 800;
/// Bounds the work of trying moves with a stronger jump. Past it, the search takes the numbers on trust.
constexpr std::int64_t most_trial_effort = 3'000'000;

/// Dijkstra's algorithm over every pair of surfaces, where a move that exists is free. A move that falls short by its
/// numbers is tried with a stronger jump when the search is about to use it, and costs more if it is still blocked.
class MissSearch {
public:
    MissSearch(const Terrain& terrain, const std::vector<Move>& moves)
        : terrain_(terrain),
          surfaces_(terrain.surfaces),
          moves_(moves),
          known_(surfaces_.size(), moves),
          arrivals_(surfaces_.size()) {}

    std::optional<Miss> run(std::span<const std::int32_t> starts, std::span<const std::int32_t> goals) {
        for (const std::int32_t start : starts) arrivals_[start].cost = 0;
        for (std::int32_t at = cheapest(); at >= 0; at = cheapest()) {
            if (turns_out_blocked(at)) continue;
            arrivals_[at].settled = true;
            if (std::find(goals.begin(), goals.end(), at) != goals.end()) return first_miss_on_way_to(at);
            leave(at);
        }
        return std::nullopt;
    }

private:
    static constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();

    struct Arrival {
        std::int64_t cost = unreached;
        std::int32_t from = -1;
        bool is_missing = false;
        bool settled = false;
    };

    std::int32_t cheapest() const {
        std::int32_t best = -1;
        std::int64_t least = unreached;
        for (std::int32_t id = 0; id < count_of(arrivals_); ++id) {
            if (arrivals_[id].settled || arrivals_[id].cost >= least) continue;
            best = id;
            least = arrivals_[id].cost;
        }
        return best;
    }

    std::int64_t cost_of_missing(std::int32_t from, std::int32_t to) const {
        const Movement& movement = terrain_.movement;
        const Surface& start = surfaces_[from];
        const Surface& end = surfaces_[to];
        const std::int64_t past_obstacle =
            obstacle_cost + std::max(0, sideways_between(start, end)) + std::abs(end.y - start.y);
        const Milli margin = open_air_demand(movement, start, end).margin();
        if (margin >= 0) return past_obstacle;
        // An obstacle may split a ledge, and then its far part is further than the ledge itself.
        const Milli way = std::max(sideways_between(start, end) + movement.body_width, gap_between(start, end));
        const std::int32_t jumps = 1 + movement.air_jumps;
        const Milli across = std::max(0, way - jumps * movement.max_gap - movement.dash_distance);
        const Milli upright =
            std::max({0, end.y - start.y - jumps * movement.max_rise, lowest_safe_height(movement, start.y) - end.y});
        // The square keeps one impossible leap from looking nearer than two narrow misses.
        const std::int64_t shortfall = std::max(-margin, across + upright);
        return miss_cost + shortfall + squared(shortfall) / one + (blocked_.contains({from, to}) ? past_obstacle : 0);
    }

    void offer(std::int32_t from, std::int32_t to, bool is_missing) {
        const std::int64_t so_far = arrivals_[from].cost;
        if (arrivals_[to].settled || arrivals_[to].cost <= so_far || surfaces_[to].on_spring) return;
        const std::int64_t cost = so_far + (is_missing ? cost_of_missing(from, to) : 0);
        if (cost < arrivals_[to].cost) arrivals_[to] = {cost, from, is_missing};
    }

    void leave(std::int32_t from) {
        for (const std::int32_t id : known_.leaving(from)) offer(from, moves_[id].to, false);
        for (std::int32_t to = 0; to < count_of(arrivals_); ++to) offer(from, to, true);
    }

    /// When it does, the surface's cost is worked out again.
    bool turns_out_blocked(std::int32_t to) {
        const std::int32_t from = arrivals_[to].from;
        if (!arrivals_[to].is_missing || effort_ > most_trial_effort || blocked_.contains({from, to})) return false;
        const Movement stronger = jump_for_open_air(terrain_.movement, surfaces_[from], surfaces_[to]);
        if (stronger == terrain_.movement || can_move(terrain_, stronger, from, to, effort_)) return false;
        blocked_.emplace(from, to);
        effort_ += 8 * count_of(arrivals_);
        arrivals_[to] = {};
        for (std::int32_t other = 0; other < count_of(arrivals_); ++other) {
            if (arrivals_[other].settled) offer(other, to, true);
        }
        return true;
    }

    std::optional<Miss> first_miss_on_way_to(std::int32_t goal) const {
        std::int32_t first = -1;
        for (std::int32_t at = goal; at >= 0; at = arrivals_[at].from) first = arrivals_[at].is_missing ? at : first;
        if (first < 0) return std::nullopt;
        return explain_miss(terrain_, arrivals_[first].from, first);
    }

    const Terrain& terrain_;
    const std::vector<Surface>& surfaces_;
    const std::vector<Move>& moves_;
    SurfaceSearch known_;
    std::vector<Arrival> arrivals_;
    std::set<std::pair<std::int32_t, std::int32_t>> blocked_;
    std::int64_t effort_ = 0;
};

}  // namespace

std::optional<Miss> nearest_miss(const Terrain& terrain, const std::vector<Move>& moves,
                                 std::span<const std::int32_t> starts, std::span<const std::int32_t> goals) {
    return MissSearch(terrain, moves).run(starts, goals);
}

}  // namespace stagesmith::run
