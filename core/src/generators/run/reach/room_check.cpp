#include "generators/run/reach/moves.hpp"
#include "generators/run/reach/room_shape.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::run {
namespace {

using Ids = std::vector<std::int32_t>;

/// Breadth-first searches along the moves, or against them.
class Walker {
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

    Walker(const RoomCheck& check, bool backwards)
        : moves_(check.moves), backwards_(backwards), leaving_(check.surfaces.size()) {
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
    const std::vector<Move>& moves_;
    bool backwards_;
    std::vector<Ids> leaving_;
};

bool any_move(const Move& /*move*/) {
    return true;
}

/// Finds the widest margin at which a goal can still be reached, and the shortest route that keeps it.
void find_route(RoomCheck& check, const Walker& walker, const Ids& starts, const Ids& goals) {
    std::vector<Milli> margins{Demand::unlimited};
    for (const Move& move : check.moves) margins.push_back(move.demand.margin());
    std::sort(margins.begin(), margins.end(), std::greater());
    const auto search_with = [&](Milli least) {
        return walker.search(starts, [least](const Move& move) { return move.demand.margin() >= least; });
    };
    const auto widest = std::partition_point(margins.begin(), margins.end(),
                                             [&](Milli least) { return search_with(least).nearest(goals) < 0; });

    const Walker::Found found = search_with(*widest);
    for (std::int32_t at = found.nearest(goals); found.arrivals[at] >= 0; at = check.moves[found.arrivals[at]].from) {
        check.route.push_back(found.arrivals[at]);
        const Demand demand = check.moves[found.arrivals[at]].demand;
        if (demand.margin() <= check.tightest.margin()) check.tightest = demand;
    }
    std::reverse(check.route.begin(), check.route.end());
}

void find_traps(RoomCheck& check, const Ids& goals) {
    const Ids ways_out = Walker(check, true).search(goals, any_move).depths;
    for (std::int32_t id = 0; id < count_of(check.surfaces); ++id) {
        if (check.depths[id] < 0 || ways_out[id] >= 0) continue;
        check.trap_surfaces.push_back(id);
        check.traps.push_back(check.surfaces[id].platform);
    }
    std::sort(check.traps.begin(), check.traps.end());
    check.traps.erase(std::unique(check.traps.begin(), check.traps.end()), check.traps.end());
}

void report_traps(RoomCheck& check, const Terrain& terrain, const Ids& exits) {
    for (const std::int32_t platform : check.traps) {
        const std::int32_t surface =
            *std::find_if(check.trap_surfaces.begin(), check.trap_surfaces.end(),
                          [&](std::int32_t id) { return check.surfaces[id].platform == platform; });
        // One explained trap is enough to go on, and each explanation looks at every pair of surfaces.
        const bool explained = platform == check.traps.front() || check.surfaces.size() < 200;
        const std::optional<Miss> way_out =
            explained ? nearest_miss(terrain, check.moves, Ids{surface}, exits) : std::nullopt;
        check.problems.push_back({.rule = "trap",
                                  .message = text("Platform {} is a trap: the player can get there but not leave{}.",
                                                  platform, way_out ? text(" ({})", way_out->reason) : ""),
                                  .remedy = terrain.movement.model == ReachModel::Arc
                                                ? "Add a way out, or cover it with a hazard."
                                                : "Add a way out, or take the platform away.",
                                  .params = {"max_rise", "max_gap", "max_drop"},
                                  .subject = subject(Part::Platform, platform)});
    }
}

void report_miss(RoomCheck& check) {
    const Miss& miss = *check.miss;
    const std::int32_t from = check.surfaces[miss.from].platform;
    const std::int32_t to = check.surfaces[miss.to].platform;
    check.problems.push_back(
        {.rule = "uncrossable",
         .message =
             text("The exit is out of reach. The nearest miss is {}: {}.",
                  from == to ? text("along platform {}", from) : text("from platform {} to {}", from, to), miss.reason),
         .remedy = miss.obstacle >= 0 ? text("Move or shrink platform {}.", miss.obstacle)
                                      : "Bring the two closer, or strengthen the jump.",
         .params = {"max_gap", "max_rise", "max_drop"},
         .subject = subject(Part::Platform, miss.obstacle >= 0 ? miss.obstacle : to)});
}

void search(RoomCheck& check, const Terrain& terrain) {
    const Ids entries = find_supports(terrain, Part::Entry, check.problems);
    const Ids exits = find_supports(terrain, Part::Exit, check.problems);
    const Walker walker(check, false);
    const Walker::Found found = walker.search(entries, any_move);
    check.depths = found.depths;
    check.reachable = found.nearest(exits) >= 0;

    if (check.reachable) {
        find_route(check, walker, entries, exits);
        find_traps(check, exits);
        report_traps(check, terrain, exits);
        const auto needs_more_than = [&](auto allowed) { return walker.search(entries, allowed).nearest(exits) < 0; };
        check.requires_jump = needs_more_than([](const Move& move) { return move.kind != Move::Kind::Jump; });
        const Milli ground = check.surfaces[entries.front()].y;
        check.requires_vertical_travel = needs_more_than([&](const Move& move) {
            return std::abs(check.surfaces[move.to].y - ground) <= terrain.movement.max_rise;
        });
    } else if (!entries.empty() && !exits.empty()) {
        check.miss = nearest_miss(terrain, check.moves, entries, exits);
        find_route(check, walker, entries, {check.miss->from});
        find_traps(check, {check.miss->from});
        report_miss(check);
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
    std::optional<std::vector<Move>> moves = find_moves(terrain);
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
