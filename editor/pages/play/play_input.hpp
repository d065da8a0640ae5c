#pragma once

#include <stagesmith/play/buttons.hpp>

namespace stagesmith::editor {

/// What the window's host reads from the keyboard and the gamepads for Play.
struct PlayInput {
    play::Buttons held;
    bool has_gamepad = false;
};

}  // namespace stagesmith::editor
