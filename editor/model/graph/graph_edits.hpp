#pragma once

#include "model/graph/flow_graph.hpp"

// Changes to a graph that keep its links and pins true to its nodes. After an error the graph is as it was.
namespace stagesmith::editor {

/// Returns the new link's row.
Result<int> connect(FlowGraph& graph, int from, int to);
Status rename_node(FlowGraph& graph, int row, const std::string& name);
/// Renames the key in its locks too, unless another node holds one of the old name.
void rename_key(FlowGraph& graph, int row, const std::string& key);
/// A node takes its links and pins with it.
void remove(FlowGraph& graph, const GraphSelection& selection);

/// The selected nodes, and the links between them.
FlowGraph copy_of(const FlowGraph& graph, const GraphSelection& selection);
/// Adds the part's nodes and links, and returns their rows. A name that is taken gets a number, as does a key that the
/// part both holds and uses. A second start or boss becomes a normal room.
Result<GraphSelection> insert(FlowGraph& graph, FlowGraph part);

/// The keys that nodes hold or links ask for, each once.
std::vector<std::string> key_names(const FlowGraph& graph);
/// A colour's name that no key has yet.
std::string new_key_name(const FlowGraph& graph);

}  // namespace stagesmith::editor
