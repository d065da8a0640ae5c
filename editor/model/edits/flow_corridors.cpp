#include "model/edits/flow_corridors.hpp"

#include "model/graph/graph_edits.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

struct ReachedDoorway {
    std::int32_t id = -1;
    Point step{};  ///< The move that entered it.
};

/// The nearest doorway that can be reached from `start` over cells of this kind.
ReachedDoorway nearest_doorway(const flow::Flow& made, Point start, grid::Cell kind) {
    if (!made.cells.bounds().contains(start) || made.cells[start] != kind) return {};
    std::vector<Point> queue{start};
    std::set<std::int32_t> seen{made.cells.index(start)};
    for (std::size_t next = 0; next < queue.size();) {
        const Point cell = queue[next++];
        for (const Point step : {Point{0, -1}, Point{1, 0}, Point{0, 1}, Point{-1, 0}}) {
            const Point neighbour = cell + step;
            if (made.cells[neighbour] == kind && seen.insert(made.cells.index(neighbour)).second)
                queue.push_back(neighbour);
            if (made.cells[neighbour] != grid::Cell::Doorway) continue;
            for (std::int32_t id = 0; id < count_of(made.doorways); ++id) {
                if (made.doorways[id].area.contains(neighbour)) return {id, step};
            }
        }
    }
    return {};
}

bool is_last_of_its_node(const flow::Flow& made, std::int32_t room) {
    return room + 1 == count_of(made.rooms) || made.rooms[room + 1].node != made.rooms[room].node;
}

}  // namespace

std::int32_t edge_at(const flow::Flow& made, Point cell) {
    const ReachedDoorway reached = nearest_doorway(made, cell, grid::Cell::Corridor);
    return reached.id < 0 ? -1 : made.doorway_edges[reached.id];
}

std::int32_t room_at(const flow::Flow& made, Point cell) {
    const ReachedDoorway reached = nearest_doorway(made, cell, grid::Cell::Floor);
    if (reached.id < 0) return -1;
    const grid::Doorway& doorway = made.doorways[reached.id];
    return reached.step == grid::step_towards(doorway.facing) ? doorway.room : doorway.beyond;
}

Status link_rooms(Document& document, const flow::Flow& made, std::int32_t a, std::int32_t b) {
    const auto can_lead = [&](std::int32_t from, std::int32_t to) {
        return is_last_of_its_node(made, from) && made.rooms[to].number == 1;
    };
    if (!can_lead(a, b)) std::swap(a, b);
    if (!can_lead(a, b) || made.rooms[a].node == made.rooms[b].node)
        return Error{
            "A link leaves a node's last room, and arrives at another node's first. To join these two rooms, give "
            "each a node of its own in the graph."};
    FlowGraph graph = graph_of(document.preset());
    if (const Result<int> link = connect(graph, made.rooms[a].node, made.rooms[b].node); !link) return link.error();
    set_graph(document, "Add a corridor", graph);
    return Done{};
}

Status remove_link(Document& document, const flow::Flow& made, std::int32_t edge) {
    FlowGraph graph = graph_of(document.preset());
    const flow::Edge& passage = made.edges[edge];
    if (passage.link < 0)
        return Error{text("This corridor joins two rooms of “{}”. To shorten that chain, lower the node's count.",
                          graph.nodes[made.rooms[passage.a].node].name)};
    remove(graph, {.links = {passage.link}});
    set_graph(document, "Remove the corridor", graph);
    return Done{};
}

}  // namespace stagesmith::editor
