#pragma once

#include "model/document/document.hpp"

#include <stagesmith/flow.hpp>

#include <set>

namespace stagesmith::editor {

/// The space that a node needs on the graph's canvas, and the usual distance between two. Pixels at 100 % zoom.
inline constexpr Point node_size{130, 44};
inline constexpr Point node_spacing{160, 100};

/// The tables of a flow preset that name its nodes.
struct FlowGraph {
    std::vector<flow::Node> nodes{};
    std::vector<flow::NodeLink> links{};
    std::vector<flow::Pin> pins{};
    bool pins_only = false;

    friend bool operator==(const FlowGraph&, const FlowGraph&) = default;
};

/// Rows of a graph's tables.
struct GraphSelection {
    std::set<int> nodes{};
    std::set<int> links{};

    bool empty() const { return nodes.empty() && links.empty(); }
    friend bool operator==(const GraphSelection&, const GraphSelection&) = default;
};

/// The rows of the nodes that a link joins; -1 for a name that no node has.
struct LinkEnds {
    int a = -1;
    int b = -1;

    bool known() const { return a >= 0 && b >= 0; }
};

FlowGraph graph_of(const Preset& preset);
/// Replaces the preset's graph, as an undo entry called `label`.
void set_graph(Document& document, std::string label, const FlowGraph& graph);
/// A flow preset with the smallest graph in place of its own, to draw a new one from.
Preset with_start_and_boss(Preset preset);
/// The columns of a flow's table: "nodes", "links" or "pins".
Specs flow_columns(std::string_view table);

std::vector<LinkEnds> link_ends(const FlowGraph& graph);
/// The node of type "start", or else the first. It is -1 for an empty graph.
int start_node(const FlowGraph& graph);

inline Point place_of(const flow::Node& node) {
    return {node.x, node.y};
}
/// Keeps within the canvas.
void set_place(flow::Node& node, Point place);

}  // namespace stagesmith::editor
