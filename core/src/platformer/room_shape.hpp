#pragma once

#include "platformer/terrain/terrain.hpp"

// The checks of a room that need no search.
namespace stagesmith::run {

/// The first solid or slope whose box overlaps `way`, or -1.
std::int32_t first_obstacle(const Prototype& room, Rect way);

/// Errors in a room's sizes, which make a search meaningless.
std::vector<Problem> check_sizes(const Prototype& room, const Movement& movement);

/// The surfaces that bear the entry or the exit. When there are none, it adds an error that says how near one is.
std::vector<std::int32_t> find_supports(const Terrain& terrain, Part door, std::vector<Problem>& problems);

/// Warns of each moving platform that cannot be ridden all the way.
void check_ways(const Terrain& terrain, std::vector<Problem>& problems);

/// Warns of each spring whose ceiling is just the body's height above it.
void check_springs(const Terrain& terrain, std::vector<Problem>& problems);

/// Warns unless the ground of one of the supports runs clear to the door's edge of the room.
void check_join(const Terrain& terrain, Part door, std::span<const std::int32_t> supports,
                std::vector<Problem>& problems);

}  // namespace stagesmith::run
