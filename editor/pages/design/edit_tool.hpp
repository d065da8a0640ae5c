#pragma once

#include "canvas/canvas.hpp"
#include "model/session/session.hpp"
#include "pages/commands.hpp"

namespace stagesmith::editor {

/// Hand edits on the design canvas: it drags entities and ring elements, and places what the Add list has chosen.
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

    std::optional<Drag> drag_;
};

/// The list of what can be added, for the strip above the canvas.
void draw_add_list(Ui& ui, Workspace& workspace);
/// The edits that the selected thing allows, for the selection's panel.
void draw_selection_edits(Ui& ui, Workspace& workspace);
bool can_delete_selection(Workspace& workspace);
void add_edit_commands(Session& session, Menu& menu);

}  // namespace stagesmith::editor
