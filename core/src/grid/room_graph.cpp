#include "grid/room_graph.hpp"

#include "algo/regions.hpp"

namespace stagesmith::grid {

void RoomGraph::add_floor(std::int32_t room_count, std::span<const Doorway> doorways, const BitGrid& passages) {
    std::vector<Point> openings(doorways.size());
    std::transform(doorways.begin(), doorways.end(), openings.begin(),
                   [](const Doorway& doorway) { return doorway.area.origin(); });
    const Regions regions = find_regions(passages, openings);

    const std::int32_t first_room = node_count;
    const std::int32_t first_passage = first_room + room_count;
    first_nodes.push_back(first_room);
    node_count = first_passage + regions.count;
    std::size_t count = links.size();
    links.resize(count + 2 * openings.size());
    locks.resize(links.size());
    const auto add = [&count, link = links.data(), lock = locks.data()](Link its_link, std::uint8_t its_lock) {
        link[count] = its_link;
        lock[count++] = its_lock;
    };
    const std::int32_t* region = regions.of_probes.data();
    for (const Doorway& doorway : doorways) {
        const std::int32_t passage = first_passage + *region++;
        add({first_room + doorway.room, passage}, doorway.lock);
        if (doorway.beyond >= 0) add({first_room + doorway.beyond, passage}, doorway.lock);
    }
    links.resize(count);
    locks.resize(count);
}

void RoomGraph::add_stairs(RoomId above, RoomId below) {
    links.insert(links.end(), {{node_of(above), node_count}, {node_of(below), node_count}});
    locks.resize(links.size());
    ++node_count;
}

void RoomGraph::add_trapdoor(RoomId above, RoomId below) {
    drops.insert(drops.end(), {{node_of(above), node_count}, {node_count, node_of(below)}});
    ++node_count;
}

}  // namespace stagesmith::grid
