#pragma once

#include "generators/dungeon/rules/rules.hpp"

// The parts of the trace that several stages draw, or that show the floor as a whole.
namespace stagesmith::dungeon {

/// Draws a room's box anew, with the role that it has now.
void trace_room(FloorContext& context, const Floor& floor, std::int32_t id);

/// The walls, and the themes, tiles and zones that follow them.
void trace_walls(Trace& trace, const Params& params, const Floor& floor);

/// What playing the finished floor shows: connections, distances, the way to the boss, and the order of keys.
void trace_play(const FloorContext& context, const Floor& floor, const CarveGrid& carved, const RuleResults& results);

void trace_floor_below(Trace& trace, const Floor& below, std::int32_t index);

}  // namespace stagesmith::dungeon
