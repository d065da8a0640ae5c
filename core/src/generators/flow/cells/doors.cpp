#include "generators/flow/stages.hpp"

namespace stagesmith::flow {
namespace {

/// Two doors this close would be one too many, so the further doorway is left open.
constexpr std::int32_t least_steps_between_doors = 3;

}  // namespace

const std::string& door_class(const grid::NamedDoorway& doorway, const Params& params) {
    if (doorway.lock > 0) return params.locked_door_class;
    if (doorway.secret) return params.secret_door_class;
    if (doorway.one_way) return params.one_way_door_class;
    return doorway.door ? params.door_class : params.arch_class;
}

void hang_doors(const ResolvedParams& resolved, const LevelGraph& graph, const Layout& layout,
                const grid::PlayOrder& order, Flow& flow) {
    std::array<std::uint8_t, grid::most_keys> lock_numbers{};
    for (const std::int32_t key : order.keys) {
        flow.keys.push_back(resolved.keys[key]);
        lock_numbers[key] = static_cast<std::uint8_t>(flow.keys.size());
    }
    std::vector<std::int32_t> turns(graph.rooms.size());  // When each room is first reached.
    for (std::int32_t turn = 0; turn < count_of(order.rooms); ++turn) turns[order.rooms[turn]] = turn;

    std::vector<grid::NamedDoorway> doorways;
    std::vector<std::int32_t> edges;
    edges.reserve(2 * graph.passages.size());
    doorways.reserve(2 * graph.passages.size());
    for (std::size_t id = 0; id < graph.passages.size(); ++id) {
        Edge& edge = flow.edges[id];
        if (graph.passages[id].lock != grid::no_key) edge.lock = lock_numbers[graph.passages[id].lock];
        // A lock or a one-way door stands at the end that the player comes to first.
        const bool is_from_a = edge.kind == LinkKind::OneWay || turns[edge.a] < turns[edge.b];
        const RouteEnd& near = layout.routes[id]->ends[is_from_a ? 0 : 1];
        const RouteEnd& far = layout.routes[id]->ends[is_from_a ? 1 : 0];
        const std::int32_t near_room = is_from_a ? edge.a : edge.b;
        const std::int32_t far_room = edge.a + edge.b - near_room;
        const bool is_secret = edge.kind == LinkKind::Secret;
        doorways.push_back({{near.opening, near_room, edge.length == 0 ? far_room : grid::no_room, near.facing,
                             edge.kind != LinkKind::Arch || edge.lock > 0, edge.lock},
                            {},
                            is_secret,
                            edge.kind == LinkKind::OneWay});
        const bool has_door = is_secret || (edge.kind == LinkKind::Door && edge.length >= least_steps_between_doors);
        if (edge.length > 0)
            doorways.push_back({{far.opening, far_room, grid::no_room, far.facing, has_door}, {}, is_secret});
        edges.resize(doorways.size(), static_cast<std::int32_t>(id));
    }
    std::vector<std::pair<std::int32_t, std::int32_t>> ranks;  // Each doorway's first cell, and its place so far.
    ranks.reserve(doorways.size());
    for (const grid::Doorway& doorway : doorways)
        ranks.emplace_back(flow.cells.index(doorway.area.origin()), count_of(ranks));
    std::ranges::sort(ranks);
    flow.doorways.reserve(doorways.size());
    flow.doorway_edges.reserve(doorways.size());
    for (const auto& [cell, id] : ranks) {
        flow.doorways.push_back(doorways[id]);
        flow.doorways.back().class_name = door_class(doorways[id], resolved.params);
        flow.doorway_edges.push_back(edges[id]);
    }
}

}  // namespace stagesmith::flow
