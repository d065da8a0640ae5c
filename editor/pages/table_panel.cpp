#include "pages/table_panel.hpp"

#include "widgets/param_control.hpp"

#include <cmath>

namespace stagesmith::editor {

void TablePanel::draw(Ui& ui, Session& session, Box& area) {
    Document& document = session.document();
    const Specs specs = document.preset().generator->params;
    const auto [workspace, page, key] =
        std::exchange(shown_, {&session.workspace(), session.workspaces().page, ui.open_table});
    const int position = find_key(specs, ui.open_table);
    if (position < 0 || workspace != &session.workspace() || page != session.workspaces().page) {
        ui.open_table.clear();
        return;
    }
    Values values = document.preset().params;
    // The height is chosen once, with space for new rows, so that the buttons stay under the pointer.
    if (key != ui.open_table) rows_in_view_ = std::max(4, count_of(values[position].rows) + 1);
    const Box box =
        cut_bottom(area, std::min(table_editor_height(ui, rows_in_view_), std::round(area.height() * 0.42F)));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        was_used_last_ = box.contains(pointer());
    was_used_last_ = was_used_last_ || key != ui.open_table;

    const Region region(ui, "table", box, {12, 8});
    edge_line(Box::at(box.min, {box.width(), ui.px(1)}));
    if (table_editor(ui, specs, position, values)) ui.open_table.clear();
    if (values == document.preset().params) return;
    if (is_dragging_a_control()) document.begin_gesture();
    document.set_params(position, std::move(values));
}

}  // namespace stagesmith::editor
