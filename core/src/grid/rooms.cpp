#include "grid/layout.hpp"
#include "grid/play/room_graph.hpp"

namespace stagesmith::grid {

std::int32_t add_room(Floor& floor, std::span<const Point> cells, Room room) {
    const std::int32_t id = count_of(floor.rooms);
    room.bounds = cell_at(cells.front());
    for (const Point cell : cells) {
        floor.cells[cell] = Cell::Floor;
        floor.room_ids[cell] = id;
        room.bounds = room.bounds.joined(cell_at(cell));
    }
    floor.rooms.push_back(std::move(room));
    return id;
}

void spread_themes(Floor& floor) {
    floor.themes.fill(floor.themes.bounds(), 0);
    std::vector<Point> queue;
    for_each_cell(floor.cells.bounds(), [&](Point cell) {
        if (floor.room_ids[cell] == no_room) return;
        floor.themes[cell] = static_cast<std::uint8_t>(floor.rooms[floor.room_ids[cell]].theme + 1);
        queue.push_back(cell);
    });
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point from = queue[next];
        for_each_cell(cell_at(from).grown(1).clipped(floor.cells.bounds()), [&](Point cell) {
            if (floor.cells[cell] == Cell::Rock || floor.themes[cell] != 0) return;
            floor.themes[cell] = floor.themes[from];
            queue.push_back(cell);
        });
    }
}

void measure_distances(Floor& floor, std::int32_t start_room) {
    std::vector<Doorway> doorways(floor.doorways.begin(), floor.doorways.end());
    BitGrid passages;
    passages.reset(floor.cells.width(), floor.cells.height());
    for_each_cell(floor.cells.bounds(), [&](Point cell) {
        if (floor.cells[cell] == Cell::Corridor || floor.cells[cell] == Cell::Doorway) passages.set(cell);
    });
    RoomGraph graph;
    graph.add_floor(count_of(floor.rooms), doorways, passages);
    const Walk walk = Adjacency(graph.node_count, graph.links).walk_from(start_room);
    // From one room to the next is two links, by way of a passage.
    for (std::int32_t id = 0; id < count_of(floor.rooms); ++id)
        floor.rooms[id].distance = walk.hops[id] < 0 ? -1 : walk.hops[id] / 2;
}

std::vector<Point> cells_of_room(const Floor& floor, std::int32_t room) {
    std::vector<Point> cells;
    for_each_cell(floor.rooms[room].bounds, [&](Point cell) {
        if (floor.room_ids[cell] == room) cells.push_back(cell);
    });
    return cells;
}

}  // namespace stagesmith::grid
