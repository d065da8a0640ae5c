#include "platformer/miss.hpp"
#include "platformer/room_shape.hpp"

#include <stagesmith/base/text.hpp>

#include <map>

namespace stagesmith::run {
namespace {

using Ids = std::vector<std::int32_t>;

/// Each explanation looks at every pair of surfaces, so a room of more surfaces than this gets only one.
constexpr std::size_t most_surfaces_to_explain_all = 200;
constexpr std::size_t most_traps_explained = 8;
/// Past this, a route's further margins are those of open air.
constexpr std::int64_t most_margin_effort = 3'000'000;

/// Breadth-first searches along the moves, or against them.
class SurfaceSearch {
public:
    struct Found {
        Ids depths;
        Ids arrivals;  ///< The move that first reached each surface, or -1.

        /// The nearest of `goals` that was reached, or -1.
        std::int32_t nearest(std::span<const std::int32_t> goals) const {
            std::int32_t best = -1;
            for (const std::int32_t goal : goals) {
                if (depths[goal] >= 0 && (best < 0 || depths[goal] < depths[best])) best = goal;
            }
            return best;
        }
    };

    SurfaceSearch(const Terrain& terrain, std::span<const Move> moves, bool backwards)
        : moves_(moves), backwards_(backwards), leaving_(terrain.surfaces.size()) {
        for (std::int32_t id = 0; id < count_of(moves_); ++id)
            leaving_[backwards ? moves_[id].to : moves_[id].from].push_back(id);
    }

    template <class Allowed>
    Found search(const Ids& starts, Allowed allowed) const {
        Found found{Ids(leaving_.size(), -1), Ids(leaving_.size(), -1)};
        Ids queue = starts;
        for (const std::int32_t start : starts) found.depths[start] = 0;
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (const std::int32_t id : leaving_[queue[head]]) {
                const std::int32_t next = backwards_ ? moves_[id].from : moves_[id].to;
                if (found.depths[next] >= 0 || !allowed(moves_[id])) continue;
                found.depths[next] = found.depths[queue[head]] + 1;
                found.arrivals[next] = id;
                queue.push_back(next);
            }
        }
        return found;
    }

private:
    std::span<const Move> moves_;
    bool backwards_;
    std::vector<Ids> leaving_;
};

bool any_move(const Move& /*move*/) {
    return true;
}

/// Finds the widest margin at which a goal can still be reached, and the shortest route that keeps it.
void find_route(RoomCheck& check, const SurfaceSearch& searcher, const Ids& starts, const Ids& goals) {
    check.route.clear();
    check.tightest = {};
    std::vector<Milli> margins{Demand::unlimited};
    for (const Move& move : check.moves) margins.push_back(move.demand.margin());
    std::sort(margins.begin(), margins.end(), std::greater());
    const auto search_with = [&](Milli least) {
        return searcher.search(starts, [least](const Move& move) { return move.demand.margin() >= least; });
    };
    const auto widest = std::partition_point(margins.begin(), margins.end(),
                                             [&](Milli least) { return search_with(least).nearest(goals) < 0; });

    const SurfaceSearch::Found found = search_with(*widest);
    for (std::int32_t at = found.nearest(goals); found.arrivals[at] >= 0; at = check.moves[found.arrivals[at]].from) {
        check.route.push_back(found.arrivals[at]);
        const Demand demand = check.moves[found.arrivals[at]].demand;
        if (demand.margin() <= check.tightest.margin()) check.tightest = demand;
    }
    std::reverse(check.route.begin(), check.route.end());
}

/// As find_route(), with margins that count obstacles. That is costly, so it is done only for moves on the route.
void find_route_past_obstacles(RoomCheck& check, const Terrain& terrain, const SurfaceSearch& searcher,
                               const Ids& starts, const Ids& goals) {
    std::vector<bool> is_exact(check.moves.size());
    std::int64_t effort = 0;
    for (bool has_changed = true; has_changed;) {
        find_route(check, searcher, starts, goals);
        effort += count_of(check.moves);
        has_changed = false;
        for (const std::int32_t id : check.route) {
            if (is_exact[id] || effort > most_margin_effort) continue;
            is_exact[id] = true;
            const Demand demand = demand_with_obstacles(terrain, check.moves[id], effort);
            has_changed = has_changed || demand.margin() != check.moves[id].demand.margin();
            check.moves[id].demand = demand;
        }
    }
}

void find_traps(RoomCheck& check, const Terrain& terrain, const Ids& goals) {
    const Ids ways_out = SurfaceSearch(terrain, check.moves, true).search(goals, any_move).depths;
    for (std::int32_t id = 0; id < count_of(check.surfaces); ++id) {
        if (check.depths[id] >= 0 && ways_out[id] < 0) check.trap_surfaces.push_back(id);
    }
    for (std::int32_t index = 0; index < count_of(terrain.room.platforms); ++index) {
        const auto is_on_it = [&](std::int32_t id) {
            return terrain.bears(terrain.room.platforms[index], check.surfaces[id]);
        };
        if (std::any_of(check.trap_surfaces.begin(), check.trap_surfaces.end(), is_on_it)) check.traps.push_back(index);
    }
}

void report_traps(RoomCheck& check, const Terrain& terrain, const Ids& exits) {
    std::map<std::int32_t, std::int32_t> first_surfaces;  // By platform.
    for (const std::int32_t id : check.trap_surfaces) first_surfaces.emplace(check.surfaces[id].platform, id);
    std::size_t to_explain = check.surfaces.size() < most_surfaces_to_explain_all ? most_traps_explained : 1;
    for (const auto& [platform, surface] : first_surfaces) {
        std::optional<Miss> way_out;
        if (to_explain > 0) {
            way_out = nearest_miss(terrain, check.moves, Ids{surface}, exits);
            --to_explain;
        }
        check.problems.push_back(trapped(terrain, platform, way_out));
    }
}

/// The least `max_drop` that gets the player across a room that cannot be crossed, if a longer fall is all it takes.
std::optional<Milli> drop_that_crosses(const Terrain& terrain, const Ids& entries, const Ids& exits) {
    const std::vector<Surface>& surfaces = terrain.surfaces;
    Movement movement = terrain.movement;
    movement.max_drop = surfaces.back().y - surfaces.front().y;
    if (movement.max_drop <= terrain.movement.max_drop) return std::nullopt;
    std::optional<std::vector<Move>> moves = find_moves(terrain, movement);
    if (!moves) return std::nullopt;
    const auto drop_of = [&](const Move& move) { return surfaces[move.from].y - surfaces[move.to].y; };
    const auto crosses_with = [&](Milli drop) {
        const auto is_safe = [&](const Move& move) { return move.kind == Move::Kind::Climb || drop_of(move) <= drop; };
        return SurfaceSearch(terrain, *moves, false).search(entries, is_safe).nearest(exits) >= 0;
    };
    std::vector<Milli> drops;
    for (const Move& move : *moves) {
        if (drop_of(move) > terrain.movement.max_drop) drops.push_back(drop_of(move));
    }
    std::sort(drops.begin(), drops.end());
    const auto least =
        std::partition_point(drops.begin(), drops.end(), [&](Milli drop) { return !crosses_with(drop); });
    if (least == drops.end()) return std::nullopt;

    // The jump heights that are tried depend on the drop, so the answer is checked with that very value.
    movement.max_drop = *least;
    moves = find_moves(terrain, movement);
    return moves && crosses_with(*least) ? std::optional(*least) : std::nullopt;
}

void search(RoomCheck& check, const Terrain& terrain) {
    const Ids entries = find_supports(terrain, Part::Entry, check.problems);
    const Ids exits = find_supports(terrain, Part::Exit, check.problems);
    const SurfaceSearch searcher(terrain, check.moves, false);
    const SurfaceSearch::Found found = searcher.search(entries, any_move);
    check.depths = found.depths;
    check.reachable = found.nearest(exits) >= 0;

    if (check.reachable) {
        find_route_past_obstacles(check, terrain, searcher, entries, exits);
        find_traps(check, terrain, exits);
        report_traps(check, terrain, exits);
        const auto needs_more_than = [&](auto allowed) { return searcher.search(entries, allowed).nearest(exits) < 0; };
        check.requires_jump = needs_more_than([](const Move& move) { return move.kind != Move::Kind::Jump; });
        const Milli ground = check.surfaces[entries.front()].y;
        check.requires_vertical_travel = needs_more_than([&](const Move& move) {
            return std::abs(check.surfaces[move.to].y - ground) <= terrain.movement.max_rise;
        });
    } else if (!entries.empty() && !exits.empty()) {
        check.miss = nearest_miss(terrain, check.moves, entries, exits);
        find_route(check, searcher, entries, {check.miss->from});
        find_traps(check, terrain, {check.miss->from});
        check.miss->working_jumps = jumps_that_work(terrain, check.miss->from, check.miss->to);
        check.problems.push_back(uncrossable(terrain, *check.miss, drop_that_crosses(terrain, entries, exits)));
    }
    check_join(terrain, Part::Entry, entries, check.problems);
    check_join(terrain, Part::Exit, exits, check.problems);
}

}  // namespace

RoomCheck check_room(const Prototype& room, const Movement& movement) {
    RoomCheck check;
    check.problems = check_sizes(room, movement);
    if (!check.problems.empty()) return check;

    const Terrain terrain(room, movement);
    std::optional<std::vector<Move>> moves = find_moves(terrain, movement);
    if (!moves) {
        check.problems.push_back({.rule = "room-too-intricate",
                                  .message = "The room has too many ledges within reach of each other to check.",
                                  .remedy = "Merge its platforms, or split it into smaller rooms."});
        return check;
    }
    check.surfaces = terrain.surfaces;
    check.moves = std::move(*moves);
    search(check, terrain);
    return check;
}

}  // namespace stagesmith::run
