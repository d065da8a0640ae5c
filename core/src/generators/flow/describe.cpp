#include "generators/flow/stages.hpp"
#include "grid/output/output.hpp"

namespace stagesmith::flow {
namespace {

std::string room_title(const Room& room, const Params& params) {
    const Node& node = params.nodes[room.node];
    return node.count_max > 1 ? text("{}, room {}", node.name, room.number) : node.name;
}

Description describe_room(const Flow& flow, const Params& params, std::int32_t id) {
    const Room& room = flow.rooms[id];
    const Node& node = params.nodes[room.node];
    Description description{room_title(room, params), {{"Type", node.type}}};
    if (room.area.empty()) return description;
    description.facts.insert(
        description.facts.end(),
        {{"Template", template_id(flow, room)},
         {"Turned", text("{}°{}", 90 * room.turns, room.mirrored ? ", mirrored" : "")},
         {"Floor", text("{} by {} at {}, {}", room.area.width, room.area.height, room.area.x, room.area.y)},
         {"Rooms from the start", text("{}", room.distance)},
         {"Progress to the boss", text("{} %", (room.progress + 5) / 10)},
         {"Theme", params.themes[room.theme].name},
         {"Id in the export", text("{}", id)}});
    return description;
}

Description describe_edge(const Flow& flow, const Params& params, const Edge& edge) {
    Description description{
        text("{} to {}", params.nodes[flow.rooms[edge.a].node].name, params.nodes[flow.rooms[edge.b].node].name),
        {{"Kind", title_of(kind_name(edge.kind))}, {"Length", text("{} step{s}", edge.length)}}};
    if (edge.lock > 0) description.facts.push_back({"Key", flow.keys[edge.lock - 1]});
    return description;
}

/// For a lock, adds its key's name and where that lies. With `of_a_key`, adds the name and where its doors stand.
Description with_key(Description description, const Flow& flow, const Params& params, std::uint8_t lock,
                     bool of_a_key) {
    if (lock == 0) return description;
    description.title += text(": {}", flow.keys[lock - 1]);
    const auto add = [&](const char* label, std::int32_t room, Point cell) {
        description.facts.push_back(
            {label, grid::place_text(room < 0 ? "" : room_title(flow.rooms[room], params), cell)});
    };
    for (const grid::Doorway& doorway : flow.doorways) {
        if (of_a_key && doorway.lock == lock) add("Opens a door of", doorway.room, doorway.area.origin());
    }
    for (const grid::Entity& entity : flow.entities) {
        if (!of_a_key && entity.lock == lock) add("Its key is in", entity.room, entity.cell);
    }
    return description;
}

}  // namespace

Description describe_subject(const Flow& flow, const Params& params, Subject subject) {
    if (is_in(subject, SubjectKind::Room, flow.rooms)) return describe_room(flow, params, subject.index);
    if (is_in(subject, SubjectKind::Edge, flow.edges)) return describe_edge(flow, params, flow.edges[subject.index]);
    if (is_in(subject, SubjectKind::Doorway, flow.doorways)) {
        const grid::NamedDoorway& doorway = flow.doorways[subject.index];
        Description description =
            with_key(grid::describe_doorway(doorway, doorway.class_name), flow, params, doorway.lock, false);
        if (doorway.secret || doorway.one_way)
            description.facts.insert(description.facts.begin(), {"Kind", doorway.secret ? "Secret" : "One way"});
        return description;
    }
    if (is_in(subject, SubjectKind::Entity, flow.entities)) {
        const grid::NamedEntity& entity = flow.entities[subject.index];
        return with_key(grid::describe_entity(entity), flow, params, entity.lock, true);
    }
    return {};
}

Description describe_place(const Flow& flow, Point point) {
    return grid::describe_cell(flow.cells, flow.walls, point);
}

Values pin_row(const Flow& flow, const Params& params, Subject subject, int /*page*/) {
    if (!is_in(subject, SubjectKind::Room, flow.rooms) || flow.rooms[subject.index].area.empty()) return {};
    const Room& room = flow.rooms[subject.index];
    const Pin pin{params.nodes[room.node].name,
                  room.number,
                  (*flow.templates)[room.template_index].id,
                  room.variant,
                  room.turns,
                  room.mirrored,
                  room.area.x,
                  room.area.y};
    return to_values(generator().params[find_key(generator().params, "pins")].columns, pin);
}

}  // namespace stagesmith::flow
