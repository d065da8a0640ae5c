// The rules that hold only where each corridor joins exactly two rooms.
#include "algo/disjoint_sets.hpp"
#include "algo/region_map.hpp"
#include "generators/dungeon/rules/rules.hpp"
#include "generators/dungeon/stages.hpp"
#include "grid/contents/entity_kinds.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr bool must_be_reached(EntityType type) {
    return grid::is_needed(type) || type == EntityType::StairsDown || type == EntityType::StairsUp;
}

/// Whether every walk from the path's first node to its last leads through each node.
std::vector<bool> find_unavoidable(const Adjacency& adjacency, std::int32_t node_count,
                                   std::span<const std::int32_t> path) {
    std::vector<std::int32_t> positions(node_count, -1);
    for (std::int32_t position = 0; position < count_of(path); ++position) positions[path[position]] = position;
    std::vector<bool> is_unavoidable(node_count);
    std::vector<std::int32_t> waiting;
    // How far along the path one can get from the nodes so far, without a further node of the path in between.
    std::int32_t furthest = 0;
    for (std::int32_t position = 0; position < count_of(path); ++position) {
        is_unavoidable[path[position]] = furthest <= position;
        for (waiting.push_back(path[position]); !waiting.empty();) {
            const std::int32_t node = waiting.back();
            waiting.pop_back();
            for (const std::int32_t next : adjacency.of(node)) {
                furthest = std::max(furthest, positions[next]);
                if (positions[next] >= 0) continue;
                positions[next] = 0;
                waiting.push_back(next);
            }
        }
    }
    return is_unavoidable;
}

/// Whether the passages that traps leave open join the rooms of all that a player must reach.
bool passages_avoid_traps(const Floor& floor, const CellMasks& masks, BitGrid& safe) {
    safe = masks.passage;
    for (const Entity& entity : floor.entities) {
        if (entity.type == EntityType::Trap && entity.room < 0) safe.clear(cell_at(entity.cell));
    }
    grid::RoomGraph graph;
    graph.add_floor(count_of(floor.rooms), floor.doorways, safe);
    DisjointSets parts(graph.node_count);
    for (const Link link : graph.links) parts.join(link.a, link.b);
    std::int32_t part = -1;
    for (const Entity& entity : floor.entities) {
        if (!must_be_reached(entity.type) || entity.room < 0) continue;
        if (part >= 0 && part != parts.root(entity.room)) return false;
        part = parts.root(entity.room);
    }
    return true;
}

std::string room_of_type_text(const Floor& floor, std::int32_t id, const Params& params) {
    return text("Room {}, a {} room,", id, type_name(floor.rooms[id].type, params));
}

}  // namespace

void check_passages(const Floor& floor, std::int32_t index, std::span<const Link> links, std::int32_t first_node,
                    RuleViolations& faults) {
    const std::int32_t first_passage = first_node + count_of(floor.rooms);
    // Each passage's first room, and then -2 once it has had its second.
    std::vector<std::int32_t> first_rooms(links.size(), -1);
    std::vector<Link> joined;
    joined.reserve(floor.edges.size());
    bool is_sound = links.size() == 2 * floor.edges.size();
    for (const Link link : links) {
        std::int32_t& first = first_rooms[link.b - first_passage];
        is_sound = is_sound && first != -2;
        if (first >= 0) joined.push_back({first, link.a - first_node});
        first = first == -1 ? link.a - first_node : -2;
    }
    const Adjacency on_the_cells(count_of(floor.rooms), joined);
    // Striking each edge off shows one that is listed twice.
    std::vector<bool> is_listed(2 * joined.size());
    for (const Edge& edge : floor.edges) {
        const std::span<const std::int32_t> neighbours = on_the_cells.of(std::min(edge.a, edge.b));
        const auto found = std::ranges::find(neighbours, std::max(edge.a, edge.b));
        if (found == neighbours.end()) {
            is_sound = false;
            continue;
        }
        const auto position = &*found - on_the_cells.of(0).data();
        if (is_listed[position] || std::find(found + 1, neighbours.end(), *found) != neighbours.end())
            faults.add("twin-corridors", text("Rooms {} and {} are joined twice.", edge.a, edge.b), {}, index);
        is_listed[position] = true;
    }
    if (!is_sound) faults.add("passage", "The passages on the cells are not exactly the edges.", {}, index);
}

void check_places(const Floor& floor, std::int32_t index, const ResolvedParams& resolved, EndRooms ends,
                  RuleViolations& faults) {
    const auto has_a_rule = [&](const Room& room) {
        const TypeRule& type = resolved.rule_of(room);
        return type.place == Place::Near || type.place == Place::BeforeBoss || type.distance.min > 0 ||
               type.door_count.min > 0 || type.distance.max != any_count.max || type.door_count.max != any_count.max;
    };
    if (std::ranges::none_of(floor.rooms, has_a_rule)) return;
    const Adjacency adjacency(count_of(floor.rooms), links_of(floor));
    const Walk walk = adjacency.walk_from(ends.way_in);
    for (std::int32_t id = 0; id < count_of(floor.rooms); ++id) {
        const TypeRule& type = resolved.rule_of(floor.rooms[id]);
        const auto refuse = [&](const std::string& cause) {
            faults.add("room-type", text("{} {}.", room_of_type_text(floor, id, resolved.params), cause),
                       subject(SubjectKind::Room, id), index);
        };
        const std::span<const std::int32_t> neighbours = adjacency.of(id);
        if (!type.distance.contains(walk.hops[id]))
            refuse(text("is {} room{s} from the way in. Its type asks for a room{}", walk.hops[id], ranges_text(type)));
        if (!type.door_count.contains(count_of(neighbours)))
            refuse(text("has {} door{s}. Its type asks for a room{}", neighbours.size(), ranges_text(type)));
        if (type.place == Place::Near && floor.rooms[id].zone != floor.rooms[ends.way_in].zone)
            refuse("is behind a lock, so it is not near");
        if (type.place == Place::BeforeBoss && std::ranges::find(neighbours, ends.way_on) == neighbours.end())
            refuse("is not just before the boss");
    }
}

void check_rooms_are_passed(const Dungeon& dungeon, const ResolvedParams& resolved, const grid::RoomGraph& graph,
                            std::span<const grid::RoomId> boss_way, RuleViolations& faults) {
    std::vector<bool> is_unavoidable;
    for (std::int32_t index = 0; index < count_of(dungeon.floors) && !boss_way.empty(); ++index) {
        const Floor& floor = dungeon.floors[index];
        for (std::int32_t id = 0; id < count_of(floor.rooms); ++id) {
            if (!resolved.rule_of(floor.rooms[id]).must_be_passed) continue;
            if (is_unavoidable.empty()) {
                std::vector<std::int32_t> path(boss_way.size());
                std::ranges::transform(boss_way, path.begin(), [&](grid::RoomId room) { return graph.node_of(room); });
                is_unavoidable =
                    find_unavoidable(Adjacency(graph.node_count, graph.links, graph.drops), graph.node_count, path);
            }
            if (!is_unavoidable[graph.node_of({index, id})])
                faults.add("room-type", text("{} can be walked around.", room_of_type_text(floor, id, resolved.params)),
                           subject(SubjectKind::Room, id), index);
        }
    }
}

void check_traps(const Floor& floor, std::int32_t index, const CellMasks& masks, Scratch& scratch, bool is_edited,
                 RuleViolations& faults) {
    BitGrid& safe = scratch.bits[0];
    // Unless the floor was edited, its own rules have shown that a trap in a room can be walked round.
    const auto is_in_a_corridor = [](const Entity& entity) {
        return entity.type == EntityType::Trap && entity.room < 0;
    };
    if (!is_edited &&
        (std::ranges::none_of(floor.entities, is_in_a_corridor) || passages_avoid_traps(floor, masks, safe)))
        return;
    safe.for_each_word([&](BitGrid::Word word) { safe[word] = masks.floor[word] | masks.passage[word]; });
    for (const Entity& entity : floor.entities) {
        if (entity.type == EntityType::Trap || grid::is_obstacle(entity.type)) safe.clear(cell_at(entity.cell));
    }
    const RegionMap regions(safe);
    const auto way_in =
        std::ranges::find(floor.entities, index == 0 ? EntityType::PlayerStart : EntityType::StairsUp, &Entity::type);
    if (way_in == floor.entities.end()) return;
    for (std::int32_t id = 0; id < count_of(floor.entities); ++id) {
        const Entity& entity = floor.entities[id];
        if (must_be_reached(entity.type) && regions.at(entity.cell) != regions.at(way_in->cell))
            faults.add("unavoidable-trap",
                       text("No walk to {} at {}, {} avoids every trap.", grid::entity_kinds[entity.type].noun,
                            entity.cell.x, entity.cell.y),
                       subject(SubjectKind::Entity, id), index);
    }
}

}  // namespace stagesmith::dungeon
