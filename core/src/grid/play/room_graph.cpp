#include "grid/play/room_graph.hpp"

#include <bitset>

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
        if (doorway.beyond >= 0) add({first_room + doorway.beyond, passage}, 0);
    }
    links.resize(count);
    locks.resize(count);
}

void RoomGraph::add_floor(std::int32_t room_count, std::span<const Link> passages) {
    const std::int32_t first_room = node_count;
    first_nodes.push_back(first_room);
    node_count += room_count;
    links.reserve(links.size() + 2 * passages.size() + 2);
    for (const Link passage : passages) {
        links.push_back({first_room + passage.a, node_count});
        links.push_back({first_room + passage.b, node_count++});
    }
    locks.resize(links.size());
}

void RoomGraph::add_stairs(RoomId above, RoomId below) {
    links.insert(links.end(), {{node_of(above), node_count}, {node_of(below), node_count}});
    locks.resize(links.size());
    ++node_count;
}

RoomId RoomGraph::room_of(std::int32_t node) const {
    const auto after = std::upper_bound(first_nodes.begin(), first_nodes.end(), node);
    return {static_cast<std::int32_t>(after - first_nodes.begin()) - 1, node - after[-1]};
}

std::vector<std::int32_t> RoomGraph::find_solution(std::int32_t start, std::int32_t goal,
                                                   std::span<const std::pair<std::int32_t, std::uint8_t>> keys) const {
    std::bitset<256> opens(1);  // By lock. Lock 0 is none.
    std::vector<std::int32_t> nodes{start};
    while (nodes.back() != goal) {
        const std::vector<Link> open_links = links_where(links, [&](std::size_t link) { return opens[locks[link]]; });
        const Walk walk = Adjacency(node_count, open_links, drops).walk_from(nodes.back());
        std::int32_t next = walk.hops[goal] >= 0 ? goal : -1;
        for (const auto& [node, lock] : keys) {
            if (next != goal && !opens[lock] && walk.hops[node] >= 0 && (next < 0 || walk.hops[node] < walk.hops[next]))
                next = node;
        }
        if (next < 0) return {};
        for (const auto& [node, lock] : keys) opens[lock] = opens[lock] || node == next;
        nodes.resize(nodes.size() + walk.hops[next]);
        for (auto place = nodes.rbegin(); walk.hops[next] > 0; next = walk.parents[next]) *place++ = next;
    }
    return nodes;
}

void RoomGraph::add_trapdoor(RoomId above, RoomId below) {
    drops.insert(drops.end(), {{node_of(above), node_count}, {node_count, node_of(below)}});
    ++node_count;
}

}  // namespace stagesmith::grid
