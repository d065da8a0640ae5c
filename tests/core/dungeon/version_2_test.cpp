// What version 2 promises, judged on the cells with none of the generator's own code.
#include "properties.hpp"
#include "support.hpp"

#include <stagesmith/dungeon.hpp>

#include <gmock/gmock.h>

#include <set>

namespace stagesmith::dungeon {
namespace {

using test::any_between;

/// The steps from a cell to each other, or -1, for a player who cannot enter the cells that `is_shut` holds for.
template <class IsShut>
Grid<int> steps_from(const Floor& floor, Point start, IsShut is_shut) {
    Grid<int> steps(floor.cells.width(), floor.cells.height(), -1);
    steps[start] = 0;
    std::vector<Point> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Point cell = queue[next] + step;
            if (!is_open(floor.cells[cell]) || steps[cell] >= 0 || is_shut(cell)) continue;
            steps[cell] = steps[queue[next]] + 1;
            queue.push_back(cell);
        }
    }
    return steps;
}

const Entity& first_of(const Floor& floor, EntityType type, EntityType or_else) {
    return *std::ranges::find_if(floor.entities,
                                 [&](const Entity& entity) { return entity.type == type || entity.type == or_else; });
}

Point way_in_of(const Floor& floor) {
    return first_of(floor, EntityType::PlayerStart, EntityType::StairsUp).cell;
}

Point way_on_of(const Floor& floor) {
    return first_of(floor, EntityType::Boss, EntityType::StairsDown).cell;
}

int door_count(const Floor& floor, int room) {
    return static_cast<int>(std::ranges::count_if(
        floor.doorways, [&](const Doorway& doorway) { return doorway.room == room || doorway.beyond == room; }));
}

Params any_version_2_params() {
    Params params = version_2_defaults();
    params.width = any_between(30, 70);
    params.height = any_between(24, 50);
    params.floor_count = any_between(1, 3);
    params.placement = static_cast<Placement>(any_between(0, 1));
    params.room_count_min = 5;
    params.room_count_max = any_between(8, 40);
    params.room_gap = any_between(1, 4);
    params.graph = static_cast<Graph>(any_between(0, 1));
    params.corridor_width = any_between(1, 4);
    params.lock_count = any_between(0, 3);
    params.loop_boss_distance = any_between(0, 6);
    params.safe_distance = any_between(0, 2);
    params.rerolls[6] = any_between(0, 1);
    for (Milli* chance : {&params.loop_chance, &params.door_chance, &params.enemy_chance, &params.trap_chance,
                          &params.corridor_trap_chance, &params.trapdoor_chance})
        *chance = any_between(0, 2) * 500;
    return params;
}

RC_GTEST_PROP(DungeonVersion2, PassagesAreTheEdgesAndNoDangerIsUnfair, ()) {
    const Params params = any_version_2_params();
    const Generated<Dungeon> made = generate(params, static_cast<Seed>(any_between(0, 1 << 30)));
    RC_ASSERT(made.report.passed());
    std::vector<Point> landings;
    for (const Floor& floor : made.content.floors) {
        std::vector<Connection> edges;
        edges.reserve(floor.edges.size());
        for (const Edge& edge : floor.edges) edges.push_back({std::min(edge.a, edge.b), std::max(edge.a, edge.b)});
        std::ranges::sort(edges);
        RC_ASSERT(find_connections(floor).pairs == edges);
        int doors = 0;
        for (int room = 0; room < count_of(floor.rooms); ++room) doors += door_count(floor, room);
        RC_ASSERT(doors == 2 * count_of(edges));

        Grid<int> is_shut(params.width, params.height);
        for (const Entity& entity : floor.entities)
            is_shut[entity.cell] =
                is_blocking(entity.type) || entity.type == EntityType::Trap || entity.type == EntityType::Trapdoor;
        const Grid<int> steps = steps_from(floor, way_in_of(floor), [&](Point cell) { return is_shut[cell] != 0; });
        RC_ASSERT(steps[way_on_of(floor)] >= 0);
        const std::vector<Point> from_above = std::exchange(landings, {});
        for (const Entity& entity : floor.entities) {
            if (entity.type == EntityType::Key) RC_ASSERT(steps[entity.cell] >= 0);
            if (entity.type == EntityType::Trapdoor) landings.push_back(entity.cell);
            if (entity.type != EntityType::Enemy) continue;
            RC_ASSERT(floor.rooms[entity.room].distance > params.safe_distance);
            for (const Point landing : from_above) RC_ASSERT(!floor.rooms[entity.room].area.contains(landing));
        }
    }
}

TEST(DungeonVersion2, ATypesPlaceHoldsOnTheCellsHoweverManyLoopsThereAre) {
    Params params = version_2_defaults();
    params.loop_chance = one;
    params.lock_count = 1;
    params.special_items.clear();
    params.room_types = {{.name = "gate", .count_min = 1, .place = Place::MainRoute},
                         {.name = "camp", .count_min = 1, .place = Place::Near},
                         {.name = "shrine", .count_min = 1, .place = Place::BeforeBoss},
                         {.name = "well",
                          .count_min = 1,
                          .distance_min = 3,
                          .distance_max = 4,
                          .door_count_max = 2,
                          .holds_keys = false}};
    for (Seed seed = 0; seed < 150; ++seed) {
        const Generated<Dungeon> made = generate(params, seed);
        ASSERT_TRUE(made.report.passed()) << seed;
        const Floor& floor = made.content.floors.front();
        const Room& boss = floor.rooms[first_of(floor, EntityType::Boss, EntityType::Boss).room];
        for (int id = 0; id < count_of(floor.rooms); ++id) {
            const Room& room = floor.rooms[id];
            const std::string_view type = type_name(room.type, params);
            const bool is_unavoidable = steps_from(floor, way_in_of(floor), [&](Point cell) {
                                            return room.area.contains(cell);
                                        })[way_on_of(floor)] < 0;
            EXPECT_TRUE(type != "gate" || is_unavoidable) << seed;
            EXPECT_TRUE(type != "shrine" || (is_unavoidable && room.distance + 1 == boss.distance)) << seed;
            EXPECT_TRUE(type != "camp" || room.zone == 0) << seed;
            EXPECT_TRUE(type != "well" || (room.distance >= 3 && room.distance <= 4 && door_count(floor, id) <= 2 &&
                                           first_of(floor, EntityType::Key, EntityType::Key).room != id))
                << seed;
        }
    }
}

TEST(DungeonVersion2, EveryKeyCostsItsDetourOrTheLevelSaysSo) {
    Params params = version_2_defaults();
    params.lock_count = 2;
    int warned = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        const Generated<Dungeon> made = generate(params, seed);
        const Floor& floor = made.content.floors.front();
        const std::vector<std::string> rules = test::rules_of(made.report.problems);
        if (std::ranges::count(rules, "key-detour") > 0) {
            ++warned;
            continue;
        }
        Point from = way_in_of(floor);
        for (std::uint8_t lock = 1; lock <= 2; ++lock) {
            const Point door = std::ranges::find(floor.doorways, lock, &Doorway::lock)->area.origin();
            const Grid<int> to_key = steps_from(floor, std::ranges::find(floor.entities, lock, &Entity::lock)->cell,
                                                [](Point) { return false; });
            EXPECT_GE(to_key[from] + to_key[door] - steps_from(floor, from, [](Point) { return false; })[door], 10)
                << seed;
            from = door;
        }
    }
    EXPECT_LE(warned, 3);
}

TEST(DungeonVersion2, LoopsKeepTheBossAwayAndDeadEndsAreRewarded) {
    Params params = version_2_defaults();
    params.dead_end_reward_chance = one;
    params.loop_chance = 500;
    int dead_ends = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        const Floor floor = generate(params, seed).content.floors.front();
        for (int id = 0; id < count_of(floor.rooms); ++id) {
            EXPECT_TRUE(floor.rooms[id].type != boss_room || floor.rooms[id].distance >= 3) << seed;
            if (floor.rooms[id].type != normal_room || door_count(floor, id) > 1) continue;
            ++dead_ends;
            EXPECT_TRUE(std::ranges::any_of(floor.entities, [&](const Entity& entity) {
                return entity.room == id && entity.type == EntityType::Chest;
            })) << seed;
        }
    }
    EXPECT_GT(dead_ends, 5);
}

TEST(DungeonVersion2, TypesThatCannotHoldAreRefusedWithTheirCause) {
    const auto error_for = [](RoomType type) {
        Params params = version_2_defaults();
        params.room_types = {std::move(type)};
        params.special_items.clear();
        const Report report = generate(params, 1).report;
        return report.first_error() ? report.first_error()->message : "";
    };
    EXPECT_THAT(error_for({.distance_min = 4, .distance_max = 2}), testing::HasSubstr("the least distance is above"));
    EXPECT_THAT(error_for({.place = Place::DeadEnd, .door_count_min = 2}),
                testing::HasSubstr("a dead end has only one door"));
    EXPECT_THAT(error_for({.count_min = 2, .count_max = 2, .place = Place::BeforeBoss}),
                testing::HasSubstr("only one room"));
    EXPECT_THAT(error_for({.count_min = 1, .distance_min = 40}),
                testing::HasSubstr("at least 40 rooms from the way in"));
}

}  // namespace
}  // namespace stagesmith::dungeon
