#pragma once

#include "model/graph/graph_patterns.hpp"
#include "model/session/messages.hpp"
#include "model/workspace/workspace.hpp"

namespace stagesmith::editor {

/// The graph that is being edited, and what is selected in it. Each edit is an undo entry, and one that cannot be made
/// becomes a notice that says why.
class GraphModel {
public:
    /// Before anything else here is used, and whenever the preset or the level's selection may have changed.
    void update(Workspace& workspace, Messages& messages);

    /// Nodes that a file gave no places have tidy ones here, which the first edit saves.
    const FlowGraph& graph() const { return graph_; }
    const std::vector<LinkEnds>& ends() const { return ends_; }
    Workspace& workspace() const { return *workspace_; }

    const GraphSelection& selection() const { return selection_; }
    void select(GraphSelection selection);
    /// The row, when that one thing is all that is selected; otherwise -1.
    int only_node() const;
    int only_link() const;

    /// The node or link that a room, an edge or a doorway of `level` comes from. A node or a link stands for itself.
    Subject source_of(Subject thing, const Level& level) const;
    /// The rooms, edges and doorways of the level that is shown which come from what is selected.
    std::vector<Subject> selected_in_level() const;
    /// The worst problem of each node or link that has one, by its kind and row.
    std::map<std::pair<int, int>, const Problem*> problems() const;

    /// The new node is selected. With `from`, a link leads to it from that node.
    void add_node(Point place, int from = -1);
    /// Beside the selected node and linked to it, or else near `place`.
    void add_node_beside_selection(Point place);
    void connect(int from, int to);
    /// Linked to the selected node, or else to the start.
    void insert_pattern(const GraphPattern& pattern);
    /// `before` is the graph as it was when the drag began.
    void move_selection(const FlowGraph& before, Point by);
    void change_node(const std::string& field, int row, flow::Node node);
    void change_link(const std::string& field, int row, flow::NodeLink link);
    /// Puts a new node in the middle of the link.
    void split_link(int row);
    void remove_selection();
    void select_all();
    void copy();
    bool can_paste() const { return !clipboard_.nodes.empty(); }
    void paste() { add_copy("Paste", clipboard_); }
    void duplicate();
    void tidy();

    bool wants_fit = true;      ///< The canvas fits the graph, and clears this.
    bool wants_reveal = false;  ///< The canvas brings the selection into view, and clears this.

private:
    void read_preset();
    void follow(const std::vector<Subject>& sources);
    void commit(std::string label, const FlowGraph& changed);
    void add_part(std::string label, FlowGraph part, int from);
    void add_copy(std::string label, FlowGraph part);

    Workspace* workspace_ = nullptr;
    Messages* messages_ = nullptr;
    Values params_;  ///< What `graph_` was read from.
    FlowGraph graph_;
    std::vector<LinkEnds> ends_;
    GraphSelection selection_;
    int selections_followed_ = 0;
    int documents_followed_ = 0;
    FlowGraph clipboard_;
};

}  // namespace stagesmith::editor
