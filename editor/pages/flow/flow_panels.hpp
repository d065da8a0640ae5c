#pragma once

#include "model/graph/graph_model.hpp"
#include "model/session/session.hpp"
#include "widgets/controls.hpp"

namespace stagesmith::editor {

/// The fields of what is selected in the graph, into the current region.
void draw_graph_inspector(Ui& ui, Session& session, GraphModel& model);
Description describe_node(const GraphModel& model, int row);
void reverse_link(GraphModel& model, int row);

}  // namespace stagesmith::editor
