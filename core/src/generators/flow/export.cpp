#include "generators/flow/stages.hpp"
#include "generators/flow/templates/generated_shapes.hpp"
#include "grid/layout.hpp"
#include "grid/output/output.hpp"

#include <set>

namespace stagesmith::flow {
namespace {

/// Calls `visit(cell)` for each of the room's floor cells and pits.
template <class Visit>
void for_each_own_cell(const Flow& flow, const Room& room, Visit visit) {
    const RoomTemplate& listed = (*flow.templates)[room.template_index];
    const RoomTemplate generated = listed.is_generated() ? drawn_template(listed, room.variant) : RoomTemplate();
    const RoomTemplate& drawn = listed.is_generated() ? generated : listed;
    const grid::CellTransform to_level = transform_of(room);
    grid::for_each_cell(Rect::between({}, drawn.size()), [&](Point own) {
        if (drawn.at(own) == '.' || drawn.at(own) == '~') visit(to_level(own));
    });
}

grid::Floor as_grid_floor(const Flow& flow, const Params& params) {
    grid::Floor floor(flow.cells.width(), flow.cells.height());
    floor.cells = flow.cells;
    for (const Room& room : flow.rooms) {
        for_each_own_cell(flow, room, [&](Point cell) { floor.room_ids[cell] = count_of(floor.rooms); });
        floor.rooms.push_back({room.area, params.nodes[room.node].type, room.theme, room.zone, room.distance});
        floor.templates.push_back({&(*flow.templates)[room.template_index], template_id(flow, room),
                                   params.nodes[room.node].name, room.origin, room.turns, room.mirrored});
    }
    floor.doorways = flow.doorways;
    floor.entities = flow.entities;
    floor.walls = flow.walls;
    grid::spread_themes(floor);
    return floor;
}

void write_room(const Flow& flow, const Params& params, const grid::Floor& floor, const Room& room, DataWriter& out) {
    const auto id = static_cast<std::int32_t>(&room - flow.rooms.data());
    grid::write_area(room.area, out);
    out.text("type", params.nodes[room.node].type);
    out.text("theme", params.themes[room.theme].name);
    out.whole("zone", room.zone);
    out.whole("distance", room.distance);
    out.decimal("progress", room.progress);
    out.flag("pinned", room.pinned);
    out.text("node", params.nodes[room.node].name);
    out.text("template", template_id(flow, room));
    out.whole("origin_x", room.origin.x);
    out.whole("origin_y", room.origin.y);
    out.whole("rotation", 90 * room.turns);
    out.flag("mirrored", room.mirrored);
    std::vector<std::string> shape(room.area.height, std::string(room.area.width, ' '));
    grid::for_each_cell(room.area, [&](Point cell) {
        if (floor.room_ids[cell] == id)
            shape[cell.y - room.area.y][cell.x - room.area.x] = floor.cells[cell] == Cell::Pit ? '~' : '.';
    });
    out.texts("shape", shape, DataWriter::Layout::Lines);
}

void write_floor(const Flow& flow, const Params& params, DataWriter& out) {
    const grid::Floor floor = as_grid_floor(flow, params);
    out.whole("seed", flow.seed);
    grid::write_cells(floor.cells, floor.themes, floor.walls, out);
    out.objects(
        "rooms", flow.rooms, [&](const Room& room) { write_room(flow, params, floor, room, out); },
        DataWriter::Layout::Lines);
    out.objects("edges", flow.edges, [&](const Edge& edge) {
        out.whole("a", edge.a);
        out.whole("b", edge.b);
        out.text("kind", kind_name(edge.kind));
        out.text(
            "theme",
            params.themes[std::ranges::min(flow.rooms[edge.a], flow.rooms[edge.b], {}, &Room::distance).theme].name);
        out.whole("lock", edge.lock);
        out.whole("length", edge.length);
    });
    out.objects("doorways", flow.doorways, [&](const grid::NamedDoorway& doorway) {
        grid::write_doorway(doorway, doorway.class_name, out);
        out.whole("room", doorway.room);
        out.flag("secret", doorway.secret);
        out.flag("one_way", doorway.one_way);
    });
    out.objects("entities", flow.entities, [&](const grid::NamedEntity& entity) { grid::write_entity(entity, out); });
    out.begin_list("partitions", DataWriter::Layout::Lines);
    out.end();
    grid::write_connections(grid::find_connections(floor.cells, floor.room_ids, count_of(floor.rooms)), out);
    out.wholes("solution", flow.solution);
}

}  // namespace

const char* kind_name(LinkKind kind) {
    static constexpr EnumTable<LinkKind::OneWay, const char*> names{{LinkKind::Door, "door"},
                                                                    {LinkKind::Arch, "arch"},
                                                                    {LinkKind::Secret, "secret"},
                                                                    {LinkKind::OneWay, "one_way"}};
    return names[kind];
}

std::string template_id(const Flow& flow, const Room& room) {
    return drawn_id((*flow.templates)[room.template_index], room.variant);
}

grid::CellTransform transform_of(const Room& room) {
    return transform_of(Orientation{room.turns, room.mirrored}).moved(room.origin);
}

std::vector<std::string> room_type_names(const std::vector<Node>& nodes) {
    std::vector<std::string> names;
    for (const Node& node : nodes) {
        if (std::ranges::none_of(names, [&](const std::string& name) { return same_name(name, node.type); }))
            names.push_back(node.type);
    }
    return names;
}

grid::View grid_view_of(const Flow& flow, const Params& params) {
    grid::View view{params.tile_size, {}, 1, [&](std::int32_t /*index*/) { return as_grid_floor(flow, params); }};
    for (const grid::Theme& theme : params.themes) view.themes.push_back(theme.name);
    view.keys = flow.keys;
    view.room_types = room_type_names(params.nodes);
    view.room_kind = static_cast<std::int32_t>(SubjectKind::Room);
    view.doorway_kind = static_cast<std::int32_t>(SubjectKind::Doorway);
    view.entity_kind = static_cast<std::int32_t>(SubjectKind::Entity);
    return view;
}

void write_content(const Flow& flow, const Params& params, DataWriter& out) {
    out.decimal("tile_size", params.tile_size);
    out.texts("themes", grid_view_of(flow, params).themes);
    out.texts("keys", flow.keys);
    out.objects(
        "floors", std::span(&flow, 1), [&](const Flow& only) { write_floor(only, params, out); },
        DataWriter::Layout::Lines);
    std::set<std::pair<std::int32_t, std::int32_t>> used;
    for (const Room& room : flow.rooms) used.emplace(room.template_index, room.variant);
    const auto write_used = [&](const auto& each) {
        // The art's paths depend on where the file is, and the preset beside the level has them.
        RoomTemplate room = drawn_template((*flow.templates)[each.first], each.second);
        room.layers.clear();
        write_template(room, out);
    };
    out.objects("templates", used, write_used, DataWriter::Layout::Lines);
}

}  // namespace stagesmith::flow
