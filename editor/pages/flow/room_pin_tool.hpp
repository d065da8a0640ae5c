#pragma once

#include "canvas/canvas.hpp"
#include "model/graph/room_pins.hpp"
#include "pages/commands.hpp"

namespace stagesmith::editor {

/// Pins a flow's rooms. Dragging the selected room pins it where it is dropped.
class RoomPinTool {
public:
    /// Whether a left drag is the tool's, and must not pan.
    bool holds_the_pointer() const { return drag_.has_value(); }
    /// Call after the canvas has been painted. `hovered` is the thing under the pointer.
    void update(Ui& ui, Workspace& workspace, const Canvas& canvas, Canvas::Input input, Subject hovered);

private:
    struct Drag {
        flow::Pin pin;
        Point size;
        Point start;  ///< The cell under the pointer.
    };

    std::optional<Drag> drag_;
};

/// Into a tool strip.
void draw_room_pin_buttons(Ui& ui, Session& session);
void add_room_pin_commands(Session& session, Menu& menu);

}  // namespace stagesmith::editor
