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

void trace_locks(Trace& trace, const Site& site) {
    const Draft& draft = site.draft;
    const std::vector<Room>& rooms = site.floor.rooms;
    std::int32_t zone = -1;
    std::vector<std::int32_t> by_zone = draft.tree.order;
    std::sort(by_zone.begin(), by_zone.end(), [&](std::int32_t a, std::int32_t b) {
        return std::tuple(rooms[a].zone, draft.tree.hops[a], a) < std::tuple(rooms[b].zone, draft.tree.hops[b], b);
    });
    for (const std::int32_t room : by_zone) {
        if (std::exchange(zone, rooms[room].zone) != rooms[room].zone) {
            if (room == draft.entry) {
                trace.step("The rooms that can be reached from room {} with no further key are zone {}.", room, zone);
            } else {
                trace.step(
                    "Lock {} shuts the way from room {} to room {}, where zone {} starts. Its key goes to room {}, in "
                    "the zone before.",
                    zone, draft.tree.parents[room], room, zone, draft.key_rooms[zone - site.owed().first_zone - 1]);
            }
        }
        const Rect area = rooms[room].area;
        trace.fill(static_cast<int>(Layer::Zones), Plane::Kind::Zones, area, zone + 1);
        trace.words({Layer::Zones, Role::Note}, side_of(area, Facing::North).scaled(one), "Z{}", zone);
    }
}

}  // namespace

void place_locks(Site& site) {
    Draft& draft = site.draft;
    const FloorBrief& owed = site.owed();
    draft.key_rooms.assign(owed.locks, 0);
    if (site.params.lock_count == 0) return;

    std::vector<Room>& rooms = site.floor.rooms;
    const Rng stream = site.stream().for_item(2);
    const std::vector<std::int32_t> depths = draw_lock_depths(draft.tree.hops[draft.exit], owed.locks, stream);
    std::vector<std::int32_t> detours(rooms.size());
    std::vector<std::pair<std::int32_t, std::uint32_t>> best(owed.locks, {-1, 0});
    for (const std::int32_t room : draft.tree.order) {
        const std::int32_t parent = draft.tree.parents[room];
        const auto passed = std::upper_bound(depths.begin(), depths.end(), draft.tree.hops[room]) - depths.begin();
        rooms[room].zone =
            draft.on_route[room] ? static_cast<std::uint8_t>(owed.first_zone + passed) : rooms[parent].zone;
        detours[room] = draft.on_route[room] ? 0 : detours[parent] + 1;

        const std::int32_t lock = rooms[room].zone - owed.first_zone;
        // A key in the room that the player starts in would make its lock no lock at all.
        const std::pair rank{room == draft.entry ? 0 : detours[room] + 1, stream.for_item(draft.centres[room]).next()};
        if (lock == owed.locks || rank <= best[lock]) continue;
        best[lock] = rank;
        draft.key_rooms[lock] = room;
    }
    if (site.job.trace) trace_locks(*site.job.trace, site);
}

}  // namespace stagesmith::dungeon
