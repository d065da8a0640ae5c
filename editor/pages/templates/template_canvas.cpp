#include "pages/templates/template_canvas.hpp"

#include "canvas/template_painter.hpp"
#include "model/templates/template_edits.hpp"

namespace stagesmith::editor {
namespace {

using Tool = TemplateCanvas::Tool;

struct ToolSpec {
    const char* label;
    const char* key;
    const char* help;
    char letter = 0;  ///< What it paints.
};

/// In the order of Tool.
constexpr std::array<ToolSpec, 7> tool_specs{{
    {"Select", "V", "Click a door or an entity to edit it, and drag to move it"},
    {"Floor", "1", "Drag to paint floor. The walls follow", '.'},
    {"Pit", "2", "Drag to paint a pit, which cannot be walked on", '~'},
    {"Wall", "3", "Drag to paint pillars, inner walls and thick walls", '#'},
    {"Erase", "4", "Drag to cut a part of the room away", ' '},
    {"Door", "5", "Click an outer wall for a fixed door, or drag along it for one that may stand anywhere there"},
    {"Entity", "6", "Click the floor to place one"},
}};

const ToolSpec& spec_of(Tool tool) {
    return tool_specs[static_cast<std::size_t>(tool)];
}

Rect cells_between(Point a, Point b) {
    const Rect corners = Rect::between(a, b);
    return {corners.x, corners.y, corners.width + 1, corners.height + 1};
}

TemplatePart part_at(const RoomTemplate& room, Point cell) {
    for (int index = 0; index < count_of(room.entities); ++index) {
        if (room.entities[index].cell() == cell) return {TemplatePart::Kind::Entity, index};
    }
    for (int index = 0; index < count_of(room.doors); ++index) {
        if (room.doors[index].area().contains(cell)) return {TemplatePart::Kind::Door, index};
    }
    return {};
}

/// Adds the cells on the way, each beside the last, so that a quick stroke leaves no gap.
void extend_stroke(std::vector<Rect>& strokes, Point from, Point to) {
    for (Point cell = from;;) {
        strokes.push_back(cells_between(cell, cell));
        if (cell == to) return;
        const Point left = to - cell;
        const Point whole = to - from;
        const bool across = left.y == 0 || (left.x != 0 && std::abs(left.x * whole.y) >= std::abs(left.y * whole.x));
        cell = cell + (across ? Point{left.x > 0 ? 1 : -1, 0} : Point{0, left.y > 0 ? 1 : -1});
    }
}

}  // namespace

void TemplateCanvas::add_tool_commands(Menu& menu) {
    for (std::size_t index = 0; index < tool_specs.size(); ++index) {
        const auto tool = static_cast<Tool>(index);
        std::vector<Key> keys{{spec_of(tool).key}};
        if (tool == Tool::Select) keys.push_back({"Esc"});
        menu.add(spec_of(tool).label, std::move(keys), [this, tool] { tool_ = tool; }).checked = tool_ == tool;
    }
}

void TemplateCanvas::draw_tool_option(Ui& ui) {
    ImGui::SameLine(0, ui.px(10));
    const float width = std::min(ui.px(130), width_left());
    if (spec_of(tool_).letter != 0) {
        const std::vector<std::string> ways{"Freehand", "Rectangle"};
        paints_boxes_ =
            dropdown(ui, "tool.stroke", ways, paints_boxes_ ? 1 : 0, width).value_or(paints_boxes_ ? 1 : 0) == 1;
    } else if (tool_ == Tool::Entity) {
        std::vector<std::string> types;
        for (const Choice& type : template_entity_specs().front().choices) types.push_back(type.label);
        if (const std::optional<int> chosen = dropdown(ui, "tool.entity_type", types, static_cast<int>(entity_), width))
            entity_ = static_cast<grid::EntityType>(*chosen);
    }
}

void TemplateCanvas::draw_tools(Ui& ui, TemplateModel& model, Box area) {
    const Region region(ui, "template tools", area, {10, 7});
    edge_line(cut_bottom(area, ui.px(1)));
    const RoomTemplate* room = model.selected_template();
    if (room && room->is_generated()) {
        const bool is_usable = !model.picture_of(model.selected()).cells.empty();
        if (button(ui, "tool.make_drawn", "Paint on this one", {.enabled = is_usable})) {
            RoomTemplate drawn = *room;
            set_shape(drawn, TemplateShape::Drawn, variant);
            if (const Status changed = model.change("Make it a drawn template", std::move(drawn)); !changed)
                ui.error_text = changed.error().message;
        }
        tooltip(ui, "Makes it a drawn template, with the shape that is shown.");
        ImGui::SameLine(0, ui.px(10));
        label(ui, "Each seed draws this shape anew.", palette::muted);
        return;
    }
    const float squeeze = area.width() < ui.px(600) ? ui.px(12) : 0;
    for (std::size_t index = 0; index < tool_specs.size(); ++index) {
        const auto tool = static_cast<Tool>(index);
        const ToolSpec& spec = spec_of(tool);
        if (index > 0) ImGui::SameLine(0, ui.px(3));
        if (button(ui, "tool." + lower_case(spec.label), spec.label,
                   {tool == tool_ ? Look::Primary : Look::Plain, button_width(ui, spec.label) - squeeze}))
            tool_ = tool;
        tooltip(ui, text("{}. ({})", spec.help, spec.key));
    }
    draw_tool_option(ui);
}

Status TemplateCanvas::apply_tool(TemplateModel& model, RoomTemplate& room, Point cell) {
    const auto select_added = [&](TemplatePart::Kind kind, const Result<int>& index) -> Status {
        if (!index) return index.error();
        model.part = {kind, *index};
        return Done{};
    };
    if (drag_->held.kind == TemplatePart::Kind::Door) {
        move_door(room, drag_->held.index, cell + room.doors[drag_->held.index].area().centre() - drag_->start);
    } else if (drag_->held) {
        if (room.at(cell) == '.' && !part_at(room, cell))
            std::tie(room.entities[drag_->held.index].x, room.entities[drag_->held.index].y) = std::tie(cell.x, cell.y);
    } else if (tool_ == Tool::Door) {
        return select_added(TemplatePart::Kind::Door, add_door(room, door_stretch(room, drag_->start, cell)));
    } else if (tool_ == Tool::Entity) {
        return select_added(TemplatePart::Kind::Entity, add_entity(room, entity_, cell));
    } else {
        if (paints_boxes_) drag_->strokes = {cells_between(drag_->start, cell)};
        if (!paints_boxes_) extend_stroke(drag_->strokes, drag_->last.value_or(cell), cell);
        const Result<Point> shift = paint_cells(room, drag_->strokes, spec_of(tool_).letter);
        if (!shift) return shift.error();
        origin_ = drag_->origin + *shift;
        model.part = {};
    }
    return Done{};
}

void TemplateCanvas::continue_drag(TemplateModel& model, Messages& messages) {
    constexpr int far = 2 * largest_template_side;
    const Point under = cell_under(canvas.camera(), pointer()) - drag_->origin;
    const Point cell{std::clamp(under.x, -far, far), std::clamp(under.y, -far, far)};
    if (drag_->last == cell) return;
    RoomTemplate room = drag_->before;
    Status done = apply_tool(model, room, cell);
    drag_->last = cell;
    model.workspace().document.begin_gesture();
    if (done)
        done = model.change(drag_->held ? "Move in a template" : text("{}: {}", drag_->before.id, spec_of(tool_).label),
                            std::move(room));
    if (!done) messages.notify(done.error().message, true);
    model.update(model.workspace());
    shown_size_ = model.selected_template()->size();
}

void TemplateCanvas::paint_grid(const Ui& ui) const {
    const view::Camera& camera = canvas.camera();
    if (camera.pixels_per_unit() < ui.px(8)) return;
    const Box area = camera.viewport();
    const Rect cells = cells_between(cell_under(camera, area.min), cell_under(camera, area.max));
    const Colour colour = palette::muted.faded(0.1F);
    for (int x = cells.x; x < cells.end_x(); ++x)
        fill_box(Box::at({cells_on_screen(camera, {x, 0, 0, 0}).min.x, area.min.y}, {1, area.height()}), colour);
    for (int y = cells.y; y < cells.end_y(); ++y)
        fill_box(Box::at({area.min.x, cells_on_screen(camera, {0, y, 0, 0}).min.y}, {area.width(), 1}), colour);
}

void TemplateCanvas::paint_marks(Ui& ui, const TemplateModel& model, bool hovered) const {
    const RoomTemplate& room = *model.selected_template();
    const auto on_screen = [&](Rect cells) { return cells_on_screen(canvas.camera(), cells.moved(origin_)); };
    if (tool_ == Tool::Door) {
        for (const Rect wall : door_walls(room)) outline_box(on_screen(wall), palette::good.faded(0.6F), 0, ui.px(1));
    }
    if (model.part) {
        const bool is_door = model.part.kind == TemplatePart::Kind::Door;
        const Point cell = is_door ? Point{} : room.entities[model.part.index].cell();
        outline_box(on_screen(is_door ? room.doors[model.part.index].area() : cells_between(cell, cell)), palette::text,
                    0, ui.px(2));
    }
    const Point cell = cell_under(canvas.camera(), pointer()) - origin_;
    if (hovered && tool_ != Tool::Select)
        outline_box(on_screen(cells_between(cell, cell)), palette::accent, 0, ui.px(1));
    ui.name_area("template", on_screen(Rect::between({}, room.size())));
}

std::vector<std::string> TemplateCanvas::draw(Ui& ui, TemplateModel& model, Messages& messages, Box area) {
    const Region region(ui, "canvas", area, {}, Region::Scroll::Never, palette::canvas);
    if (!model.selected_template()) {
        draw_text(ui, area, "This library has no templates yet. Add one on the left.", palette::muted, Align::Centre);
        return {};
    }
    const bool is_generated = model.selected_template()->is_generated();
    const Canvas::Input input = canvas.interact(ui, area, drag_.has_value());
    const std::pair shown(model.selected(), model.selected_template()->id);
    const bool is_another = std::exchange(shown_, shown) != shown;
    if (!input.held || is_another) drag_.reset();

    const Point cell = cell_under(canvas.camera(), pointer()) - origin_;
    if (input.pressed && !is_generated) {
        const TemplatePart held = tool_ == Tool::Select ? part_at(*model.selected_template(), cell) : TemplatePart{};
        if (tool_ == Tool::Select) model.part = held;
        if (held || tool_ != Tool::Select) drag_ = Drag{*model.selected_template(), origin_, cell, held};
    }
    if (drag_) continue_drag(model, messages);

    const bool is_sampled = is_generated && !model.picture_of(model.selected()).cells.empty();
    const RoomTemplate picture =
        is_sampled ? flow::drawn_template(*model.selected_template(), variant) : *model.selected_template();
    const bool resized = std::exchange(shown_size_, picture.size()) != picture.size();
    if (std::exchange(wants_fit, false) || is_another || (resized && !canvas.moved())) {
        origin_ = {};
        // With space around it to paint in.
        canvas.fit(ui, Rect::between({}, picture.size()).grown(is_generated ? 1 : 4).scaled(one));
    }
    paint_template(ui, picture, canvas.camera(), {origin_});
    paint_grid(ui);
    if (is_generated) return {};
    paint_marks(ui, model, input.hovered);
    if (!input.hovered) return {};
    return {spec_of(tool_).help, text("Cell {}, {}", cell.x, cell.y)};
}

}  // namespace stagesmith::editor
