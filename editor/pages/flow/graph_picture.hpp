#pragma once

#include "model/graph/graph_model.hpp"
#include "widgets/text.hpp"

namespace stagesmith::editor {

/// The graph as a camera shows it in this frame. One of the camera's units is a pixel of the graph at 100 %.
class GraphPicture {
public:
    GraphPicture(Ui& ui, const GraphModel& model, const view::Camera& camera);

    Box box_of(int node) const { return boxes_[node]; }
    /// The dot on a node's edge that a new link is dragged from.
    Box handle_of(int node) const;
    // These return a row, or -1.
    int node_at(Vec pixel) const;
    int link_at(Vec pixel) const;
    /// The nodes whose centres lie in the box, and the links between them.
    GraphSelection within(Box area) const;

    void paint(int hovered_node, int hovered_link) const;
    void paint_handle(int node) const;
    void paint_new_link(int from, Vec to) const;

private:
    /// From the edge of one node to the edge of the other.
    std::array<Vec, 2> line_of(int link) const;
    void paint_link(int link, Colour colour, float width) const;
    void paint_link_label(int link, const Problem* problem) const;
    void paint_node(int row, bool hovered, const Problem* problem) const;
    /// Returns the box that it took.
    Box paint_pill(Vec centre, std::string_view words, Colour colour, Colour edge) const;

    Ui& ui_;
    const GraphModel& model_;
    Box viewport_;
    float zoom_;  ///< 1 at 100 %.
    Font font_;
    std::vector<Box> boxes_;
};

}  // namespace stagesmith::editor
