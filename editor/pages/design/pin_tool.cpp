#include "pages/design/pin_tool.hpp"

#include "canvas/handles.hpp"
#include "widgets/text.hpp"

namespace stagesmith::editor {
namespace {

bool shows_pins(const Workspace& workspace) {
    return (workspace.visible_layers() & layer_set(workspace.generator().pins.layer)) != 0;
}

}  // namespace

PinTool::DragTarget PinTool::hold_at(const Ui& ui, Workspace& workspace, const view::Camera& camera, Subject hovered) {
    const Pins pins(workspace);
    const Point point = camera.to_world(pointer());
    const Milli reach = grip_reach(ui, camera);
    DragTarget best;
    for (int row = 0; row < count_of(pins.rows()); ++row) {
        const bool selected = row == workspace.selected_pin();
        if (!pins.is_in_view(row) || (!selected && !shows_pins(workspace))) continue;
        const Grip grip = grip_at(pins.area_of(row), point, reach);
        if (grip.any() && (selected || !best.grip.any())) best = {row, grip, pins.area_of(row)};
    }
    if (workspace.selected().count() > 1 && workspace.selected().contains(hovered)) return {};
    if (best.grip.any() || workspace.busy() || !pins.has_space() || !pins.can_pin(workspace.selected().only()))
        return best;
    // Anything else in the selected room is still there to be clicked, and anywhere else a drag pans.
    const Rect area = pins.area_of(workspace.selection);
    const Grip grip = grip_at(area, point, reach);
    return grip.all() && hovered != workspace.selection ? DragTarget{} : DragTarget{-1, grip, area};
}

void PinTool::continue_drag(Workspace& workspace, Point pointer) {
    Pins pins(workspace);
    DragTarget& hold = drag_->hold;
    const Point by = pointer - drag_->start;
    const bool begins = !std::exchange(drag_->moved, true);
    workspace.document.begin_gesture();
    if (drawing) {
        begins ? pins.draw(drag_->start, pointer) : pins.redraw_last(drag_->start, pointer);
        return;
    }
    if (hold.row < 0) {
        pins.pin(workspace.selection);
        hold.row = workspace.selected_pin();
    }
    workspace.select_pin(hold.row);
    if (hold.row >= 0 && hold.row < count_of(pins.rows())) pins.drag(hold.row, hold.area, hold.grip, by);
}

/// The level shows its own pins. These are drawn from the preset, so that they follow the pointer, and can be put
/// right, when the level is late or there is none.
void PinTool::paint(Ui& ui, Workspace& workspace, const view::Camera& camera) {
    const Pins pins(workspace);
    ImGui::PushClipRect(im(camera.viewport().min), im(camera.viewport().max), true);
    for (int row = 0; row < count_of(pins.rows()); ++row) {
        if (!pins.is_in_view(row)) continue;
        const Box box = camera.to_screen(pins.area_of(row));
        if (workspace.stale()) {
            outline_box(box, palette::error, 0, ui.px(2));
            draw_text(ui, box, text("Pin {}", row + 1), palette::text, Align::Centre);
        }
        if (row == workspace.selected_pin()) paint_handles(ui, box);
        if (ui.naming) ui.name_area(text("pin.{}", row), box);
    }
    ImGui::PopClipRect();
}

void PinTool::update(Ui& ui, Workspace& workspace, const Canvas& canvas, Canvas::Input input, Subject hovered) {
    const view::Camera& camera = canvas.camera();
    drawing = drawing && Pins(workspace).offered() && (drag_ || Pins(workspace).has_space());
    if (!Pins(workspace).offered()) return;
    DragTarget hold = drag_ ? drag_->hold : DragTarget{};
    if (input.hovered && !drawing && !drag_) hold = hold_at(ui, workspace, camera, hovered);
    if (input.pressed && (drawing || hold.grip.any())) drag_ = Drag{hold, camera.to_world(pointer())};
    if (input.clicked && workspace.stale()) workspace.select_pin(hold.row);
    if (drag_ && !input.held) {
        drawing = drawing && (!drag_->moved || input.cancelled);
        drag_.reset();
    }
    if (drag_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(3)))
        continue_drag(workspace, camera.to_world(pointer()));
    if (hold.grip.any()) show_grip(hold.grip, false);
    paint(ui, workspace, camera);
}

}  // namespace stagesmith::editor
