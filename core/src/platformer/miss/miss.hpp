#pragma once

#include "platformer/moves/moves.hpp"

// Why a room cannot be crossed. A cause is named only after trying the move without it.
namespace stagesmith::run {

/// Finds the route from `starts` to `goals` whose missing moves fall short by least, and explains the first of them.
std::optional<Miss> nearest_miss(const Terrain& terrain, const std::vector<Move>& moves,
                                 std::span<const std::int32_t> starts, std::span<const std::int32_t> goals);

/// What the move would ask in open air. Nothing between two parts of one ledge, which only an obstacle can separate.
Demand open_air_demand(const Movement& movement, const Surface& from, const Surface& to);

/// The weakest jump that is at least as strong as `movement`, and makes the move in open air.
Movement jump_for_open_air(Movement movement, const Surface& from, const Surface& to);

/// Whether the move can be made once the room or the player has been changed.
bool works_in(const Prototype& room, const Movement& movement, const Surface& from, const Surface& to);

/// Whether `jump` makes the move once the obstacle is gone. Where the move needs its top, that stays.
bool works_without(std::int32_t obstacle, const Terrain& terrain, const Movement& jump, const Surface& from,
                   const Surface& to);

/// Up to two changes to these obstacles, the smallest first, after either of which `jump` makes the move.
std::vector<PlatformChange> changes_that_work(std::span<const std::int32_t> obstacles, const Terrain& terrain,
                                              const Movement& jump, const Surface& from, const Surface& to);

/// Names the cause of a move that is missing.
Miss explain_miss(const Terrain& terrain, std::int32_t from, std::int32_t to);

/// Up to two jumps near the terrain's own that make a move which is missing.
std::vector<Movement> jumps_that_work(const Terrain& terrain, std::int32_t from, std::int32_t to);

/// The least `max_drop` that gets the player across a room that cannot be crossed, if a longer fall is all it takes.
std::optional<Milli> drop_that_crosses(const Terrain& terrain, std::span<const std::int32_t> entries,
                                       std::span<const std::int32_t> exits);

/// Adds to the remedy a stronger spring, and a steeper `max_slope`, if either alone gets the player across.
void add_spring_and_slope_remedies(const Terrain& terrain, const std::vector<bool>& reached, Problem& problem);

/// The error for a room whose exit is out of reach. `safe_drop` is the `max_drop` that would be enough by itself.
Problem uncrossable(const Terrain& terrain, const Miss& miss, std::optional<Milli> safe_drop);

/// The error for a platform that the player cannot leave. `way_out` is its nearest miss, where that was looked for.
Problem trapped(const Terrain& terrain, std::int32_t platform, const std::optional<Miss>& way_out);

}  // namespace stagesmith::run
