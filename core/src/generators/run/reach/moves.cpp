#include "generators/run/reach/moves.hpp"

#include "generators/run/reach/flight.hpp"

namespace stagesmith::run {
namespace {

/// Real rooms have a handful within one jump. The limit only bounds the work on a room of hundreds of ledges.
constexpr std::size_t most_apexes = 32;
constexpr std::int64_t most_effort = 60'000'000;
constexpr std::size_t most_moves = 400'000;

/// Jump heights to try, the highest first: the full jump, each one that just touches a ceiling or just clears a ledge
/// nearby, and no jump at all. Between two of them, the same obstacles come in the same order.
void choose_apexes(const Terrain& terrain, const Surface& from, std::vector<Milli>& apexes) {
    const Movement& movement = terrain.movement;
    const Milli reach = carry(movement, movement.max_rise, -movement.max_drop);
    apexes = {movement.max_rise, 0};
    const auto add = [&](Milli y) {
        if (y > from.y && y < from.y + movement.max_rise) apexes.push_back(y - from.y);
    };
    for (const Platform& platform : terrain.room.platforms) {
        if (platform.x > from.right + reach || platform.x + platform.width < from.left - reach) continue;
        add(platform.top());
        if (platform.blocks()) add(platform.y - movement.body_height);
        // Staying just under a one-way platform is the way not to land on it.
        if (platform.kind == PlatformKind::OneWay) add(platform.top() - 1);
    }
    std::sort(apexes.begin(), apexes.end(), std::greater());
    apexes.erase(std::unique(apexes.begin(), apexes.end()), apexes.end());
    if (apexes.size() <= most_apexes) return;
    for (std::size_t i = 0; i < most_apexes; ++i) apexes[i] = apexes[i * (apexes.size() - 1) / (most_apexes - 1)];
    apexes.resize(most_apexes);
}

/// Whether two holds of one ladder, on neighbouring levels, have a free way between them.
bool can_climb(const Terrain& terrain, const Surface& lower, const Surface& upper, std::int32_t band) {
    const std::vector<Stretch>& corridors = terrain.levels[band].free_above;
    return std::any_of(corridors.begin(), corridors.end(), [&](Stretch free) {
        return std::max({free.left, lower.left, upper.left}) <= std::min({free.right, lower.right, upper.right});
    });
}

class MoveFinder {
public:
    explicit MoveFinder(const Terrain& terrain)
        : terrain_(terrain), surfaces_(terrain.surfaces), flight_(terrain), latest_(surfaces_.size(), -1) {}

    std::optional<std::vector<Move>> find() {
        for (std::int32_t from = 0; from < count_of(surfaces_); ++from) {
            if (surfaces_[from].on_ladder) add_climbs(from);
            if (terrain_.movement.model == ReachModel::Arc) {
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
                if (surfaces_[to].platform == hold.platform &&
                    can_climb(terrain_, hold, surfaces_[to], std::min(level, next)))
                    add({from, to, Move::Kind::Climb});
            }
        }
    }

    void add_within_limits(std::int32_t from) {
        const Surface& start = surfaces_[from];
        for (std::int32_t to = 0; to < count_of(surfaces_); ++to) {
            const Surface& end = surfaces_[to];
            const Demand demand = terrain_.plain_demand(start, end);
            if (end.platform == start.platform || demand.margin() < 0) continue;
            if (terrain_.gap(start, end) > 0 || end.y > start.y) {
                add({from, to, Move::Kind::Jump, terrain_.movement.max_rise, demand});
            } else {
                add({from, to, end.y == start.y ? Move::Kind::Walk : Move::Kind::Fall, 0, demand});
            }
        }
    }

    void add_flights(std::int32_t from) {
        const Surface& start = surfaces_[from];
        choose_apexes(terrain_, start, apexes_);
        for (const Milli apex : apexes_) {
            for (const Flight::Landing& landing : flight_.fly(start, apex)) {
                const Surface& end = surfaces_[landing.surface];
                if (landing.surface == from || terrain_.plain_demand(start, end).margin() < 0) continue;
                // The highest jump that works gives the margin. Where no jump is needed at all, that is the move.
                if (!existing(from, landing.surface))
                    add({from, landing.surface, Move::Kind::Jump, apex, arc_demand(terrain_, start, end, apex)});
                Move& move = *existing(from, landing.surface);
                if (apex > 0 || move.kind == Move::Kind::Climb) continue;
                move.apex = 0;
                move.kind = end.y == start.y ? Move::Kind::Walk : Move::Kind::Fall;
            }
        }
    }

    const Terrain& terrain_;
    const std::vector<Surface>& surfaces_;
    Flight flight_;
    std::vector<Milli> apexes_;
    std::vector<std::int32_t> latest_;  ///< The last move to each surface.
    std::vector<Move> moves_;
};

}  // namespace

Demand arc_demand(const Terrain& terrain, const Surface& from, const Surface& to, Milli apex) {
    const Demand plain = terrain.plain_demand(from, to);
    // Against a wall or a hazard, the body's own width is part of the way.
    const Milli way = std::max(to.left - from.right, from.left - to.right);
    if (way <= 0 || to.y - from.y > apex) return plain;
    const Demand carried{Demand::Kind::Carry, way + terrain.movement.body_width,
                         carry(terrain.movement, apex, to.y - from.y)};
    return carried.margin() < plain.margin() && plain.margin() >= 0 ? carried : plain;
}

std::optional<std::vector<Move>> find_moves(const Terrain& terrain) {
    if (terrain.too_intricate) return std::nullopt;
    return MoveFinder(terrain).find();
}

}  // namespace stagesmith::run
