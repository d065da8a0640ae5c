#pragma once

#include "pages/commands.hpp"
#include "pages/design/pin_tool.hpp"

namespace stagesmith::editor {

/// Into a tool strip.
void draw_level_tools(Ui& ui, Session& session, PinTool& tool);
void add_level_commands(Session& session, PinTool& tool, std::vector<Command>& list);

/// The buttons and the commands that choose a floor, for a level that has several.
void draw_pages(Ui& ui, Workspace& workspace);
void add_page_commands(Workspace& workspace, Menu& menu);

}  // namespace stagesmith::editor
