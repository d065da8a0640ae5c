#pragma once

#include "canvas/canvas.hpp"
#include "canvas/selection_box.hpp"
#include "pages/flow/graph_picture.hpp"
#include "pages/selection_commands.hpp"
#include "pages/tool_strip.hpp"

namespace stagesmith::editor {

/// Where the designer draws the graph.
class GraphCanvas {
public:
    /// Cuts its rows off the top of `area`.
    void draw_tools(Ui& ui, GraphModel& model, Box& area);
    /// Returns what the status bar should say.
    std::vector<std::string> draw(Ui& ui, GraphModel& model, Messages& messages, Box area);
    /// The Graph menu.
    void add_commands(GraphModel& model, std::vector<Command>& list);
    static SelectionActions actions(GraphModel& model);
    bool is_connecting() const { return connecting_; }
    void stop_connecting();
    bool has_pointer() const { return has_pointer_; }

    Canvas canvas;
    bool was_used_last = true;  ///< Of the graph and the level. The level's canvas clears it.

private:
    struct Drag {
        enum class Kind : std::uint8_t { Move, Link };
        Kind kind = Kind::Move;
        Vec start{};
        int node = -1;
        FlowGraph before{};
        Preset preset_before{};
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
    void release(GraphModel& model, Hover hover);
    void click(GraphModel& model, Hover hover);
    void follow_pointer(const Ui& ui, GraphModel& model, const GraphPicture& picture, Canvas::Input input);
    void add_context_commands(GraphModel& model, Messages& messages, std::vector<Command>& list);
    void draw_buttons(Ui& ui, GraphModel& model, bool narrow);
    std::string hint(const GraphModel& model, Hover hover) const;

    std::optional<Drag> drag_;
    bool connecting_ = false;  ///< A click on a node starts or ends a link.
    int link_from_ = -1;       ///< The node that was clicked first.
    int handle_on_ = -1;       ///< The node that shows its handle.
    bool has_pointer_ = false;
    Rect fitted_bounds_;
    Box fitted_area_;
    SelectionBox box_;
    ContextMenu menu_;
    ToolStrip tools_{"graph tools"};
};

}  // namespace stagesmith::editor
