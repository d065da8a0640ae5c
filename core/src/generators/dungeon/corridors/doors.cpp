#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// The opening that starts at `first`. Its fields are worked out with no branch, because its side is as good as random.
Doorway opening_at(const CarveGrid& carved, const RoomIndex& rooms, Point first, std::int32_t widest) {
    const BitGrid& floor = carved.floor;
    const auto [word, bit] = floor.spot(first);
    const auto in_a_row = static_cast<std::int32_t>(carved.blocked(Axis::X)[word] >> bit & 1);
    const Point along{in_a_row, 1 - in_a_row};
    const Point across{along.y, along.x};
    std::int32_t length = 1;
    while (length < widest && carved.passages.at(first + along * length)) ++length;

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
std::uint8_t lock_for(const ShortcutChecker& shortcuts, const Floor& floor, const Doorway& doorway) {
    const std::vector<Room>& rooms = floor.rooms;
    const std::uint8_t zone =
        std::max(rooms[doorway.room].zone, rooms[doorway.beyond >= 0 ? doorway.beyond : doorway.room].zone);
    return zone > shortcuts.zone_of_passage(doorway.area.origin()) ? zone : 0;
}

/// A cell of the doorway through which the edge's corridor enters one of its two rooms.
Point doorway_cell_of(const Floor& floor, const Edge& edge, std::int32_t room) {
    std::vector<Point> route(floor.route_of(edge).begin(), floor.route_of(edge).end());
    if (room == edge.b) std::ranges::reverse(route);
    Point cell = route.front();
    for (const Point corner : route) {
        while (cell != corner && floor.rooms[room].area.contains(cell)) cell = cell + step_between(cell, corner);
    }
    return cell;
}

/// Each corridor that leads into the next zone is locked at its far end.
void lock_separate_corridors(Floor& floor) {
    for (const Edge& edge : floor.edges) {
        if (floor.rooms[edge.a].zone == floor.rooms[edge.b].zone) continue;
        const std::int32_t behind = floor.rooms[edge.a].zone > floor.rooms[edge.b].zone ? edge.a : edge.b;
        const Point cell = doorway_cell_of(floor, edge, behind);
        for (Doorway& doorway : floor.doorways) {
            if (doorway.area.contains(cell)) doorway.lock = floor.rooms[behind].zone;
        }
    }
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
    grid::trace_doorway(trace, static_cast<int>(Layer::Doorways), doorway, subject(SubjectKind::Doorway, id));
}

}  // namespace

void list_openings(FloorContext& context, const CarveGrid& carved, Floor& floor) {
    const BitGrid& passages = carved.passages;
    BitGrid& firsts = context.scratch.bits[0];
    firsts.resize(passages.width(), passages.height());
    // Along its wall, the cell beside an opening is either wall or more of the opening.
    passages.for_each_word([&](BitGrid::Word word) {
        firsts[word] = passages[word] & ((carved.blocked(Axis::X)[word] & ~passages.west(word)) |
                                         (carved.blocked(Axis::Y)[word] & ~passages.north(word)));
    });
    std::vector<Point> cells(2 * floor.edges.size());
    firsts.list_cells(cells);
    floor.doorways.reserve(cells.size());
    // Rooms and openings are both in row order. Rooms are indexed a band of rows at a time, just ahead of the openings.
    constexpr std::int32_t band = 16;
    const std::vector<Room>& rooms = floor.rooms;
    std::int32_t tallest = 0;
    for (const Room& room : rooms) tallest = std::max(tallest, room.area.height);
    RoomIndex& near = context.scratch.rooms_near;
    near.reset(passages.width(), band + tallest + 4);
    std::int32_t indexed = 0;
    auto first = cells.begin();
    for (std::int32_t end_y = band; first != cells.end(); end_y += band) {
        for (; indexed < count_of(rooms) && rooms[indexed].area.centre().y <= end_y + tallest / 2; ++indexed)
            near.add(rooms[indexed].area, indexed);
        for (; first != cells.end() && first->y < end_y; ++first)
            floor.doorways.push_back(opening_at(carved, near, *first, context.params.corridor_width));
    }
}

void place_doors(FloorContext& context, const CarveGrid& carved, const ShortcutChecker& shortcuts, Floor& floor) {
    std::vector<Doorway>& doorways = floor.doorways;
    list_openings(context, carved, floor);

    BitGrid& doors = context.scratch.bits[0];
    doors.reset(context.params.width, context.params.height);
    // A lock needs a door, so locks come first.
    if (context.required().locks > 0 && context.params.separate_corridors) lock_separate_corridors(floor);
    for (std::size_t id = 0; context.required().locks > 0 && id < doorways.size(); ++id) {
        if (!context.params.separate_corridors) doorways[id].lock = lock_for(shortcuts, floor, doorways[id]);
        if (doorways[id].lock > 0) doors.set(doorways[id].area);
    }
    const Rng stream = context.stream();
    const Milli chance = context.params.door_chance;
    const BitGrid& room_walls = carved.room_walls;
    Trace* trace = context.job.trace;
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
