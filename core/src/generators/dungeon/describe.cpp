#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

std::string placing_text(const Room& room, const Params& params) {
    if (room.pin >= 0) return text("pin {}", room.pin + 1);
    return room.turn == 0 ? "under the stairs" : text("attempt {} of {}", room.attempt, params.placement_attempts);
}

Description describe_room(const Floor& floor, const Params& params, std::int32_t id) {
    const Room& room = floor.rooms[id];
    Description description{
        text("Room {}", id),
        {{"Type", title_of(type_name(room.type, params))},
         {"Size", text("{} × {} at {}, {}", room.area.width, room.area.height, room.area.x, room.area.y)},
         {"Placed", placing_text(room, params)}}};
    if (floor.walls.empty()) return description;
    description.facts.push_back({"Theme", title_of(params.themes[room.theme].name)});
    description.facts.push_back({"Rooms from start", text("{}", room.distance)});
    description.facts.push_back({"Progress to the boss", text("{} %", (room.progress + 5) / 10)});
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

/// Adds where the lock's key lies, or with `of_a_key` where the key's doors stand. A lock of 0 adds nothing.
Description with_counterparts(Description description, const Dungeon& dungeon, std::uint8_t lock, bool of_a_key) {
    for (int index = 0; lock > 0 && index < count_of(dungeon.floors); ++index) {
        const auto add = [&](const char* label, std::int32_t room, Point cell) {
            const std::string floor = dungeon.floors.size() > 1 ? text("floor {}, ", index) : "";
            description.facts.push_back({label, floor + grid::place_text(room < 0 ? "" : text("room {}", room), cell)});
        };
        for (const Doorway& doorway : dungeon.floors[index].doorways) {
            if (of_a_key && doorway.lock == lock) add("Opens a door of", doorway.room, doorway.area.origin());
        }
        for (const Entity& entity : dungeon.floors[index].entities) {
            if (!of_a_key && entity.lock == lock) add("Its key is in", entity.room, entity.cell);
        }
    }
    return description;
}

}  // namespace

Description describe_subject(const Dungeon& dungeon, const Params& params, Subject subject, int page) {
    if (page < 0 || page >= count_of(dungeon.floors)) return {};
    const Floor& floor = dungeon.floors[page];
    if (is_in(subject, SubjectKind::Room, floor.rooms)) return describe_room(floor, params, subject.index);
    if (is_in(subject, SubjectKind::Edge, floor.edges)) return describe_edge(floor.edges[subject.index], params);
    if (is_in(subject, SubjectKind::Doorway, floor.doorways)) {
        const Doorway& doorway = floor.doorways[subject.index];
        return with_counterparts(grid::describe_doorway(doorway, class_name(doorway, params)), dungeon, doorway.lock,
                                 false);
    }
    if (is_in(subject, SubjectKind::Entity, floor.entities)) {
        const Entity& entity = floor.entities[subject.index];
        return with_counterparts(grid::describe_entity(named(entity, floor, params)), dungeon, entity.lock, true);
    }
    return {};
}

Values pin_row(const Dungeon& dungeon, const Params& params, Subject subject, int page) {
    if (page < 0 || page >= count_of(dungeon.floors) || !is_in(subject, SubjectKind::Room, dungeon.floors[page].rooms))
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
    return grid::describe_cell(dungeon.floors[page].cells, dungeon.floors[page].walls, point);
}

}  // namespace stagesmith::dungeon
