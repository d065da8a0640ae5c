#include "pages/tool_strip.hpp"

namespace stagesmith::editor {

void ToolStrip::draw(Ui& ui, Box& area, const std::function<void()>& draw_tools) {
    const float one_row = ImGui::GetFrameHeight() + ui.px(15);
    Box strip = cut_top(area, std::max(one_row, height_));
    const Region region(ui, name_, strip, {10, 7});
    edge_line(cut_bottom(strip, ui.px(1)));
    draw_tools();
    // A canvas that changed its size would move under a drag.
    if (ImGui::IsAnyItemActive()) return;
    const float needed = ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + ui.px(8);
    if (std::exchange(height_, needed) != needed) ui.redraw_in(0);
}

void place_tool(const Ui& ui, float width, float gap) {
    if (ImGui::GetCursorPosY() <= ImGui::GetCursorStartPos().y) return;
    ImGui::SameLine(0, ui.px(gap));
    if (width_left() < width) ImGui::NewLine();
}

bool tool_button(Ui& ui, std::string_view name, std::string_view words, ButtonStyle style, float gap) {
    place_tool(ui, style.width > 0 ? style.width : button_width(ui, words), gap);
    return button(ui, name, words, style);
}

}  // namespace stagesmith::editor
