// The final check must notice each way in which a faulty stage could spoil a level.
#include "generators/dungeon/rules/rules.hpp"
#include "support.hpp"

#include <gmock/gmock.h>

namespace stagesmith::dungeon {
namespace {

using testing::Contains;

class DungeonChecker : public testing::Test {
protected:
    /// The rules that the sound dungeon breaks after some damage to one floor.
    std::vector<std::string> after(const std::function<void(Floor&)>& damage, int floor = 0) const {
        Dungeon dungeon = generate(params, 2).content;
        damage(dungeon.floors.at(floor));
        CellMasks masks;
        Scratch scratch;
        return test::rules_of(check_rules(dungeon, ResolvedParams(generator(), demanded), masks, scratch).faults);
    }

    static Entity& find(Floor& floor, EntityType type) {
        const auto found = std::find_if(floor.entities.begin(), floor.entities.end(),
                                        [&](const Entity& entity) { return entity.type == type; });
        return floor.entities.at(found - floor.entities.begin());
    }

    static Doorway& locked(Floor& floor) {
        const auto found = std::find_if(floor.doorways.begin(), floor.doorways.end(),
                                        [](const Doorway& doorway) { return doorway.lock > 0; });
        return floor.doorways.at(found - floor.doorways.begin());
    }

    Params params = from_values<Params>(generator().params,
                                        test::preset("dungeon",
                                                     "floor_count=2 lock_count=1 trapdoor_chance=1 room_count_min=14 "
                                                     "room_width_min=5 room_height_min=5 room_gap=2")
                                            .params);
    Params demanded = params;
};

TEST_F(DungeonChecker, PassesASoundDungeon) {
    EXPECT_THAT(after([](Floor&) {}), testing::IsEmpty());
}

TEST_F(DungeonChecker, CatchesDamageToWallsAndRooms) {
    EXPECT_THAT(after([](Floor& floor) { floor.cells[floor.walls[0].cell] = Cell::Rock; }), Contains("wall-hole"));
    EXPECT_THAT(after([](Floor& floor) { floor.cells[0] = Cell::Corridor; }), Contains("wall-hole"));
    EXPECT_THAT(after([](Floor& floor) { floor.rooms.push_back(floor.rooms[0]); }),
                testing::IsSupersetOf({"room-count", "room-gap"}));
    EXPECT_THAT(after([](Floor& floor) { floor.cells[floor.rooms[0].area.centre()] = Cell::Corridor; }),
                Contains("room-list"));
    EXPECT_THAT(after([](Floor& floor) { floor.cells[floor.rooms[0].area.origin() - Point{1, 1}] = Cell::Corridor; }),
                Contains("room-wall"));
    EXPECT_THAT(after([](Floor& floor) { floor.cells.fill(floor.doorways[0].area, Cell::Corridor); }),
                Contains("room-wall"));
    EXPECT_THAT(after([](Floor& floor) { floor.doorways.pop_back(); }), Contains("doorway-list"));
    EXPECT_THAT(after([](Floor& floor) {
                    for (Doorway& doorway : floor.doorways) doorway.door = true;
                }),
                Contains("double-door"));
}

TEST_F(DungeonChecker, CatchesThingsOutOfPlace) {
    EXPECT_THAT(after([](Floor& floor) { floor.entities.push_back(floor.entities[0]); }), Contains("entity-place"));
    EXPECT_THAT(
        after([](Floor& floor) { floor.entities.push_back({floor.rooms[0].area.origin(), 0, EntityType::Pillar}); }),
        Contains("entity-place"));
    EXPECT_THAT(after([](Floor& floor) {
                    const Point centre = floor.rooms[0].area.centre();
                    floor.entities = {{centre, 0, EntityType::Chest}, {centre + Point{1, -1}, 0, EntityType::Chest}};
                }),
                Contains("blocked-way"));
    EXPECT_THAT(after([](Floor& floor) { find(floor, EntityType::Boss).type = EntityType::Enemy; }, 1),
                Contains("start-and-boss"));
    EXPECT_THAT(after([](Floor& floor) { find(floor, EntityType::StairsUp).cell.x += 1; }, 1), Contains("stairs"));
    Dungeon sound = generate(params, 2).content;
    const Point landing = find(sound.floors[0], EntityType::Trapdoor).cell;
    EXPECT_THAT(after(
                    [&](Floor& floor) {
                        const auto under = std::find_if(floor.rooms.begin(), floor.rooms.end(),
                                                        [&](const Room& room) { return room.area.contains(landing); });
                        floor.entities.push_back({landing, static_cast<int>(under - floor.rooms.begin())});
                    },
                    1),
                Contains("trapdoor"));
}

TEST_F(DungeonChecker, CatchesALockThatBarsNothingAndAKeyBehindItsLock) {
    EXPECT_THAT(after([](Floor& floor) { locked(floor).lock = 0; }, 1), Contains("lock"));
    EXPECT_THAT(after([](Floor& floor) { locked(floor).door = false; }, 1), Contains("lock"));
    EXPECT_THAT(after([](Floor& floor) { floor.rooms[0].zone ^= 1; }, 1), Contains("lock"));
    EXPECT_THAT(after(
                    [](Floor& floor) {
                        Entity& key = find(floor, EntityType::Key);
                        const Entity boss = find(floor, EntityType::Boss);
                        key.room = boss.room;
                        key.cell = boss.cell + Point{1, 0};
                    },
                    1),
                Contains("key"));
}

TEST_F(DungeonChecker, CatchesWhatThePresetAskedForAndDidNotGet) {
    const auto untouched = [](Floor&) {};
    demanded.boss_min_distance = 24;
    EXPECT_THAT(after(untouched), Contains("boss-distance"));
    demanded.pins = {Pin{}};
    demanded.room_types.back().count_min = demanded.room_types.back().count_max = 3;
    EXPECT_THAT(after(untouched), testing::IsSupersetOf({"pin", "room-type"}));
}

TEST_F(DungeonChecker, CatchesACorridorThatIsCut) {
    params = demanded = from_values<Params>(
        generator().params, test::preset("dungeon", "room_count_min=2 room_count_max=2 room_gap=12").params);
    EXPECT_THAT(after([](Floor& floor) {
                    const Doorway& doorway = floor.doorways[0];
                    floor.cells[doorway.area.origin() + step_towards(doorway.facing) * 2] = Cell::Wall;
                    std::erase_if(floor.entities, [](const Entity& entity) { return entity.room < 0; });
                }),
                testing::ElementsAre("unreachable"));
}

}  // namespace
}  // namespace stagesmith::dungeon
