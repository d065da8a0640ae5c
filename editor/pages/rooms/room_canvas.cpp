#include "pages/rooms/room_canvas.hpp"

#include "canvas/handles.hpp"
#include "widgets/controls.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

using run::Part;

constexpr std::array<Milli, 5> steps{one, 500, 250, 50, 1};

Rect body_at(Point feet, const run::Movement& movement) {
    return {feet.x - movement.body_width / 2, feet.y, movement.body_width, movement.body_height};
}

}  // namespace

void RoomCanvas::draw_tools(Ui& ui, Box area) {
    const Region region(ui, "room tools", area, {10, 7});
    edge_line(cut_bottom(area, ui.px(1)));
    const bool narrow = area.width() < ui.px(600);
    const auto tool = [&](const std::string& name, const std::string& words, bool chosen) {
        return button(ui, name, words,
                      {chosen ? Look::Primary : Look::Plain, button_width(ui, words) - (narrow ? ui.px(14) : 0)});
    };
    if (tool("tool.select", "Move", !pen)) pen.reset();
    tooltip(ui, "Drag a platform to move it, its edge to resize it, or the entry or exit. (V)");
    for (const PlatformKind kind :
         {PlatformKind::Solid, PlatformKind::OneWay, PlatformKind::Ladder, PlatformKind::Hazard}) {
        ImGui::SameLine(0, ui.px(3));
        if (tool("tool." + key_of(kind), title_of(key_of(kind)), pen == kind)) pen = kind;
        tooltip(ui, text("Drag to draw one. ({})", static_cast<int>(kind) + 1));
    }
    std::vector<std::string> names;
    names.reserve(steps.size());
    for (const Milli step : steps)
        names.push_back(step > 1 ? text("{}{}", narrow ? "" : "Snap ", Decimal{step}) : "No snap");
    const float spacing = ui.px(narrow ? 8 : 14);
    ImGui::SameLine(0, spacing);
    const auto current = static_cast<int>(std::find(steps.begin(), steps.end(), step_) - steps.begin());
    step_ = steps[dropdown(ui, "tool.snap", names, current, ui.px(narrow ? 66 : 108)).value_or(current)];
    tooltip(ui, "The grid that a drag snaps to.");
    ImGui::SameLine(0, spacing);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(4));
    if (checkbox(ui, "tool.arcs", narrow ? "Arcs" : "All arcs", all_arcs_)) all_arcs_ = !all_arcs_;
}

Point RoomCanvas::pointer_in_room() const {
    const Point world = canvas.camera().to_world(pointer());
    constexpr Milli far = 4 * largest_room_side;
    return {std::clamp(world.x, -far, far), std::clamp(-world.y, -far, far)};
}

Box RoomCanvas::on_screen(Rect in_room) const {
    return canvas.camera().to_screen(Rect{in_room.x, -in_room.end_y(), in_room.width, in_room.height});
}

RoomCanvas::DragTarget RoomCanvas::hold_at_pointer(const Ui& ui, const RoomEditorModel& model) const {
    const Prototype& room = *model.room();
    const Point point = pointer_in_room();
    const Milli reach = grip_reach(ui, canvas.camera());
    for (const Part door : {Part::Entry, Part::Exit}) {
        if (body_at(door == Part::Entry ? room.entry : room.exit, model.review.movement()).contains(point))
            return {subject(door, 0)};
    }
    // The selected platform's edges come first, then the smallest platform that the pointer is in, then any edge.
    DragTarget best;
    std::pair<int, std::int64_t> best_rank{3, 0};
    for (int index = 0; index < count_of(room.platforms); ++index) {
        const Platform& platform = room.platforms[index];
        const Grip grip = grip_at(platform.area(), point, reach);
        const int nearness = platform.area().contains(point) ? 1 : 2;
        const std::pair rank{index == model.platform() && !grip.all() ? 0 : nearness, platform.area().area()};
        if (!grip.any() || rank >= best_rank) continue;
        best_rank = rank;
        best = {subject(Part::Platform, index), grip};
    }
    return best;
}

void RoomCanvas::continue_drag(RoomEditorModel& model) {
    Prototype room = drag_->before;
    const Point by = pointer_in_room() - drag_->start;
    const Subject part = drag_->hold.part;
    std::string label = drag_->hold.grip.all() ? "Move a platform" : "Resize a platform";
    if (!part) {
        room.platforms.push_back(drawn(*pen, drag_->start, pointer_in_room(), step_, room));
        model.part = subject(Part::Platform, count_of(room.platforms) - 1);
        label = "Draw a platform";
    } else if (part.kind == static_cast<int>(Part::Platform)) {
        room.platforms[part.index] = dragged(room.platforms[part.index], drag_->hold.grip, by, step_, room);
    } else {
        const bool is_entry = part.kind == static_cast<int>(Part::Entry);
        Point& door = is_entry ? room.entry : room.exit;
        door = dropped_door(door + by, step_, room);
        label = is_entry ? "Move the entry" : "Move the exit";
    }
    model.document().begin_gesture();
    model.change(label, std::move(room));
    model.update(model.document());
}

void RoomCanvas::paint_grid(const Prototype& room) const {
    if (canvas.camera().pixels_per_unit() < 8) return;
    const Box whole = on_screen({0, 0, room.width, room.height});
    const Colour colour = view::style_of(Role::GridLine).colour;
    for (Milli x = one; x < room.width; x += one)
        fill_box(Box::at({std::round(on_screen({x, 0, 0, 0}).min.x), whole.min.y}, {1, whole.height()}), colour);
    for (Milli y = one; y < room.height; y += one)
        fill_box(Box::at({whole.min.x, std::round(on_screen({0, y, 0, 0}).min.y)}, {whole.width(), 1}), colour);
}

void RoomCanvas::paint(Ui& ui, const RoomEditorModel& model, Subject hovered) {
    const Prototype& room = *model.room();
    const std::pair current{text("{} {}", model.selected(), room.id), model.review.revision()};
    const run::RoomCheck* check = model.review.check_of(model.selected());
    if (check && current != scene_of_) {
        wants_fit = wants_fit || current.first != scene_of_.first;
        scene_of_ = current;
        const auto trace = std::make_shared<Trace>();
        run::trace_room(*trace, room, *check, model.review.movement());
        scene_.emplace(trace);
    }
    if (!scene_) return;
    if (std::exchange(wants_fit, false)) canvas.fit(ui, scene_->trace().bounds());
    paint_grid(room);
    view::View view;
    view.layers = all_arcs_ ? ~LayerSet{0} : ~layer_set(find_key(run::generator().layers, "arcs"));
    view.hovered = hovered;
    view.selected = model.part;
    canvas.paint(ui, *scene_, view);

    for (int index = 0; ui.naming && index < count_of(room.platforms); ++index)
        ui.name_area(text("platform.{}", index), on_screen(room.platforms[index].area()));
    ui.name_area("exit", on_screen(body_at(room.exit, model.review.movement())));
    if (model.platform() >= 0) paint_handles(ui, on_screen(room.platforms[model.platform()].area()));
}

std::vector<std::string> RoomCanvas::draw(Ui& ui, RoomEditorModel& model, Box area) {
    const Region region(ui, "canvas", area, {}, Region::Scroll::Never, palette::canvas);
    if (!model.room()) {
        draw_text(ui, area, "This library has no rooms yet. Add one on the left.", palette::muted, Align::Centre);
        return {};
    }
    Box title = cut_top(area, ui.px(34));
    cut_left(title, ui.px(16));
    const Prototype& room = *model.room();
    draw_text(ui, title, text("{}    {} · {}", room.id, title_of(key_of(room.type)), title_of(key_of(room.shape))),
              palette::muted);

    const Canvas::Input input = canvas.interact(ui, area, drag_.has_value());
    DragTarget hold = drag_ ? drag_->hold : DragTarget{};
    if (input.hovered && !pen && !drag_) hold = hold_at_pointer(ui, model);
    if (input.pressed && (hold.part || (pen && count_of(room.platforms) < most_platforms_in_a_room)))
        drag_ = Drag{hold, pointer_in_room(), room};
    if ((input.pressed && hold.part) || (input.clicked && !pen)) model.part = hold.part;
    if (!input.held) drag_.reset();
    if (drag_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(3))) continue_drag(model);
    if (hold.part) show_grip(hold.grip, true);
    paint(ui, model, hold.part);

    if (!input.hovered) return {};
    const Point at = pointer_in_room();
    std::vector<std::string> hints{text("{}, {}", Decimal{snapped(at.x, 50), 2}, Decimal{snapped(at.y, 50), 2})};
    if (hold.part.kind == static_cast<int>(Part::Platform)) hints.push_back(text("Platform {}", hold.part.index));
    return hints;
}

}  // namespace stagesmith::editor
