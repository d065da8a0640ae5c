#include "platformer/explorer.hpp"

#include "platformer/moves/air_search.hpp"

namespace stagesmith::run {

Explorer::Explorer(const Terrain& terrain, const Movement& hero, std::vector<Move>& moves, std::int64_t& effort)
    : terrain_(terrain), hero_(hero), moves_(moves), effort_(effort), searches_air_(needs_air_search(terrain, hero)) {}

/// A breadth-first walk over the moves that are known.
struct Explorer::Frontier {
    const std::vector<Move>& moves;
    const std::vector<bool>& is_goal;
    const MoveFilter& allowed;
    SurfaceSearch known{is_goal.size(), moves};
    Reach reach{std::vector<bool>(is_goal.size())};
    Ids queue{};
    std::size_t followed = 0;

    bool is_done() const { return reach.has_goal || queue.size() == reach.surfaces.size(); }

    void visit(std::int32_t surface) {
        reach.surfaces[surface] = true;
        reach.has_goal = reach.has_goal || is_goal[surface];
        queue.push_back(surface);
    }

    void follow_known_moves() {
        for (; followed < queue.size() && !reach.has_goal; ++followed) {
            for (const std::int32_t id : known.leaving(queue[followed])) {
                if (!reach.surfaces[moves[id].to] && (!allowed || allowed(moves[id]))) visit(moves[id].to);
            }
        }
    }
};

Explorer::Reach Explorer::spread(std::span<const std::int32_t> starts, const std::vector<bool>& is_goal, Milli leeway,
                                 const MoveFilter& allowed) {
    Frontier frontier{moves_, is_goal, allowed};
    effort_ += count_of(moves_);
    for (const std::int32_t start : starts) frontier.visit(start);
    frontier.follow_known_moves();
    if (!searches_air_ || frontier.is_done()) return frontier.reach;

    if (heights_.empty()) heights_ = action_heights(terrain_, hero_);
    AirSearch air(terrain_, hero_, heights_, leeway);
    for (std::size_t sources = 0; !frontier.is_done() && effort_ + air.effort() <= most_air_effort;) {
        // A spring that the hero lands on is part of a move, and starts one only when asked about by itself.
        for (; sources < frontier.queue.size(); ++sources) {
            const std::int32_t source = frontier.queue[sources];
            if (sources < starts.size() || !terrain_.surfaces[source].on_spring) air.add_source(source);
        }
        if (!air.has_work()) break;
        for (const AirSearch::Arrival& arrival : air.expand()) {
            const std::int32_t to = arrival.landing.surface;
            if (frontier.reach.surfaces[to] || (arrival.has_one_leg && !terrain_.surfaces[to].on_spring)) continue;
            Move move = air.retrace(arrival);
            if (!terrain_.surfaces[move.from].on_spring) moves_.push_back(std::move(move));
            frontier.visit(to);
            frontier.follow_known_moves();
        }
    }
    effort_ += air.effort();
    return frontier.reach;
}

std::vector<bool> Explorer::reach_all(std::span<const std::int32_t> starts) {
    return spread(starts, std::vector<bool>(terrain_.surfaces.size()), 0, {}).surfaces;
}

bool Explorer::reach_any(std::span<const std::int32_t> starts, std::span<const std::int32_t> goals, Milli leeway,
                         const MoveFilter& allowed) {
    std::vector<bool> is_goal(terrain_.surfaces.size());
    for (const std::int32_t goal : goals) is_goal[goal] = true;
    return spread(starts, is_goal, leeway, allowed).has_goal;
}

std::vector<bool> Explorer::leading_to(std::span<const std::int32_t> goals) const {
    const Ids depths = SurfaceSearch(terrain_.surfaces.size(), moves_, true).search(goals).depths;
    std::vector<bool> leads(depths.size());
    for (std::size_t id = 0; id < depths.size(); ++id) leads[id] = depths[id] >= 0;
    return leads;
}

Ids Explorer::find_traps(const std::vector<bool>& reached, std::span<const std::int32_t> goals) {
    std::vector<bool> leads_out = leading_to(goals);
    std::vector<bool> is_trap(reached.size());
    Ids traps;
    for (std::int32_t id = 0; id < count_of(reached); ++id) {
        if (!reached[id] || leads_out[id]) continue;
        if (searches_air_ && !is_trap[id] && !has_given_up()) {
            const Reach reach = spread({&id, 1}, leads_out, 0, {});
            if (reach.has_goal) {
                leads_out = leading_to(goals);
                continue;
            }
            for (std::size_t other = 0; other < reached.size(); ++other) {
                if (reach.surfaces[other] && !terrain_.surfaces[other].on_spring) is_trap[other] = true;
            }
        }
        traps.push_back(id);
    }
    return traps;
}

bool can_use_room(const Terrain& terrain, const Movement& hero, std::span<const Move> plain_moves,
                  std::span<const std::int32_t> entries, std::span<const std::int32_t> exits, std::int64_t& effort) {
    if (effort > most_air_effort) return false;
    std::vector<Move> moves;
    moves.reserve(plain_moves.size());
    std::ranges::copy_if(plain_moves, std::back_inserter(moves), [&](const Move& move) {
        return move.kind < Move::Kind::Fall ||
               terrain.surfaces[move.to].y >= lowest_safe_height(hero, terrain.surfaces[move.from].y);
    });
    Explorer explorer(terrain, hero, moves, effort);
    const std::vector<bool> reached = explorer.reach_all(entries);
    return std::ranges::any_of(exits, [&](std::int32_t exit) { return reached[exit]; }) &&
           explorer.find_traps(reached, exits).empty() && !explorer.has_given_up();
}

}  // namespace stagesmith::run
