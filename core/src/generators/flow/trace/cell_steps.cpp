#include "generators/edit_rows.hpp"
#include "generators/flow/trace/flow_tracer.hpp"
#include "grid/output/output.hpp"
#include "grid/play/solution.hpp"

namespace stagesmith::flow {
namespace {

/// A larger level has one step for all its passages, and one for all its contents.
constexpr std::int32_t most_rooms_with_a_step = 300;

Role door_role(const grid::NamedDoorway& doorway) {
    if (doorway.secret) return Role::SecretDoor;
    return doorway.one_way ? Role::OneWayDoor : Role::Door;
}

/// An arrow through the doorway, the way that it opens.
void trace_direction(Trace& trace, const grid::Doorway& doorway, Subject its) {
    const Point middle = doorway.area.scaled(one).centre();
    const Point out = step_towards(doorway.facing);
    const Point right = step_towards(grid::turned(doorway.facing, 1)) * 750;
    const Point back = middle + out * 350;
    trace.polygon({Layer::Doorways, Role::OneWayDoor, its},
                  std::array{back - right, middle + out * 1500, back + right});
}

}  // namespace

void FlowTracer::corridors(const Corridors& corridors) {
    const bool has_steps = count_of(flow_.rooms) <= most_rooms_with_a_step;
    if (!has_steps || flow_.edges.empty()) trace_.step("Carved {} passage{s}.", flow_.edges.size());
    for (std::int32_t id = 0; id < count_of(flow_.edges); ++id) {
        const Edge& edge = flow_.edges[id];
        if (has_steps && edge.length == 0)
            trace_.step("Opened the wall that {} and {} share.", name_of(edge.a), name_of(edge.b));
        if (has_steps && edge.length > 0)
            trace_.step("Carved a passage of {} step{s} from {} to {}.", edge.length, name_of(edge.a), name_of(edge.b));
        hide(route_marks_[id]);
        for (const Rect area : corridors.of(id)) trace_.fill({Layer::Tiles, Role::Corridor}, area);
        for (const RouteEnd& end : found_.layout.routes[id]->ends)
            trace_.fill({Layer::Tiles, Role::Doorway}, end.opening);
    }
}

void FlowTracer::doors() {
    std::int32_t unused = 0;
    for (const PlacedRoom& room : found_.layout.rooms)
        unused += room.shape->model->door_count - count_bits(room.used_doors);
    trace_.step("Left {} door{s} that no passage takes as wall.", unused);
    for (const PlacedRoom& room : found_.layout.rooms) {
        for (const std::vector<DoorRun>& side : room.shape->doors) {
            for (const DoorRun& run : side) {
                if ((room.used_doors >> run.door & 1) == 0)
                    trace_.box({Layer::FreeDoors, Role::FreeDoor}, run.stretch().moved(room.origin).scaled(one));
            }
        }
    }
    trace_.step("Put a door or an arch in each of the {} doorway{s}.", flow_.doorways.size());
    for (const bool locked : {false, true}) {
        for (std::int32_t id = 0; id < count_of(flow_.doorways); ++id) {
            const grid::NamedDoorway& doorway = flow_.doorways[id];
            if ((doorway.lock > 0) != locked) continue;
            if (locked)
                trace_.step("Locked a door of {} with key {}, '{}'.", name_of(doorway.room), doorway.lock,
                            flow_.keys[doorway.lock - 1]);
            show_doorway(id);
        }
    }
}

void FlowTracer::show_doorway(std::int32_t id) {
    const grid::NamedDoorway& doorway = flow_.doorways[id];
    grid::trace_doorway(trace_, static_cast<int>(Layer::Doorways), doorway, subject(SubjectKind::Doorway, id),
                        door_role(doorway));
    if (doorway.one_way) trace_direction(trace_, doorway, subject(SubjectKind::Doorway, id));
}

void FlowTracer::edited() {
    trace_.step("The level is now as it was edited.");
    clear_layers(trace_, layer_set(Layer::Doorways, Layer::Entities));
    for (std::int32_t id = 0; id < count_of(flow_.doorways); ++id) show_doorway(id);
    for (std::int32_t id = 0; id < count_of(flow_.entities); ++id)
        grid::trace_entity(trace_, static_cast<int>(Layer::Entities), flow_.entities[id], flow_.entities[id].class_name,
                           subject(SubjectKind::Entity, id));
}

void FlowTracer::contents() {
    const bool has_steps = count_of(flow_.rooms) <= most_rooms_with_a_step;
    if (!has_steps) trace_.step("Placed {} entities.", flow_.entities.size());
    for (std::int32_t id = 0; id < count_of(flow_.entities); ++id) {
        const grid::NamedEntity& entity = flow_.entities[id];
        if (has_steps && (id == 0 || flow_.entities[id - 1].room != entity.room)) {
            const RoomTemplate& room = (*resolved_.library)[flow_.rooms[entity.room].template_index];
            trace_.step(room.furnish ? "Furnished {}: first with its template's own entities, and then by chance."
                                     : "Furnished {} with its template's own entities alone.",
                        name_of(entity.room));
        }
        grid::trace_entity(trace_, static_cast<int>(Layer::Entities), entity, entity.class_name,
                           subject(SubjectKind::Entity, id));
    }
}

void FlowTracer::solution() {
    if (flow_.solution.size() < 2) return;
    trace_.step("The shortest way to the boss, with the keys that it needs, enters {} room{s}.",
                flow_.solution.size() - 1);
    for (std::int32_t step = 1; step < count_of(flow_.solution); ++step) {
        const Point from = middle_of(flow_.solution[step - 1]);
        const Point to = middle_of(flow_.solution[step]);
        // Each leg keeps to its right, so that a way there and a way back can both be seen.
        const Point aside =
            step_towards(grid::turned(grid::facing_towards({}, Point{(to - from).x / one, (to - from).y / one}), 1)) *
            900;
        grid::trace_leg(trace_, static_cast<int>(Layer::Zones), from + aside, to + aside, step);
    }
}

void FlowTracer::walls() {
    trace_.step("Walled in the corridors. The level has {} wall cells.", flow_.walls.size());
    grid::trace_cells(trace_, static_cast<int>(Layer::Tiles), flow_.cells);
    grid::trace_wall_pieces(trace_, static_cast<int>(Layer::WallPieces), flow_.cells, flow_.walls);

    grid::Floor floor = grid_view_of(flow_, resolved_.params).floor(0);
    trace_.step("Gave each region of rooms a theme, and each corridor and wall that of the nearest room.");
    trace_.replace_plane(static_cast<int>(Layer::Themes), Plane::Kind::Themes, floor.themes);

    for (std::int32_t cell = 0; cell < floor.cells.bounds().area(); ++cell) {
        if (floor.cells[cell] == Cell::Wall) floor.themes[cell] |= Plane::wall;
        if (floor.cells[cell] == Cell::Pit) floor.themes[cell] = 0;
    }
    trace_.replace_plane(static_cast<int>(Layer::Preview), Plane::Kind::Tiles, std::move(floor.themes));
}

void FlowTracer::play() {
    if (!flow_.keys.empty()) {
        trace_.step("Counted the locks between the start and each room.");
        Grid<std::uint8_t> zones(flow_.cells.width(), flow_.cells.height());
        for (std::size_t id = 0; id < flow_.rooms.size(); ++id) {
            const PlacedRoom& room = found_.layout.rooms[id];
            const Rect box = room.box();
            grid::for_each_cell(box, [&](Point cell) {
                if (is_in_a_room(room.shape->cells[cell - box.origin()])) zones[cell] = flow_.rooms[id].zone + 1;
            });
        }
        trace_.replace_plane(static_cast<int>(Layer::Zones), Plane::Kind::Zones, std::move(zones));
    }
    solution();
    grid::trace_pacing(trace_, static_cast<int>(Layer::Pacing), flow_.pacing, 0,
                       [this](std::int32_t room) { return middle_of(room); });
}

}  // namespace stagesmith::flow
