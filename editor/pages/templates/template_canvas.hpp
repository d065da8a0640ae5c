#pragma once

#include "canvas/canvas.hpp"
#include "canvas/selection_box.hpp"
#include "model/templates/template_model.hpp"
#include "pages/selection_commands.hpp"
#include "pages/tool_strip.hpp"

namespace stagesmith::editor {

/// One template, where its cells are painted and its doors and entities are placed and moved.
class TemplateCanvas {
public:
    enum class Tool : std::uint8_t { Select, Floor, Pit, Wall, Erase, Door, Entity };

    /// Cuts its rows off the top of `area`.
    void draw_tools(Ui& ui, TemplateModel& model, Box& area);
    /// Returns what the status bar should say.
    std::vector<std::string> draw(Ui& ui, TemplateModel& model, Messages& messages, Box area);
    void add_tool_commands(Menu& menu);
    /// Those of the Edit menu.
    void add_edit_commands(TemplateModel& model, Messages& messages, std::vector<Command>& list);

    Canvas canvas;
    bool wants_fit = true;
    int variant = 0;  ///< Which drawing of a generated shape is shown.

private:
    /// Cells are those of the template as it was when the drag began.
    struct Drag {
        RoomTemplate before;
        Point origin;
        Point start;
        bool moves_parts = false;
        Preset preset_before;
        Selection<TemplatePart> selected_before;
        std::vector<Rect> strokes{};
        std::optional<Point> last{};
    };

    Point cell_at(Vec pixel) const;
    void draw_buttons(Ui& ui, TemplateModel& model, float width);
    void draw_tool_option(Ui& ui);
    SelectionActions actions(TemplateModel& model) const;
    void add_context_commands(TemplateModel& model, Messages& messages, std::vector<Command>& list) const;
    void follow_pointer(TemplateModel& model, Canvas::Input input);
    void continue_drag(TemplateModel& model, Messages& messages);
    void cancel_drag(TemplateModel& model);
    Status apply_tool(TemplateModel& model, RoomTemplate& room, Point cell);
    void paint_grid(const Ui& ui) const;
    void paint_marks(Ui& ui, const TemplateModel& model, bool hovered) const;

    Tool tool_ = Tool::Floor;
    bool paints_boxes_ = true;  ///< Otherwise a drag paints the cells that it passes.
    grid::EntityType entity_ = grid::EntityType::Enemy;
    Point origin_;  ///< Where the template's cell 0, 0 is on the canvas, so that it holds still as it grows.
    std::pair<int, std::string> shown_;
    Point shown_size_;
    std::optional<Drag> drag_;
    SelectionBox box_;
    ContextMenu menu_;
    ToolStrip tools_{"template tools"};
};

}  // namespace stagesmith::editor
