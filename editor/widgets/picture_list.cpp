#include "widgets/picture_list.hpp"

namespace stagesmith::editor {
namespace {

constexpr float picture_row_height = 52;

}  // namespace

void picture_list(const Ui& ui, std::span<const int> listed, int selected, bool scroll_to_selected,
                  const std::function<void(int)>& draw_row) {
    const auto found = std::ranges::find(listed, selected);
    if (scroll_to_selected && found != listed.end()) {
        const float top = static_cast<float>(found - listed.begin()) * ui.px(picture_row_height);
        ImGui::SetScrollY(std::min(
            top, std::max(ImGui::GetScrollY(), top + ui.px(picture_row_height + 4) - ImGui::GetWindowHeight())));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    ImGuiListClipper clipper;
    clipper.Begin(count_of(listed), ui.px(picture_row_height));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const WithId scope(listed[i]);
            draw_row(listed[i]);
        }
    }
    ImGui::PopStyleVar();
}

PictureRow picture_row(Ui& ui, std::string_view name, bool selected, float picture_width) {
    PictureRow row;
    row.clicked = ImGui::InvisibleButton("row", {width_left(), ui.px(picture_row_height)});
    ui.name_item(name);
    if (selected || ImGui::IsItemHovered())
        fill_box(last_item_box(), selected ? accent_fill.faded(0.6F) : palette::control, ui.px(4));
    row.note = last_item_box().grown(-ui.px(4));
    row.picture = cut_left(row.note, picture_width);
    cut_left(row.note, ui.px(8));
    row.title = cut_top(row.note, row.note.height() / 2);
    return row;
}

int next_listed(std::span<const int> listed, int selected, int direction) {
    const auto at = std::ranges::lower_bound(listed, selected + (direction > 0 ? 1 : 0)) - listed.begin();
    return listed[std::clamp(static_cast<int>(at) - (direction > 0 ? 0 : 1), 0, count_of(listed) - 1)];
}

}  // namespace stagesmith::editor
