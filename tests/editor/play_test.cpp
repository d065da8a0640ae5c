#include "editor/waiting.hpp"
#include "model/play/arena_play.hpp"
#include "model/play/grid_play.hpp"
#include "model/play/replay_ghost.hpp"
#include "model/play/room_play.hpp"
#include "model/play/run_play.hpp"
#include "support.hpp"

#include <gmock/gmock.h>

namespace stagesmith::editor {
namespace {

using testing::HasSubstr;

/// A session with one preset open, and its level made.
class PlayModel : public testing::Test {
protected:
    void open(std::string_view name, std::string_view settings = {}) {
        Preset preset = test::preset(name, settings);
        session.workspaces().activate(session.workspaces().of(*preset.generator));
        session.workspace().replace(Document(std::move(preset)));
        test::settle(session);
    }

    void set(std::string_view setting) {
        Preset changed = session.document().preset();
        ASSERT_TRUE(io::apply_setting(changed, setting));
        session.document().edit("Set", std::move(changed));
        test::settle(session);
    }

    const std::shared_ptr<GenerationResult>& shown() { return session.workspace().shared_shown(); }

    /// Waits for the map, and then for the solution.
    void finish_preparing(GridPlay& walk) {
        for (int part = 0; part < 2; ++part) {
            test::settle(session);
            walk.update({}, 0);
        }
    }

    void check_rooms() {
        while (!rooms.update(session.document())) {
        }
    }

    Status advance(ReplayGhost& ghost, std::int32_t milliseconds, bool is_dragging = false) {
        test::settle(session);
        return ghost.update(session.tasks(), rooms, is_dragging, milliseconds);
    }

    Session session{{}, [] {}};
    RoomEditorModel rooms;
};

std::string fact_of(const PlayStatus& status, std::string_view label) {
    const auto fact = std::ranges::find(status.facts, label, &Description::Fact::label);
    return fact == status.facts.end() ? "(none)" : fact->value;
}

void press_towards(GridPlay& walk, Point cell) {
    const Point way = cell - walk.walker()->location().cell;
    walk.update({way.x < 0, way.x > 0, way.y < 0, way.y > 0}, 10);
    walk.update({}, 10);
}

TEST_F(PlayModel, AWalkEndsWithItsStepsBesideTheShortestWhichThenPlaysItself) {
    open("dungeon/depths@2");
    GridPlay walk(session.tasks(), shown(), std::nullopt);
    finish_preparing(walk);
    const std::vector<grid::Location> solution = walk.solution_trail();
    const std::int32_t shortest = count_of(solution) - 1;
    press_towards(walk, solution[1].cell);
    press_towards(walk, solution[0].cell);
    for (const grid::Location next : std::span(solution).subspan(1)) press_towards(walk, next.cell);
    ASSERT_TRUE(walk.status().finished);
    EXPECT_EQ(walk.status().message.words,
              text("You reached the boss in {} steps. The shortest solution takes {}.", shortest + 2, shortest));

    walk.play_solution();
    EXPECT_FALSE(walk.status().finished);
    for (int frame = 0; frame < 1000 && walk.is_playing_solution(); ++frame) walk.update({}, 100);
    EXPECT_EQ(walk.status().message.words,
              text("The solution reached the boss in {} steps. You took {}.", shortest, shortest + 2));
}

TEST_F(PlayModel, AStepTakesOverFromTheSolution) {
    open("flow/temple");
    GridPlay walk(session.tasks(), shown(), std::nullopt);
    finish_preparing(walk);
    walk.play_solution();
    walk.update({}, 500);
    const std::int32_t steps = walk.walker()->step_count();
    ASSERT_GT(steps, 0);
    press_towards(walk, walk.solution_trail()[steps - 1].cell);
    walk.update({}, 500);
    EXPECT_EQ(walk.walker()->step_count(), steps + 1);
}

TEST_F(PlayModel, AStartBehindALockComesWithItsKeyAndARestartGivesThatUp) {
    open("dungeon/castle@2");
    const grid::WalkMap map(*shown()->level->grid_view());
    GridPlay walk(session.tasks(), shown(), grid::Location{0, map.goal()->cell + Point{0, 1}});
    finish_preparing(walk);
    EXPECT_EQ(fact_of(walk.status(), "Keys"), "1");
    EXPECT_LT(walk.solution_trail().size(), 5U);
    walk.restart(std::nullopt);
    finish_preparing(walk);
    EXPECT_EQ(walk.walker()->location(), map.start());
    EXPECT_EQ(fact_of(walk.status(), "Keys"), "none");
}

TEST_F(PlayModel, AWalkStartsAgainOnlyWhenTheLevelIsAnother) {
    open("dungeon/castle@2");
    GridPlay walk(session.tasks(), shown(), std::nullopt);
    finish_preparing(walk);
    press_towards(walk, walk.solution_trail()[1].cell);
    for (const auto& [seed, steps] : {std::pair(session.document().preset().seed, 1), std::pair(Seed{77}, 0)}) {
        session.document().set_seed(seed);
        session.workspace().regenerate();
        test::settle(session);
        walk.follow(shown());
        finish_preparing(walk);
        EXPECT_EQ(&walk.level(), shown().get());
        EXPECT_EQ(walk.walker()->step_count(), steps);
    }
}

TEST_F(PlayModel, AnArenaIsWalkedInsideItsViewport) {
    open("rings/arena@2", "viewport=custom viewport_width=60 viewport_height=50");
    ArenaPlay walk(shown(), Point{900 * one, 900 * one});
    ASSERT_TRUE(walk.has_viewport());
    const Milli radius = walk.walker().radius();
    EXPECT_EQ(walk.status().position, (Point{30 * one - radius, 25 * one - radius}));
    set("viewport_width=40");
    walk.follow(shown());
    EXPECT_EQ(walk.status().position, (Point{20 * one - radius, 25 * one - radius}));
}

TEST_F(PlayModel, APlaceInARunsPictureIsThatPlaceInItsLevel) {
    open("run/classic@2");
    const run::Run& run = *shown()->level->content<run::Run>();
    const run::Room& room = run.levels[1].rooms[2];
    const Prototype& prototype = run.prototype_of(room);
    const Rect drawn = shown()->scenes[0].bounds_of(subject(run::Thing::Room, most_rooms_in_a_level + 2));
    RunPlay go(shown(), Point{drawn.x + prototype.exit.x, drawn.y + prototype.height - prototype.exit.y});
    EXPECT_EQ(go.level(), 1);
    EXPECT_EQ(go.playthrough().room_index(), 2);
    EXPECT_EQ(go.status().position, room.origin + prototype.exit);
    go.go_to_next_level();
    EXPECT_EQ(fact_of(go.status(), "Level"), "3 of 3");
    EXPECT_EQ(go.playthrough().room_index(), 0);
}

TEST_F(PlayModel, ARunsHeroFollowsAJumpThatGivesNoRun) {
    open("run/classic@2");
    RunPlay go(shown(), std::nullopt);
    const std::size_t room_count = go.playthrough().rooms().size();
    set("max_rise=0.2");
    ASSERT_FALSE(session.workspace().latest()->report().finished);
    go.follow(session.document().preset(), shown());
    EXPECT_EQ(go.playthrough().simulator().movement().max_rise, 200);
    EXPECT_EQ(go.playthrough().rooms().size(), room_count);
    EXPECT_FALSE(go.playthrough().rooms().front().check) << "its verdict was for another hero";
}

TEST_F(PlayModel, ARoomFollowsItsEditsAndTheSelection) {
    open("run/classic@2");
    check_rooms();
    RoomPlay go(rooms, std::nullopt);
    Prototype edited = *rooms.room();
    edited.platforms.push_back({edited.entry.x + one, edited.entry.y, one, one, PlatformKind::Hazard});
    rooms.change("Draw", edited);
    check_rooms();
    go.follow(rooms);
    go.playthrough.advance({.right = true}, 300);
    EXPECT_THAT(status_of(go.playthrough).message.words, HasSubstr("hazard"));
    rooms.select(1);
    go.follow(rooms);
    EXPECT_EQ(status_of(go.playthrough).position, rooms.room()->entry);
}

TEST_F(PlayModel, TheGhostGoesFromTheEntryToTheExitAndStopsByItself) {
    open("run/classic@2");
    check_rooms();
    ReplayGhost ghost;
    ghost.start();
    std::vector<Point> last_trail;
    for (int frame = 0; frame < 2000 && ghost.is_on(); ++frame) {
        ASSERT_TRUE(advance(ghost, 100));
        if (const std::optional<ReplayGhost::Pose> pose = ghost.pose()) last_trail = pose->trail;
    }
    EXPECT_FALSE(ghost.is_on());
    ASSERT_FALSE(last_trail.empty());
    EXPECT_LT(distance_squared(last_trail.front(), rooms.room()->entry), squared(one / 2));
    EXPECT_LT(distance_squared(last_trail.back(), rooms.room()->exit), squared(one / 2));
}

TEST_F(PlayModel, TheGhostDoesNoWorkDuringADragAndSaysWhyABrokenRoomHasNone) {
    open("run/classic@2");
    check_rooms();
    ReplayGhost ghost;
    ghost.start();
    ASSERT_TRUE(advance(ghost, 0) && advance(ghost, 0) && ghost.pose());
    Prototype walled = *rooms.room();
    walled.platforms.push_back({walled.width / 2, 0, one, walled.height});
    rooms.change("Draw", walled);
    check_rooms();
    EXPECT_TRUE(advance(ghost, 100, true));
    EXPECT_TRUE(ghost.is_on() && !ghost.pose() && session.tasks().idle());
    EXPECT_EQ(test::error_of(advance(ghost, 100)), "Only a room that can be crossed has a replay.");
    EXPECT_FALSE(ghost.is_on());
}

}  // namespace
}  // namespace stagesmith::editor
