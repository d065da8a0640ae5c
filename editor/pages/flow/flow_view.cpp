#include "pages/flow/flow_view.hpp"

#include "pages/flow/flow_panels.hpp"

namespace stagesmith::editor {

void FlowView::update(Session& session) {
    model.update(session.workspace(), session.messages());
    if (session.workspace().wanted_part.kind == static_cast<int>(flow::SubjectKind::Template))
        session.workspaces().page = PageId::Library;
}

void FlowView::draw_inspector(Ui& ui, Session& session) {
    // Its buttons would act on the nodes, while the designer has selected things in the level.
    const float top = ImGui::GetCursorPosY();
    if (session.workspace().selected().count() <= 1) draw_graph_inspector(ui, session, model);
    const float growth = ImGui::GetCursorPosY() - top - inspector_height_;
    inspector_height_ += growth;
    // A click in the graph asks for these fields. After one on the level, the parameters in view stay where they are.
    if (std::exchange(inspected_, model.selection()) != model.selection() && !model.selection().empty() &&
        !session.workspace().selection) {
        ImGui::SetScrollY(0);
    } else if (growth != 0 && ImGui::GetScrollY() > inspector_height_ - growth) {
        ImGui::SetScrollY(ImGui::GetScrollY() + growth);
    }
}

std::vector<std::string> FlowView::draw_graph(Ui& ui, Session& session, Box& area) {
    update(session);
    int& percent = session.settings().graph_percent;
    const int whole = static_cast<int>(area.width() / ui.scale);
    constexpr int widest_tool = 106;
    const int shown = std::max(whole * percent / 100, std::min(widest_tool, whole / 2));
    Box own = cut_left(area, ui.px(static_cast<float>(shown)));
    int dragged = shown;
    splitter(ui, "splitter.graph", cut_left(area, ui.px(5)), dragged, 1);
    if (dragged != shown)
        percent = std::clamp(dragged * 100 / whole, Settings::graph_percents.min, Settings::graph_percents.max);
    graph.draw_tools(ui, model, own);
    return graph.draw(ui, model, session.messages(), own);
}

bool FlowView::graph_has_the_keys(const Workspace& workspace) const {
    return !workspace.selection && (!model.selection().empty() || graph.was_used_last);
}

void FlowView::add_commands(Session& session, std::vector<Command>& list) {
    update(session);
    Menu level(list, "Level");
    add_room_pin_commands(session, level);
    graph.add_commands(model, list);
}

}  // namespace stagesmith::editor
