#pragma once

#include "platformer/terrain/terrain.hpp"

// Each `movement` here may have another jump than the terrain's, but not another model or body.
namespace stagesmith::run {

/// The searches for moves of several legs that answer one question about a room give up after this much work.
inline constexpr std::int64_t most_air_effort = 200'000'000;

/// A move's demand is worked out in open air. This is the same, unless something in the way leaves less margin.
Demand demand_with_obstacles(const Terrain& terrain, const Move& move, std::int64_t& effort);

/// Every move of one leg between the terrain's surfaces, one for each ordered pair at most, sorted by `from`.
/// Nothing when the room is too intricate to check in reasonable time.
std::optional<std::vector<Move>> find_moves(const Terrain& terrain, const Movement& movement);

/// Whether one walk, fall or jump leads from one surface to the other. It adds the work that it took to `effort`.
bool can_jump(const Terrain& terrain, const Movement& movement, std::int32_t from, std::int32_t to,
              std::int64_t& effort);

/// The same for a move that may also use the hero's abilities and the room's springs.
bool can_move(const Terrain& terrain, const Movement& movement, std::int32_t from, std::int32_t to,
              std::int64_t& effort);

/// For each surface, whether a jump from `from` still lands there when its take-off is off by `leeway`.
std::vector<bool> landings_with_leeway(const Terrain& terrain, const Movement& movement, std::int32_t from,
                                       Milli leeway);

/// The tighter of the plain limits and what a jump to `apex` carries in open air.
Demand arc_demand(const Movement& movement, const Surface& from, const Surface& to, Milli apex);

}  // namespace stagesmith::run
