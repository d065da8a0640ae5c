// Floors, locks, boss distance, room types and pins in combination, judged by playing the cells with none of the
// generator's own code.
#include "properties.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/dungeon.hpp>
#include <stagesmith/trace/trace.hpp>

#include <deque>
#include <map>
#include <set>

namespace stagesmith::dungeon {
namespace {

using test::any_between;

constexpr std::array<Point, 4> sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

void add_any_types(Params& params) {
    for (RoomType& type : params.room_types) {
        const bool is_an_end = type.name == "start" || type.name == "boss";
        if (!is_an_end) type.count_min = any_between(0, 3) / 3;
        type.place = is_an_end ? *rc::gen::element(Place::Far, Place::DeadEnd) : static_cast<Place>(any_between(0, 4));
        if (any_between(0, 3) > 0) continue;
        type.width_min = 6;
        type.width_max = 11;
    }
}

Params any_game_params() {
    Params params;
    params.width = any_between(36, 72);
    params.height = any_between(28, 44);
    params.floor_count = any_between(1, 3);
    params.placement = static_cast<Placement>(any_between(0, 1));
    params.room_count_min = any_between(1, 8);
    params.room_count_max = any_between(10, 24);
    params.room_gap = any_between(1, 3);
    params.graph = static_cast<Graph>(any_between(0, 1));
    params.corridor_width = any_between(1, 3);
    params.boss_min_distance = any_between(0, 4 * params.floor_count);
    params.lock_count = any_between(0, 3);
    params.theme_spread = static_cast<ThemeSpread>(any_between(0, 1));
    params.decoration_density = any_between(0, 200);
    for (Milli* chance : {&params.loop_chance, &params.door_chance, &params.trapdoor_chance, &params.pillar_chance,
                          &params.rubble_chance})
        *chance = any_between(0, 2) * 500;
    add_any_types(params);
    for (int floor = 0; floor < params.floor_count; ++floor) {
        if (any_between(0, 2) == 0)
            params.pins.push_back(
                {floor, any_between(1, 24), any_between(1, 16), any_between(3, 11), any_between(3, 11)});
    }
    return params;
}

/// A floor and a cell's index.
using Spot = std::pair<int, int>;

struct Game {
    Params params = any_game_params();
    Seed seed = static_cast<Seed>(any_between(0, 1 << 30));
    Generated<Dungeon> made = generate(params, seed);
    std::map<Spot, Entity> things;
    std::map<Spot, int> locks;

    Game() {
        const Problem* error = made.report.first_error();
        const bool can_be_made = !error || (error->rule != "too-few-rooms" && error->rule != "required-room");
        RC_PRE(can_be_made);
        RC_ASSERT(made.report.passed());
        for (int floor = 0; floor < params.floor_count; ++floor) {
            const Floor& its = floors()[floor];
            for (const Entity& entity : its.entities)
                RC_ASSERT(things.emplace(Spot{floor, its.cells.index(entity.cell)}, entity).second);
            for (const Doorway& doorway : its.doorways) {
                for (int i = 0; i < doorway.area.area(); ++i)
                    locks[{floor, its.cells.index(doorway.area.origin() +
                                                  Point{i % doorway.area.width, i / doorway.area.width})}] =
                        doorway.lock;
            }
        }
    }

    const std::vector<Floor>& floors() const { return made.content.floors; }
    Cell at(Spot spot) const { return floors()[spot.first].cells[spot.second]; }
    bool has(Spot spot, EntityType type) const { return things.contains(spot) && things.at(spot).type == type; }

    std::vector<Spot> all(EntityType type) const {
        std::vector<Spot> found;
        for (const auto& [spot, entity] : things) {
            if (entity.type == type) found.push_back(spot);
        }
        return found;
    }

    std::vector<Spot> moves(Spot spot, bool trapdoors) const {
        std::vector<Spot> next;
        next.reserve(5);
        for (const Point side : sides) next.emplace_back(spot.first, spot.second + side.y * params.width + side.x);
        if (has(spot, EntityType::StairsDown) || (trapdoors && has(spot, EntityType::Trapdoor)))
            next.emplace_back(spot.first + 1, spot.second);
        if (has(spot, EntityType::StairsUp)) next.emplace_back(spot.first - 1, spot.second);
        return next;
    }

    /// The fewest rooms entered on the way to each spot that can be reached with the first `keys` keys.
    std::map<Spot, int> reach(Spot from, int keys, bool trapdoors) const {
        std::map<Spot, int> entered;
        for (std::deque<std::pair<Spot, int>> queue{{from, 0}}; !queue.empty();) {
            const auto [spot, count] = queue.front();
            queue.pop_front();
            const bool barred = !is_open(at(spot)) || (locks.contains(spot) && locks.at(spot) > keys) ||
                                (things.contains(spot) && is_blocking(things.at(spot).type));
            if (barred || !entered.emplace(spot, count).second) continue;
            for (const Spot& next : moves(spot, trapdoors)) {
                const bool enters = at(next) == Cell::Floor && (at(spot) != Cell::Floor || next.first != spot.first);
                queue.emplace(enters ? queue.end() : queue.begin(), next, count + (enters ? 1 : 0));
            }
        }
        return entered;
    }

    Spot start() const { return all(EntityType::PlayerStart).at(0); }
};

RC_GTEST_PROP(DungeonPlay, EachKeyComesBeforeItsLockAndNothingGetsPastOne, ()) {
    const Game game;
    const std::vector<Spot> keys = game.all(EntityType::Key);
    RC_ASSERT(count_of(keys) == game.params.lock_count);
    for (const Spot& key : keys) {
        const int held = game.things.at(key).lock - 1;
        const std::map<Spot, int> reached = game.reach(game.start(), held, true);
        RC_ASSERT(reached.contains(key));
        RC_ASSERT(!reached.contains(game.all(EntityType::Boss).at(0)));
        // Every other move can be walked back, so a drop that gains nothing cannot strand a player either.
        RC_ASSERT(reached.size() == game.reach(game.start(), held, false).size());
    }
}

RC_GTEST_PROP(DungeonPlay, EveryFreeCellIsReachedAndTheBossIsFarEnough, ()) {
    const Game game;
    std::size_t free = 0;
    for (const Floor& floor : game.floors()) {
        free += std::count_if(floor.cells.cells().begin(), floor.cells.cells().end(), is_open);
        for (const Entity& entity : floor.entities) free -= is_blocking(entity.type) ? 1 : 0;
    }
    RC_ASSERT(game.reach(game.start(), game.params.lock_count, false).size() == free);
    for (const Spot& trapdoor : game.all(EntityType::Trapdoor)) {
        const Spot landing{trapdoor.first + 1, trapdoor.second};
        RC_ASSERT(game.at(landing) == Cell::Floor && !game.things.contains(landing));
    }
    for (const Spot& boss : game.all(EntityType::Boss)) {
        const int distance = game.reach(game.start(), game.params.lock_count, true).at(boss);
        RC_ASSERT(boss.first == game.params.floor_count - 1 && distance >= game.params.boss_min_distance);
        RC_ASSERT(game.made.report.metrics[find_key(generator().metrics, "boss_distance")] == distance * one);
    }
}

void check_type(const Floor& floor, const RoomType& type, const Params& params) {
    int count = 0;
    for (const Room& room : floor.rooms) {
        if (type_name(room.type, params) != type.name) continue;
        ++count;
        if (type.width_max > 0) RC_ASSERT((Limits{type.width_min, type.width_max}.contains(room.area.width)));
        const auto opens_it = [&](const Doorway& doorway) { return room.area.grown(1).contains(doorway.area); };
        if (type.place == Place::DeadEnd)
            RC_ASSERT(std::count_if(floor.doorways.begin(), floor.doorways.end(), opens_it) <= 1);
    }
    if (type.name != "start" && type.name != "boss")
        RC_ASSERT((Limits{type.count_min, type.count_max}.contains(count)));
}

RC_GTEST_PROP(DungeonPlay, TypesKeepTheirCountsSizesAndDeadEndsRoundThePins, ()) {
    const Game game;
    for (const Floor& floor : game.floors()) {
        for (const RoomType& type : game.params.room_types) check_type(floor, type, game.params);
        for (const Room& room : floor.rooms) {
            if (room.type == normal_room)
                RC_ASSERT(room.area.width <= game.params.room_width_max &&
                          room.area.height <= game.params.room_height_max);
        }
    }
    for (const Pin& pin : game.params.pins) {
        const std::vector<Room>& rooms = game.floors()[pin.floor].rooms;
        RC_ASSERT(std::any_of(rooms.begin(), rooms.end(), [&](const Room& room) {
            return room.area == Rect{pin.x, pin.y, pin.width, pin.height};
        }));
    }
}

RC_GTEST_PROP(DungeonPlay, EveryCellButRockHasATheme, ()) {
    const Game game;
    for (const Floor& floor : game.floors()) {
        const Grid<std::uint8_t> themes = cell_themes(floor);
        for (int cell = 0; cell < themes.bounds().area(); ++cell)
            RC_ASSERT((themes[cell] == 0) == (floor.cells[cell] == Cell::Rock));
        for (const Room& room : floor.rooms) RC_ASSERT(themes[room.area.centre()] == room.theme + 1);
        for (const Edge& edge : floor.edges)
            RC_ASSERT(edge.theme == floor.rooms[edge.a].theme || edge.theme == floor.rooms[edge.b].theme);
    }
}

/// What each stage that can be rerolled has settled, for all floors, with what the stages before it have.
std::map<std::string, std::uint64_t> settled_by_stage(const Dungeon& dungeon) {
    std::map<std::string, std::uint64_t> settled;
    Hash hash;
    const auto after = [&](const char* stage, auto add) {
        for (const Floor& floor : dungeon.floors) add(floor);
        settled[stage] = hash.value();
    };
    after("rooms", [&](const Floor& floor) {
        for (const Room& room : floor.rooms) hash.add(room.area);
    });
    after("roles", [&](const Floor& floor) {
        for (const Room& room : floor.rooms) hash.add(room.type).add(room.theme).add(room.zone);
    });
    after("corridors", [&](const Floor& floor) {
        for (const Cell cell : floor.cells.cells()) hash.add(static_cast<int>(cell));
    });
    after("doors", [&](const Floor& floor) {
        for (const Doorway& doorway : floor.doorways) hash.add(doorway.door ? 1 : 0);
    });
    return settled;
}

RC_GTEST_PROP(DungeonPlay, ARerollKeepsTheStagesBeforeItAndTracingChangesNothing, ()) {
    const Game game;
    const std::vector<std::pair<const char*, const char*>> keeps{
        {"roles", "rooms"}, {"loops", "roles"}, {"corridors", "roles"}, {"doors", "corridors"}, {"contents", "doors"}};
    Params params = game.params;
    Dungeon before = game.made.content;
    // Each goes on top of those before it.
    for (const auto& [stage, kept] : keeps) {
        params.rerolls[find_key(generator().stages, stage)] = any_between(1, 3);
        const Generated<Dungeon> after = generate(params, game.seed);
        RC_ASSERT(after.report.passed());
        RC_ASSERT(settled_by_stage(after.content).at(kept) == settled_by_stage(before).at(kept));
        before = after.content;
    }
    Trace trace;
    Context context{.trace = &trace};
    RC_ASSERT(generate(params, game.seed, context).report.hash == generate(params, game.seed).report.hash);
    RC_ASSERT(trace.page_count() == params.floor_count);
    for (int page = 0; page < trace.page_count(); ++page)
        RC_ASSERT(trace.page(page).spans().size() == generator().stages.size());
}

}  // namespace
}  // namespace stagesmith::dungeon
