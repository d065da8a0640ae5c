#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// Calls `visit(cell)` with the first cell of each opening in the room's wall.
template <class Visit>
void for_each_opening(const Grid<Cell>& cells, Rect room, Visit visit) {
    for (const Facing facing : all_facings) {
        const Rect side = side_of(room, facing);
        const Point along = side.height == 1 ? Point{1, 0} : Point{0, 1};
        const std::int32_t stride = cells.index(along);
        const Cell* wall = &cells[side.origin()];
        for (std::int32_t i = 0; i < side.width * side.height; ++i) {
            if (wall[i * stride] == Cell::Doorway && wall[(i - 1) * stride] != Cell::Doorway)
                visit(side.origin() + along * i);
        }
    }
}

/// Sets each room's distance from the carved cells, so that corridors which cross count as the shortcuts they are.
/// Returns the number of dead ends.
std::int32_t measure_rooms(Floor& floor, Buffers& buffers) {
    // A passage is a connected piece of corridors and doorways. Rooms and passages are the nodes of one graph.
    select_cells(floor.cells, Cell::Corridor, buffers.inside);
    Regions& passages = buffers.regions;
    passages.find(buffers.inside);

    const std::int32_t room_count = count_of(floor.rooms);
    std::vector<Link> links;
    links.reserve(2 * floor.doorways.size());
    std::int32_t dead_ends = 0;
    std::int32_t start = 0;
    for (std::int32_t id = 0; id < room_count; ++id) {
        const std::size_t before = links.size();
        for_each_opening(floor.cells, floor.rooms[id].area,
                         [&](Point cell) { links.push_back({id, room_count + passages.at(cell)}); });
        if (links.size() == before + 1) ++dead_ends;
        if (floor.rooms[id].type == RoomType::Start) start = id;
    }
    const std::vector<std::int32_t> hops = Adjacency(room_count + passages.id_limit(), links).hops_from(start);
    for (std::int32_t id = 0; id < room_count; ++id) floor.rooms[id].distance = hops[id] / 2;
    return dead_ends;
}

void trace_distances(Trace& trace, const Floor& floor, Buffers& buffers) {
    const auto start = std::find_if(floor.entities.begin(), floor.entities.end(),
                                    [](const Entity& entity) { return entity.type == EntityType::PlayerStart; });
    select_cells(floor.cells, Cell::Floor, buffers.inside);
    const Grid<std::int32_t> steps = walking_distances(buffers.inside, start->cell);
    const std::int64_t farthest = std::max(1, *std::max_element(steps.cells().begin(), steps.cells().end()));
    Grid<std::uint8_t> heat(steps.width(), steps.height());
    std::transform(steps.cells().begin(), steps.cells().end(), heat.row(0), [&](std::int32_t walked) {
        return static_cast<std::uint8_t>(walked < 0 ? 0 : 1 + std::int64_t{254} * walked / farthest);
    });
    trace.step("Walked the level from the start: the farthest cell is {} step{s} away.", farthest);
    trace.replace_plane(static_cast<int>(Layer::Distance), Plane::Kind::Heat, std::move(heat));
}

}  // namespace

std::vector<std::int64_t> measure(Site& site) {
    const Floor& floor = site.floor;
    const std::int32_t dead_ends = measure_rooms(site.floor, site.buffers);
    if (site.job.trace) trace_distances(*site.job.trace, floor, site.buffers);

    const auto boss = std::find_if(floor.rooms.begin(), floor.rooms.end(),
                                   [](const Room& room) { return room.type == RoomType::Boss; });
    const auto entities = [&](EntityType type) {
        return std::count_if(floor.entities.begin(), floor.entities.end(),
                             [type](const Entity& entity) { return entity.type == type; });
    };
    return {whole_metric(count_of(floor.rooms)),
            whole_metric(count_of(floor.edges) - (count_of(floor.rooms) - 1)),
            whole_metric(dead_ends),
            whole_metric(boss == floor.rooms.end() ? 0 : boss->distance),
            whole_metric(entities(EntityType::Chest)),
            whole_metric(entities(EntityType::Enemy)),
            whole_metric(entities(EntityType::Trap))};
}

}  // namespace stagesmith::dungeon
