#include "widgets/param_control.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

float column_width(const Ui& ui, const ParamSpec& column) {
    if (column.kind == ParamKind::Flag) return ui.px(58);
    return ui.px(column.is_number() ? 84 : 112);
}

void draw_rows(Ui& ui, std::string_view name, const ParamSpec& spec, std::vector<Values>& rows) {
    const Specs columns = spec.columns;
    const Values defaults = initial_values(columns);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(4), ui.px(4)));
    const Vec number{ui.px(20), ImGui::GetFrameHeight()};
    ImGui::Dummy({number.x, 1});
    for (const ParamSpec& column : columns) {
        ImGui::SameLine();
        ImGui::Dummy({column_width(ui, column), ImGui::GetFontSize()});
        draw_text(ui, last_item_box(), column.label, palette::muted);
        tooltip(ui, column.help);
    }
    std::optional<int> removed;
    for (int row = 0; row < count_of(rows); ++row) {
        const WithId id(row);
        const float top = ImGui::GetCursorPosY();
        ImGui::Dummy(im(number));
        draw_text(ui, last_item_box(), text("{}", row + 1), palette::muted);
        ImGui::SameLine();
        for (int column = 0; column < count_of(columns); ++column) {
            if (!has_row(columns, column, rows[row])) continue;
            param_control(ui, text("{}.{}.{}", name, row, columns[column].key), columns, column, rows[row], defaults,
                          column_width(ui, columns[column]));
            ImGui::SameLine();
            ImGui::SetCursorPosY(top);
        }
        if (button(ui, text("{}.{}.remove", name, row), "Remove", {Look::Quiet, 0, count_of(rows) > spec.limits.min}))
            removed = row;
        ImGui::SetCursorPosY(top + ImGui::GetFrameHeightWithSpacing());
    }
    if (button(ui, text("{}.add", name), "Add a row", {.enabled = count_of(rows) < spec.limits.max}))
        rows.push_back(defaults);
    if (removed) rows.erase(rows.begin() + *removed);
    ImGui::PopStyleVar();
}

}  // namespace

void table_control(Ui& ui, std::string_view name, const ParamSpec& spec, Value& table, float width) {
    const std::string popup = text("{} rows", name);
    if (button(ui, name, value_text(spec, table) + "…", {.width = width})) ImGui::OpenPopup(popup.c_str());
    if (!ImGui::IsPopupOpen(popup.c_str())) return;
    // It keeps to the bottom of the window, so that most of the level shows while it is edited.
    const Vec display = vec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos({ui.px(12), display.y - ui.px(32)}, ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSizeConstraints({}, {display.x - ui.px(24), display.y * 0.6F});
    if (!begin_list(ui, popup.c_str())) return;
    label(ui, spec.label, palette::text, Font::Bold);
    ImGui::SameLine(0, ui.px(12));
    label(ui, spec.help, palette::muted);
    draw_rows(ui, name, spec, table.rows);
    ImGui::SameLine();
    if (button(ui, text("{}.done", name), "Done", {Look::Primary})) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace stagesmith::editor
