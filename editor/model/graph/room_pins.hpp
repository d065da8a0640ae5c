#pragma once

#include "model/graph/flow_graph.hpp"
#include "model/workspace/workspace.hpp"

namespace stagesmith::editor {

/// Pins the rooms of the flow that a workspace shows, each change as an undo entry. Rooms are those of that level.
class RoomPins {
public:
    explicit RoomPins(Workspace& workspace) : workspace_(workspace), graph_(graph_of(workspace.document.preset())) {}

    bool any() const { return !graph_.pins.empty(); }
    /// The selected room, if it has a place and its node is still there; otherwise -1.
    int selected_room() const;
    bool is_pinned(int room) const { return row_of(as_shown(room)) >= 0; }
    /// The room's pin, or the one that would keep it as it is.
    flow::Pin pin_of(int room) const;

    /// Replaces the pin of that node's room, or adds it.
    void set(std::string label, const flow::Pin& pin);
    void unpin(int room);
    void pin_all();
    void unpin_all();

private:
    flow::Pin as_shown(int room) const;
    int row_of(const flow::Pin& pin) const;

    Workspace& workspace_;
    FlowGraph graph_;
};

/// The level that the workspace shows; null when there is none.
const flow::Flow* shown_flow(const Workspace& workspace);

}  // namespace stagesmith::editor
