#pragma once

#include "pages/flow/graph_canvas.hpp"
#include "pages/flow/room_pin_tool.hpp"

namespace stagesmith::editor {

/// What the design page adds for a flow: the graph beside the level, the fields of its selection, and room pins.
class FlowView {
public:
    /// Before anything else here is used in a frame.
    void update(Session& session);
    /// Into the current region.
    void draw_inspector(Ui& ui, Session& session);
    /// Cuts its space off the left of `area`. Returns what the status bar should say.
    std::vector<std::string> draw_graph(Ui& ui, Session& session, Box& area);
    void add_commands(Session& session, std::vector<Command>& list);
    /// Whether Copy, Paste and the like are the graph's and not the level's: those of the canvas that has a selection,
    /// or else of the one that was clicked last.
    bool graph_has_the_keys(const Workspace& workspace) const;

    GraphModel model;
    GraphCanvas graph;
    RoomPinTool pin_tool;

private:
    GraphSelection inspected_;
    float inspector_height_ = 0;
};

}  // namespace stagesmith::editor
