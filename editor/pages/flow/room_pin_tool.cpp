#include "pages/flow/room_pin_tool.hpp"

#include "canvas/template_painter.hpp"

namespace stagesmith::editor {
namespace {

void toggle_room_pin(Workspace& workspace) {
    RoomPins pins(workspace);
    const int room = pins.selected_room();
    if (room >= 0) pins.is_pinned(room) ? pins.unpin(room) : pins.set("Pin a room", pins.pin_of(room));
}

}  // namespace

void RoomPinTool::update(Ui& ui, Workspace& workspace, const Canvas& canvas, Canvas::Input input, Subject hovered) {
    const view::Camera& camera = canvas.camera();
    const Point cell = cell_under(camera, pointer());
    if (!input.held) drag_.reset();
    if (!drag_ && input.hovered && hovered && hovered == workspace.selection && !workspace.busy()) {
        const RoomPins pins(workspace);
        const int room = pins.selected_room();
        if (room >= 0) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        if (room >= 0 && input.pressed) {
            const Rect area = shown_flow(workspace)->rooms[room].area;
            drag_ = Drag{pins.pin_of(room), {area.width, area.height}, cell};
        }
    }
    if (!drag_ || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(3))) return;
    flow::Pin pin = drag_->pin;
    pin.x = std::clamp(pin.x + cell.x - drag_->start.x, 1, flow::largest_level_side);
    pin.y = std::clamp(pin.y + cell.y - drag_->start.y, 1, flow::largest_level_side);
    workspace.document.begin_gesture();
    RoomPins(workspace).set("Move a room", pin);
    // The level may be late, or there may be none.
    outline_box(cells_on_screen(camera, {pin.x, pin.y, drag_->size.x, drag_->size.y}), palette::text, 0, ui.px(2));
}

void draw_room_pin_buttons(Ui& ui, Workspace& workspace) {
    RoomPins pins(workspace);
    const int room = pins.selected_room();
    const bool pinned = room >= 0 && pins.is_pinned(room);
    if (button(ui, "tool.pin", pinned ? "Unpin" : "Pin", {Look::Plain, button_width(ui, "Unpin"), room >= 0}))
        toggle_room_pin(workspace);
    tooltip(ui,
            "A pinned room keeps its template and its place, whatever the seed. Click a room, and then pin or drag it. "
            "(K)");
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "tool.pin_all", "Pin all", {.enabled = !workspace.stale()})) pins.pin_all();
    if (pins.any()) {
        ImGui::SameLine(0, ui.px(3));
        if (button(ui, "tool.unpin_all", "Unpin all")) pins.unpin_all();
    }
    ImGui::SameLine(0, ui.px(8));
}

void add_room_pin_commands(Workspace& workspace, Menu& menu) {
    const RoomPins pins(workspace);
    menu.line();
    menu.add("Pin or unpin the room", {{"K"}}, [&] { toggle_room_pin(workspace); }).enabled = pins.selected_room() >= 0;
    menu.add("Pin all", {}, [&] { RoomPins(workspace).pin_all(); }).enabled = !workspace.stale();
    menu.add("Unpin all", {}, [&] { RoomPins(workspace).unpin_all(); }).enabled = pins.any();
}

}  // namespace stagesmith::editor
