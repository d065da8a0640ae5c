#pragma once

#include "canvas/canvas.hpp"
#include "pages/commands.hpp"
#include "pages/flow/graph_picture.hpp"

namespace stagesmith::editor {

/// Where the designer draws the graph.
class GraphCanvas {
public:
    void draw_tools(Ui& ui, GraphModel& model, Box area);
    /// Returns what the status bar should say.
    std::vector<std::string> draw(Ui& ui, GraphModel& model, Box area);
    /// What can be done to the graph and its selection, for the menu bar and for a right click.
    void add_commands(GraphModel& model, std::vector<Command>& list);
    void stop_connecting();
    bool has_pointer() const { return has_pointer_; }

    Canvas canvas;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Move, Link, Select };
        Kind kind = Kind::Select;
        Vec start{};
        int node = -1;
        FlowGraph before{};
        bool moved = false;
    };
    /// What is under the pointer.
    struct Hover {
        int node = -1;
        int link = -1;
        bool on_handle = false;
    };

    void aim_camera(const Ui& ui, GraphModel& model);
    Point place_under(Vec pixel) const;
    Hover hover_at_pointer(const GraphModel& model, const GraphPicture& picture) const;
    void press(GraphModel& model, Hover hover);
    void continue_drag(const Ui& ui, GraphModel& model);
    void release(GraphModel& model, const GraphPicture& picture, Hover hover);
    void draw_context_menu(Ui& ui, GraphModel& model, Hover hover);
    std::string hint(const GraphModel& model, Hover hover) const;

    std::optional<Drag> drag_;
    bool connecting_ = false;  ///< A click on a node starts or ends a link.
    int link_from_ = -1;       ///< The node that was clicked first.
    int handle_on_ = -1;       ///< The node that shows its handle.
    bool has_pointer_ = false;
    Rect fitted_bounds_;
    Box fitted_area_;
    Point menu_place_;
};

}  // namespace stagesmith::editor
