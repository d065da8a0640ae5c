#pragma once

#include "platformer/terrain.hpp"

// Each `movement` here may have another jump than the terrain's, but not another model or body.
namespace stagesmith::run {

/// A move's demand is worked out in open air. This is the same, unless something in the way leaves less margin.
Demand demand_with_obstacles(const Terrain& terrain, const Move& move, std::int64_t& effort);

/// Every move between the terrain's surfaces, one for each ordered pair at most, sorted by `from`.
/// Nothing when the room is too intricate to check in reasonable time.
std::optional<std::vector<Move>> find_moves(const Terrain& terrain, const Movement& movement);

/// Whether one walk, fall or jump leads from one surface to the other. It adds the work that it took to `effort`.
bool can_move(const Terrain& terrain, const Movement& movement, std::int32_t from, std::int32_t to,
              std::int64_t& effort);

/// The tighter of the plain limits and what a jump to `apex` carries in open air.
Demand arc_demand(const Movement& movement, const Surface& from, const Surface& to, Milli apex);

}  // namespace stagesmith::run
