#pragma once

#include "canvas/canvas.hpp"
#include "canvas/selection_box.hpp"
#include "model/play/room_scene.hpp"
#include "model/rooms/room_editor_model.hpp"
#include "model/rooms/room_edits.hpp"
#include "pages/rooms/room_tools.hpp"
#include "pages/selection_commands.hpp"
#include "pages/tool_strip.hpp"

namespace stagesmith::editor {

/// One room with its graph, where platforms are drawn, moved and resized, and markers and doors are placed.
class RoomCanvas {
public:
    /// What a replay or Play paints over the room, and the parts of its picture that remain.
    struct Motion {
        RoomScene::Parts still_parts = RoomScene::Parts::All;
        std::function<void()> paint{};
    };

    /// Cuts its rows off the top of `area`. `draw_rest` draws at the end of the last row.
    void draw_tools(Ui& ui, Box& area, const std::function<void()>& draw_rest);

    /// Returns what the status bar should say.
    std::vector<std::string> draw(Ui& ui, RoomEditorModel& model, Messages& messages, Box area, const Motion& motion);
    SelectionActions actions(RoomEditorModel& model) const;

    Canvas canvas;
    bool wants_fit = true;
    const RoomTool* tool = &room_tools.front();

private:
    /// What is under the pointer, or held by it.
    struct DragTarget {
        Subject part{};
        Grip grip{};
        bool is_handle = false;  ///< The selected platform's round handle, for its launch or its travel.
    };

    struct Drag {
        DragTarget hold;
        Point start;
        Prototype before;
        Preset preset_before;
        Selection<Subject> selected_before;
    };

    Point in_room(Vec pixel) const;
    Point pointer_in_room() const { return in_room(pointer()); }
    void draw_buttons(Ui& ui, float width);
    Box on_screen(Rect in_room) const;
    DragTarget hold_at_pointer(const Ui& ui, const RoomEditorModel& model) const;
    bool has_space_for_more(const Prototype& room) const;
    std::string add_with_tool(Prototype& room, Subject& added) const;
    std::string move_held(Prototype& room) const;
    void continue_drag(RoomEditorModel& model);
    DragTarget target_at_pointer(const Ui& ui, const RoomEditorModel& model, bool selects) const;
    /// Returns what the pointer is over, or holds.
    DragTarget follow_pointer(const Ui& ui, RoomEditorModel& model, Canvas::Input input);
    void add_context_commands(RoomEditorModel& model, Messages& messages, std::vector<Command>& list) const;
    std::optional<Vec> handle_place(const Ui& ui, const RoomEditorModel& model) const;
    void paint_handle(Ui& ui, const RoomEditorModel& model, bool is_hot) const;
    void paint(Ui& ui, const RoomEditorModel& model, const DragTarget& hovered, const Motion& motion);
    /// The verdict of a room that fails names its platforms by number.
    /// They keep clear of the scene's reason for a missed jump.
    void paint_numbers(Ui& ui, const Prototype& room, const view::Scene& scene) const;
    void paint_grid(const Prototype& room) const;

    std::optional<Drag> drag_;
    std::optional<RoomScene> scene_;
    std::pair<std::string, int> scene_of_;  ///< The room's place and id, and the review's revision.
    Milli step_ = 250;
    bool all_arcs_ = true;
    SelectionBox box_;
    ContextMenu menu_;
    ToolStrip tools_{"room tools"};
};

}  // namespace stagesmith::editor
