#include "platformer/moves/moves.hpp"

#include "platformer/moves/air_search.hpp"

namespace stagesmith::run {
namespace {

/// Real rooms have a handful within one jump. The limit only bounds the work on a room of hundreds of ledges.
constexpr std::size_t most_apexes = 32;
constexpr std::int64_t most_effort = 60'000'000;
/// Enough for every move of a few legs. It is used only to explain a miss, and to try remedies.
constexpr std::int64_t most_effort_for_one_move = 60'000;
constexpr std::size_t most_moves = 400'000;

/// Jump heights to try, the highest first: the full jump, each one that just touches a ceiling or just clears a ledge
/// nearby, and no jump at all. Between two of them, the same obstacles come in the same order.
void choose_apexes(const Outline& outline, const Movement& movement, const Surface& from, std::vector<Milli>& apexes) {
    const Milli reach = carry(movement, movement.max_rise, movement.fatal_falls ? -movement.max_drop : -from.y);
    apexes = {movement.max_rise, 0};
    const auto add = [&](std::span<const HorizontalEdge> edges, Milli below) {
        for (const HorizontalEdge edge : edges) {
            const Milli apex = edge.y - below - from.y;
            if (apex > 0 && apex < movement.max_rise && edge.left <= from.right + reach &&
                edge.right >= from.left - reach)
                apexes.push_back(apex);
        }
    };
    for (const auto* tops : {&outline.ledges, &outline.obstacle_tops, &outline.ladder_tops}) add(*tops, 0);
    add(outline.obstacle_bottoms, movement.body_height);
    // Staying just under a one-way platform is the way not to land on it.
    add(outline.one_way_tops, 1);
    add(outline.moving_tops, 1);
    std::sort(apexes.begin(), apexes.end(), std::greater());
    apexes.erase(std::unique(apexes.begin(), apexes.end()), apexes.end());
    if (apexes.size() <= most_apexes) return;
    for (std::size_t i = 0; i < most_apexes; ++i) apexes[i] = apexes[i * (apexes.size() - 1) / (most_apexes - 1)];
    apexes.resize(most_apexes);
}

/// Whether a jump that lands counts as a move.
bool is_allowed(const Terrain& terrain, const Movement& movement, const Surface& from, const Surface& to) {
    return !from.on_spring && plain_demand(movement, from, to).margin() >= 0 &&
           can_time_landing(terrain, from.progress >= 0 ? from.platform : -1, to);
}

/// Whether a ladder and a free way lead from one hold to another on the next level. `band` is the lower level.
bool can_climb(const Terrain::Level& band, const Surface& a, const Surface& b) {
    const Stretch both{std::max(a.left, b.left), std::min(a.right, b.right)};
    if (!a.on_ladder || !b.on_ladder || both.left > both.right) return false;
    for (const Stretch ladder : band.ladders_above) {
        for (const Stretch free : band.free_above) {
            if (std::max({both.left, ladder.left, free.left}) <= std::min({both.right, ladder.right, free.right}))
                return true;
        }
    }
    return false;
}

/// Lowers one value of a jump that works by hundredths, as far as `least`, and returns the last that still works.
template <class Works>
Milli least_that_works(Movement jump, Milli Movement::* value, Milli least, Works works) {
    constexpr Milli step = 10;
    const Milli start = jump.*value;
    std::int32_t working = 0;
    std::int32_t failing = (start - least) / step + 1;
    // The furthest is tried first, as it nearly always works.
    for (std::int32_t steps = failing - 1; failing - working > 1; steps = (working + failing) / 2) {
        jump.*value = start - steps * step;
        (works(jump) ? working : failing) = steps;
    }
    return start - working * step;
}

class MoveFinder {
public:
    MoveFinder(const Terrain& terrain, const Movement& movement)
        : terrain_(terrain),
          movement_(movement),
          surfaces_(terrain.surfaces),
          flight_(terrain, movement),
          latest_(surfaces_.size(), -1) {}

    std::optional<std::vector<Move>> find() {
        auto walk = terrain_.walks.begin();
        for (std::int32_t from = 0; from < count_of(surfaces_); ++from) {
            if (surfaces_[from].on_spring) continue;
            if (surfaces_[from].on_ladder) add_climbs(from);
            for (; walk != terrain_.walks.end() && walk->first == from; ++walk) add({from, walk->second});
            if (movement_.model == ReachModel::Arc) {
                add_flights(from);
            } else {
                add_within_limits(from);
            }
            if (flight_.effort() > most_effort || moves_.size() > most_moves) return std::nullopt;
        }
        return std::move(moves_);
    }

private:
    Move* existing(std::int32_t from, std::int32_t to) {
        return latest_[to] >= 0 && moves_[latest_[to]].from == from ? &moves_[latest_[to]] : nullptr;
    }

    void add(const Move& move) {
        latest_[move.to] = count_of(moves_);
        moves_.push_back(move);
    }

    void add_climbs(std::int32_t from) {
        const Surface& hold = surfaces_[from];
        const std::int32_t level = terrain_.level_at(hold.y);
        for (const std::int32_t next : {level - 1, level + 1}) {
            if (next < 0 || next >= count_of(terrain_.levels)) continue;
            for (std::int32_t to = terrain_.levels[next].first_surface; to < terrain_.levels[next].end_surface; ++to) {
                if (can_climb(terrain_.levels[std::min(level, next)], hold, surfaces_[to]))
                    add({from, to, Move::Kind::Climb});
            }
        }
    }

    void add_within_limits(std::int32_t from) {
        const Surface& start = surfaces_[from];
        for (std::int32_t to = 0; to < count_of(surfaces_); ++to) {
            const Surface& end = surfaces_[to];
            const Demand demand = plain_demand(movement_, start, end);
            if (end.platform == start.platform || demand.margin() < 0 || existing(from, to)) continue;
            if (gap_between(start, end) > 0 || end.y > start.y) {
                add({from, to, Move::Kind::Jump, movement_.max_rise, demand});
            } else {
                add({from, to, end.y == start.y ? Move::Kind::Walk : Move::Kind::Fall, 0, demand});
            }
        }
    }

    void add_flights(std::int32_t from) {
        const Surface& start = surfaces_[from];
        const std::int32_t first_flight = count_of(moves_);
        choose_apexes(terrain_.outline, movement_, start, apexes_);
        for (const Milli apex : apexes_) {
            for (const Flight::Landing& landing : flight_.fly(start, apex)) {
                const Surface& end = surfaces_[landing.surface];
                if (landing.surface == from || !is_allowed(terrain_, movement_, start, end)) continue;
                // The highest jump that works gives the margin. Where no jump is needed at all, that is the move.
                if (!existing(from, landing.surface))
                    add({from, landing.surface, Move::Kind::Jump, apex, arc_demand(movement_, start, end, apex)});
                Move& move = *existing(from, landing.surface);
                if (apex > 0 || latest_[landing.surface] < first_flight) continue;
                move.apex = 0;
                move.kind = end.y == start.y ? Move::Kind::Walk : Move::Kind::Fall;
            }
        }
    }

    const Terrain& terrain_;
    const Movement& movement_;
    const std::vector<Surface>& surfaces_;
    Flight flight_;
    std::vector<Milli> apexes_;
    std::vector<std::int32_t> latest_;  ///< The last move to each surface.
    std::vector<Move> moves_;
};

}  // namespace

Demand arc_demand(const Movement& movement, const Surface& from, const Surface& to, Milli apex) {
    const Demand plain = plain_demand(movement, from, to);
    // Against a wall or a hazard, the body's own width is part of the way.
    const Milli way = sideways_between(from, to);
    if (way <= 0 || to.y - from.y > apex) return plain;
    const Demand carried{Demand::Kind::Carry, way + movement.body_width, carry(movement, apex, to.y - from.y)};
    return carried.margin() < plain.margin() && plain.margin() >= 0 ? carried : plain;
}

std::optional<std::vector<Move>> find_moves(const Terrain& terrain, const Movement& movement) {
    if (terrain.too_intricate) return std::nullopt;
    return MoveFinder(terrain, movement).find();
}

bool can_jump(const Terrain& terrain, const Movement& movement, std::int32_t from, std::int32_t to,
              std::int64_t& effort) {
    const Surface& start = terrain.surfaces[from];
    if (!is_allowed(terrain, movement, start, terrain.surfaces[to])) return false;
    if (movement.model == ReachModel::Limits) return true;
    std::vector<Milli> apexes;
    choose_apexes(terrain.outline, movement, start, apexes);
    Flight flight(terrain, movement);
    const bool lands = std::any_of(apexes.begin(), apexes.end(), [&](Milli apex) {
        const std::span<const Flight::Landing> landings = flight.fly(start, apex);
        return std::any_of(landings.begin(), landings.end(),
                           [to](const auto& landing) { return landing.surface == to; });
    });
    effort += flight.effort();
    return lands;
}

bool can_move(const Terrain& terrain, const Movement& movement, std::int32_t from, std::int32_t to,
              std::int64_t& effort) {
    if (can_jump(terrain, movement, from, to, effort)) return true;
    if (!needs_air_search(terrain, movement)) return false;
    const std::vector<Milli> heights = action_heights(terrain, movement);
    AirSearch search(terrain, movement, heights);
    search.add_source(from);
    bool lands = false;
    while (!lands && search.has_work() && search.effort() < most_effort_for_one_move) {
        lands = std::ranges::any_of(search.expand(), [to](const AirSearch::Arrival& arrival) {
            return arrival.landing.surface == to && !arrival.has_one_leg;
        });
    }
    effort += search.effort();
    return lands;
}

std::vector<bool> landings_with_leeway(const Terrain& terrain, const Movement& movement, std::int32_t from,
                                       Milli leeway) {
    std::vector<bool> lands(terrain.surfaces.size());
    std::vector<Milli> apexes;
    choose_apexes(terrain.outline, movement, terrain.surfaces[from], apexes);
    Flight flight(terrain, movement);
    for (const Milli apex : apexes) {
        for (const Flight::Landing& landing : flight.fly(terrain.surfaces[from], apex, leeway))
            lands[landing.surface] = true;
    }
    return lands;
}

Demand demand_with_obstacles(const Terrain& terrain, const Move& move, std::int64_t& effort) {
    const Movement& own = terrain.movement;
    if (own.model != ReachModel::Arc || move.kind != Move::Kind::Jump || !move.legs.empty()) return move.demand;
    Demand tightest = move.demand;
    for (const auto& trial : {std::pair(&Movement::max_gap, Demand::Kind::Clearance),
                              std::pair(&Movement::max_rise, Demand::Kind::ClearanceRise)}) {
        Milli Movement::* value = trial.first;
        const Milli least = std::max(jump_limits.min, own.*value - tightest.margin());
        const Milli in_open_air = least_that_works(own, value, least, [&](const Movement& weaker) {
            return arc_demand(weaker, terrain.surfaces[move.from], terrain.surfaces[move.to],
                              std::min(move.apex, weaker.max_rise))
                       .margin() >= 0;
        });
        const Milli needed = least_that_works(own, value, in_open_air, [&](const Movement& weaker) {
            return can_jump(terrain, weaker, move.from, move.to, effort);
        });
        if (needed > in_open_air) tightest = {trial.second, needed, own.*value};
    }
    return tightest;
}

}  // namespace stagesmith::run
