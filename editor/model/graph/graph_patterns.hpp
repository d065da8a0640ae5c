#pragma once

#include "model/graph/flow_graph.hpp"

namespace stagesmith::editor {

/// A ready piece of a graph. Its first node is linked to a node that is there, and is drawn as if that stood at 0, 0.
struct GraphPattern {
    std::string name;
    std::string help;
    FlowGraph part;
};

/// `key` is the name for a pattern's key.
std::vector<GraphPattern> graph_patterns(const std::string& key);

}  // namespace stagesmith::editor
