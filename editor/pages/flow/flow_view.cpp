#include "pages/flow/flow_view.hpp"

#include "pages/design/edit_tool.hpp"
#include "pages/design/level_tools.hpp"
#include "pages/flow/flow_panels.hpp"

namespace stagesmith::editor {

void FlowView::update(Session& session) {
    model.update(session.workspace(), session.messages());
    if (session.workspace().wanted_part.kind == static_cast<int>(flow::SubjectKind::Template))
        session.workspaces().page = PageId::Library;
}

void FlowView::draw_inspector(Ui& ui, Session& session) {
    draw_graph_inspector(ui, session, model);
}

std::vector<std::string> FlowView::draw_graph(Ui& ui, Session& session, Box& area) {
    update(session);
    int& percent = session.settings().graph_percent;
    const int whole = static_cast<int>(area.width() / ui.scale);
    const int shown = whole * percent / 100;
    Box own = cut_left(area, ui.px(static_cast<float>(shown)));
    int dragged = shown;
    splitter(ui, "splitter.graph", cut_left(area, ui.px(5)), dragged, 1);
    if (dragged != shown)
        percent = std::clamp(dragged * 100 / whole, Settings::graph_percents.min, Settings::graph_percents.max);
    graph.draw_tools(ui, model, cut_top(own, ui.px(level_tools_height)));
    return graph.draw(ui, model, own);
}

void FlowView::delete_selection(Session& session) {
    RoomPins pins(session.workspace());
    if (!session.workspace().selection) {
        model.remove_selection();
    } else if (session.workspace().selection.kind == static_cast<int>(flow::SubjectKind::Room) &&
               pins.selected_room() >= 0 && pins.is_pinned(pins.selected_room())) {
        pins.unpin(pins.selected_room());
    } else {
        session.messages().notify(
            "The level follows the graph. To delete a room or a door, click its node or link there.");
    }
}

void FlowView::add_commands(Session& session, std::vector<Command>& list) {
    update(session);
    Menu level(list, "Level");
    add_room_pin_commands(session.workspace(), level);
    graph.add_commands(model, list);
    Menu(list, "Graph").add("Delete", {{"Delete"}, {"Backspace"}}, [&] { delete_selection(session); }).enabled =
        (!model.selection().empty() || session.workspace().selection) && !can_delete_selection(session.workspace());
}

}  // namespace stagesmith::editor
