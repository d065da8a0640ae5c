#include "pages/templates/template_canvas.hpp"

#include "canvas/template_painter.hpp"
#include "model/edits/gestures.hpp"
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
    {"Select", "V", "Click a door or an entity, and drag to move it. Shift+click or Shift+drag selects several"},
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
        menu.add(spec_of(tool).label, {{spec_of(tool).key}}, [this, tool] { tool_ = tool; }).checked = tool_ == tool;
    }
}

Point TemplateCanvas::cell_at(Vec pixel) const {
    return cell_under(canvas.camera(), pixel) - origin_;
}

SelectionActions TemplateCanvas::actions(TemplateModel& model) const {
    const std::optional<Vec> pixel = menu_.place();
    const std::optional<Point> cell = pixel ? std::optional(cell_at(*pixel)) : std::nullopt;
    return {.has_selection = !model.parts.empty(),
            .can_paste = model.can_paste(),
            .copy = never_refused([&model] { model.copy_parts(); }),
            .paste = [&model, cell] { return model.paste_parts(cell); },
            .duplicate = [&model] { return model.duplicate_parts(); },
            .remove = never_refused([&model] { model.delete_parts(); }),
            .select_all =
                [&model] {
                    if (const RoomTemplate* room = model.selected_template())
                        model.parts.set_all(parts_within(*room, Rect::between({}, room->size())));
                }};
}

void TemplateCanvas::add_edit_commands(TemplateModel& model, Messages& messages, std::vector<Command>& list) {
    add_selection_commands(messages, actions(model), list);
    add_escape_command({{tool_ != Tool::Select, "Back to Select", [this] { tool_ = Tool::Select; }},
                        {!model.parts.empty(), "Deselect", [&model] { model.parts.clear(); }}},
                       list);
}

void TemplateCanvas::add_context_commands(TemplateModel& model, Messages& messages, std::vector<Command>& list) const {
    Menu menu(list, "Template");
    const RoomTemplate& room = *model.selected_template();
    const Point cell = cell_at(menu_.place().value_or(pointer()));
    const auto add = [&](const std::string& label, TemplatePart::Kind kind, grid::EntityType type) -> Command& {
        return menu.add(label, {}, [&model, &messages, cell, kind, type] {
            RoomTemplate changed = *model.selected_template();
            const bool is_door = kind == TemplatePart::Kind::Door;
            const Result<int> index =
                is_door ? add_door(changed, door_stretch(changed, cell, cell)) : add_entity(changed, type, cell);
            const char* entry = is_door ? "Add a door" : "Add an entity";
            tell_if_refused(messages, index ? model.change(entry, changed) : Status(index.error()));
            if (index) model.parts.set({kind, *index});
        });
    };
    if (room.at(cell) == '#' && !part_at(room, cell) && !door_stretch(room, cell, cell).empty())
        add("Add a door here", TemplatePart::Kind::Door, {});
    const Specs specs = template_entity_specs();
    const std::vector<Choice>& types = specs.front().choices;
    for (int type = 0; room.at(cell) == '.' && !part_at(room, cell) && type < count_of(types); ++type)
        add(types[type].label, TemplatePart::Kind::Entity, static_cast<grid::EntityType>(type)).submenu = "Add here";
    add_selection_commands(messages, actions(model), list);
}

void TemplateCanvas::draw_tool_option(Ui& ui) {
    const float width = ui.px(112);
    if (spec_of(tool_).letter != 0 || tool_ == Tool::Entity) place_tool(ui, width, 10);
    if (spec_of(tool_).letter != 0) {
        const std::vector<std::string> ways{"Freehand", "Rectangle"};
        paints_boxes_ =
            dropdown(ui, "tool.stroke", ways, paints_boxes_ ? 1 : 0, width).value_or(paints_boxes_ ? 1 : 0) == 1;
    } else if (tool_ == Tool::Entity) {
        std::vector<std::string> types;
        const Specs specs = template_entity_specs();
        for (const Choice& type : specs.front().choices) types.push_back(type.label);
        if (const std::optional<int> chosen = dropdown(ui, "tool.entity_type", types, static_cast<int>(entity_), width))
            entity_ = static_cast<grid::EntityType>(*chosen);
    }
}

void TemplateCanvas::draw_tools(Ui& ui, TemplateModel& model, Box& area) {
    const float width = area.width();
    tools_.draw(ui, area, [&] { draw_buttons(ui, model, width); });
}

void TemplateCanvas::draw_buttons(Ui& ui, TemplateModel& model, float width) {
    const RoomTemplate* room = model.selected_template();
    if (room && room->is_generated()) {
        const bool is_usable = !model.picture_of(model.selected()).cells.empty();
        if (button(ui, "tool.make_drawn", "Edit this shape", {.enabled = is_usable})) {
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
    const float squeeze = width < ui.px(600) ? ui.px(12) : 0;
    for (std::size_t index = 0; index < tool_specs.size(); ++index) {
        const auto tool = static_cast<Tool>(index);
        const ToolSpec& spec = spec_of(tool);
        if (tool_button(ui, "tool." + lower_case(spec.label), spec.label,
                        {tool == tool_ ? Look::Primary : Look::Plain, button_width(ui, spec.label) - squeeze}))
            tool_ = tool;
        tooltip(ui, text("{}. ({})", spec.help, spec.key));
    }
    draw_tool_option(ui);
}

Status TemplateCanvas::apply_tool(TemplateModel& model, RoomTemplate& room, Point cell) {
    const auto select_added = [&](TemplatePart::Kind kind, const Result<int>& index) -> Status {
        if (!index) return index.error();
        model.parts.set({kind, *index});
        return Done{};
    };
    if (drag_->moves_parts) {
        if (cell != drag_->start) move_parts(room, model.parts.all(), cell - drag_->start);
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
        model.parts.clear();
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
        done = model.change(
            drag_->moves_parts ? "Move in a template" : text("{}: {}", drag_->before.id, spec_of(tool_).label),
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
    for (const TemplatePart part : model.parts.all())
        outline_box(on_screen(area_of(room, part)), palette::text, 0, ui.px(2));
    const Point cell = cell_at(pointer());
    if (hovered && tool_ != Tool::Select)
        outline_box(on_screen(cells_between(cell, cell)), palette::accent, 0, ui.px(1));
    ui.name_area("template", on_screen(Rect::between({}, room.size())));
}

void TemplateCanvas::follow_pointer(TemplateModel& model, Canvas::Input input) {
    const RoomTemplate& room = *model.selected_template();
    const Point cell = cell_at(pointer());
    const TemplatePart under = part_at(room, cell);
    const SelectionBox::Outcome boxed = box_.update(input, adds_to_selection());
    if (boxed.clicked) model.parts.toggle(under);
    if (boxed.box) model.parts.add(parts_within(room, cells_between(cell_at(boxed.box->min), cell_at(boxed.box->max))));
    const bool selects = tool_ == Tool::Select;
    if (input.right_clicked || (input.pressed && selects && under)) model.parts.set_unless_selected(under);
    if (input.clicked && selects) model.parts.set(under);
    if (input.pressed && (under || !selects))
        drag_ = Drag{room, origin_, cell, selects, model.workspace().document.preset(), model.parts};
}

void TemplateCanvas::cancel_drag(TemplateModel& model) {
    cancel_gesture(model.workspace().document, drag_->preset_before);
    origin_ = drag_->origin;
    shown_size_ = drag_->before.size();
    model.parts = drag_->selected_before;
    model.update(model.workspace());
}

std::vector<std::string> TemplateCanvas::draw(Ui& ui, TemplateModel& model, Messages& messages, Box area) {
    const Region region(ui, "canvas", area, {}, Region::Scroll::Never, palette::canvas);
    if (!model.selected_template()) {
        draw_text(ui, area, "This library has no templates yet. Add one on the left.", palette::muted, Align::Centre);
        return {};
    }
    const bool is_generated = model.selected_template()->is_generated();
    const Canvas::Input input = canvas.interact(ui, area, drag_.has_value() || box_.holds_the_pointer());
    if (drag_ && input.cancelled) cancel_drag(model);
    const std::pair shown(model.selected(), model.selected_template()->id);
    const bool is_another = std::exchange(shown_, shown) != shown;
    if (!input.held || is_another) drag_.reset();

    const Point cell = cell_at(pointer());
    if (!is_generated) follow_pointer(model, input);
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
    if (!is_generated) paint_marks(ui, model, input.hovered);
    box_.paint(ui, area);
    menu_.draw(ui, input, [&](std::vector<Command>& list) { add_context_commands(model, messages, list); });
    if (is_generated || !input.hovered) return {};
    return {spec_of(tool_).help, text("Cell {}, {}", cell.x, cell.y)};
}

}  // namespace stagesmith::editor
