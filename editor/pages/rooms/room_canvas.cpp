#include "pages/rooms/room_canvas.hpp"

#include "canvas/handles.hpp"
#include "model/edits/gestures.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

using run::Part;

constexpr std::array<Milli, 5> steps{one, 500, 250, 50, 1};
constexpr float handle_radius = 6;
/// Above the platform, so that the handle of one that stands still does not cover its top edge.
constexpr float travel_handle_lift = 18;
constexpr Milli marker_reach = 450;

Rect body_at(Point feet, const run::Movement& movement) {
    return {feet.x - movement.body_width / 2, feet.y, movement.body_width, movement.body_height};
}

}  // namespace

void RoomCanvas::draw_tools(Ui& ui, Box& area, const std::function<void()>& draw_rest) {
    const float width = area.width() - ui.px(20);
    tools_.draw(ui, area, [&] {
        draw_buttons(ui, width);
        draw_rest();
    });
}

void RoomCanvas::draw_buttons(Ui& ui, float width) {
    float roomy = 0;
    for (const RoomTool& each : room_tools) roomy += button_width(ui, each.label) + ui.px(3);
    const float squeeze = roomy > width ? ui.px(12) : 0;
    for (const RoomTool& each : room_tools) {
        if (tool_button(ui, text("tool.{}", each.name), each.label,
                        {tool == &each ? Look::Primary : Look::Plain, button_width(ui, each.label) - squeeze}))
            tool = &each;
        tooltip(ui, text("{} ({})", each.help, each.key));
    }
    const char* const jumps = "All jumps";
    std::vector<std::string> names;
    names.reserve(steps.size());
    for (const Milli step : steps) names.push_back(step > 1 ? text("Snap {}", Decimal{step}) : "No snap");
    const auto current = static_cast<int>(std::find(steps.begin(), steps.end(), step_) - steps.begin());
    // The grid, the jumps and the replay stay on one row.
    place_tool(ui, ui.px(100 + 8 + 24 + 8) + text_width(jumps) + button_width(ui, "Replay"), 8);
    step_ = steps[dropdown(ui, "tool.snap", names, current, ui.px(100)).value_or(current)];
    tooltip(ui, "The grid that a drag snaps to.");
    ImGui::SameLine(0, ui.px(8));
    const float top = ImGui::GetCursorPosY();
    ImGui::SetCursorPosY(top + ui.px(4));
    if (checkbox(ui, "tool.arcs", jumps, all_arcs_)) all_arcs_ = !all_arcs_;
    ImGui::SameLine(0, ui.px(8));
    ImGui::SetCursorPosY(top);
}

Point RoomCanvas::in_room(Vec pixel) const {
    const Point world = canvas.camera().to_world(pixel);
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
    for (int index = count_of(room.markers) - 1; index >= 0; --index) {
        if (distance_squared(room.markers[index].place(), point) <= squared(std::max(reach, marker_reach)))
            return {subject(Part::Marker, index)};
    }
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
        const int nearness = covers(platform, point) ? 1 : 2;
        const std::pair rank{index == model.platform() && !grip.all() ? 0 : nearness, platform.area().area()};
        if (!grip.any() || rank >= best_rank) continue;
        best_rank = rank;
        best = {subject(Part::Platform, index), grip};
    }
    if (model.parts.count() > 1 && model.parts.contains(best.part)) best.grip = whole_box;
    return best;
}

bool RoomCanvas::has_space_for_more(const Prototype& room) const {
    return tool->marker ? count_of(room.markers) < most_markers_in_a_room
                        : count_of(room.platforms) < most_platforms_in_a_room;
}

/// Returns the label for the undo entry, as does move_held().
std::string RoomCanvas::add_with_tool(Prototype& room, Subject& added) const {
    if (tool->marker) {
        added = subject(Part::Marker, count_of(room.markers));
        room.markers.push_back(dropped_marker(new_marker(*tool->marker, room), pointer_in_room(), step_, room));
        return "Place a marker";
    }
    added = subject(Part::Platform, count_of(room.platforms));
    const Platform platform =
        drawn(tool->kind.value_or(PlatformKind::Solid), drag_->start, pointer_in_room(), step_, room);
    room.platforms.push_back(tool->travels ? with_first_travel(platform, room) : platform);
    return "Draw a platform";
}

std::string RoomCanvas::move_held(Prototype& room) const {
    const DragTarget& hold = drag_->hold;
    const Point by = pointer_in_room() - drag_->start;
    switch (static_cast<Part>(hold.part.kind)) {
        case Part::Entry: room.entry = dropped_door(room.entry + by, step_, room); return "Move the entry";
        case Part::Exit: room.exit = dropped_door(room.exit + by, step_, room); return "Move the exit";
        case Part::Marker: {
            Marker& marker = room.markers[hold.part.index];
            marker = dropped_marker(marker, marker.place() + by, step_, room);
            return "Move a marker";
        }
        case Part::Platform: break;
    }
    Platform& platform = room.platforms[hold.part.index];
    if (!hold.is_handle) {
        platform = dragged(platform, hold.grip, by, step_, room);
        return hold.grip.all() ? "Move a platform" : "Resize a platform";
    }
    if (platform.kind == PlatformKind::Spring) {
        platform = with_launch_dragged(platform, by.y, step_);
        return "Change a spring's launch";
    }
    platform = with_travel_dragged(platform, by, step_, room);
    return "Change a platform's travel";
}

void RoomCanvas::continue_drag(RoomEditorModel& model) {
    // A key can choose another tool in the middle of a drag.
    if (!drag_->hold.part && !(tool->adds() && has_space_for_more(drag_->before))) return;
    Prototype room = drag_->before;
    std::string label;
    if (!drag_->hold.part) {
        Subject added;
        label = add_with_tool(room, added);
        model.parts.set(added);
    } else if (model.parts.count() > 1) {
        const Point by = pointer_in_room() - drag_->start;
        label = text("Move {} parts", model.parts.count());
        move_parts(room, model.parts.all(), {snapped(by.x, step_), snapped(by.y, step_)});
    } else {
        label = move_held(room);
    }
    model.document().begin_gesture();
    model.change(label, std::move(room));
    model.update(model.document());
}

std::optional<Vec> RoomCanvas::handle_place(const Ui& ui, const RoomEditorModel& model) const {
    if (model.platform() < 0) return std::nullopt;
    const Platform& platform = model.room()->platforms[model.platform()];
    const Rect top{platform.area().centre().x, platform.top(), 0, 0};
    if (platform.kind == PlatformKind::Spring) return on_screen(top.moved({0, platform.launch})).min;
    if (!platform.can_move()) return std::nullopt;
    return on_screen(top.moved(platform.travel())).min - Vec{0, ui.px(travel_handle_lift)};
}

void RoomCanvas::paint_handle(Ui& ui, const RoomEditorModel& model, bool is_hot) const {
    const std::optional<Vec> place = handle_place(ui, model);
    if (!place) return;
    const Platform& platform = model.room()->platforms[model.platform()];
    const bool is_spring = platform.kind == PlatformKind::Spring;
    const Colour colour = view::style_of(is_spring ? Role::Spring : Role::MovingPlatform).colour;
    const Box end = on_screen(platform.area().moved(platform.travel()));
    const Box seen = canvas.camera().viewport();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(im(seen.min), im(seen.max), true);
    list.AddLine({place->x, end.min.y}, im(*place), im(colour), ui.px(1));
    list.AddCircleFilled(im(*place), ui.px(handle_radius + 1), im(palette::text));
    list.AddCircleFilled(im(*place), ui.px(handle_radius - 1), im(is_hot ? palette::text : colour));

    std::string words = "Travel";
    if (platform.moves()) words = text("Travel {}, {}", Decimal{platform.travel_x}, Decimal{platform.travel_y});
    if (is_spring) words = text("Launch {}", Decimal{platform.launch});
    const WithFont small(ui, Font::Small);
    const Vec size{text_width(words) + ui.px(10), ui.px(18)};
    const float aside = ui.px(handle_radius + 4);
    const bool fits_right = place->x + aside + size.x < seen.max.x;
    const Box tag = Box::at(*place + Vec{fits_right ? aside : -aside - size.x, -size.y / 2}, size);
    fill_box(tag, palette::panel.faded(0.85F), ui.px(3));
    draw_text(ui, tag, words, palette::text, Align::Centre);
    list.PopClipRect();
    ui.name_area(is_spring ? "handle.launch" : "handle.travel", Box::around(*place, ui.px(handle_radius)));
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

void RoomCanvas::paint_numbers(Ui& ui, const Prototype& room, const view::Scene& scene) const {
    const WithFont small(ui, Font::Small);
    const Trace& trace = scene.trace();
    std::vector<Box> reasons;
    for (const Mark& mark : trace.marks()) {
        if (mark.shape != Shape::Text || mark.role != Role::Miss) continue;
        const Vec size{text_width(trace.label_of(mark)), ui.px(15)};
        reasons.push_back(Box::at(canvas.camera().to_screen(mark.bounds()).centre() - size * 0.5F, size));
    }
    for (int index = 0; index < count_of(room.platforms); ++index) {
        const std::string number = text("{}", index);
        const Box platform = on_screen(room.platforms[index].area());
        const Vec size{text_width(number) + ui.px(6), ui.px(15)};
        Box tag = Box::at(platform.centre() - size * 0.5F, size);
        for (const Box reason : reasons) {
            if (!tag.meets(reason)) continue;
            tag = Box::at({tag.min.x, tag.centre().y < reason.centre().y ? reason.min.y - size.y : reason.max.y}, size);
        }
        if (std::max(platform.width(), platform.height()) < size.x ||
            !canvas.camera().viewport().contains(tag.centre()))
            continue;
        fill_box(tag, palette::canvas.faded(0.7F), ui.px(3));
        draw_text(ui, tag, number, palette::text, Align::Centre);
    }
}

void RoomCanvas::paint(Ui& ui, const RoomEditorModel& model, const DragTarget& hovered, const Motion& motion) {
    const Prototype& room = *model.room();
    const std::pair current{text("{} {}", model.selected(), room.id), model.review.revision()};
    const run::RoomCheck* check = model.review.check_of(model.selected());
    if (check && current != scene_of_) {
        wants_fit = wants_fit || current.first != scene_of_.first;
        scene_of_ = current;
        scene_.emplace(room, *check, model.review.movement());
    }
    if (!scene_) return;
    if (std::exchange(wants_fit, false)) canvas.fit(ui, scene_->bounds());
    paint_grid(room);
    view::View view;
    view.layers = all_arcs_ ? ~LayerSet{0} : ~layer_set(find_key(run::generator().layers, "arcs"));
    view.hovered = hovered.part;
    view.also_selected = model.parts.all();
    const view::Scene& scene = scene_->with(motion.still_parts);
    canvas.paint(ui, scene, view);
    if (motion.paint) motion.paint();
    if (!motion.paint && check && !check->usable()) paint_numbers(ui, room, scene);

    for (int index = 0; ui.naming && index < count_of(room.platforms); ++index)
        ui.name_area(text("platform.{}", index), on_screen(room.platforms[index].area()));
    for (int index = 0; ui.naming && index < count_of(room.markers); ++index) {
        const Marker& marker = room.markers[index];
        ui.name_area(text("marker.{}", index), on_screen(Rect{marker.x, marker.y, 0, 0}.grown(marker_reach)));
    }
    ui.name_area("exit", on_screen(body_at(room.exit, model.review.movement())));
    if (model.platform() >= 0) paint_handles(ui, on_screen(room.platforms[model.platform()].area()));
    paint_handle(ui, model, hovered.is_handle);
}

SelectionActions RoomCanvas::actions(RoomEditorModel& model) const {
    const std::optional<Vec> pixel = menu_.place();
    const std::optional<Point> place = pixel ? std::optional(in_room(*pixel)) : std::nullopt;
    return {.has_selection = !model.parts.empty(),
            .can_paste = model.can_paste(),
            .copy = [&model] { return model.copy_parts(); },
            .paste = [&model, place, step = step_] { return model.paste_parts(place, step); },
            .duplicate = [&model] { return model.duplicate_parts(); },
            .remove = [&model] { return model.delete_parts(); },
            .select_all =
                [&model] {
                    if (model.room()) model.parts.set_all(platforms_and_markers(*model.room()));
                }};
}

void RoomCanvas::add_context_commands(RoomEditorModel& model, Messages& messages, std::vector<Command>& list) const {
    Menu menu(list, "Room");
    const Point place = in_room(menu_.place().value_or(pointer()));
    for (const RoomTool& each : room_tools) {
        if (!each.marker) continue;
        const Marker marker = dropped_marker(new_marker(*each.marker, *model.room()), place, step_, *model.room());
        Command& command = menu.add(each.label, {}, [&model, marker] {
            Prototype room = *model.room();
            model.parts.set(subject(Part::Marker, count_of(room.markers)));
            room.markers.push_back(marker);
            model.change("Place a marker", std::move(room));
            model.update(model.document());
        });
        command.submenu = "Add here";
        command.enabled = count_of(model.room()->markers) < most_markers_in_a_room;
    }
    add_selection_commands(messages, actions(model), list);
}

RoomCanvas::DragTarget RoomCanvas::target_at_pointer(const Ui& ui, const RoomEditorModel& model, bool selects) const {
    // The handle works with any tool, so that what has just been drawn can be set at once.
    const std::optional<Vec> handle = handle_place(ui, model);
    if (handle && Box::around(*handle, ui.px(handle_radius + 3)).contains(pointer()))
        return {model.parts.only(), whole_box, true};
    return selects || !tool->adds() ? hold_at_pointer(ui, model) : DragTarget{};
}

RoomCanvas::DragTarget RoomCanvas::follow_pointer(const Ui& ui, RoomEditorModel& model, Canvas::Input input) {
    const SelectionBox::Outcome boxed = box_.update(input, adds_to_selection());
    if (boxed.box)
        model.parts.add(parts_within(*model.room(), Rect::between(in_room(boxed.box->min), in_room(boxed.box->max))));
    if (drag_ && input.cancelled) {
        cancel_gesture(model.document(), drag_->preset_before);
        model.parts = drag_->selected_before;
        model.update(model.document());
    }
    DragTarget hold = drag_ ? drag_->hold : DragTarget{};
    if (input.hovered && !drag_) hold = target_at_pointer(ui, model, boxed.clicked || input.right_clicked);
    if (boxed.clicked) model.parts.toggle(hold.part);
    if ((input.pressed && hold.part) || input.right_clicked) model.parts.set_unless_selected(hold.part);
    if (input.clicked && !tool->adds()) model.parts.set(hold.part);
    if (input.pressed && (hold.part || tool->adds()))
        drag_ = Drag{hold, pointer_in_room(), *model.room(), model.document().preset(), model.parts};
    if (!input.held) drag_.reset();
    const bool places_a_marker = input.pressed && !hold.part && tool->marker;
    if (drag_ && (places_a_marker || input.drag_button)) continue_drag(model);
    return hold;
}

std::vector<std::string> RoomCanvas::draw(Ui& ui, RoomEditorModel& model, Messages& messages, Box area,
                                          const Motion& motion) {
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

    const Canvas::Input input = canvas.interact(ui, area, drag_.has_value() || box_.holds_the_pointer());
    const DragTarget hold = follow_pointer(ui, model, input);
    if (hold.part) show_grip(hold.grip, true);
    paint(ui, model, hold, motion);
    box_.paint(ui, area);
    menu_.draw(ui, input, [&](std::vector<Command>& list) { add_context_commands(model, messages, list); });

    if (!input.hovered) return {};
    const Point at = pointer_in_room();
    std::vector<std::string> hints{text("{}, {}", Decimal{snapped(at.x, 50), 2}, Decimal{snapped(at.y, 50), 2})};
    if (hold.part.kind == static_cast<int>(Part::Platform)) hints.push_back(text("Platform {}", hold.part.index));
    if (hold.part.kind == static_cast<int>(Part::Marker)) hints.push_back(text("Marker {}", hold.part.index));
    if (tool->adds() && !has_space_for_more(*model.room()))
        hints.push_back(text("The room has its limit of {}.", tool->marker ? "markers" : "platforms"));
    return hints;
}

}  // namespace stagesmith::editor
