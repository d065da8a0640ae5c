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
    description.facts.push_back({"Progress", decimal_text({room.progress})});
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

}  // namespace

Description describe_subject(const Dungeon& dungeon, const Params& params, Subject subject, int page) {
    if (page < 0 || page >= count_of(dungeon.floors)) return {};
    const Floor& floor = dungeon.floors[page];
    if (is_in(subject, SubjectKind::Room, floor.rooms)) return describe_room(floor, params, subject.index);
    if (is_in(subject, SubjectKind::Edge, floor.edges)) return describe_edge(floor.edges[subject.index], params);
    if (is_in(subject, SubjectKind::Doorway, floor.doorways)) {
        const Doorway& doorway = floor.doorways[subject.index];
        return grid::describe_doorway(doorway, class_name(doorway, params));
    }
    if (is_in(subject, SubjectKind::Entity, floor.entities)) {
        return grid::describe_entity(named(floor.entities[subject.index], floor, params));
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
