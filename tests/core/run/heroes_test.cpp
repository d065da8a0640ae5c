#include "core/run/hero_rooms.hpp"
#include "support.hpp"

#include <stagesmith/replay.hpp>

#include <gmock/gmock.h>

#include <set>

namespace stagesmith::run {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Movement hero_with(std::string_view settings) {
    const Preset preset = test::preset("run", settings);
    return from_values<Params>(preset.generator->params, preset.params).movement();
}

RoomCheck checked(const Prototype& room, std::string_view settings = "") {
    return check_room(room, hero_with(settings));
}

/// A yes counts only with a replay.
bool crosses(const Prototype& room, std::string_view settings = "") {
    const RoomCheck check = checked(room, settings);
    if (check.reachable) {
        const Result<Replay> replay = replay_route(room, hero_with(settings), check);
        EXPECT_TRUE(replay) << replay.error().message;
    }
    return check.reachable;
}

std::string problem_text(const RoomCheck& check, std::string_view rule) {
    const auto found = std::ranges::find(check.problems, rule, &Problem::rule);
    return found == check.problems.end() ? "" : found->sentences();
}

TEST(Heroes, AreToldThatALadderDoesNotLeadThroughASolid) {
    const Prototype room =
        open_room({whole_floor, {0, 5 * one, 24 * one, one}, {4 * one, one, one, 5 * one, PlatformKind::Ladder}},
                  {23 * one, 6 * one});
    const RoomCheck check = check_room(room, Params().movement());
    EXPECT_THAT(first_error(check.problems)->remedy, testing::HasSubstr("so cut a gap in platform 1."));
}

TEST(Heroes, AnAirJumpAddsOneWholeRise) {
    EXPECT_FALSE(crosses(wall_room(4200)));
    EXPECT_TRUE(crosses(wall_room(4200), "air_jumps=1"));
    EXPECT_FALSE(crosses(wall_room(4201), "air_jumps=1"));
    EXPECT_TRUE(crosses(wall_room(6300), "air_jumps=2"));
    EXPECT_EQ(checked(wall_room(5000), "air_jumps=1").miss->reason, "rise 5.00, can jump 4.20");
}

TEST(Heroes, AnAirJumpAndADashAddUpOverAPit) {
    EXPECT_TRUE(crosses(pit_room(6100), "air_jumps=1"));
    EXPECT_FALSE(crosses(pit_room(6101), "air_jumps=1"));
    EXPECT_TRUE(crosses(pit_room(6350), "dash_distance=3"));
    EXPECT_FALSE(crosses(pit_room(7 * one), "dash_distance=3"));
    EXPECT_TRUE(crosses(pit_room(9650), "dash_distance=3 air_jumps=1"));
    EXPECT_FALSE(crosses(pit_room(9720), "dash_distance=3 air_jumps=1"));
}

TEST(Heroes, ADashHasItsFullLength) {
    // Under a low ceiling, a ledge between two beds of spikes is reached only by a dash that ends over it.
    Prototype room = open_room({{0, 0, 4 * one, one},
                                {7 * one, 0, one, one},
                                {3 * one, 2500, 21 * one, 13'500},
                                {8 * one, 0, 16 * one, 2500, PlatformKind::Hazard}},
                               {7250, one});
    EXPECT_TRUE(crosses(room, "dash_distance=3"));
    EXPECT_FALSE(crosses(room, "dash_distance=9"));
    room.platforms[3].kind = PlatformKind::Solid;
    EXPECT_TRUE(crosses(room, "dash_distance=9"));
}

TEST(Heroes, JumpsBetweenWallsNeedTwoWalls) {
    const Prototype shaft = wall_room(8 * one, {{11 * one, 3 * one, one, 9 * one}});
    EXPECT_FALSE(crosses(shaft));
    EXPECT_TRUE(crosses(shaft, "wall_jump=between"));
    EXPECT_FALSE(crosses(wall_room(8 * one), "wall_jump=between"));
    EXPECT_TRUE(crosses(wall_room(8 * one), "wall_jump=any"));
    Prototype spiked = wall_room(8 * one, {{13'900, one, 100, 8 * one, PlatformKind::Hazard}});
    EXPECT_FALSE(crosses(spiked, "wall_jump=any"));
}

TEST(Heroes, DroppingThroughAndSafeFallsOpenWaysDown) {
    Prototype loft = open_room({whole_floor, {0, 3 * one, 24 * one, 250, PlatformKind::OneWay}});
    loft.entry.y = 3250;
    EXPECT_FALSE(crosses(loft));
    EXPECT_TRUE(crosses(loft, "drop_through=true"));
    loft.platforms[1].kind = PlatformKind::Solid;
    EXPECT_FALSE(crosses(loft, "drop_through=true"));

    Prototype cliff = open_room({whole_floor, {0, one, 6 * one, 8 * one}});
    cliff.entry.y = 9 * one;
    EXPECT_FALSE(crosses(cliff, "air_jumps=2"));
    EXPECT_TRUE(crosses(cliff, "fatal_falls=false"));
}

TEST(Heroes, TheLimitsModelIgnoresAbilities) {
    EXPECT_FALSE(checked(pit_room(5 * one), "reach_model=limits air_jumps=1 dash_distance=3").reachable);
    EXPECT_FALSE(checked(wall_room(5 * one, {spring(12 * one, one, 6 * one)}), "reach_model=limits").reachable);
}

TEST(Heroes, SpeedsGiveTheJump) {
    const Movement hero = hero_with("run_speed=6 jump_speed=12 gravity=30");
    EXPECT_EQ(hero.max_gap, 4800);
    EXPECT_EQ(hero.max_rise, 2400);

    const Preset in_pixels = test::preset("run", "run_speed=200 jump_speed=500 gravity=1500");
    EXPECT_EQ(generate(in_pixels)->report().problems.at(0).rule, "jump-size");

    const Preset preset = test::preset("run");
    const auto switched = [&](const Values& values) { return *preset.generator->actions.at(0).apply(values); };
    const auto as_speeds = from_values<Params>(preset.generator->params, switched(preset.params));
    EXPECT_GT(as_speeds.jump_speed, 0);
    EXPECT_EQ(as_speeds.movement(), Params().movement());
    EXPECT_EQ(from_values<Params>(preset.generator->params, switched(switched(preset.params))).jump_speed, 0);
}

TEST(Slopes, AreWalkedUpToTheSteepest) {
    const auto ramp = [](Milli width) {
        return wall_room(3 * one, {{14 * one - width, one, width, 3 * one, PlatformKind::SlopeUp}});
    };
    EXPECT_TRUE(crosses(ramp(3 * one), "max_rise=0.1"));
    EXPECT_FALSE(checked(ramp(3 * one)).requires_jump);
    EXPECT_FALSE(crosses(ramp(2900)));
    EXPECT_THAT(problem_text(checked(ramp(2900)), "uncrossable"), HasSubstr("slopes of 46 degrees"));
    EXPECT_TRUE(crosses(ramp(2900), "max_slope=46"));
}

TEST(Slopes, ASteepOneIsSlidDown) {
    // The only way down is a chute whose mouth lies over the slope.
    Prototype room = open_room({whole_floor,
                                {0, one, 6 * one, 6 * one},
                                {6 * one, one, 4 * one, 6 * one, PlatformKind::SlopeDown},
                                {8 * one, 7 * one, 8 * one, 9 * one}});
    room.entry.y = 7 * one;
    EXPECT_TRUE(crosses(room, "max_drop=6"));
    EXPECT_FALSE(crosses(room));
}

TEST(Springs, ThrowTheHeroTheirLaunchHeight) {
    EXPECT_TRUE(crosses(wall_room(5 * one, {spring(12 * one, one, 4750)})));
    const Prototype weak = wall_room(5 * one, {spring(12 * one, one, 4749)});
    EXPECT_FALSE(crosses(weak));
    EXPECT_THAT(problem_text(checked(weak), "uncrossable"), HasSubstr("launch height of platform 2 to 4.75"));
    EXPECT_TRUE(crosses(weak, "air_jumps=1"));
}

TEST(Springs, CannotBeStoodOn) {
    // Every throw ends in the spikes, and no jump clears the spring under them.
    const Prototype room = open_room({whole_floor,
                                      {8 * one, 750, 6 * one, 250, PlatformKind::Spring},
                                      {7 * one, 3 * one, 8 * one, 13 * one, PlatformKind::Hazard}});
    EXPECT_FALSE(crosses(room));
    Prototype roofed = room;
    roofed.platforms[2].kind = PlatformKind::Solid;
    EXPECT_TRUE(crosses(roofed));
    roofed.platforms[2] = {7 * one, 2500, 8 * one, 13'500};
    EXPECT_THAT(problem_text(checked(roofed), "platform-blocked"), HasSubstr("no space to throw"));
}

TEST(Springs, OneThatThrowsTheHeroNowhereIsATrap) {
    Prototype room = open_room({{0, 0, 10 * one, 4 * one},
                                {12 * one, 0, 12 * one, 4 * one},
                                {10 * one, 0, 2 * one, one, PlatformKind::Spring, 2 * one}},
                               {23 * one, 4 * one});
    room.entry.y = 4 * one;
    EXPECT_THAT(checked(room).traps, ElementsAre(2));
    room.platforms[2].launch = 3 * one;
    EXPECT_TRUE(checked(room).usable());
}

TEST(MovingPlatforms, CarryTheHeroAsFarAsTheyGo) {
    const auto ferry = [](Milli travel) {
        return pit_room(10 * one, {moving({4 * one, 500, 2 * one, 500}, {travel, 0})});
    };
    EXPECT_TRUE(crosses(ferry(5250)));
    EXPECT_FALSE(crosses(ferry(5249)));
    EXPECT_TRUE(crosses(wall_room(8 * one, {moving({12 * one, one, 2 * one, 500}, {0, 7 * one})})));
}

TEST(MovingPlatforms, TwoOfTheSameTravelMeet) {
    EXPECT_TRUE(crosses(pit_room(18 * one, {moving({4 * one, 500, 2 * one, 500}, {6 * one, 0}),
                                            moving({14 * one, 500, 2 * one, 500}, {6 * one, 0})})));
}

TEST(MovingPlatforms, OneThatCarriesTheHeroIntoAWallDoesNotCount) {
    const RoomCheck check = checked(
        pit_room(12 * one, {moving({4 * one, 500, 2 * one, 500}, {10 * one, 0}), {10 * one, 2 * one, 500, 14 * one}}));
    EXPECT_FALSE(check.reachable);
    EXPECT_THAT(problem_text(check, "platform-blocked"), HasSubstr("Platform 2 would carry the hero into platform 3"));
}

TEST(MovingPlatforms, BadTravelIsAnError) {
    Platform platform = moving({4 * one, 500, 2 * one, 500}, {19 * one, 0});
    EXPECT_THAT(problem_text(checked(pit_room(one, {platform})), "platform-outside"),
                HasSubstr("travels out of the room"));
    platform.kind = PlatformKind::Hazard;
    EXPECT_NE(problem_text(checked(pit_room(one, {platform})), "platform-travel"), "");
}

constexpr std::string_view every_ability =
    "air_jumps=1 dash_distance=3 wall_jump=between drop_through=true fatal_falls=false";

TEST(Needs, AreTheSmallestSetsOfAbilities) {
    EXPECT_THAT(checked(pit_room(2 * one), every_ability).needs, IsEmpty());
    EXPECT_EQ(needs_text(checked(pit_room(5 * one), every_ability).needs), "an air jump or a dash");
    EXPECT_EQ(needs_text(checked(pit_room(9 * one), every_ability).needs), "an air jump and a dash");
    EXPECT_EQ(needs_text(checked(wall_room(4 * one)).needs), "an air jump or a wall jump");
    EXPECT_THAT(checked(wall_room(14 * one)).needs, IsEmpty());
}

TEST(Needs, IncludeTheWayOutOfAPit) {
    Prototype room =
        open_room({{0, 0, 10 * one, 4 * one}, {12 * one, 0, 12 * one, 4 * one}, {10 * one, 0, 2 * one, one}},
                  {23 * one, 4 * one});
    room.entry.y = 4 * one;
    EXPECT_THAT(checked(room, "dash_distance=3").traps, ElementsAre(2));
    const RoomCheck check = checked(room, "dash_distance=3 wall_jump=between");
    EXPECT_TRUE(check.usable());
    EXPECT_EQ(needs_text(check.needs), "a wall jump");
}

TEST(Grades, FollowTheRoomForErrorInTheTakeOff) {
    EXPECT_EQ(checked(pit_room(2063)).grade, Grade::Easy);
    EXPECT_EQ(checked(pit_room(2064)).grade, Grade::Medium);
    EXPECT_EQ(checked(pit_room(2500)).grade, Grade::Hard);
    const RoomCheck exact = checked(pit_room(2750));
    EXPECT_EQ(exact.grade, Grade::Exact);
    EXPECT_EQ(exact.surfaces[exact.moves.at(exact.hardest_move).to].platform, 1);
    // A jump at a wall works from anywhere near it, but a second one at the very apex must be timed.
    EXPECT_EQ(checked(wall_room(2100)).grade, Grade::Easy);
    EXPECT_EQ(checked(wall_room(4200), "air_jumps=1").grade, Grade::Exact);
    EXPECT_EQ(checked(wall_room(3500), "air_jumps=1").grade, Grade::Easy);
}

TEST(Grades, CountTheEasiestWayThatTheHeroHas) {
    const RoomCheck check = checked(pit_room(2750), "air_jumps=1");
    EXPECT_EQ(check.grade, Grade::Easy);
    EXPECT_THAT(check.needs, IsEmpty());
    EXPECT_EQ(check.moves[check.route.at(0)].legs.at(1).action, Leg::Action::AirJump);
}

TEST(Grades, ARoomBelowTheLeastDropsOut) {
    Prototype room = pit_room(2500);
    room.asset_key = "key";
    const auto check_with = [&](Grade least) {
        Params params;
        params.least_grade = least;
        return check_library(params, std::make_shared<const RoomLibrary>(RoomLibrary{room})).checks.at(0);
    };
    EXPECT_TRUE(check_with(Grade::Hard).usable());
    EXPECT_THAT(problem_text(check_with(Grade::Medium), "too-hard"), HasSubstr("from platform 0 to 1 is hard"));
}

TEST(Pickups, AreOutOfReachOrLeaveNoWayOn) {
    Prototype room = pit_room(2 * one);
    room.markers = {
        {MarkerType::Pickup, "on the floor", 10 * one, 1500}, {MarkerType::Pickup, "at the apex", 10 * one, 4600},
        {MarkerType::Pickup, "too high", 10 * one, 4601},     {MarkerType::Pickup, "in the pit", 5 * one, 500},
        {MarkerType::Enemy, "bat", 10 * one, 15 * one},       {MarkerType::Pickup, "over the pit", 5 * one, 3 * one}};
    const RoomCheck check = checked(room);
    EXPECT_TRUE(check.usable());
    EXPECT_THAT(check.unreachable_pickups, ElementsAre(2));
    EXPECT_THAT(check.dead_end_pickups, ElementsAre(3));
    EXPECT_THAT(problem_text(check, "pickup-unreachable"), HasSubstr("too high at 10, 4.601"));

    const RoomCheck able = checked(room, "air_jumps=1");
    EXPECT_THAT(able.unreachable_pickups, IsEmpty());
    EXPECT_THAT(able.dead_end_pickups, IsEmpty());
}

TEST(BuiltInRooms, TheSecondLibraryUsesEveryAbilityAndKind) {
    const Preset preset = test::preset("run/acrobat@2");
    const CheckedLibrary library =
        check_library(from_values<Params>(preset.generator->params, preset.params), preset.rooms.library);
    EXPECT_THAT(library.problems, IsEmpty());
    std::set<Ability> needed;
    std::set<PlatformKind> kinds;
    for (std::size_t id = 0; id < library.checks.size(); ++id) {
        EXPECT_THAT(library.checks[id].problems, IsEmpty()) << (*library.rooms)[id].id;
        for (const std::vector<Ability>& set : library.checks[id].needs) needed.insert(set.begin(), set.end());
        for (const Platform& platform : (*library.rooms)[id].platforms) kinds.insert(platform.kind);
    }
    EXPECT_EQ(needed.size(), 5U);
    EXPECT_EQ(kinds.size(), 7U);
}

}  // namespace
}  // namespace stagesmith::run
