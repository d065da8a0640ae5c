#pragma once

#include "platformer/moves/moves.hpp"
#include "platformer/surface_search.hpp"

#include <functional>

namespace stagesmith::run {

/// Finds where a hero can get to. Moves of several legs are costly to find, so it looks for them only where the known
/// moves leave a question open, and adds those that it finds to `moves`.
class Explorer {
public:
    using MoveFilter = std::function<bool(const Move&)>;

    /// `moves` must all be ones that `hero` can make. `effort` counts the work, for several explorers of one room.
    Explorer(const Terrain& terrain, const Movement& hero, std::vector<Move>& moves, std::int64_t& effort);

    /// For each surface, whether the hero can get there.
    std::vector<bool> reach_all(std::span<const std::int32_t> starts);

    /// Whether the hero can get to a goal, by known moves that are `allowed` and by new ones that have this leeway.
    bool reach_any(std::span<const std::int32_t> starts, std::span<const std::int32_t> goals, Milli leeway = 0,
                   const MoveFilter& allowed = {});

    /// Those of the reached surfaces from which no goal can be reached.
    Ids find_traps(const std::vector<bool>& reached, std::span<const std::int32_t> goals);

    /// Its answers may then miss moves.
    bool has_given_up() const { return effort_ > most_air_effort; }

private:
    struct Reach {
        std::vector<bool> surfaces;
        bool has_goal = false;
    };
    struct Frontier;

    /// Stops at the first goal, or when there is nothing left to reach.
    Reach spread(std::span<const std::int32_t> starts, const std::vector<bool>& is_goal, Milli leeway,
                 const MoveFilter& allowed);
    std::vector<bool> leading_to(std::span<const std::int32_t> goals) const;

    const Terrain& terrain_;
    const Movement& hero_;
    std::vector<Move>& moves_;
    std::int64_t& effort_;
    bool searches_air_;
    std::vector<Milli> heights_;
};

/// Whether the hero can get from an entry to an exit, and from everywhere else that it can get to. `plain_moves` are
/// from find_moves() for a hero with the same jump, who may have had no fall damage.
bool can_use_room(const Terrain& terrain, const Movement& hero, std::span<const Move> plain_moves,
                  std::span<const std::int32_t> entries, std::span<const std::int32_t> exits, std::int64_t& effort);

}  // namespace stagesmith::run
