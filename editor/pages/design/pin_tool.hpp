#pragma once

#include "canvas/canvas.hpp"
#include "model/document/pins.hpp"

namespace stagesmith::editor {

/// Moves, resizes and draws pins on the design canvas. Dragging the selected thing pins it.
class PinTool {
public:
    /// Whether a left drag is the tool's, and must not pan.
    bool holds_the_pointer() const { return drag_.has_value(); }

    /// Call after the canvas has been painted. `hovered` is the thing under the pointer.
    void update(Ui& ui, Workspace& workspace, const Canvas& canvas, Canvas::Input input, Subject hovered);

    bool drawing = false;  ///< The next drag draws a new pin.

private:
    struct DragTarget {
        int row = -1;  ///< -1 for what is not pinned yet.
        Grip grip{};
        Rect area{};
    };

    struct Drag {
        DragTarget hold;
        Point start;
        bool moved = false;
    };

    static DragTarget hold_at(const Ui& ui, Workspace& workspace, const view::Camera& camera, Subject hovered);
    void continue_drag(Workspace& workspace, Point pointer);
    static void paint(Ui& ui, Workspace& workspace, const view::Camera& camera);

    std::optional<Drag> drag_;
};

}  // namespace stagesmith::editor
