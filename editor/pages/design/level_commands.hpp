#pragma once

#include "pages/selection_commands.hpp"

// What can be done to a level's selection, in 2D and in 3D. `place` is where the pointer is in the level's picture.
namespace stagesmith::editor {

SelectionActions level_actions(Session& session, std::optional<Point> place);
/// Pins or unpins the selected rooms.
void add_pin_command(Session& session, Menu& menu);
/// The right-click menu.
void add_level_menu(Session& session, std::optional<Point> place, std::vector<Command>& list);

/// Selects as a click does: the thing alone, or with `toggles` as well as the others. For a right click, a thing that
/// is selected already keeps the others.
void select_by_pointer(Workspace& workspace, const PointerInput& input, bool toggles, Subject under);

/// Such as "Selected: Room 3" or "Selected: 4 things"; empty with nothing selected.
std::string selection_heading(const Workspace& workspace);

}  // namespace stagesmith::editor
