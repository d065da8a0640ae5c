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

/// The same, but so that a side branch leaves the route before each lock, for its key to lie in. No lock comes before
/// `after`. Nothing when there are too few branches.
std::optional<std::vector<std::int32_t>> draw_depths_after_branches(const FloorContext& context, const FloorEnds& ends,
                                                                    const Floor& floor, std::int32_t after, Rng rng) {
    const std::int32_t length = ends.walk.hops[ends.exit];
    const std::int32_t locks = context.required().locks;
    std::vector<std::int32_t> branches;
    for (std::int32_t room = 0; room < count_of(floor.rooms); ++room) {
        if (!ends.on_route[room] && ends.branch_points[room] < length &&
            context.resolved.rule_of(floor.rooms[room]).holds_keys)
            branches.push_back(std::max(after, ends.branch_points[room]));
    }
    std::ranges::sort(branches);
    branches.erase(std::unique(branches.begin(), branches.end()), branches.end());
    if (count_of(branches) < locks) return std::nullopt;
    std::vector<std::int32_t> depths(locks);
    for (std::int32_t lock = 0; lock < locks; ++lock) {
        const std::int32_t first = branches[branches.size() * lock / locks] + 1;
        const std::int32_t last = lock + 1 < locks ? branches[branches.size() * (lock + 1) / locks] : length;
        depths[lock] = rng.between((first + last) / 2, last);
    }
    return depths;
}

std::vector<std::int32_t> choose_lock_depths(const FloorContext& context, const FloorEnds& ends, const Floor& floor,
                                             Rng rng) {
    // The rooms of a type that is near must come before the first lock.
    std::int32_t after = 0;
    for (std::int32_t room = 0; context.params.separate_corridors && room < count_of(floor.rooms); ++room) {
        if (context.resolved.rule_of(floor.rooms[room]).place == Place::Near)
            after = std::max(after, ends.branch_points[room]);
    }
    if (context.params.key_min_detour > 0) {
        if (auto depths = draw_depths_after_branches(context, ends, floor, after, rng)) return std::move(*depths);
    }
    std::vector<std::int32_t> depths =
        draw_lock_depths(ends.walk.hops[ends.exit] - after, context.required().locks, rng);
    for (std::int32_t& depth : depths) depth += after;
    return depths;
}

Problem no_key_room(std::int32_t lock) {
    return {.rule = "key-room",
            .message = text("No room before lock {} may hold its key.", lock),
            .remedy = "Let more room types hold a key, use fewer locks, or allow more rooms.",
            .params = {"room_types", "lock_count", "room_count_max"}};
}

void trace_locks(Trace& trace, const FloorContext& context, const FloorEnds& ends, const KeyPlaces& key_places,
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
                    zone, ends.walk.parents[room], room, zone,
                    key_places.rooms[zone - context.required().first_zone - 1]);
            }
        }
        const Rect area = rooms[room].area;
        trace.fill(static_cast<int>(Layer::Zones), Plane::Kind::Zones, area, zone + 1);
        trace.words({Layer::Zones, Role::Note}, side_of(area, Facing::North).scaled(one), "Z{}", zone);
    }
}

}  // namespace

void place_locks(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, KeyPlaces& key_places,
                 Floor& floor) {
    const FloorRequirements& required = context.required();
    key_places.rooms.assign(required.locks, -1);
    key_places.cells.clear();
    if (context.params.lock_count == 0) return;

    std::vector<Room>& rooms = floor.rooms;
    const Rng stream = context.stream().for_item(2);
    const std::vector<std::int32_t> depths = choose_lock_depths(context, ends, floor, stream);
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
        if (lock == required.locks || rank <= best[lock] || !context.resolved.rule_of(rooms[room]).holds_keys) continue;
        best[lock] = rank;
        key_places.rooms[lock] = room;
    }
    if (const auto none = std::ranges::find(key_places.rooms, -1); none != key_places.rooms.end()) {
        context.report(
            no_key_room(required.first_zone + 1 + static_cast<std::int32_t>(none - key_places.rooms.begin())));
        return;
    }
    if (context.job.trace) trace_locks(*context.job.trace, context, ends, key_places, floor);
}

}  // namespace stagesmith::dungeon
