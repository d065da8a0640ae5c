#include "pages/flow/room_pin_tool.hpp"

#include "canvas/template_painter.hpp"
#include "model/edits/level_selection.hpp"
#include "pages/design/level_commands.hpp"
#include "pages/tool_strip.hpp"

namespace stagesmith::editor {

void RoomPinTool::update(Ui& ui, Workspace& workspace, const Canvas& canvas, Canvas::Input input, Subject hovered) {
    const view::Camera& camera = canvas.camera();
    const Point cell = cell_under(camera, pointer());
    if (!input.held) drag_.reset();
    if (!drag_ && input.hovered && hovered && hovered == workspace.selected().only() && !workspace.busy()) {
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

void draw_room_pin_buttons(Ui& ui, Session& session) {
    Workspace& workspace = session.workspace();
    LevelSelection selection(workspace);
    if (tool_button(ui, "tool.pin", selection.rooms_are_pinned() ? "Unpin" : "Pin",
                    {Look::Plain, button_width(ui, "Unpin"), selection.room_count() > 0}))
        tell_if_refused(session.messages(), selection.toggle_pins());
    RoomPins pins(workspace);
    tooltip(ui,
            "A pinned room keeps its template and its place, whatever the seed. Click a room, and then pin or drag it. "
            "(K)");
    if (tool_button(ui, "tool.pin_all", "Pin all", {.enabled = !workspace.stale()})) pins.pin_all();
    if (pins.any() && tool_button(ui, "tool.unpin_all", "Unpin all")) pins.unpin_all();
}

void add_room_pin_commands(Session& session, Menu& menu) {
    Workspace& workspace = session.workspace();
    const RoomPins pins(workspace);
    menu.line();
    add_pin_command(session, menu);
    menu.add("Pin all", {}, [&] { RoomPins(workspace).pin_all(); }).enabled = !workspace.stale();
    menu.add("Unpin all", {}, [&] { RoomPins(workspace).unpin_all(); }).enabled = pins.any();
}

}  // namespace stagesmith::editor
