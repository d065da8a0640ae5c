// Locks stand on the tree's main route, and so cut it into zones. Each key lies in the zone just before its lock.
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// For each lock, how far along the route the room behind it is: in the later half of an even share.
std::vector<std::int32_t> draw_lock_depths(std::int32_t length, std::int32_t locks, Rng rng) {
    std::vector<std::int32_t> depths(locks);
    // Where the route can spare a room, the first key has one other than the way in to lie in.
    const std::int32_t spare = length > locks ? 1 : 0;
    length -= spare;
    for (std::int32_t lock = 0; lock < locks; ++lock) {
        const std::int32_t before = length * lock / locks;
        const std::int32_t last = length * (lock + 1) / locks;
        depths[lock] = spare + rng.between((before + last) / 2 + 1, last);
    }
    return depths;
}

void trace_locks(Trace& trace, const FloorContext& context, const FloorEnds& ends, const KeyRooms& key_rooms,
                 const Floor& floor) {
    const std::vector<Room>& rooms = floor.rooms;
    std::int32_t zone = -1;
    std::vector<std::int32_t> by_zone = ends.walk.order;
    std::sort(by_zone.begin(), by_zone.end(), [&](std::int32_t a, std::int32_t b) {
        return std::tuple(rooms[a].zone, ends.walk.hops[a], a) < std::tuple(rooms[b].zone, ends.walk.hops[b], b);
    });
    for (const std::int32_t room : by_zone) {
        if (std::exchange(zone, rooms[room].zone) != rooms[room].zone) {
            if (room == ends.entry) {
                trace.step("The rooms that can be reached from room {} with no further key are zone {}.", room, zone);
            } else {
                trace.step(
                    "Lock {} shuts the way from room {} to room {}, where zone {} starts. Its key goes to room {}, in "
                    "the zone before.",
                    zone, ends.walk.parents[room], room, zone, key_rooms[zone - context.required().first_zone - 1]);
            }
        }
        const Rect area = rooms[room].area;
        trace.fill(static_cast<int>(Layer::Zones), Plane::Kind::Zones, area, zone + 1);
        trace.words({Layer::Zones, Role::Note}, side_of(area, Facing::North).scaled(one), "Z{}", zone);
    }
}

}  // namespace

void place_locks(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, KeyRooms& key_rooms,
                 Floor& floor) {
    const FloorRequirements& required = context.required();
    key_rooms.assign(required.locks, 0);
    if (context.params.lock_count == 0) return;

    std::vector<Room>& rooms = floor.rooms;
    const Rng stream = context.stream().for_item(2);
    const std::vector<std::int32_t> depths = draw_lock_depths(ends.walk.hops[ends.exit], required.locks, stream);
    std::vector<std::int32_t> detours(rooms.size());
    std::vector<std::pair<std::int32_t, std::uint32_t>> best(required.locks, {-1, 0});
    for (const std::int32_t room : ends.walk.order) {
        const std::int32_t parent = ends.walk.parents[room];
        const auto passed = std::upper_bound(depths.begin(), depths.end(), ends.walk.hops[room]) - depths.begin();
        rooms[room].zone =
            ends.on_route[room] ? static_cast<std::uint8_t>(required.first_zone + passed) : rooms[parent].zone;
        detours[room] = ends.on_route[room] ? 0 : detours[parent] + 1;

        const std::int32_t lock = rooms[room].zone - required.first_zone;
        // A key in the room that the player starts in would make its lock no lock at all.
        const std::pair rank{room == ends.entry ? 0 : detours[room] + 1, stream.for_item(graph.centres[room]).next()};
        if (lock == required.locks || rank <= best[lock]) continue;
        best[lock] = rank;
        key_rooms[lock] = room;
    }
    if (context.job.trace) trace_locks(*context.job.trace, context, ends, key_rooms, floor);
}

}  // namespace stagesmith::dungeon
