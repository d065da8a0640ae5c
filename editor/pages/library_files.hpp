#pragma once

#include "pages/commands.hpp"

// Opening, importing into and saving the active generator's library of rooms or templates.
namespace stagesmith::editor {

/// Adds to the File menu.
void add_library_commands(Session& session, Dialogs& dialogs, Menu& menu);
/// A button with the library's name that opens the same commands. `draw_more` adds items at the end of the list.
void draw_library_list(Ui& ui, Session& session, Dialogs& dialogs, const std::function<void()>& draw_more = {});

}  // namespace stagesmith::editor
