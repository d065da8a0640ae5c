#pragma once

#include <stagesmith/params/template_library.hpp>

// Changes to a drawn template that keep its cells, doors, entities and tile layers together.
namespace stagesmith {

/// Makes `frame`, which may reach outside the template, its new box. Doors and entities outside it go.
void reframe(RoomTemplate& room, Rect frame);
/// The box around all its cells but spaces. It is empty when there are none.
Rect drawn_bounds(const RoomTemplate& room);
/// Turns each space beside floor or a pit into wall. The template's box must have room for them.
void add_missing_walls(RoomTemplate& room);

/// The straight stretches of wall in which a door can stand: floor lies behind them, and the outside before them.
std::vector<Rect> door_walls(const RoomTemplate& room);
/// Adds a sliding door to each of those that has none, the longest first, as far as the limit on doors allows.
void add_doors_all_round(RoomTemplate& room, std::int32_t opening);

}  // namespace stagesmith
