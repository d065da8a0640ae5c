#pragma once

#include <stagesmith/flow.hpp>

namespace stagesmith::flow {

/// A generated shape's `doors` each give an opening and a socket.
inline constexpr std::int32_t most_kinds_of_door = 4;
inline constexpr std::int32_t variant_count = 1'000'000;

/// The least width and height, in floor cells, at which the shape can be told from a rectangle.
std::int32_t least_side_of(TemplateShape shape);

/// The id of drawn_template(room, variant).
std::string drawn_id(const RoomTemplate& room, std::int32_t variant);

/// Its `doors`, or one plain door when it lists none.
std::vector<TemplateDoor> kinds_of_door(const RoomTemplate& generated);

/// 1 for each floor cell of one drawing of the shape. They are connected, and reach all four sides of the grid.
Grid<std::uint8_t> draw_floor(TemplateShape shape, Point size, Rng& rng);
Grid<std::uint8_t> draw_cave(Point size, Rng& rng);

}  // namespace stagesmith::flow
