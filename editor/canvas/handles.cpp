#include "canvas/handles.hpp"

#include "widgets/text.hpp"

namespace stagesmith::editor {

Milli grip_reach(const Ui& ui, const view::Camera& camera) {
    return static_cast<Milli>(std::min(ui.px(5) * one / camera.pixels_per_unit(), 5.0 * one));
}

void show_grip(Grip grip, bool y_runs_up) {
    const bool across = grip.low_x || grip.high_x;
    const bool upright = grip.low_y || grip.high_y;
    const bool top = y_runs_up ? grip.high_y : grip.low_y;
    if (grip.all() || !grip.any()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    } else if (across && upright) {
        ImGui::SetMouseCursor(grip.low_x == top ? ImGuiMouseCursor_ResizeNWSE : ImGuiMouseCursor_ResizeNESW);
    } else {
        ImGui::SetMouseCursor(across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
}

void paint_handles(const Ui& ui, Box box) {
    for (const Vec corner : {box.min, box.max, Vec{box.min.x, box.max.y}, Vec{box.max.x, box.min.y}})
        fill_box(Box::around(corner, ui.px(3)), palette::text, ui.px(1));
}

}  // namespace stagesmith::editor
