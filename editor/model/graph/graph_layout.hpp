#pragma once

#include "model/graph/flow_graph.hpp"

// Where nodes stand on the graph's canvas. None of this changes a level.
namespace stagesmith::editor {

/// The place nearest to `wanted` where a node would be clear of those that stand at `taken`.
Point free_place(std::span<const Point> taken, Point wanted);
/// Moves `part` to where it is clear of the graph, and turns it so that a link from `anchor` to its first node crosses
/// little. It is drawn as if the anchor stood at 0, 0.
void place_beside(const FlowGraph& graph, int anchor, FlowGraph& part);
/// Arranges all nodes so that links are of a like length and seldom cross, with the start at the bottom.
void tidy(FlowGraph& graph);

/// The pairs of links that cross, and the links that run through a node.
int crossing_count(const FlowGraph& graph);
/// The box around the nodes, each with its size.
Rect graph_bounds(const FlowGraph& graph);

}  // namespace stagesmith::editor
