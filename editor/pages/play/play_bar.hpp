#pragma once

#include "pages/play/play_mode.hpp"

namespace stagesmith::editor {

struct PlayBarContent {
    PlayStatus status;
    std::vector<PlayControl> controls;
    std::vector<PlayAction> actions;
    bool has_gamepad = false;
};

/// Draws the message, the figures and every control into the current region, and runs an action that is clicked.
void draw_play_bar(Ui& ui, const PlayBarContent& content);

}  // namespace stagesmith::editor
