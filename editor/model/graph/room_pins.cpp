#include "model/graph/room_pins.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {

const flow::Flow* shown_flow(const Workspace& workspace) {
    return workspace.shown() ? workspace.shown()->level->content<flow::Flow>() : nullptr;
}

flow::Pin RoomPins::as_shown(int room) const {
    return from_values<flow::Pin>(flow_columns("pins"),
                                  workspace_.shown()->level->pin_for(subject(flow::SubjectKind::Room, room), 0));
}

int RoomPins::row_of(const flow::Pin& pin) const {
    for (int row = 0; row < count_of(graph_.pins); ++row) {
        if (same_name(graph_.pins[row].node, pin.node) && graph_.pins[row].number == pin.number) return row;
    }
    return -1;
}

int RoomPins::selected_room() const {
    Subject room = workspace_.selection;
    // The graph shows an entity's node as selected, so its room counts as selected too.
    const flow::Flow* level = shown_flow(workspace_);
    if (level && room.kind == static_cast<int>(flow::SubjectKind::Entity) && room.index < count_of(level->entities))
        room = subject(flow::SubjectKind::Room, level->entities[room.index].room);
    if (!workspace_.shown() || workspace_.shown()->level->pin_for(room, 0).empty()) return -1;
    const std::string node = as_shown(room.index).node;
    return std::ranges::any_of(graph_.nodes, [&](const flow::Node& each) { return each.name == node; }) ? room.index
                                                                                                        : -1;
}

flow::Pin RoomPins::pin_of(int room) const {
    const flow::Pin shown = as_shown(room);
    return row_of(shown) >= 0 ? graph_.pins[row_of(shown)] : shown;
}

void RoomPins::set(std::string label, const flow::Pin& pin) {
    if (row_of(pin) < 0 && count_of(graph_.pins) >= flow::most_rooms) return;
    (row_of(pin) >= 0 ? graph_.pins[row_of(pin)] : graph_.pins.emplace_back()) = pin;
    set_graph(workspace_.document, std::move(label), graph_);
}

void RoomPins::unpin(int room) {
    if (!is_pinned(room)) return;
    graph_.pins.erase(graph_.pins.begin() + row_of(as_shown(room)));
    graph_.pins_only = graph_.pins_only && any();
    set_graph(workspace_.document, "Unpin", graph_);
}

void RoomPins::pin_all() {
    const flow::Flow* level = shown_flow(workspace_);
    if (!level || workspace_.stale() || workspace_.busy()) return;
    graph_.pins.clear();
    for (int room = 0; room < count_of(level->rooms); ++room) {
        if (!level->rooms[room].area.empty()) graph_.pins.push_back(as_shown(room));
    }
    for (int row = 0; row < count_of(graph_.links); ++row)
        graph_.links[row].pinned =
            graph_.links[row].chance < one && std::ranges::count(level->edges, row, &flow::Edge::link) > 0;
    graph_.pins_only = true;
    set_graph(workspace_.document, "Pin all", graph_);
}

void RoomPins::unpin_all() {
    graph_.pins.clear();
    graph_.pins_only = false;
    for (flow::NodeLink& link : graph_.links) link.pinned = false;
    set_graph(workspace_.document, "Unpin all", graph_);
}

}  // namespace stagesmith::editor
