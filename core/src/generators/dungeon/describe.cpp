
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

std::string facing_text(Facing facing) {
    constexpr std::array names{"north", "east", "south", "west"};
    return text("{}°, {}", rotation_of(facing), names[static_cast<int>(facing)]);
}

std::string cell_text(Point cell) {
    return text("{}, {}", cell.x, cell.y);
}

std::string placing_text(const Room& room, const Params& params) {
    if (room.pin >= 0) return text("pin {}", room.pin + 1);
    return room.turn == 0 ? "under the stairs" : text("attempt {} of {}", room.attempt, params.placement_attempts);
}

Description describe_room(const Floor& floor, const Params& params, std::int32_t id) {
    const Room& room = floor.rooms[id];
    Description description{
        text("Room {}", id),
        {{"Type", title_of(type_name(room.type, params))},
         {"Size", text("{} × {} at {}", room.area.width, room.area.height, cell_text(room.area.origin()))},
         {"Placed", placing_text(room, params)}}};
    if (floor.walls.empty()) return description;
    description.facts.push_back({"Theme", title_of(params.themes[room.theme].name)});
    description.facts.push_back({"Rooms from start", text("{}", room.distance)});
    if (params.lock_count > 0)
        description.facts.push_back({"Zone", text("{}, behind {} lock{s}", room.zone, room.zone)});
    return description;
}

Description describe_edge(const Edge& edge, const Params& params) {
    Description description{text("Corridor {} – {}", edge.a, edge.b),
                            {{"Kind", edge.kind == EdgeKind::Tree ? "Spanning tree" : "Loop"},
                             {"Width", edge.width > 0 ? text("{} cell{s}", edge.width) : "not carved"}}};
    if (edge.width > 0) description.facts.push_back({"Theme", title_of(params.themes[edge.theme].name)});
    return description;
}

Description describe_doorway(const Doorway& doorway, const Params& params) {
    const char* unlocked = doorway.door ? "Door" : "Open arch";
    return {doorway.lock > 0 ? text("Lock {}", doorway.lock) : unlocked,
            {{"Class", class_name(doorway, params)},
             {"Cell", cell_text(doorway.area.origin())},
             {"Width", text("{} cell{s}", doorway.area.area())},
             {"Rotation", facing_text(doorway.facing)},
             {"Room", text("{}", doorway.room)}}};
}

Description describe_entity(const Entity& entity, const Floor& floor, const Params& params) {
    Description description{entity.lock > 0 ? text("Key {}", entity.lock) : title_of(type_name(entity.type)),
                            {{"Class", class_name(entity, params)},
                             {"Cell", cell_text(entity.cell)},
                             {"Rotation", facing_text(entity.facing)},
                             {"Room", entity.room < 0 ? "none, a corridor" : text("{}", entity.room)},
                             {"Blocks the way", is_blocking(entity.type) ? "yes" : "no"}}};
    if (const Milli strength = strength_of(entity, floor, params); strength > 0)
        description.facts.push_back({"Strength", text("{} ×", Decimal{strength})});
    return description;
}

}  // namespace

Description describe_subject(const Dungeon& dungeon, const Params& params, Subject subject, int page) {
    if (page < 0 || page >= count_of(dungeon.floors)) return {};
    const Floor& floor = dungeon.floors[page];
    if (is_in(subject, Thing::Room, floor.rooms)) return describe_room(floor, params, subject.index);
    if (is_in(subject, Thing::Edge, floor.edges)) return describe_edge(floor.edges[subject.index], params);
    if (is_in(subject, Thing::Doorway, floor.doorways)) return describe_doorway(floor.doorways[subject.index], params);
    if (is_in(subject, Thing::Entity, floor.entities))
        return describe_entity(floor.entities[subject.index], floor, params);
    return {};
}

Values pin_row(const Dungeon& dungeon, const Params& params, Subject subject, int page) {
    if (page < 0 || page >= count_of(dungeon.floors) || !is_in(subject, Thing::Room, dungeon.floors[page].rooms))
        return {};
    const Room& room = dungeon.floors[page].rooms[subject.index];
    const Pin pin{page,
                  room.area.x,
                  room.area.y,
                  room.area.width,
                  room.area.height,
                  is_plain(room) ? "" : std::string(type_name(room.type, params)),
                  "",
                  room.turn,
                  params.pins_only ? PinOrigin::PinsOnlyLevel : PinOrigin::Level};
    return to_values(generator().params[generator().pins.param].columns, room.pin >= 0 ? params.pins[room.pin] : pin);
}

Description describe_place(const Dungeon& dungeon, Point point, int page) {
    if (page < 0 || page >= count_of(dungeon.floors)) return {};
    const Floor& floor = dungeon.floors[page];
    if (!floor.cells.bounds().scaled(one).contains(point)) return {};
    const Point cell{point.x / one, point.y / one};
    Description description{"Cell " + cell_text(cell)};
    if (floor.cells[cell] == Cell::Rock) return description;

    constexpr std::array kinds{"Rock", "Wall", "Room floor", "Corridor", "Doorway"};
    description.facts.push_back({"Kind", kinds[static_cast<int>(floor.cells[cell])]});
    const std::int32_t index = floor.cells.index(cell);
    const auto wall = std::partition_point(floor.walls.begin(), floor.walls.end(),
                                           [&](const Wall& other) { return other.cell < index; });
    if (wall != floor.walls.end() && wall->cell == index) {
        constexpr std::array pieces{"Post", "End", "Straight", "Corner", "Junction", "Cross"};
        const WallPiece piece = wall_piece(wall->mask);
        description.facts.push_back(
            {"Piece", text("{}, {}°", pieces[static_cast<int>(piece.piece)], rotation_of(piece.facing))});
        description.facts.push_back({"Tile mask in the export", text("{}", wall->mask)});
    }
    return description;
}

}  // namespace stagesmith::dungeon
