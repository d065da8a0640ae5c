#include "platformer/assessment.hpp"
#include "platformer/miss/miss.hpp"
#include "platformer/room_shape.hpp"

#include <stagesmith/base/text.hpp>

#include <map>

namespace stagesmith::run {
namespace {

/// Each explanation looks at every pair of surfaces, so a room of more surfaces than this gets only one.
constexpr std::size_t most_surfaces_to_explain_all = 200;
constexpr std::size_t most_traps_explained = 8;
/// Past this, a route's further margins are those of open air.
constexpr std::int64_t most_margin_effort = 3'000'000;

/// Finds the widest margin at which a goal can still be reached, and the shortest route that keeps it. `usable` says
/// which moves it may take, or is empty for all.
void find_route(RoomCheck& check, const SurfaceSearch& searcher, const Ids& starts, const Ids& goals,
                const Explorer::MoveFilter& usable = {}) {
    std::vector<Milli> margins{Demand::unlimited};
    for (const Move& move : check.moves) margins.push_back(move.demand.margin());
    std::sort(margins.begin(), margins.end(), std::greater());
    // So that a route walks along a slope, and does not save moves by jumping.
    const auto is_free = [&](const Move& move) {
        const Surface& from = check.surfaces[move.from];
        const Surface& to = check.surfaces[move.to];
        return move.kind == Move::Kind::Walk && (from.on_slope || to.on_slope || to.progress >= 0);
    };
    const auto search_with = [&](Milli least) {
        return searcher.search(
            starts, [&](const Move& move) { return move.demand.margin() >= least && (!usable || usable(move)); },
            is_free);
    };
    const auto widest = std::partition_point(margins.begin(), margins.end(),
                                             [&](Milli least) { return search_with(least).nearest(goals) < 0; });

    const SurfaceSearch::Found found = search_with(*widest);
    check.route = searcher.route_to(found, found.nearest(goals));
    check.tightest = {};
    for (const std::int32_t id : check.route) {
        if (check.moves[id].demand.margin() < check.tightest.margin()) check.tightest = check.moves[id].demand;
    }
}

/// As find_route(), with margins that count obstacles. That is costly, so it is done only for moves on the route.
void find_route_past_obstacles(RoomCheck& check, const Terrain& terrain, const Doors& doors,
                               const Explorer::MoveFilter& usable = {}) {
    const SurfaceSearch searcher(check.surfaces.size(), check.moves);
    std::vector<bool> is_exact(check.moves.size());
    std::int64_t effort = 0;
    for (bool has_changed = true; has_changed;) {
        find_route(check, searcher, doors.entries, doors.exits, usable);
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

Problem too_intricate() {
    return {.rule = "room-too-intricate",
            .message = "The room has too many ledges within reach of each other to check.",
            .remedy = "Merge its platforms, or split it into smaller rooms."};
}

class RoomChecker {
public:
    RoomChecker(RoomCheck& check, const Terrain& terrain)
        : check_(check),
          terrain_(terrain),
          plain_move_count_(check.moves.size()),
          doors_{find_supports(terrain, Part::Entry, check.problems),
                 find_supports(terrain, Part::Exit, check.problems)},
          explorer_(terrain, terrain.movement, check.moves, effort_) {}

    /// Returns false when the room was too much work.
    bool run() {
        const std::vector<bool> reached = explorer_.reach_all(doors_.entries);
        check_.reachable = std::ranges::any_of(doors_.exits, [&](std::int32_t id) { return reached[id]; });
        if (check_.reachable) list_traps(reached, doors_.exits);
        if (explorer_.has_given_up()) return false;
        if (check_.reachable) {
            choose_route();
            report_traps();
        } else if (!doors_.entries.empty() && !doors_.exits.empty()) {
            report_miss(reached);
        }
        const SurfaceSearch searcher(check_.surfaces.size(), check_.moves);
        check_.depths = searcher.search(doors_.entries).depths;
        if (check_.reachable) describe_route(searcher);
        if (check_.reachable || check_.miss) {
            check_.needs = check_.usable() ? find_needs(terrain_, plain_moves(), doors_)
                                           : find_missing_abilities(terrain_, plain_moves(), doors_);
        }
        if (check_.reachable) check_pickups(check_, terrain_);
        check_ways(terrain_, check_.problems);
        check_springs(terrain_, check_.problems);
        check_join(terrain_, Part::Entry, doors_.entries, check_.problems);
        check_join(terrain_, Part::Exit, doors_.exits, check_.problems);
        return true;
    }

private:
    std::span<const Move> plain_moves() const { return std::span(check_.moves).first(plain_move_count_); }

    void choose_route() {
        find_route_past_obstacles(check_, terrain_, doors_);
        LeewayTest has_grade = find_grade(check_, terrain_, explorer_, doors_, check_.route);
        // Margins do not say how hard a move of several legs is, so with those the grade chooses.
        const bool keeps_grade =
            std::ranges::all_of(check_.route, [&](std::int32_t id) { return has_grade(check_.moves[id]); });
        if (!keeps_grade && check_.moves.size() > plain_move_count_)
            find_route_past_obstacles(check_, terrain_, doors_, std::ref(has_grade));
    }

    void describe_route(const SurfaceSearch& searcher) {
        const auto needs_more_than = [&](auto allowed) {
            return searcher.search(doors_.entries, allowed).nearest(doors_.exits) < 0;
        };
        check_.requires_jump = needs_more_than([](const Move& move) { return move.kind != Move::Kind::Jump; });
        const Milli ground = check_.surfaces[doors_.entries.front()].y;
        check_.requires_vertical_travel = needs_more_than([&](const Move& move) {
            return std::abs(check_.surfaces[move.to].y - ground) <= terrain_.movement.max_rise;
        });
    }

    void list_traps(const std::vector<bool>& reached, const Ids& goals) {
        check_.trap_surfaces = explorer_.find_traps(reached, goals);
        for (std::int32_t index = 0; index < count_of(terrain_.room.platforms); ++index) {
            const auto is_on_it = [&](std::int32_t id) {
                return terrain_.bears(terrain_.room.platforms[index], check_.surfaces[id]);
            };
            if (std::ranges::any_of(check_.trap_surfaces, is_on_it)) check_.traps.push_back(index);
        }
    }

    void report_traps() {
        std::map<std::int32_t, std::int32_t> first_surfaces;  // By platform.
        for (const std::int32_t id : check_.trap_surfaces) first_surfaces.emplace(check_.surfaces[id].platform, id);
        std::size_t to_explain = check_.surfaces.size() < most_surfaces_to_explain_all ? most_traps_explained : 1;
        for (const auto& [platform, surface] : first_surfaces) {
            std::optional<Miss> way_out;
            if (to_explain > 0) {
                way_out = nearest_miss(terrain_, check_.moves, Ids{surface}, doors_.exits);
                --to_explain;
            }
            check_.problems.push_back(trapped(terrain_, platform, way_out));
        }
    }

    void report_miss(const std::vector<bool>& reached) {
        check_.miss = nearest_miss(terrain_, check_.moves, doors_.entries, doors_.exits);
        Miss& miss = *check_.miss;
        find_route(check_, SurfaceSearch(check_.surfaces.size(), check_.moves), doors_.entries, {miss.from});
        list_traps(reached, {miss.from});
        miss.working_jumps = jumps_that_work(terrain_, miss.from, miss.to);
        Problem problem = uncrossable(terrain_, miss, drop_that_crosses(terrain_, doors_.entries, doors_.exits));
        add_spring_and_slope_remedies(terrain_, reached, problem);
        check_.problems.push_back(std::move(problem));
    }

    RoomCheck& check_;
    const Terrain& terrain_;
    std::size_t plain_move_count_;
    Doors doors_;
    std::int64_t effort_ = 0;
    Explorer explorer_;
};

RoomCheck check_moves(const Prototype& room, const Movement& movement) {
    RoomCheck check;
    const Terrain terrain(room, movement);
    if (std::optional<std::vector<Move>> moves = find_moves(terrain, movement)) {
        check.surfaces = terrain.surfaces;
        check.moves = std::move(*moves);
        if (RoomChecker(check, terrain).run()) return check;
    }
    check = {};
    check.problems.push_back(too_intricate());
    return check;
}

}  // namespace

RoomCheck check_room(const Prototype& room, const Movement& movement) {
    RoomCheck check;
    check.problems = check_sizes(room, movement);
    if (!check.problems.empty()) return check;
    if (movement.model == ReachModel::Arc) return check_moves(room, movement);

    // The limits model knows only boxes that stand still, and one jump.
    Prototype boxes = room;
    for (Platform& platform : boxes.platforms) {
        if (platform.is_slope() || platform.kind == PlatformKind::Spring) platform.kind = PlatformKind::Solid;
        platform.travel_x = platform.travel_y = 0;
    }
    return check_moves(boxes, {movement.model, movement.max_gap, movement.max_rise, movement.max_drop,
                               movement.support_tolerance, movement.body_width, movement.body_height});
}

}  // namespace stagesmith::run
