#include "generators/dungeon/stages.hpp"
#include "support.hpp"

#include <stagesmith/dungeon.hpp>

#include <gmock/gmock.h>

#include <set>

namespace stagesmith::dungeon {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string error_with(const Params& params) {
    const Report report = generate(params, 1).report;
    return report.passed() ? "(passed)" : text("{} [{}]", report.first_error()->message, report.first_error()->rule);
}

std::vector<int> hops_from(const Floor& floor, TypeId type) {
    std::vector<int> hops(floor.rooms.size(), 1000);
    for (std::size_t room = 0; room < hops.size(); ++room) hops[room] = floor.rooms[room].type == type ? 0 : 1000;
    for (std::size_t round = 0; round < hops.size(); ++round) {
        for (const Edge& edge : std::span(floor.edges).first(hops.size() - 1)) {
            hops[edge.a] = std::min(hops[edge.a], hops[edge.b] + 1);
            hops[edge.b] = std::min(hops[edge.b], hops[edge.a] + 1);
        }
    }
    return hops;
}

TEST(RoomTypes, StandWhereTheirPlaceSays) {
    Params params;
    params.room_types = {
        {"near", 1, 1, 0, Place::Near}, {"far", 1, 1, 0, Place::Far}, {"route", 1, 1, 0, Place::MainRoute}};
    for (Seed seed = 0; seed < 200; ++seed) {
        const Floor floor = generate(params, seed).content.floors.at(0);
        const std::vector<int> from_start = hops_from(floor, start_room);
        const std::vector<int> from_boss = hops_from(floor, boss_room);
        const auto room_of = [&](int row) {
            const std::vector<int> hops = hops_from(floor, static_cast<TypeId>(first_listed_type + row));
            return std::find(hops.begin(), hops.end(), 0) - hops.begin();
        };
        const int depth = *std::max_element(from_start.begin(), from_start.end());
        EXPECT_LE(3 * from_start.at(room_of(0)), depth + 2);
        EXPECT_GE(3 * from_start.at(room_of(1)), 2 * depth);
        EXPECT_EQ(from_start.at(room_of(2)) + from_boss.at(room_of(2)), depth);
    }
}

TEST(RoomTypes, WeightsAreOddsBesideANormalRoom) {
    Params params{.width = 400, .height = 400, .room_count_min = 1000, .room_count_max = 1000};
    params.room_types = {{"often", 0, 1000, 2 * one}, {"seldom", 0, 1000, one}};
    std::map<int, int> counts;
    const Generated<Dungeon> made = generate(params, 1);
    for (const Room& room : made.content.floors.at(0).rooms) ++counts[room.type];
    EXPECT_NEAR(counts[first_listed_type], 500, 50);
    EXPECT_NEAR(counts[first_listed_type + 1], 250, 45);
}

TEST(RoomTypes, GiveTheirItemsStrengthAndDecoration) {
    Params params{.room_width_min = 7, .room_height_min = 7};
    params.room_count_min = 5;
    params.enemy_chance = one;
    params.decoration_density = 100;
    params.room_types = {{"den", 1, 1, 0, Place::Anywhere, 0, 2500}};
    params.special_items = {{"Den", ItemKind::Chest, "Hoard", 2, 2}};
    const Floor floor = generate(params, 1).content.floors.at(0);
    std::multiset<std::string> classes;
    for (const Entity& entity : floor.entities) {
        if (entity.room < 0 || floor.rooms[entity.room].type != first_listed_type) continue;
        classes.insert(class_name(entity, params));
        EXPECT_EQ(strength_of(entity, floor, params), entity.type == EntityType::Enemy ? 2500 : 0);
    }
    EXPECT_EQ(classes.count("Hoard"), 2U);
    EXPECT_GT(classes.count("Enemy"), 0U);
    EXPECT_EQ(classes.count("Decoration"), 0U);

    params.special_items[0].count_min = params.special_items[0].count_max = 50;
    EXPECT_THAT(test::rules_of(generate(params, 1).report.problems), testing::Contains("items-left-out"));
}

TEST(RoomTypes, ARequiredRoomThatCannotBePlacedSaysWhy) {
    const auto with = [](const RoomType& type, int rooms) {
        Params params{.room_count_min = rooms, .room_count_max = rooms};
        params.room_types = {type};
        params.special_items = {};
        return error_with(params);
    };
    EXPECT_THAT(with({.name = "vault", .count_min = 1, .width_min = 60, .width_max = 60}, 8),
                HasSubstr("smallest vault room is 60 by 3"));
    EXPECT_THAT(with({.name = "vault",
                      .count_min = 2,
                      .count_max = 2,
                      .width_min = 40,
                      .width_max = 40,
                      .height_min = 30,
                      .height_max = 30},
                     4),
                HasSubstr("vault room of 40 by 30 or more found no place"));
    EXPECT_THAT(with({.name = "vault", .count_min = 1, .place = Place::DeadEnd}, 3),
                HasSubstr("0 stand at a dead end"));
    EXPECT_THAT(with({.name = "vault", .count_min = 3, .count_max = 3}, 4),
                HasSubstr("need 5 rooms, and the count allows 4"));
    EXPECT_THAT(with({.name = "Normal"}, 4), HasSubstr("'Normal' is taken"));
    EXPECT_THAT(with({.name = "boss", .count_min = 2, .count_max = 2}, 4), HasSubstr("has one boss room"));
}

TEST(RoomTypes, ManyOfTheirOwnSizeAllFindTheirPlace) {
    Params params{.width = 200, .height = 200, .room_count_min = 200, .room_count_max = 200};
    for (const Place place : {Place::DeadEnd, Place::Near, Place::Far}) {
        params.room_types = {
            {.name = "vault", .count_min = 10, .count_max = 10, .place = place, .width_min = 10, .width_max = 10}};
        for (Seed seed = 0; seed < 5; ++seed)
            EXPECT_TRUE(generate(params, seed).report.passed()) << static_cast<int>(place);
    }
}

TEST(Floors, TheStairsMoveWhenTheyLeaveTheFloorBelowNoWay) {
    Params params{.floor_count = 2, .boss_min_distance = 11};
    params.pins = {{1, 3, 3, 5, 5, "boss"}};
    for (Seed seed = 1; seed <= 100; ++seed) EXPECT_TRUE(generate(params, seed).report.passed()) << seed;
}

TEST(Locks, NoKeyLiesInTheStartRoomWhenTheRouteHasOneToSpare) {
    for (Seed seed = 0; seed < 100; ++seed) {
        const Floor floor =
            generate({.room_count_min = 12, .boss_min_distance = 5, .lock_count = 4}, seed).content.floors.at(0);
        for (const Entity& entity : floor.entities)
            EXPECT_TRUE(entity.type != EntityType::Key || floor.rooms[entity.room].type != start_room) << seed;
    }
}

TEST(BossDistance, IsMetWithFewRetries) {
    Params params{
        .width = 48, .height = 36, .room_count_min = 12, .room_count_max = 16, .room_gap = 1, .boss_min_distance = 5};
    params.loop_chance = 500;
    int retries = 0;
    for (Seed seed = 0; seed < 1000; ++seed) {
        const Report report = generate(params, seed).report;
        ASSERT_TRUE(report.passed());
        retries += report.retries;
    }
    EXPECT_LE(retries, 20);
}

TEST(Themes, FollowRegionsOrTypes) {
    Params params{.width = 200, .height = 200, .room_count_min = 200, .room_count_max = 200};
    params.theme_weights = {{"boss", "lava"}};
    const auto borders = [&](ThemeSpread spread) {
        params.theme_spread = spread;
        params.theme_region_size = 20;
        const Floor floor = generate(params, 1).content.floors.at(0);
        for (const Room& room : floor.rooms)
            EXPECT_TRUE(room.type != boss_room || params.themes[room.theme].name == "lava");
        return std::count_if(floor.edges.begin(), floor.edges.begin() + 199,
                             [&](const Edge& edge) { return floor.rooms[edge.a].theme != floor.rooms[edge.b].theme; });
    };
    EXPECT_LE(borders(ThemeSpread::Regions), 12);
    EXPECT_GE(borders(ThemeSpread::Rooms), 110);
}

TEST(Bsp, FillsTheGridToItsCapacityWithARoomInEachSpace) {
    const Params params{.width = 41,
                        .height = 41,
                        .placement = Placement::Bsp,
                        .room_count_min = 100,
                        .room_count_max = 100,
                        .room_gap = 1};
    for (const Params& each : {params, Params{.placement = Placement::Bsp}}) {
        const Generated<Dungeon> made = generate(each, 4);
        ASSERT_TRUE(made.report.passed());
        const Floor& floor = made.content.floors[0];
        ASSERT_EQ(floor.partitions.size(), floor.rooms.size());
        for (const Rect space : floor.partitions)
            EXPECT_EQ(std::count_if(floor.rooms.begin(), floor.rooms.end(),
                                    [&](const Room& room) { return space.contains(room.area); }),
                      1);
    }
}

TEST(Floors, OfOneTinyRoomStillHaveStairsAndABoss) {
    const Params params{.width = 5, .height = 5, .floor_count = 4, .room_count_min = 1, .room_count_max = 1};
    const Generated<Dungeon> made = generate(params, 1);
    ASSERT_TRUE(made.report.passed()) << made.report.first_error()->message;
    EXPECT_EQ(made.content.floors.back().rooms[0].distance, 3);
}

/// The row that pins each room of each floor.
std::vector<Values> pins_of_all_rooms(const Level& level) {
    std::vector<Values> rows;
    for (int page = 0; !level.pin_for({generator().pins.kind, 0}, page).empty(); ++page) {
        for (Subject room{generator().pins.kind, 0}; !level.pin_for(room, page).empty(); ++room.index)
            rows.push_back(level.pin_for(room, page));
    }
    return rows;
}

TEST(Pins, PinningOneRoomOrAllKeepsTheLevelExactlyEvenAfterRetries) {
    int retried = 0;
    for (Seed seed = 0; seed < 120; ++seed) {
        const char* name = std::array{"dungeon", "dungeon/castle", "dungeon/depths"}[seed % 3];
        Preset preset = test::preset(name, seed % 4 == 0 ? "reroll_roles=1 reroll_corridors=2" : "");
        preset.seed = seed;
        const std::unique_ptr<Level> level = generate(preset);
        retried += level->report().retries > 0 ? 1 : 0;
        const std::vector<Values> rows = pins_of_all_rooms(*level);
        for (const Values& row : rows) {
            preset.params[generator().pins.param].rows = {row};
            ASSERT_EQ(generate(preset)->report().hash, level->report().hash) << name << ", seed " << seed;
        }
        preset.params[generator().pins.param].rows = rows;
        ASSERT_TRUE(io::apply_setting(preset, "pins_only=true"));
        ASSERT_EQ(generate(preset)->report().hash, level->report().hash) << name << ", seed " << seed;

        // Another seed must be given the same rooms.
        preset.seed += 1000;
        const auto params = from_values<Params>(generator().params, preset.params);
        std::size_t rooms = 0;
        for (const Floor& floor : generate(params, preset.seed).content.floors) {
            for (const Room& room : floor.rooms) rooms += room.pin >= 0 ? 1 : 1000;
        }
        EXPECT_EQ(rooms, rows.size()) << name << ", seed " << seed;
    }
    EXPECT_GT(retried, 10);
}

TEST(Pins, ThatAreNotTakenFromALevelStillLeaveTheOtherRoomsOfAFirstLayout) {
    for (Seed seed = 0; seed < 120; ++seed) {
        const char* name = std::array{"dungeon", "dungeon/castle", "dungeon/depths"}[seed % 3];
        Preset preset = test::preset(name);
        preset.seed = seed;
        const auto areas = [&] {
            std::vector<Rect> found;
            const Params params = with_all_pins_placed(from_values<Params>(generator().params, preset.params));
            for (const Floor& floor : generate(params, preset.seed).content.floors) {
                for (const Room& room : floor.rooms) found.push_back(room.area);
            }
            return found;
        };
        const std::vector<Rect> before = areas();
        const std::unique_ptr<Level> level = generate(preset);
        // A layout that was reached by retries may be reached another way.
        if (level->report().retries > 0) continue;
        for (Subject room{generator().pins.kind, 0}; !level->pin_for(room, 0).empty(); ++room.index) {
            preset.params[generator().pins.param].rows = {level->pin_for(room, 0)};
            EXPECT_TRUE(areas() == before) << name << ", seed " << seed << ", room " << room.index;
        }
    }
}

TEST(BossDistance, ARefusalNamesTheLongestRouteOfAnyLayout) {
    Params params;
    params.boss_min_distance = 13;
    const Report refused = generate(params, 5).report;
    ASSERT_FALSE(refused.passed());
    EXPECT_THAT(refused.first_error()->message, HasSubstr("The longest route that was found enters 12 rooms"));
    params.boss_min_distance = 12;
    EXPECT_TRUE(generate(params, 5).report.passed());
}

TEST(Pins, ThatCannotStandAreNamed) {
    Params params;
    params.pins = {{0, 3, 3, 5, 5}, {0, 9, 3, 5, 5}};
    EXPECT_THAT(error_with(params), HasSubstr("Pin 2, at 9, 3, is within the gap of 3 cells round pin 1"));
    params.pins = {{0, 47, 3, 5, 5}};
    EXPECT_THAT(error_with(params), HasSubstr("does not fit"));
    params.pins = {{0, 3, 3, 5, 5, "boss"}, {0, 30, 3, 5, 5, "boss"}};
    EXPECT_THAT(error_with(params), HasSubstr("one of 2 boss rooms"));
    params.pins = {{1, 3, 3, 5, 5}, {0, 3, 3, 5, 5, "armoury"}};
    EXPECT_THAT(test::rules_of(generate(params, 1).report.problems), ElementsAre("pin-unused", "unknown-name"));
}

}  // namespace
}  // namespace stagesmith::dungeon
