#pragma once

#include "widgets/ui.hpp"

namespace stagesmith::editor {

/// What the pointer did over a canvas this frame.
struct PointerInput {
    bool hovered = false;
    bool pressed = false;        ///< The left button went down.
    bool held = false;           ///< The left button is down, and went down here.
    bool clicked = false;        ///< The left button came up without a drag.
    bool right_clicked = false;  ///< The same for the right button.
    bool cancelled = false;      ///< Escape ended the press. Nothing more comes of it, though the button is still down.
    std::optional<ImGuiMouseButton> drag_button{};  ///< The button that is dragging.
    Vec drag_by{};                                  ///< Pixels since the last frame.
};

/// Tells clicks from drags, for a canvas in 2D or 3D.
class CanvasPointer {
public:
    /// Takes `area` of the current window, as an item.
    PointerInput read(const Ui& ui, Box area);

private:
    bool dragged_ = false;
    bool cancelled_ = false;
};

}  // namespace stagesmith::editor
