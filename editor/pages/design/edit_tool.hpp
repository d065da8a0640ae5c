#pragma once

#include "canvas/canvas.hpp"
#include "model/session/session.hpp"

namespace stagesmith::editor {

/// Hand edits on the design canvas: it drags the selected entities and ring elements, and places what the Add list has
/// chosen.
class EditTool {
public:
    /// Whether a left drag is the tool's, and must not pan.
    bool holds_the_pointer() const { return drag_.has_value(); }

    /// Call after the canvas has been painted. Returns whether the pointer is the tool's, and so no other's.
    bool update(Ui& ui, Session& session, const Canvas& canvas, Canvas::Input input, Subject hovered);

private:
    struct Drag {
        Subject thing;
        Point start;
        bool moved = false;
    };

    void explain_fixed_thing(Session& session, Canvas::Input input, Subject hovered);

    std::optional<Drag> drag_;
    bool pressed_a_fixed_thing_ = false;  ///< It is selected, and no tool can move it.
};

/// The list of what can be added, for the strip above the canvas.
void draw_add_list(Ui& ui, Workspace& workspace);
/// The edits that the selection allows, for the selection's panel.
void draw_selection_edits(Ui& ui, Workspace& workspace);
void show_if_refused(Ui& ui, const Status& done);

}  // namespace stagesmith::editor
