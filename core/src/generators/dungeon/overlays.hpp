#pragma once

#include "generators/dungeon/rules/rules.hpp"

// The parts of the trace that several stages draw, or that show the floor as a whole.
namespace stagesmith::dungeon {

/// Draws a room's box anew, with the role that it has now.
void trace_room(FloorContext& context, const Floor& floor, std::int32_t id);

/// The line between the edge's two rooms, on the layer of its kind.
void trace_edge(Trace& trace, const Floor& floor, std::int32_t id);
/// The line along the middle of the edge's corridor.
void trace_route_line(Trace& trace, const Params& params, const Floor& floor, std::int32_t id);

/// The walls, and the themes, tiles and zones that follow them.
void trace_walls(Trace& trace, const Params& params, const Floor& floor);

/// What playing the finished floor shows: connections, distances, the way to the boss, the order of keys, and the
/// pacing.
void trace_play(const FloorContext& context, const Floor& floor, const CarveGrid& carved, const RuleResults& results,
                std::span<const grid::SolutionStep> solution);

void trace_floor_below(Trace& trace, const Floor& below, std::int32_t index);

}  // namespace stagesmith::dungeon
