#include "generators/dungeon/overlays.hpp"

#include "algo/regions.hpp"
#include "generators/dungeon/cells.hpp"

namespace stagesmith::dungeon {
namespace {

template <class Convert>
Grid<std::uint8_t> converted(const Grid<Cell>& cells, Convert convert) {
    Grid<std::uint8_t> plane(cells.width(), cells.height());
    std::transform(cells.cells().begin(), cells.cells().end(), plane.row(0),
                   [&](Cell cell) { return static_cast<std::uint8_t>(convert(cell)); });
    return plane;
}

void replace(Trace& trace, Layer layer, Plane::Kind kind, Grid<std::uint8_t> cells) {
    trace.replace_plane(static_cast<int>(layer), kind, std::move(cells));
}

Role role_of(TypeId type, std::string_view name) {
    if (type == start_room) return Role::StartRoom;
    if (type == boss_room) return Role::BossRoom;
    if (type < first_listed_type) return Role::Room;
    if (same_name(name, "treasure")) return Role::TreasureRoom;
    if (same_name(name, "shop")) return Role::MarketRoom;
    return same_name(name, "puzzle") ? Role::PuzzleRoom : Role::SpecialRoom;
}

Point cell_of(const Site& site, EntityType type, std::int32_t lock = 0) {
    const std::vector<Entity>& entities = site.floor.entities;
    return std::find_if(entities.begin(), entities.end(),
                        [&](const Entity& entity) { return entity.type == type && entity.lock == lock; })
        ->cell;
}

Point way_in(const Site& site) {
    return cell_of(site, site.index == 0 ? EntityType::PlayerStart : EntityType::StairsUp);
}

void trace_distances(Trace& trace, const Site& site) {
    const Ground& ground = site.draft.ground;
    BitGrid open = ground.floor;
    open.for_each_word([&](BitGrid::Word word) { open[word] |= ground.dug[word]; });
    const Grid<std::int32_t> steps = walking_distances(open, way_in(site));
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

void trace_boss_way(Trace& trace, const Site& site, const Verdict& verdict) {
    if (verdict.boss_way.empty()) return;
    const std::int32_t least = site.params.boss_min_distance;
    trace.step("The shortest way to the boss enters {} room{s}{}.", verdict.boss_distance,
               least > 0 ? text(", and must enter {}", least) : "");
    for (std::int32_t step = 0; step < count_of(verdict.boss_way); ++step) {
        const RoomId here = verdict.boss_way[step];
        if (here.floor != site.index) continue;
        const Point middle = middle_of(site.draft.centres[here.room]);
        if (step > 0 && verdict.boss_way[step - 1].floor == here.floor)
            trace.line({Layer::BossWay, Role::BossWay}, middle_of(site.draft.centres[verdict.boss_way[step - 1].room]),
                       middle);
        trace.words({Layer::BossWay, Role::Note}, Rect::between(middle, middle).grown(one).moved({0, one}), "{}", step);
    }
}

/// A numbered arrow, which stops short of the things at its ends.
void trace_leg(Trace& trace, Point from, Point to, std::int32_t number) {
    const std::int64_t length = std::max<std::int64_t>(1, square_root(distance_squared(from, to)));
    const auto along = [&](std::int64_t by) {
        return Point{static_cast<Milli>((to.x - from.x) * by / length),
                     static_cast<Milli>((to.y - from.y) * by / length)};
    };
    const Point tip = to - along(std::min<std::int64_t>(800, length / 3));
    const Point back = along(600);
    const Point wing{back.y / 2, -back.x / 2};
    const Ink ink{Layer::Zones, Role::Solution};
    trace.line(ink, from + (to - tip), tip);
    trace.path(ink, std::array{tip - back + wing, tip, tip - back - wing});
    const Point middle = from + along(length / 2);
    trace.words({Layer::Zones, Role::Note}, Rect::between(middle, middle).grown(one), "{}", number);
}

void trace_solution(Trace& trace, const Site& site) {
    if (site.params.lock_count == 0) return;
    const FloorBrief& owed = site.owed();
    std::int32_t number = 2 * owed.first_zone + site.index;
    Point here = middle_of(way_in(site));
    const auto go_to = [&](Point place, const std::string& what) {
        trace.step("Step {} of the solution: go to {}.", ++number, what);
        trace_leg(trace, std::exchange(here, place), place, number);
    };
    for (std::int32_t lock = owed.first_zone + 1; lock <= owed.first_zone + owed.locks; ++lock) {
        const std::vector<Doorway>& doorways = site.floor.doorways;
        const auto door = std::find_if(doorways.begin(), doorways.end(),
                                       [&](const Doorway& doorway) { return doorway.lock == lock; });
        go_to(middle_of(cell_of(site, EntityType::Key, lock)), text("key {}", lock));
        go_to(door->area.scaled(one).centre(), text("lock {}", lock));
    }
    go_to(middle_of(cell_of(site, site.is_last() ? EntityType::Boss : EntityType::StairsDown)),
          site.is_last() ? "the boss" : "the stairs down");
}

void trace_connections(Trace& trace, const Site& site) {
    std::vector<Connection> planned;
    for (const Edge& edge : site.floor.edges) planned.push_back({std::min(edge.a, edge.b), std::max(edge.a, edge.b)});
    std::sort(planned.begin(), planned.end());
    const auto is_planned = [&](Connection pair) { return std::binary_search(planned.begin(), planned.end(), pair); };
    const std::vector<Connection> pairs = find_connections(site.floor).pairs;
    trace.step("Followed each passage: they join {} pair{s} of rooms, {} with no edge between them.", pairs.size(),
               pairs.size() - std::count_if(pairs.begin(), pairs.end(), is_planned));
    for (const Connection pair : pairs) {
        trace.line({Layer::Connections, is_planned(pair) ? Role::Connection : Role::UnplannedConnection},
                   middle_of(site.draft.centres[pair.a]), middle_of(site.draft.centres[pair.b]));
    }
}

void trace_ghost(Trace& trace, const Site& below) {
    trace.step("Floor {} lies below, with {} room{s}.", below.index, below.floor.rooms.size());
    replace(trace, Layer::Below, Plane::Kind::Roles,
            converted(below.floor.cells, [](Cell cell) { return is_open(cell) ? Role::Ghost : Role::None; }));
    for (const Room& room : below.floor.rooms) trace.box({Layer::Below, Role::GhostRoom}, room.area.scaled(one));
}

}  // namespace

void trace_room(Trace& trace, Site& site, std::int32_t id) {
    const Room& room = site.floor.rooms[id];
    const std::string_view type = type_name(room.type, site.params);
    MarkId& mark = site.draft.room_marks[id];
    trace.retire(mark);
    mark = trace.box({Layer::Rooms, role_of(room.type, type), subject(Thing::Room, id)}, room.area.scaled(one));
    trace.label(mark, "{} {}", id, room.type == normal_room || room.type == custom_room ? "Stairs" : title_of(type));
}

void trace_walls(Trace& trace, const Site& site) {
    const Floor& floor = site.floor;
    static constexpr std::array roles{Role::Rock, Role::Wall, Role::Floor, Role::Corridor, Role::Doorway};
    trace.step("Turned the {} rock cells that touch an open cell into walls.", floor.walls.size());
    replace(trace, Layer::Tiles, Plane::Kind::Roles,
            converted(floor.cells, [](Cell cell) { return roles[static_cast<int>(cell)]; }));

    Grid<std::uint8_t> joints(floor.cells.width(), floor.cells.height());
    for (const Wall& wall : floor.walls)
        joints[wall.cell] = static_cast<std::uint8_t>(Plane::joint | arms_of(wall.mask));
    trace.step("Chose a piece and a rotation for each wall, from its neighbours.");
    replace(trace, Layer::WallPieces, Plane::Kind::Joints, std::move(joints));

    Grid<std::uint8_t> tiles = cell_themes(floor);
    trace.step("Gave each corridor the theme of its room nearer the way in, and each wall that of what it bounds.");
    replace(trace, Layer::Themes, Plane::Kind::Themes, tiles);
    for (const Wall& wall : floor.walls) tiles[wall.cell] |= Plane::wall;
    replace(trace, Layer::Preview, Plane::Kind::Tiles, std::move(tiles));
    if (site.params.lock_count == 0) return;
    const auto zone_of_edge = [](const Floor& its, const Edge& edge) -> int {
        return std::min(its.rooms[edge.a].zone, its.rooms[edge.b].zone);
    };
    replace(trace, Layer::Zones, Plane::Kind::Zones,
            paint_cells(floor, [](const Room& room) -> int { return room.zone; }, zone_of_edge));
}

void trace_findings(Trace& trace, std::span<const Site> sites, std::int32_t index, const Verdict& verdict) {
    const Site& site = sites[index];
    trace_connections(trace, site);
    trace_distances(trace, site);
    trace_boss_way(trace, site, verdict);
    trace_solution(trace, site);
    if (!site.is_last()) trace_ghost(trace, sites[index + 1]);
}

}  // namespace stagesmith::dungeon
