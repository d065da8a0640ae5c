#pragma once

#include <stagesmith/template_drawing.hpp>

// What the tools of the Templates page do to a template. Areas are in its cells.
namespace stagesmith::editor {

/// A small room with doors all round.
RoomTemplate new_template(std::string id);

/// Gives the areas a letter of `cells`; they may reach outside the template. Walls follow the floor, doors follow their
/// walls, and an entity goes with its floor. Returns the old position of the new cell 0, 0.
/// When the template would grow past its limit, it is an error and nothing changes.
Result<Point> paint_cells(RoomTemplate& room, std::span<const Rect> areas, char letter);

/// The stretch of wall that can hold a door, from the cell nearest to `from` to that nearest to `to`. It is empty when
/// no such wall is within a cell of `from`.
Rect door_stretch(const RoomTemplate& room, Point from, Point to);
/// The new door takes the place of those that it overlaps. Returns its position in `doors`.
Result<int> add_door(RoomTemplate& room, Rect stretch);
/// Moves the door to the wall near `cell`, if there is one that has space for it.
void move_door(RoomTemplate& room, int door, Point cell);
/// Also lengthens a stretch that is shorter than the opening, as far as its wall allows.
void set_opening(RoomTemplate& room, int door, int opening);

/// Takes the place of an entity in that cell. Returns its position in `entities`.
Result<int> add_entity(RoomTemplate& room, grid::EntityType type, Point cell);

/// A drawn template loses its drawing to a generated shape. A generated one becomes drawn as its `variant`.
void set_shape(RoomTemplate& room, TemplateShape shape, int variant);

}  // namespace stagesmith::editor
