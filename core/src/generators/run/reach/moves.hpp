#pragma once

#include "generators/run/reach/terrain.hpp"

namespace stagesmith::run {

/// Every move between the terrain's surfaces, one for each ordered pair at most, in the order of `from`.
/// Nothing when the room is too intricate to check in reasonable time.
std::optional<std::vector<Move>> find_moves(const Terrain& terrain);

/// The tighter of the plain limits and what a jump to `apex` carries in open air.
Demand arc_demand(const Terrain& terrain, const Surface& from, const Surface& to, Milli apex);

/// Finds the route from `starts` to `goals` whose missing moves fall short by least, and explains the first of them.
std::optional<Miss> nearest_miss(const Terrain& terrain, std::span<const Move> moves,
                                 std::span<const std::int32_t> starts, std::span<const std::int32_t> goals);

}  // namespace stagesmith::run
