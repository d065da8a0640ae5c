#include "core/grid/floor_checker.hpp"
#include "grid/contents/furnisher.hpp"
#include "grid/layout.hpp"
#include "support.hpp"

#include <stagesmith/dungeon.hpp>

#include <gmock/gmock.h>

namespace stagesmith::grid {
namespace {

using testing::Contains;
using testing::IsEmpty;

Floor floor_of(const Preset& preset) {
    return generate(preset)->grid_view()->floor(0);
}

NamedEntity& first_of(Floor& floor, EntityType type) {
    return floor.entities.at(std::find_if(floor.entities.begin(), floor.entities.end(),
                                          [&](const Entity& entity) { return entity.type == type; }) -
                             floor.entities.begin());
}

/// The dungeon finds these in ways of its own, which are tuned for rectangles.
TEST(GridKit, AgreesWithTheDungeonOnWallsDoorwaysDistancesAndRules) {
    for (const char* settings : {"lock_count=2", "room_gap=1 room_count_min=20 room_count_max=20",
                                 "corridor_width=3 room_gap=2 loop_chance=1"}) {
        Preset preset = test::preset("dungeon", settings);
        for (preset.seed = 0; preset.seed < 40; ++preset.seed) {
            Floor floor = floor_of(preset);
            const Entity start = first_of(floor, EntityType::PlayerStart);
            ASSERT_THAT(test::rules_of(check_floor(floor, start.cell)), IsEmpty())
                << settings << ", seed " << preset.seed;

            Floor rebuilt = floor;
            for (const Wall& wall : floor.walls) rebuilt.cells[wall.cell] = Cell::Rock;
            build_walls(rebuilt);
            EXPECT_TRUE(std::equal(
                floor.walls.begin(), floor.walls.end(), rebuilt.walls.begin(), rebuilt.walls.end(),
                [](Wall a, Wall b) { return a.cell == b.cell && a.mask == b.mask && a.open_mask == b.open_mask; }));
            for (Room& room : rebuilt.rooms) room.distance = -2;
            measure_distances(rebuilt, start.room);
            for (std::size_t id = 0; id < floor.rooms.size(); ++id)
                EXPECT_EQ(rebuilt.rooms[id].distance, floor.rooms[id].distance);
        }
    }
}

TEST(GridKit, TheRulesCatchEachKindOfDamage) {
    const auto after = [](const std::function<void(Floor&)>& damage) {
        Floor floor = floor_of(test::preset("halls@2"));
        const Point start = first_of(floor, EntityType::PlayerStart).cell;
        damage(floor);
        return test::rules_of(check_floor(floor, start));
    };
    EXPECT_THAT(after([](Floor&) {}), IsEmpty());
    EXPECT_THAT(after([](Floor& floor) { floor.cells[floor.walls[0].cell] = Cell::Rock; }), Contains("wall-hole"));
    EXPECT_THAT(after([](Floor& floor) { floor.cells[0] = Cell::Corridor; }), Contains("wall-hole"));
    EXPECT_THAT(after([](Floor& floor) { floor.room_ids[floor.rooms[0].bounds.centre()] = 1; }), Contains("room-list"));
    EXPECT_THAT(after([](Floor& floor) { floor.cells.fill(floor.doorways[0].area, Cell::Corridor); }),
                Contains("room-wall"));
    EXPECT_THAT(after([](Floor& floor) { floor.doorways.pop_back(); }), Contains("doorway-list"));
    EXPECT_THAT(after([](Floor& floor) { floor.doorways.back().door = false; }), Contains("lock"));
    EXPECT_THAT(after([](Floor& floor) { floor.entities.push_back(floor.entities[0]); }), Contains("entity-place"));
    EXPECT_THAT(
        after([](Floor& floor) {
            floor.entities.push_back({{floor.doorways[0].area.origin() + Point{1, 0}, no_room, EntityType::Pillar}});
        }),
        Contains("unreachable"));
    EXPECT_THAT(after([](Floor& floor) {
                    NamedEntity& key = first_of(floor, EntityType::Key);
                    key.room = count_of(floor.rooms) - 1;
                    key.cell = floor.doorways.back().area.end() - Point{0, 1};
                }),
                Contains("key"));
}

TEST(GridKit, ObstaclesNeverCloseAWayHoweverManyThereAre) {
    Preset preset = test::preset("halls@2", "radius=6");
    for (preset.seed = 0; preset.seed < 20; ++preset.seed) {
        Floor floor = floor_of(preset);
        Furnisher furnisher(floor.cells, floor.doorways, floor.entities);
        Rng rng(preset.seed, "test");
        for (std::int32_t room = 0; room < count_of(floor.rooms); ++room) {
            int placed = 0;
            const std::vector<Point> cells = cells_of_room(floor, room);
            while (furnisher.place_surely({{{}, room, EntityType::Pillar}}, {cells}, Spot::Anywhere, rng)) ++placed;
            EXPECT_GE(placed, 6);
        }
        EXPECT_THAT(test::rules_of(check_floor(floor, floor.entities[0].cell)), IsEmpty());
    }
}

TEST(GridKit, ARoomIsItsCellsAndEveryCellButRockHasATheme) {
    const Floor floor = floor_of(test::preset("halls"));
    for (std::int32_t id = 0; id < count_of(floor.rooms); ++id) {
        EXPECT_LT(std::count(floor.room_ids.cells().begin(), floor.room_ids.cells().end(), id),
                  floor.rooms[id].bounds.area());
        EXPECT_EQ(floor.rooms[id].distance, id);
        EXPECT_EQ(floor.themes[floor.rooms[id].bounds.centre()], id % 2 + 1);
    }
    for_each_cell(floor.cells.bounds(),
                  [&](Point cell) { EXPECT_EQ(floor.themes[cell] == 0, floor.cells[cell] == Cell::Rock); });
}

TEST(Level, GivesItsContentOnlyAsTheRightType) {
    const std::unique_ptr<Level> level = generate(test::preset("dungeon/depths"));
    ASSERT_NE(level->content<dungeon::Dungeon>(), nullptr);
    EXPECT_EQ(count_of(level->content<dungeon::Dungeon>()->floors), level->grid_view()->floor_count);
    EXPECT_EQ(level->content<dungeon::Floor>(), nullptr);
    EXPECT_EQ(generate(test::preset("rings"))->content<dungeon::Dungeon>(), nullptr);
}

}  // namespace
}  // namespace stagesmith::grid
