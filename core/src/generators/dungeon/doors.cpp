#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// The opening that starts at `first`. Its fields are worked out with no branch, because its side is as good as random.
Doorway opening_at(const Ground& ground, const RoomIndex& rooms, Point first, std::int32_t widest) {
    const BitGrid& floor = ground.floor;
    const auto [word, bit] = floor.spot(first);
    const auto in_a_row = static_cast<std::int32_t>(ground.bars(Axis::X)[word] >> bit & 1);
    const Point along{in_a_row, 1 - in_a_row};
    const Point across{along.y, along.x};
    std::int32_t length = 1;
    while (length < widest && ground.dug.at(first + along * length)) ++length;

    // An opening in a wall that two rooms share belongs to the room to its north or west.
    const Bits before = floor.north(word) | floor.west(word);
    const bool shared = ((before & (floor.south(word) | floor.east(word))) >> bit & 1) != 0;
    const auto room_before = static_cast<std::int32_t>(before >> bit & 1);
    static constexpr std::array facings{Facing::West, Facing::East, Facing::North, Facing::South};
    return {.area = {first.x, first.y, along.x * length + across.x, along.y * length + across.y},
            .room = rooms.at(first + across * (1 - 2 * room_before)),
            .beyond = shared ? rooms.at(first + across) : -1,
            .facing = facings[2 * in_a_row + room_before]};
}

/// Only a locked edge's corridor opens into a room of the next zone.
std::uint8_t lock_for(const Site& site, const Doorway& doorway) {
    const std::vector<Room>& rooms = site.floor.rooms;
    const std::uint8_t zone =
        std::max(rooms[doorway.room].zone, rooms[doorway.beyond >= 0 ? doorway.beyond : doorway.room].zone);
    return zone > site.buffers.guard.zone_of_dug(doorway.area.origin()) ? zone : 0;
}

void trace_doorway(Trace& trace, const Doorway& doorway, std::int32_t id, bool drawn) {
    const char* arch = drawn ? "Left an arch in room {} at {}, {}: there is a door right behind it."
                             : "Left an open arch in room {} at {}, {}.";
    if (doorway.lock > 0) {
        trace.step("Hung a door with lock {} in room {} at {}, {}.", doorway.lock, doorway.room, doorway.area.x,
                   doorway.area.y);
    } else {
        trace.step(doorway.door ? "Hung a door in room {} at {}, {}." : arch, doorway.room, doorway.area.x,
                   doorway.area.y);
    }
    // A door is drawn as its leaf: a bar across the opening.
    const Rect area = doorway.area.scaled(one);
    const Point out = step_towards(doorway.facing);
    const Point inset{out.x * out.x * 300, out.y * out.y * 300};
    const Subject which = subject(Thing::Doorway, id);
    trace.box({Layer::Doorways, doorway.door ? Role::Door : Role::Arch, which},
              Rect::between(area.origin() + inset, area.end() - inset));
    if (doorway.lock > 0)
        trace.label(trace.symbol({Layer::Doorways, Role::Lock, which}, area.centre(), 1200), "{}", doorway.lock);
}

}  // namespace

void list_openings(Site& site) {
    const Ground& ground = site.draft.ground;
    const BitGrid& dug = ground.dug;
    BitGrid& firsts = site.buffers.marked;
    firsts.resize(dug.width(), dug.height());
    // Along its wall, the cell beside an opening is either wall or more of the opening.
    dug.for_each_word([&](BitGrid::Word word) {
        firsts[word] = dug[word] & ((ground.bars(Axis::X)[word] & ~dug.west(word)) |
                                    (ground.bars(Axis::Y)[word] & ~dug.north(word)));
    });
    std::vector<Point> cells(2 * site.floor.edges.size());
    firsts.list_cells(cells);
    site.floor.doorways.reserve(cells.size());
    // Rooms and openings are both in row order. Rooms are indexed a band of rows at a time, just ahead of the openings.
    constexpr std::int32_t band = 16;
    const std::vector<Room>& rooms = site.floor.rooms;
    std::int32_t tallest = 0;
    for (const Room& room : rooms) tallest = std::max(tallest, room.area.height);
    RoomIndex& near = site.buffers.rooms_near;
    near.reset(dug.width(), band + tallest + 4);
    std::int32_t indexed = 0;
    auto first = cells.begin();
    for (std::int32_t end_y = band; first != cells.end(); end_y += band) {
        for (; indexed < count_of(rooms) && rooms[indexed].area.centre().y <= end_y + tallest / 2; ++indexed)
            near.add(rooms[indexed].area, indexed);
        for (; first != cells.end() && first->y < end_y; ++first)
            site.floor.doorways.push_back(opening_at(ground, near, *first, site.params.corridor_width));
    }
}

void hang_doors(Site& site) {
    std::vector<Doorway>& doorways = site.floor.doorways;
    list_openings(site);

    BitGrid& doors = site.buffers.marked;
    doors.reset(site.params.width, site.params.height);
    // A lock needs a door, so locks come first.
    for (std::size_t id = 0; site.owed().locks > 0 && id < doorways.size(); ++id) {
        doorways[id].lock = lock_for(site, doorways[id]);
        if (doorways[id].lock > 0) doors.set(doorways[id].area);
    }
    const Rng stream = site.stream();
    const Milli chance = site.params.door_chance;
    const BitGrid& room_walls = site.draft.ground.room_walls;
    Trace* trace = site.job.trace;
    for (Doorway& doorway : doorways) {
        const bool drawn = chance == one || stream.lots_for(doorway.area.origin()).chance(chance);
        bool door = doorway.lock > 0 || drawn;
        // Only where rooms are two cells apart can another doorway be right behind it.
        const Rect behind = doorway.area.moved(step_towards(doorway.facing));
        if (door && (behind.width + behind.height > 2 || room_walls.at(behind.origin()))) {
            door = doorway.lock > 0 || !doors.any(behind);
            if (door) doors.set(doorway.area);
        }
        doorway.door = door;
        if (trace) trace_doorway(*trace, doorway, static_cast<std::int32_t>(&doorway - doorways.data()), drawn);
    }
    if (trace && doorways.empty()) trace->step("There is no opening to put a door in.");
}

}  // namespace stagesmith::dungeon
