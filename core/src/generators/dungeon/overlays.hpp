#pragma once

#include "generators/dungeon/rules.hpp"

// The parts of the trace that several stages draw, or that show the floor as a whole.
namespace stagesmith::dungeon {

/// A wall mask's edges as four bits: north 1, east 2, south 4 and west 8.
constexpr int arms_of(std::uint8_t mask) {
    return (mask & 1) | (mask >> 1 & 2) | (mask >> 2 & 4) | (mask >> 3 & 8);
}

/// Draws a room's box anew, with the role that it has now.
void trace_room(Trace& trace, Site& site, std::int32_t id);

/// The walls, and the themes, tiles and zones that follow them.
void trace_walls(Trace& trace, const Site& site);

/// What playing the finished level shows: distances, the way to the boss, the order of keys, and the floor below.
void trace_findings(Trace& trace, std::span<const Site> sites, std::int32_t index, const Verdict& verdict);

}  // namespace stagesmith::dungeon
