// The rules of a dungeon, judged with none of the generator's own code.
#include "properties.hpp"

#include <stagesmith/dungeon.hpp>
#include <stagesmith/view/scene.hpp>

#include <array>
#include <deque>
#include <set>

namespace stagesmith::dungeon {
namespace {

using test::any_between;

constexpr std::array<Point, 8> compass{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

Params any_params() {
    Params params;
    params.width = any_between(12, 70);
    params.height = any_between(9, 50);
    params.room_count_min = any_between(1, 4);
    params.room_count_max = params.room_count_min + any_between(0, 50);
    params.room_width_min = any_between(3, 5);
    params.room_width_max = params.room_width_min + any_between(0, 7);
    params.room_height_min = any_between(3, 5);
    params.room_height_max = params.room_height_min + any_between(0, 7);
    params.room_gap = any_between(1, 4);
    params.graph = static_cast<Graph>(any_between(0, 1));
    params.nearest_count = any_between(1, 5);
    params.corridor_width = any_between(1, 4);
    params.prop_spacing = any_between(2, 4);
    params.corridor_light_spacing = any_between(0, 6);
    params.decoration_density = any_between(0, 200);
    for (Milli* chance :
         {&params.loop_chance, &params.door_chance, &params.chest_chance, &params.enemy_chance, &params.trap_chance,
          &params.corridor_trap_chance, &params.centrepiece_chance, &params.rubble_chance}) {
        *chance = any_between(0, 4) * 250;
    }
    return params;
}

struct Case {
    Params params = any_params();
    Seed seed = static_cast<Seed>(any_between(0, 1 << 30));
    Generated<Dungeon> made = generate(params, seed);

    Case() {
        // Rooms that do not fit are the only excuse for having no level.
        const Problem* error = made.report.first_error();
        const bool rooms_fit = !error || error->rule != "too-few-rooms";
        RC_PRE(rooms_fit);
        RC_ASSERT(made.report.passed());
    }

    const Floor& floor() const { return made.content.floors.front(); }
    Cell at(Point cell) const { return floor().cells.bounds().contains(cell) ? floor().cells[cell] : Cell::Rock; }

    int room_at(Point cell) const {
        for (int id = 0; id < count_of(floor().rooms); ++id) {
            if (floor().rooms[id].area.contains(cell)) return id;
        }
        return -1;
    }

    /// The fewest rooms entered on the way from the start to each cell; -1 where there is no way.
    Grid<int> walk(bool around_props) const {
        Grid<int> entered(params.width, params.height, -1);
        Grid<int> blocked(params.width, params.height);
        std::deque<std::pair<Point, int>> queue;
        for (const Entity& entity : floor().entities) {
            blocked[entity.cell] = around_props && is_blocking(entity.type);
            if (entity.type == EntityType::PlayerStart) queue.emplace_back(entity.cell, 0);
        }
        while (!queue.empty()) {
            const auto [cell, count] = queue.front();
            queue.pop_front();
            if (!is_open(at(cell)) || blocked[cell] || entered[cell] >= 0) continue;
            entered[cell] = count;
            for (int way = 0; way < 8; way += 2) {
                const bool enters = at(cell) != Cell::Floor && at(cell + compass[way]) == Cell::Floor;
                queue.emplace(enters ? queue.end() : queue.begin(), cell + compass[way], count + enters);
            }
        }
        return entered;
    }
};

RC_GTEST_PROP(DungeonRules, RoomsKeepTheirSizeAndDistance, ()) {
    const Case level;
    const Params& params = level.params;
    RC_ASSERT((Limits{params.room_count_min, params.room_count_max}.contains(count_of(level.floor().rooms))));
    for (const Room& room : level.floor().rooms) {
        RC_ASSERT(level.floor().cells.bounds().contains(room.area.grown(1)));
        RC_ASSERT((Limits{params.room_width_min, params.room_width_max}.contains(room.area.width)));
        RC_ASSERT((Limits{params.room_height_min, params.room_height_max}.contains(room.area.height)));
        for (const Room& other : level.floor().rooms)
            RC_ASSERT(&room == &other || !room.area.grown(params.room_gap).overlaps(other.area));
    }
}

RC_GTEST_PROP(DungeonRules, WallsStandExactlyBesideOpenCells, ()) {
    const Case level;
    auto wall = level.floor().walls.begin();
    for (int index = 0; index < level.floor().cells.bounds().area(); ++index) {
        const Point cell = level.floor().cells.point(index);
        if (is_open(level.at(cell))) continue;
        const auto is_wall = [&](int way) { return level.at(cell + compass[way % 8]) == Cell::Wall; };
        int open_mask = 0;
        int mask = 0;
        for (int way = 0; way < 8; ++way) {
            if (is_open(level.at(cell + compass[way]))) open_mask |= 1 << way;
            if (is_wall(way) && (way % 2 == 0 || (is_wall(way - 1) && is_wall(way + 1)))) mask |= 1 << way;
        }
        RC_ASSERT((level.at(cell) == Cell::Wall) == (open_mask != 0));
        if (open_mask == 0) continue;
        RC_ASSERT(wall != level.floor().walls.end() && wall->cell == index && wall->mask == mask &&
                  wall->open_mask == open_mask);
        ++wall;
    }
    RC_ASSERT(wall == level.floor().walls.end());
}

RC_GTEST_PROP(DungeonRules, RoomWallsOpenOnlyAtListedDoorways, ()) {
    const Case level;
    const std::vector<Doorway>& doorways = level.floor().doorways;
    for (int index = 0; index < level.floor().cells.bounds().area(); ++index) {
        const Point cell = level.floor().cells.point(index);
        const auto holds = [&](const Doorway& doorway) { return doorway.area.contains(cell); };
        if (level.at(cell) == Cell::Doorway) RC_ASSERT(std::count_if(doorways.begin(), doorways.end(), holds) == 1);
        if (level.at(cell) != Cell::Corridor) continue;
        for (const Point way : compass) RC_ASSERT(level.at(cell + way) != Cell::Floor);
    }
    for (const Doorway& doorway : doorways) {
        const Point out = step_towards(doorway.facing);
        const Point along{out.y * out.y, out.x * out.x};
        const auto width = static_cast<int>(doorway.area.area());
        RC_ASSERT(width <= level.params.corridor_width);
        RC_ASSERT(level.at(doorway.area.origin() - along) == Cell::Wall &&
                  level.at(doorway.area.origin() + along * width) == Cell::Wall);
        for (int i = 0; i < width; ++i) {
            const Point cell = doorway.area.origin() + along * i;
            RC_ASSERT(level.room_at(cell - out) == doorway.room && is_open(level.at(cell + out)));
        }
        for (const Doorway& other : doorways)
            RC_ASSERT(!(doorway.door && other.door && doorway.area.moved(out).overlaps(other.area)));
    }
}

RC_GTEST_PROP(DungeonRules, NothingBlocksTheWayOrSharesACell, ()) {
    const Case level;
    Grid<int> entered = level.walk(true);
    std::set<int> taken;
    for (const Entity& entity : level.floor().entities) {
        RC_ASSERT(taken.insert(entered.index(entity.cell)).second);
        RC_ASSERT(level.at(entity.cell) == (entity.room < 0 ? Cell::Corridor : Cell::Floor) &&
                  level.room_at(entity.cell) == entity.room);
        if (entity.room >= 0 && entity.type != EntityType::Rubble)
            RC_ASSERT(level.floor().rooms[entity.room].area.grown(-1).contains(entity.cell));
        if (is_blocking(entity.type)) entered[entity.cell] = 0;
    }
    for (int cell = 0; cell < entered.bounds().area(); ++cell)
        RC_ASSERT((entered[cell] >= 0) == is_open(level.floor().cells[cell]));
}

RC_GTEST_PROP(DungeonRules, DistancesAreThoseOfTheCarvedCells, ()) {
    const Case level;
    const Grid<int> entered = level.walk(false);
    int bosses = 0;
    for (const Room& room : level.floor().rooms) {
        RC_ASSERT(room.distance == entered[room.area.origin()]);
        if (room.type != boss_room) continue;
        ++bosses;
        RC_ASSERT(level.made.report.metrics[find_key(generator().metrics, "boss_distance")] == room.distance * one);
    }
    RC_ASSERT(bosses == (level.floor().rooms.size() > 1 ? 1 : 0));
}

/// Where the live marks of a layer that have this shape stand for things, by each thing's index.
std::map<int, Rect> drawn(const view::Scene& scene, std::string_view layer, Shape shape) {
    view::View view;
    view.layers = layer_set(find_key(generator().layers, layer));
    std::map<int, Rect> found;
    for (const Mark* mark : scene.marks_in(scene.trace().bounds(), view)) {
        if (mark->shape == shape) RC_ASSERT(found.emplace(mark->subject.index, mark->bounds()).second);
    }
    return found;
}

RC_GTEST_PROP(DungeonTrace, ChangesNothingAndEndsOnTheLevel, ()) {
    const Case level;
    const auto trace = std::make_shared<Trace>();
    Context context{.trace = trace.get()};
    RC_ASSERT(generate(level.params, level.seed, context).report.hash == level.made.report.hash);

    const view::Scene scene(trace);
    const Floor& floor = level.floor();
    constexpr std::array roles{Role::Rock, Role::Wall, Role::Floor, Role::Corridor, Role::Doorway};
    for (int cell = 0; cell < floor.cells.bounds().area(); ++cell) {
        RC_ASSERT(static_cast<Role>(scene.cells(0)[cell]) == roles[static_cast<int>(floor.cells[cell])]);
    }
    const std::map<int, Rect> rooms = drawn(scene, "rooms", Shape::Box);
    const std::map<int, Rect> entities = drawn(scene, "entities", Shape::Symbol);
    std::map<int, Rect> edges = drawn(scene, "tree", Shape::Line);
    edges.merge(drawn(scene, "loops", Shape::Line));
    RC_ASSERT(rooms.size() == floor.rooms.size() && entities.size() == floor.entities.size() &&
              edges.size() == floor.edges.size());
    RC_ASSERT(drawn(scene, "doorways", Shape::Box).size() == floor.doorways.size());
    for (const auto& [id, box] : rooms) RC_ASSERT(box == floor.rooms[id].area.scaled(one));
    for (const auto& [id, box] : entities) RC_ASSERT((box.centre() == floor.entities[id].cell * one + Point{500, 500}));
    for (const auto& [id, box] : edges) {
        const Rect span =
            Rect::between(floor.rooms[floor.edges[id].a].area.centre(), floor.rooms[floor.edges[id].b].area.centre());
        RC_ASSERT(box == span.scaled(one).moved({500, 500}));
    }
}

}  // namespace
}  // namespace stagesmith::dungeon
