#include "generators/flow/stages.hpp"
#include "grid/layout.hpp"

namespace stagesmith::flow {
namespace {

void paint_shape(const PlacedRoom& room, Grid<Cell>& cells) {
    const Rect box = room.box();
    for (std::int32_t y = 0; y < box.height; ++y) {
        const Cell* own = room.shape->cells.row(y);
        Cell* level = cells.row(box.y + y) + box.x;
        // Rooms overlap only where both are wall, or one is rock, which is the least of the cells.
        std::transform(own, own + box.width, level, level, [](Cell a, Cell b) { return std::max(a, b); });
    }
}

bool is_tunnel(const LevelGraph::Passage& passage, const Params& params, Rng& rng) {
    const bool by_chance = rng.chance(params.tunnel_chance) && params.corridor_bends;
    return passage.style == CorridorStyle::Tunnel || (passage.style == CorridorStyle::General && by_chance);
}

}  // namespace

void paint_rooms(const LevelGraph& graph, const SearchResult& found, Flow& flow) {
    flow.cells.reset(found.size.x, found.size.y);
    flow.rooms.reserve(graph.rooms.size());
    for (std::size_t id = 0; id < graph.rooms.size(); ++id) {
        Room& room = flow.rooms.emplace_back(Room{graph.rooms[id].node, graph.rooms[id].number});
        const PlacedRoom& placed = found.layout.rooms[id];
        if (!placed.shape) continue;
        paint_shape(placed, flow.cells);
        room.area = placed.floor_box();
        room.template_index = placed.shape->template_index;
        room.variant = placed.shape->variant;
        room.origin = placed.origin;
        room.turns = placed.shape->orientation.turns;
        room.mirrored = placed.shape->orientation.mirrored;
    }
}

Corridors carve_corridors(Job& job, const Params& params, const LevelGraph& graph, const Layout& layout, Flow& flow) {
    const auto paint = [&](const Route& route, Cell kind) {
        for (const Rect leg : route.legs()) flow.cells.fill(leg, kind);
    };
    for (const std::optional<Route>& route : layout.routes) {
        paint(*route, Cell::Corridor);
        for (const RouteEnd& end : route->ends) flow.cells.fill(end.opening, Cell::Doorway);
    }
    Corridors corridors;
    corridors.starts.reserve(graph.passages.size() + 1);
    flow.edges.reserve(graph.passages.size());
    Rng rng = job.stream();
    for (std::size_t id = 0; id < graph.passages.size(); ++id) {
        const LevelGraph::Passage& passage = graph.passages[id];
        const Route& route = *layout.routes[id];
        Edge& edge = flow.edges.emplace_back(Edge{passage.a, passage.b, passage.kind, 0, passage.row, route.length});
        std::optional<Tunnel> tunnel;
        if (is_tunnel(passage, params, rng) && route.leg_count > 0) {
            paint(route, Cell::Rock);
            tunnel = dig_tunnel(flow.cells, route, passage.length, rng);
        }
        if (tunnel) {
            edge.length = tunnel->length;
            for (const Point cell : tunnel->cells) corridors.areas.push_back(grid::cell_at(cell));
        } else {
            corridors.areas.insert(corridors.areas.end(), route.leg_areas.begin(),
                                   route.leg_areas.begin() + route.leg_count);
        }
        corridors.starts.push_back(count_of(corridors.areas));
        for (const Rect area : corridors.of(static_cast<std::int32_t>(id))) flow.cells.fill(area, Cell::Corridor);
    }
    return corridors;
}

void build_walls(const Corridors& corridors, grid::CellBits& bits, Flow& flow) {
    for (const Rect area : corridors.areas)
        grid::for_each_cell(area.grown(1),
                            [&](Point cell) { flow.cells[cell] = std::max(flow.cells[cell], Cell::Wall); });
    bits.read(flow.cells);
    grid::list_walls(bits.walls, flow.cells, flow.walls);
}

}  // namespace stagesmith::flow
