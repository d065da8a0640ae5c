#pragma once

#include "pages/commands.hpp"
#include "pages/design/pin_tool.hpp"

namespace stagesmith::editor {

inline constexpr float level_tools_height = 40;

void draw_level_tools(Ui& ui, Session& session, PinTool& tool, Box area);
void add_level_commands(Session& session, PinTool& tool, std::vector<Command>& list);

}  // namespace stagesmith::editor
