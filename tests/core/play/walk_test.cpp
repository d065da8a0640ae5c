#include "support.hpp"

#include <stagesmith/grid/walk.hpp>
#include <stagesmith/play/buttons.hpp>

#include <gmock/gmock.h>

#include <deque>
#include <set>

namespace stagesmith::grid {
namespace {

using Outcome = WalkStep::Outcome;
using Sight = Walker::Sight;
using Drawing = std::vector<std::string>;
using testing::ElementsAre;

/// `#` wall, `~` pit, `@` start, `!` boss, `O` pillar, `e` enemy, `v` and `^` stairs, `T` trapdoor, `+` door, `$`
/// secret door and `>` one-way door to the east. `a` to `d` are the keys of the locks `A` to `D`.
Floor floor_from(const Drawing& rows) {
    const std::map<char, EntityType> entities{{'@', EntityType::PlayerStart}, {'!', EntityType::Boss},
                                              {'O', EntityType::Pillar},      {'e', EntityType::Enemy},
                                              {'v', EntityType::StairsDown},  {'^', EntityType::StairsUp},
                                              {'T', EntityType::Trapdoor}};
    Floor floor(count_of(rows.front()), count_of(rows));
    for (std::int32_t index = 0; index < count_of(floor.cells.cells()); ++index) {
        const Point cell = floor.cells.point(index);
        const char sign = rows[cell.y][cell.x];
        const auto lock = static_cast<std::uint8_t>(sign >= 'A' && sign <= 'D' ? sign - 'A' + 1 : 0);
        floor.cells[cell] = sign == '#' ? Cell::Wall : Cell::Floor;
        if (sign == '~') floor.cells[cell] = Cell::Pit;
        if (entities.contains(sign)) floor.entities.push_back({{cell, 0, entities.at(sign)}});
        if (sign >= 'a' && sign <= 'd')
            floor.entities.push_back({{cell, 0, EntityType::Key, {}, static_cast<std::uint8_t>(sign - 'a' + 1)}});
        if (lock == 0 && sign != '+' && sign != '$' && sign != '>') continue;
        floor.cells[cell] = Cell::Doorway;
        floor.doorways.push_back(
            {{{cell.x, cell.y, 1, 1}, 0, -1, Facing::East, true, lock}, "", sign == '$', sign == '>'});
    }
    return floor;
}

std::shared_ptr<const WalkMap> map_from(const std::vector<Drawing>& floors) {
    return std::make_shared<WalkMap>(
        View{one, {}, count_of(floors), [&](std::int32_t index) { return floor_from(floors[index]); }});
}

Walker walker_in(const std::vector<Drawing>& floors) {
    const auto map = map_from(floors);
    return {map, *map->start()};
}

/// Takes a step for each of "NESW", and returns the last one's event.
Walker::Event walk(Walker& walker, std::string_view directions) {
    Walker::Event event;
    for (const char direction : directions)
        event = walker.step(static_cast<Facing>(std::string_view("NESW").find(direction)));
    return event;
}

WalkSolution solve(const WalkMap& map) {
    return find_shortest_walk(map, *map.start(), {}, *map.goal());
}

void expect_it_finishes(const std::shared_ptr<const WalkMap>& map, const WalkSolution& solution) {
    Walker walker(map, *map->start());
    for (const Facing direction : solution.steps) ASSERT_TRUE(walker.step(direction).step.moved());
    EXPECT_TRUE(walker.is_at_goal());
    EXPECT_EQ(walker.keys(), solution.keys);
}

/// Breadth first over every pair of a cell and a set of keys.
std::int32_t fewest_steps_by_brute_force(const WalkMap& map) {
    std::deque<std::tuple<Location, KeyRing, std::int32_t>> waiting{{*map.start(), {}, 0}};
    std::set<std::tuple<std::int32_t, std::int32_t, std::int32_t, KeyRing>> seen;
    for (; !waiting.empty(); waiting.pop_front()) {
        auto [at, keys, steps] = waiting.front();
        keys.add(map.keys_at(at));
        if (at == map.goal()) return steps;
        if (!seen.emplace(at.floor, at.cell.x, at.cell.y, keys).second) continue;
        for (const Facing direction : {Facing::North, Facing::East, Facing::South, Facing::West})
            waiting.emplace_back(map.step(at, direction, keys).to, keys, steps + 1);
    }
    return -1;
}

TEST(GridWalk, WallsPitsAndBlockingEntitiesStopAStepAndEnemiesDoNot) {
    Walker walker = walker_in({{"###", "~@O", "#e#"}});
    for (const char* direction : {"N", "W", "E"}) EXPECT_EQ(walk(walker, direction).step.outcome, Outcome::Blocked);
    EXPECT_EQ(walker.step_count(), 0);
    EXPECT_EQ(walk(walker, "S").step.outcome, Outcome::Walked);
    EXPECT_EQ(walk(walker, "S").step.outcome, Outcome::Blocked) << "the grid's edge";
}

TEST(GridWalk, ALockNeedsItsOwnKeyWhichIsNotUsedUp) {
    Walker walker = walker_in({{"ab@A.A!"}});
    EXPECT_THAT(walk(walker, "W").new_keys.locks(), ElementsAre(2));
    const WalkStep refused = walk(walker, "EE").step;
    EXPECT_EQ(refused.outcome, Outcome::Locked);
    EXPECT_EQ(refused.lock, 1);
    EXPECT_EQ(walk(walker, "W").new_keys.count(), 0);
    EXPECT_TRUE(walk(walker, "WEEE").unlocked);
    EXPECT_FALSE(walk(walker, "EW").unlocked) << "it is open already";
    walk(walker, "EEE");
    EXPECT_TRUE(walker.is_at_goal());
}

TEST(GridWalk, AOneWayDoorLetsNobodyBack) {
    Walker walker = walker_in({{"@>."}});
    EXPECT_TRUE(walk(walker, "EW").step.moved()) << "from inside the doorway";
    EXPECT_EQ(walk(walker, "EEW").step.outcome, Outcome::WrongWay);
}

TEST(GridWalk, StairsLeadBothWaysAndATrapdoorOnlyDown) {
    Walker walker = walker_in({{"v@T"}, {"^.."}});
    EXPECT_EQ(walk(walker, "W").step.outcome, Outcome::TookStairs);
    EXPECT_EQ(walker.location(), (Location{1, {0, 0}}));
    EXPECT_EQ(walk(walker, "EW").step.to, (Location{0, {0, 0}}));
    EXPECT_EQ(walk(walker, "EE").step.outcome, Outcome::FellThrough);
    EXPECT_EQ(walk(walker, "WE").step.to, (Location{1, {2, 0}}));
}

TEST(GridWalk, StairsThatLeadIntoAWallAreOrdinaryFloor) {
    Walker walker = walker_in({{"^@v"}, {"..#"}});
    EXPECT_EQ(walk(walker, "E").step.outcome, Outcome::Walked);
    EXPECT_EQ(walk(walker, "WW").step.outcome, Outcome::Walked);
}

TEST(GridWalk, AShutDoorHidesWhatLiesBehindItAndWhatWasSeenIsRemembered) {
    Walker walker = walker_in({{"#######", "#.~#..#", "#.@$..#", "#######"}});
    EXPECT_EQ(walker.sight_of({0, 0}), Sight::InView);
    EXPECT_EQ(walker.sight_of({3, 2}), Sight::InView);
    EXPECT_EQ(walker.sight_of({4, 2}), Sight::Unseen);
    EXPECT_TRUE(walk(walker, "E").found_secret);
    EXPECT_EQ(walker.sight_of({5, 2}), Sight::InView);
    walk(walker, "EN");
    EXPECT_EQ(walker.sight_of({2, 1}), Sight::Remembered);
}

TEST(GridWalk, SightEndsAtItsRadius) {
    const Walker walker = walker_in({{"@" + std::string(20, '.')}});
    EXPECT_EQ(walker.sight_of({Walker::sight_radius, 0}), Sight::InView);
    EXPECT_EQ(walker.sight_of({Walker::sight_radius + 1, 0}), Sight::Unseen);
}

TEST(GridWalk, TheNearestPlainCellIsNoDoorwayOrTrapdoor) {
    EXPECT_EQ(map_from({{"#+TO.@"}})->nearest_plain_cell({0, {-5, 3}}), (Location{0, {4, 0}}));
    EXPECT_EQ(map_from({{"#~#"}})->nearest_plain_cell({}), std::nullopt);
}

TEST(ShortestWalk, ItDoesNotAlwaysFetchTheNearestKeyFirst) {
    const auto map = map_from({{"b....@.aAB!"}});
    const WalkSolution solution = solve(*map);
    EXPECT_EQ(solution.kind, WalkSolution::Kind::Shortest);
    EXPECT_EQ(solution.steps.size(), 15U);
    expect_it_finishes(map, solution);
}

TEST(ShortestWalk, ItLeavesAKeyWhoseLockSavesLessThanTheDetour) {
    const WalkSolution solution = solve(*map_from({{"a....@A!", "#####..."}}));
    EXPECT_EQ(solution.steps.size(), 4U);
    EXPECT_EQ(solution.keys.count(), 0);
}

TEST(ShortestWalk, ItSaysWhenThereIsNoneAndStopsWhenCancelled) {
    EXPECT_EQ(solve(*map_from({{"@Aa!"}})).kind, WalkSolution::Kind::Impossible);
    EXPECT_EQ(solve(*map_from({{"!A@>a"}})).kind, WalkSolution::Kind::Impossible);
    const auto map = map_from({{"a@A!"}});
    EXPECT_EQ(find_shortest_walk(*map, *map->start(), {}, *map->goal(), [] { return true; }).kind,
              WalkSolution::Kind::GaveUp);
}

TEST(ShortestWalk, WithTooManyOrdersOfKeysItFindsAWalkAndDoesNotCallItShortest) {
    // Each key lies in a niche off one corridor, which ends in all the locks.
    constexpr std::int32_t keys = 24;
    Floor floor = floor_from({std::string(3 * keys + 2, '#'), "@" + std::string(3 * keys, '.') + "!"});
    for (std::uint8_t lock = 1; lock <= keys; ++lock) {
        floor.cells[Point{2 * lock - 1, 0}] = Cell::Floor;
        floor.entities.push_back({{{2 * lock - 1, 0}, 0, EntityType::Key, {}, lock}});
        floor.doorways.push_back({{{2 * keys + lock, 1, 1, 1}, 0, -1, Facing::East, true, lock}});
    }
    const auto map = std::make_shared<WalkMap>(View{one, {}, 1, [&](std::int32_t) { return floor; }});
    const WalkSolution solution = solve(*map);
    EXPECT_EQ(solution.kind, WalkSolution::Kind::Unproven);
    expect_it_finishes(map, solution);
}

TEST(ShortestWalk, EveryBuiltInGridLevelIsFinishedInTheStepsThatBruteForceNeeds) {
    for (const char* name : {"dungeon/castle", "dungeon/depths", "dungeon/castle@2", "dungeon/depths@2", "flow/temple",
                             "flow/citadel", "flow/loops", "flow/cave"}) {
        Preset preset = test::preset(name);
        for (preset.seed = 1; preset.seed <= 3; ++preset.seed) {
            SCOPED_TRACE(text("{}, seed {}", name, preset.seed));
            const auto map = std::make_shared<WalkMap>(*generate(preset)->grid_view());
            const WalkSolution solution = solve(*map);
            ASSERT_EQ(solution.kind, WalkSolution::Kind::Shortest);
            EXPECT_EQ(count_of(solution.steps), fewest_steps_by_brute_force(*map));
            expect_it_finishes(map, solution);
        }
    }
}

TEST(GridWalk, WithoutABossTheGoalIsInTheFarthestRoom) {
    Floor floor = floor_from({"@..+...+..."});
    floor.rooms = {
        {.bounds = {0, 0, 3, 1}}, {.bounds = {8, 0, 3, 1}, .distance = 2}, {.bounds = {4, 0, 3, 1}, .distance = 1}};
    const WalkMap map(View{one, {}, 1, [&](std::int32_t) { return floor; }});
    EXPECT_FALSE(map.has_boss());
    EXPECT_EQ(map.goal(), (Location{0, {9, 0}}));
}

TEST(StepRepeater, APressIsOneStepHoweverLongItsFrameAndHoldingRepeats) {
    using play::StepRepeater;
    StepRepeater repeater;
    EXPECT_EQ(repeater.advance({.right = true}, 1000), 1);
    EXPECT_EQ(repeater.advance({.right = true}, StepRepeater::first_repeat_ms - 1), 0);
    EXPECT_EQ(repeater.advance({.right = true}, 1 + 2 * StepRepeater::repeat_ms), 3);
    EXPECT_EQ(repeater.advance({.right = true, .up = true}, 0), 1);
    EXPECT_THAT(repeater.directions(), ElementsAre(Facing::North, Facing::East));
    EXPECT_EQ(repeater.advance({}, 1000), 0);
}

}  // namespace
}  // namespace stagesmith::grid
