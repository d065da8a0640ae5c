#include "generators/dungeon/overlays.hpp"

#include "algo/regions.hpp"
#include "generators/dungeon/corridors/cells.hpp"
#include "generators/dungeon/stages.hpp"
#include "grid/contents/entity_kinds.hpp"
#include "grid/play/solution.hpp"

namespace stagesmith::dungeon {
namespace {

void replace(Trace& trace, Layer layer, Plane::Kind kind, Grid<std::uint8_t> cells) {
    trace.replace_plane(static_cast<int>(layer), kind, std::move(cells));
}

Role role_of(TypeId type, const Params& params) {
    return type == custom_room ? Role::Room : grid::role_of_room_type(type_name(type, params), room_type_names(params));
}

Point cell_of(const Floor& floor, EntityType type, std::int32_t lock = 0) {
    const std::vector<Entity>& entities = floor.entities;
    return std::find_if(entities.begin(), entities.end(),
                        [&](const Entity& entity) { return entity.type == type && entity.lock == lock; })
        ->cell;
}

Point way_in(const FloorContext& context, const Floor& floor) {
    return cell_of(floor, context.index == 0 ? EntityType::PlayerStart : EntityType::StairsUp);
}

void trace_distances(Trace& trace, const FloorContext& context, const Floor& floor, const CarveGrid& carved) {
    BitGrid open = carved.floor;
    open.for_each_word([&](BitGrid::Word word) { open[word] |= carved.passages[word]; });
    const Grid<std::int32_t> steps = walking_distances(open, way_in(context, floor));
    const std::int64_t farthest = std::max(1, *std::max_element(steps.cells().begin(), steps.cells().end()));
    std::vector<std::uint8_t> shades(farthest + 2);  // For each count of steps, from -1.
    for (std::int64_t walked = 0; walked <= farthest; ++walked)
        shades[walked + 1] = static_cast<std::uint8_t>(1 + 254 * walked / farthest);
    Grid<std::uint8_t> heat(steps.width(), steps.height());
    std::transform(steps.cells().begin(), steps.cells().end(), heat.row(0),
                   [&](std::int32_t walked) { return shades[walked + 1]; });
    trace.step("Walked the floor from its way in: the farthest cell is {} step{s} away.", farthest);
    replace(trace, Layer::Distance, Plane::Kind::Heat, std::move(heat));
}

void trace_boss_way(Trace& trace, const FloorContext& context, const Floor& floor, const RuleResults& results) {
    if (results.boss_way.empty()) return;
    const std::int32_t least = context.params.boss_min_distance;
    trace.step("The shortest way to the boss enters {} room{s}{}.", results.boss_distance,
               least > 0 ? text(", and must enter {}", least) : "");
    for (std::int32_t step = 0; step < count_of(results.boss_way); ++step) {
        const grid::RoomId here = results.boss_way[step];
        if (here.floor != context.index) continue;
        const Point middle = middle_of(floor.rooms[here.room].area.centre());
        if (step > 0 && results.boss_way[step - 1].floor == here.floor)
            trace.line({Layer::BossWay, Role::BossWay},
                       middle_of(floor.rooms[results.boss_way[step - 1].room].area.centre()), middle);
        trace.words({Layer::BossWay, Role::Note}, Rect::between(middle, middle).grown(one).moved({0, one}), "{}", step);
    }
}

void trace_solution(Trace& trace, const FloorContext& context, const Floor& floor) {
    if (context.params.lock_count == 0) return;
    const FloorRequirements& required = context.required();
    std::int32_t number = 2 * required.first_zone + context.index;
    Point here = middle_of(way_in(context, floor));
    const auto go_to = [&](Point place, const std::string& what) {
        trace.step("Step {} of the solution: go to {}.", ++number, what);
        grid::trace_leg(trace, static_cast<int>(Layer::Zones), std::exchange(here, place), place, number);
    };
    for (std::int32_t lock = required.first_zone + 1; lock <= required.first_zone + required.locks; ++lock) {
        const std::vector<Doorway>& doorways = floor.doorways;
        const auto door = std::find_if(doorways.begin(), doorways.end(),
                                       [&](const Doorway& doorway) { return doorway.lock == lock; });
        go_to(middle_of(cell_of(floor, EntityType::Key, lock)), text("key {}", lock));
        go_to(door->area.scaled(one).centre(), text("lock {}", lock));
    }
    go_to(middle_of(cell_of(floor, context.is_last() ? EntityType::Boss : EntityType::StairsDown)),
          context.is_last() ? "the boss" : "the stairs down");
}

void trace_connections(Trace& trace, const Floor& floor) {
    std::vector<Connection> planned;
    planned.reserve(floor.edges.size());
    for (const Edge& edge : floor.edges) planned.push_back({std::min(edge.a, edge.b), std::max(edge.a, edge.b)});
    std::sort(planned.begin(), planned.end());
    const auto is_planned = [&](Connection pair) { return std::binary_search(planned.begin(), planned.end(), pair); };
    const std::vector<Connection> pairs = find_connections(floor).pairs;
    trace.step("Followed each passage: they join {} pair{s} of rooms, {} with no edge between them.", pairs.size(),
               pairs.size() - std::count_if(pairs.begin(), pairs.end(), is_planned));
    for (const Connection pair : pairs) {
        trace.line({Layer::Connections, is_planned(pair) ? Role::Connection : Role::UnplannedConnection},
                   middle_of(floor.rooms[pair.a].area.centre()), middle_of(floor.rooms[pair.b].area.centre()));
    }
}

}  // namespace

void trace_room(FloorContext& context, const Floor& floor, std::int32_t id) {
    Trace& trace = *context.job.trace;
    const Room& room = floor.rooms[id];
    const std::string_view type = type_name(room.type, context.params);
    MarkId& mark = context.room_marks[id];
    trace.retire(mark);
    mark = trace.box({Layer::Rooms, role_of(room.type, context.params), subject(SubjectKind::Room, id)},
                     room.area.scaled(one));
    trace.label(mark, "{} {}", id, room.type == normal_room || room.type == custom_room ? "Stairs" : title_of(type));
}

void trace_edge(Trace& trace, const Floor& floor, std::int32_t id) {
    const Edge& edge = floor.edges[id];
    const bool is_a_loop = edge.kind == EdgeKind::Loop;
    trace.line(
        {is_a_loop ? Layer::Loops : Layer::Tree, is_a_loop ? Role::Loop : Role::Tree, subject(SubjectKind::Edge, id)},
        middle_of(floor.rooms[edge.a].area.centre()), middle_of(floor.rooms[edge.b].area.centre()));
}

void trace_route_line(Trace& trace, const Params& params, const Floor& floor, std::int32_t id) {
    const Edge& edge = floor.edges[id];
    std::vector<Point> line;
    line.reserve(edge.corner_count);
    for (const Point corner : floor.route_of(edge)) line.push_back(corner * one + Point{one / 2, one / 2} * edge.width);
    trace.path({Layer::Corridors, edge.width < params.corridor_width ? Role::NarrowRoute : Role::Route,
                subject(SubjectKind::Edge, id)},
               line);
}

void trace_walls(Trace& trace, const Params& params, const Floor& floor) {
    trace.step("Turned the {} rock cells that touch an open cell into walls.", floor.walls.size());
    grid::trace_cells(trace, static_cast<int>(Layer::Tiles), floor.cells);

    grid::trace_wall_pieces(trace, static_cast<int>(Layer::WallPieces), floor.cells, floor.walls);

    Grid<std::uint8_t> tiles = cell_themes(floor);
    trace.step("Gave each corridor the theme of its room nearer the way in, and each wall that of what it bounds.");
    replace(trace, Layer::Themes, Plane::Kind::Themes, tiles);
    for (const Wall& wall : floor.walls) tiles[wall.cell] |= Plane::wall;
    replace(trace, Layer::Preview, Plane::Kind::Tiles, std::move(tiles));
    if (params.lock_count == 0) return;
    const auto zone_of_edge = [](const Floor& its, const Edge& edge) -> int {
        return std::min(its.rooms[edge.a].zone, its.rooms[edge.b].zone);
    };
    replace(trace, Layer::Zones, Plane::Kind::Zones,
            paint_cells(floor, [](const Room& room) -> int { return room.zone; }, zone_of_edge));
}

void trace_entity(const FloorContext& context, const Floor& floor, const char* where) {
    Trace& trace = *context.job.trace;
    const Entity& entity = floor.entities.back();
    std::string noun = entity.lock > 0 ? text("key {}", entity.lock) : grid::entity_kinds[entity.type].noun;
    if (entity.item > 0) noun += text(" ({})", class_name(entity, context.params));
    trace.step("Placed {} in {} at {}, {}: {}.", noun, entity.room >= 0 ? text("room {}", entity.room) : "a corridor",
               entity.cell.x, entity.cell.y, where);
    grid::trace_entity(trace, static_cast<int>(Layer::Entities), entity, class_name(entity, context.params),
                       subject(SubjectKind::Entity, count_of(floor.entities) - 1));
}

void trace_play(const FloorContext& context, const Floor& floor, const CarveGrid& carved, const RuleResults& results,
                std::span<const grid::SolutionStep> solution) {
    Trace& trace = *context.job.trace;
    trace_connections(trace, floor);
    trace_distances(trace, context, floor, carved);
    trace_boss_way(trace, context, floor, results);
    const auto middle_of_room = [&](std::int32_t room) { return middle_of(floor.rooms[room].area.centre()); };
    if (!results.is_edited) trace_solution(trace, context, floor);
    // Edited locks need not come in the order of their numbers, so the solution is drawn room by room.
    for (std::int32_t step = 1; results.is_edited && step < count_of(solution); ++step) {
        if (solution[step - 1].floor == context.index && solution[step].floor == context.index)
            grid::trace_leg(trace, static_cast<int>(Layer::Zones), middle_of_room(solution[step - 1].room),
                            middle_of_room(solution[step].room), step);
    }
    grid::trace_pacing(trace, static_cast<int>(Layer::Pacing), solution, context.index, middle_of_room);
}

void trace_floor_below(Trace& trace, const Floor& below, std::int32_t index) {
    trace.step("Floor {} lies below, with {} room{s}.", index, below.rooms.size());
    Grid<std::uint8_t> plane(below.cells.width(), below.cells.height());
    std::transform(below.cells.cells().begin(), below.cells.cells().end(), plane.row(0),
                   [](Cell cell) { return static_cast<std::uint8_t>(is_open(cell) ? Role::Ghost : Role::None); });
    replace(trace, Layer::Below, Plane::Kind::Roles, std::move(plane));
    for (const Room& room : below.rooms) trace.box({Layer::Below, Role::GhostRoom}, room.area.scaled(one));
}

}  // namespace stagesmith::dungeon
