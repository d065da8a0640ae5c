#include "core/run/test_rooms.hpp"
#include "support.hpp"

#include <stagesmith/run.hpp>

#include <gmock/gmock.h>

namespace stagesmith::run {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string verdict(const Prototype& room, ReachModel model = ReachModel::Arc) {
    const RoomCheck check = check_room(room, movement_in(model));
    return check.problems.empty() ? "ok" : check.problems.front().message;
}

TEST(Reach, AValueExactlyAtALimitPassesAndOneThousandthMoreDoesNot) {
    for (const ReachModel model : {ReachModel::Arc, ReachModel::Limits}) {
        for (const Prototype& room : {two_ledges(2750, 0), two_ledges(0, 2100), two_ledges(0, -3200)})
            EXPECT_EQ(verdict(room, model), "ok");
        EXPECT_THAT(verdict(two_ledges(2751, 0), model), HasSubstr("gap 2.751, can jump 2.75"));
        EXPECT_THAT(verdict(two_ledges(0, 2101), model), HasSubstr("rise 2.101, can jump 2.10"));
        EXPECT_THAT(verdict(two_ledges(0, -3201), model), HasSubstr("drop 3.201, can fall 3.20"));
    }
}

TEST(Reach, AtItsPeakAJumpCarriesHalfItsGapAndTheBodysWidth) {
    EXPECT_EQ(verdict(two_ledges(1975, 2100)), "ok");
    EXPECT_THAT(verdict(two_ledges(1976, 2100)), HasSubstr("can jump 1.975 at that height"));
    EXPECT_EQ(verdict(two_ledges(2750, 2100), ReachModel::Limits), "ok");
}

TEST(Reach, UnderACeilingALowerJumpCarriesLess) {
    // A quarter of the height gives half the time in the air: 1.375, and the body's 0.6.
    const Platform ceiling{2 * one, 4300 + 1500 + 525, 14 * one, 2 * one};
    EXPECT_EQ(verdict(two_ledges(1975, 0, {ceiling})), "ok");
    EXPECT_THAT(verdict(two_ledges(1976, 0, {ceiling})), HasSubstr("the ceiling blocks this jump"));
}

TEST(Reach, ObstaclesAreNamed) {
    EXPECT_THAT(verdict(two_ledges(0, 0, {{10 * one, 4300, one, 7700}})), HasSubstr("a wall blocks the way"));
    EXPECT_THAT(verdict(two_ledges(0, 0, {{10 * one, 4300, 3 * one, 300, PlatformKind::Hazard}})),
                HasSubstr("a hazard 3.00 wide"));
    EXPECT_THAT(verdict(two_ledges(0, 0, {{10 * one, 5700, one, 6300}})),
                HasSubstr("leaves 1.40, and the body needs 1.50"));
    EXPECT_EQ(verdict(two_ledges(0, 0, {{10 * one, 5800, one, 6200}})), "ok");
    EXPECT_EQ(verdict(two_ledges(0, 0, {{10 * one, 4300, one, 7700}}), ReachModel::Limits), "ok");
}

TEST(Reach, LaddersClimbAndOneWayPlatformsPassOnlyFromBelow) {
    for (const ReachModel model : {ReachModel::Arc, ReachModel::Limits}) {
        const RoomCheck check =
            check_room(two_ledges(0, 6000, {{6 * one, 4300, one, 6000, PlatformKind::Ladder}}), movement_in(model));
        EXPECT_TRUE(check.usable() && check.requires_vertical_travel && !check.requires_jump);
    }
    Prototype floors = room_of({{0, 0, 20 * one, one}, {0, 2800, 20 * one, 200, PlatformKind::OneWay}});
    EXPECT_EQ(verdict(floors), "ok");
    std::swap(floors.entry.y, floors.exit.y);
    EXPECT_THAT(verdict(floors), HasSubstr("a floor blocks the way down"));
}

TEST(Reach, APitIsATrapUnlessTheFallKills) {
    EXPECT_THAT(check_room(two_ledges(2000, 0, {{7 * one, 0, 2 * one, 1100}}), movement_in(ReachModel::Arc)).traps,
                ElementsAre(2));
    EXPECT_EQ(verdict(two_ledges(2000, 0, {{7 * one, 0, 2 * one, 1099}})), "ok");
    EXPECT_EQ(verdict(two_ledges(2000, 0,
                                 {{7 * one, 0, 2 * one, 1100}, {7 * one, 1100, 2 * one, 200, PlatformKind::Hazard}})),
              "ok");
}

TEST(Reach, TheMarginIsThatOfTheTightestMoveThatIsNeeded) {
    EXPECT_EQ(check_room(two_ledges(2500, 0), movement_in(ReachModel::Arc)).tightest.margin(), 250);
    EXPECT_EQ(
        check_room(two_ledges(2500, 0, {{8 * one, 4000, 500, 300}}), movement_in(ReachModel::Arc)).tightest.margin(),
        1750);
}

TEST(Reach, DoorsNeedGroundThatRunsToTheEdge) {
    Prototype room = two_ledges(0, 0);
    room.exit.y += 500;
    EXPECT_EQ(verdict(room), "The exit is 0.50 above its platform.");
    room = two_ledges(0, 0);
    room.platforms[0].x = 100;
    EXPECT_THAT(verdict(room), HasSubstr("does not run clear to the left edge"));
    room.platforms[0].x = -100;
    EXPECT_THAT(verdict(room), HasSubstr("0.10 outside the room"));
}

TEST(Reach, TheNearestMissLandsOnTheNearPartOfASplitPlatform) {
    const RoomCheck check = check_room(two_ledges(3000, 0, {{13 * one, 4300, one, one}}), movement_in(ReachModel::Arc));
    EXPECT_EQ(check.surfaces[check.miss->to].left, 9400);
}

TEST(Reach, AWallToTheRoomsTopSealsIt) {
    const std::vector<Platform> wall{{10 * one, 4300, one, 7700},
                                     {9 * one, 4300, one, 7000, PlatformKind::Ladder},
                                     {11 * one, 4300, one, 7000, PlatformKind::Ladder}};
    EXPECT_THAT(verdict(two_ledges(0, 0, wall)), HasSubstr("a wall blocks the way"));
    EXPECT_THAT(verdict(two_ledges(4000, 0, {{7 * one, 0, 4 * one, 12 * one}})), HasSubstr("a wall blocks the way"));
}

/// A floor, and against its right end a wall of three blocks, each 2 high.
Prototype stacked_wall() {
    Prototype room = room_of({{0, 0, 20 * one, one}, {14 * one, 5 * one, 6 * one, 2 * one}});
    room.platforms.insert(room.platforms.end(),
                          {{14 * one, one, 6 * one, 2 * one}, {14 * one, 3 * one, 6 * one, 2 * one}});
    return room;
}

TEST(Reach, ASeamInAWallIsNoFoothold) {
    Prototype room = stacked_wall();
    for (const ReachModel model : {ReachModel::Arc, ReachModel::Limits})
        EXPECT_THAT(verdict(room, model), HasSubstr("from platform 0 to 1: rise 6.00, can jump 2.10"));
    std::swap(room.entry, room.exit);
    for (const ReachModel model : {ReachModel::Arc, ReachModel::Limits})
        EXPECT_THAT(verdict(room, model), HasSubstr("from platform 1 to 0: drop 6.00, can fall 3.20"));
}

TEST(Reach, ATopThatTheBodyCannotGetOnToIsNoFoothold) {
    const Platform step{5 * one, 4300, 2 * one, 2 * one};
    const Platform over_it{5 * one, 6300, 2 * one, 200, PlatformKind::Hazard};
    EXPECT_EQ(verdict(two_ledges(0, 4000, {step})), "ok");
    EXPECT_THAT(verdict(two_ledges(0, 4000, {step, over_it})), HasSubstr("out of reach"));

    // A wall of 4 with a slot half way up, which is too low for the body.
    Prototype slotted =
        room_of({{0, 0, 20 * one, one}, {14 * one, 4 * one, 6 * one, one}, {14 * one, one, 6 * one, 2 * one}});
    EXPECT_THAT(verdict(slotted), HasSubstr("rise 4.00"));
    slotted.platforms[2].x -= 100;
    EXPECT_EQ(verdict(slotted), "ok");
}

TEST(Reach, EveryPlatformOfAPitIsListedAndThePitIsReportedOnce) {
    const RoomCheck check = check_room(two_ledges(2000, 0, {{7 * one, 0, one, 1100}, {8 * one, 0, one, 1100}}),
                                       movement_in(ReachModel::Arc));
    EXPECT_THAT(check.traps, ElementsAre(2, 3));
    EXPECT_THAT(test::rules_of(check.problems), ElementsAre("trap"));
}

/// The same shape, from other platforms: each is cut in two or left, and the parts may overlap. A one-way platform is
/// its top edge, so only its width is cut.
Prototype cut_otherwise(Prototype room) {
    std::vector<Platform> parts;
    for (const Platform& whole : room.platforms) {
        const bool sideways = whole.kind == PlatformKind::OneWay || any_between(0, 2) == 0;
        const auto start = sideways ? &Platform::x : &Platform::y;
        const auto side = sideways ? &Platform::width : &Platform::height;
        Platform first = whole;
        Platform second = whole;
        first.*side = any_between(1, whole.*side);
        const Milli overlap = any_between(0, 1) * any_between(0, first.*side);
        second.*start += first.*side - overlap;
        second.*side -= first.*side - overlap;
        for (const Platform& part : {first, second}) {
            if (!part.area().empty()) parts.insert(parts.begin() + any_between(0, count_of(parts)), part);
        }
    }
    room.platforms = std::move(parts);
    return room;
}

/// All of a check that names no platform.
std::string shape_verdict(const RoomCheck& check) {
    std::string out = text("reachable {}, usable {}, {} traps, jump {}, vertical {}, {}\n", check.reachable,
                           check.usable(), check.trap_surfaces.size(), check.requires_jump,
                           check.requires_vertical_travel, demand_text(check.tightest));
    for (const Surface& surface : check.surfaces)
        out += text("surface at {}: {} to {}\n", surface.y, surface.left, surface.right);
    for (const Move& move : check.moves) out += text("move {} to {}: {}\n", move.from, move.to, move.apex);
    return out;
}

RC_GTEST_PROP(Arcs, DependOnTheShapeAloneAndNotOnHowItIsCut, ()) {
    const Prototype room = any_room();
    const Movement movement = any_movement();
    const Prototype recut = cut_otherwise(cut_otherwise(room));
    RC_ASSERT(shape_verdict(check_room(recut, movement)) == shape_verdict(check_room(room, movement)));
}

RC_GTEST_PROP(Arcs, DoNotChangeWhenAPlatformIsHiddenInASolid, ()) {
    const Prototype room = any_room();
    const Movement movement = any_movement();
    const Platform& ground = room.platforms[any_between(0, 1)];
    Platform hidden{ground.x, ground.y, any_between(1, ground.width), any_between(1, ground.height),
                    std::array{PlatformKind::Solid, PlatformKind::OneWay, PlatformKind::Hazard}[any_between(0, 2)]};
    hidden.x += any_between(0, 1) * (ground.width - hidden.width);
    hidden.y += any_between(0, 1) * (ground.height - hidden.height);
    Prototype with_more = room;
    with_more.platforms.push_back(hidden);
    RC_ASSERT(shape_verdict(check_room(with_more, movement)) == shape_verdict(check_room(room, movement)));
}

RC_GTEST_PROP(Arcs, NeverAcceptWhatTheLimitsRefuse, ()) {
    const Prototype room = any_room();
    Movement movement = any_movement();
    const RoomCheck arc = check_room(room, movement);
    movement.model = ReachModel::Limits;
    RC_ASSERT(!arc.reachable || check_room(room, movement).reachable);
    RC_ASSERT(arc.reachable || !arc.usable());
}

}  // namespace
}  // namespace stagesmith::run
