#include "canvas/canvas_pointer.hpp"

namespace stagesmith::editor {

PointerInput CanvasPointer::read(const Ui& ui, Box area) {
    ImGui::SetCursorScreenPos(im(area.min));
    ImGui::InvisibleButton(
        "canvas", {std::max(1.F, area.width()), std::max(1.F, area.height())},
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    const ImGuiIO& io = ImGui::GetIO();
    const float least_drag = ui.px(3);
    if (ImGui::IsItemActivated()) dragged_ = cancelled_ = false;
    PointerInput input{.hovered = ImGui::IsItemHovered()};
    input.cancelled = ImGui::IsItemActive() && ui.escape_pressed && !std::exchange(cancelled_, true);
    if (cancelled_ && (ImGui::IsItemActive() || ImGui::IsItemDeactivated())) return {.cancelled = input.cancelled};

    input.pressed = ImGui::IsItemClicked(ImGuiMouseButton_Left);
    input.held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    input.clicked = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !dragged_;
    // A right press that closes one menu does not make the canvas active, and must still open the next.
    input.right_clicked = input.hovered && !input.held && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                          io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] <= least_drag * least_drag;
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(button, least_drag)) continue;
        input.drag_button = button;
        // The first move of a drag includes the few pixels that it took to count as one.
        input.drag_by = vec(std::exchange(dragged_, true) ? io.MouseDelta : ImGui::GetMouseDragDelta(button, 0));
        break;
    }
    return input;
}

}  // namespace stagesmith::editor
