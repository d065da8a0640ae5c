#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

struct Farthest {
    std::int32_t room = 0;
    std::int32_t hops = 0;
};

/// Most hops along the tree; then the greatest distance; then the lowest id.
Farthest farthest_from(std::int32_t origin, const Adjacency& tree, std::span<const Room> rooms) {
    const std::vector<std::int32_t> hops = tree.hops_from(origin);
    const auto rank = [&](std::int32_t room) {
        return std::pair(hops[room], distance_squared(rooms[room].area.centre(), rooms[origin].area.centre()));
    };
    std::int32_t best = origin;
    for (std::int32_t room = 0; room < count_of(rooms); ++room) {
        if (hops[room] >= hops[best] && rank(room) > rank(best)) best = room;
    }
    return {best, hops[best]};
}

void give_role(Site& site, std::int32_t room, RoomType type) {
    site.floor.rooms[room].type = type;
    Trace* trace = site.job.trace;
    if (!trace) return;
    for (MarkId id = 0; id < trace->next_mark(); ++id) {
        const Mark& mark = trace->marks()[id];
        if (mark.role == Role::Room && mark.subject == subject(Thing::Room, room)) trace->retire(id);
    }
    trace_room(*trace, site.floor, room);
}

}  // namespace

void assign_roles(Site& site) {
    Trace* trace = site.job.trace;
    const std::vector<Room>& rooms = site.floor.rooms;
    if (rooms.size() == 1) {
        if (trace) trace->step("Room 0 is the start. A dungeon of one room has no boss.");
        give_role(site, 0, RoomType::Start);
        return;
    }

    std::vector<Link> links;
    links.reserve(site.floor.edges.size());
    for (const Edge& edge : site.floor.edges) links.push_back({edge.a, edge.b});
    const Adjacency tree(count_of(rooms), links);

    // The room farthest from any other is one end of the tree's longest route.
    const std::int32_t start = farthest_from(site.job.stream().below(count_of(rooms)), tree, rooms).room;
    if (trace) trace->step("Room {} is the start: it ends the tree's longest route.", start);
    give_role(site, start, RoomType::Start);

    const Farthest boss = farthest_from(start, tree, rooms);
    if (trace)
        trace->step("Room {} is the boss's: the farthest from the start, {} room{s} along the tree.", boss.room,
                    boss.hops);
    give_role(site, boss.room, RoomType::Boss);
}

}  // namespace stagesmith::dungeon
