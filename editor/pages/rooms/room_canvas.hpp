#pragma once

#include "canvas/canvas.hpp"
#include "model/rooms/room_editor_model.hpp"
#include "model/rooms/room_edits.hpp"

namespace stagesmith::editor {

/// One room with its graph, where platforms are drawn, moved and resized, and the entry and exit are moved.
class RoomCanvas {
public:
    void draw_tools(Ui& ui, Box area);

    /// Returns what the status bar should say.
    std::vector<std::string> draw(Ui& ui, RoomEditorModel& model, Box area);

    Canvas canvas;
    bool wants_fit = true;
    std::optional<PlatformKind> pen;  ///< What a drag draws. Without one, a drag moves things.

private:
    /// What is under the pointer, or held by it.
    struct DragTarget {
        Subject part{};
        Grip grip{};
    };

    struct Drag {
        DragTarget hold;
        Point start;
        Prototype before;
    };

    Point pointer_in_room() const;
    Box on_screen(Rect in_room) const;
    DragTarget hold_at_pointer(const Ui& ui, const RoomEditorModel& model) const;
    void continue_drag(RoomEditorModel& model);
    void paint(Ui& ui, const RoomEditorModel& model, Subject hovered);
    void paint_grid(const Prototype& room) const;

    std::optional<Drag> drag_;
    std::optional<view::Scene> scene_;
    std::pair<std::string, int> scene_of_;  ///< The room's place and id, and the review's revision.
    Milli step_ = 250;
    bool all_arcs_ = true;
};

}  // namespace stagesmith::editor
