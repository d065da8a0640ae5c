#include "core/run/test_rooms.hpp"

#include <gmock/gmock.h>

namespace stagesmith::run {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Miss, ACeilingIsBlamedWhereNoHigherJumpWouldGetPastIt) {
    Prototype room = room_of({{0, 0, 20 * one, one}, {0, 4 * one, 6 * one, one}, {5 * one, 2 * one, one, 2 * one}});
    room.exit.y = one;
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_rise = 3900;
    const Problem problem = check_room(room, movement).problems.front();
    EXPECT_THAT(problem.message, HasSubstr("the ceiling leaves 1.00, and the body needs 1.50"));
    EXPECT_EQ(problem.remedy, "Raise the bottom of platform 2 by 0.50, or lower the hero's height to 1.00.");
    EXPECT_THAT(problem.params, ElementsAre("body_height"));
}

TEST(Miss, ARoomThatFailsOnlyByItsDropSaysSo) {
    // The second fall is the longer one, and the remedy must cover it.
    Prototype room = room_of({{0, 0, 5 * one, 10 * one}, {10 * one, 0, 10 * one, one}, {5 * one, 0, 5 * one, 6 * one}});
    const Problem problem = check_room(room, movement_in(ReachModel::Arc)).problems.front();
    EXPECT_THAT(problem.message, HasSubstr("drop 4.00, can fall 3.20"));
    EXPECT_EQ(problem.remedy,
              "The room fails only by its drop. Add a ledge on the way down, or raise the longest safe fall to 5.00.");
    EXPECT_THAT(problem.params, ElementsAre("max_drop"));
}

TEST(Miss, ALongerFallIsOfferedBesideANearerMiss) {
    const Prototype room =
        two_ledges(2800, 0, {{7 * one, 0, 2800, 300}, {9 * one, 300, 800, 4 * one, PlatformKind::Ladder}});
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_gap = 1500;
    const Problem problem = check_room(room, movement).problems.front();
    EXPECT_THAT(problem.message,
                HasSubstr("can jump 1.50. Another way fails only by its drop: drop 4.00, can fall 3.20."));
    EXPECT_THAT(problem.params, ElementsAre("max_drop", "max_gap"));
}

TEST(Miss, AJumpThatWasMadeTooHighIsNotToldToGrow) {
    const Prototype room = two_ledges(1975, 0, {{2 * one, 4300 + 1500 + 525, 14 * one, 2 * one}});
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_rise = 3600;
    EXPECT_EQ(check_room(room, movement).problems.front().remedy,
              "Raise the bottom of platform 2 by 0.38, or take 6.88 off the left of platform 2, or raise the jump "
              "distance to 3.61, or lower the jump height to 2.10. A lower jump may break other rooms.");
}

Prototype spikes_on_a_floor(std::vector<Platform> more = {}) {
    Prototype room = two_ledges(0, 0, {{10 * one, 4300, 2 * one, one, PlatformKind::Hazard}});
    room.platforms.insert(room.platforms.end(), more.begin(), more.end());
    return room;
}

/// The room is crossed with `value` less its whole margin, and not with a hundredth less than that.
void expect_exact_margin(Milli max_gap, Demand::Kind kind, Milli Movement::* value) {
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_gap = max_gap;
    const RoomCheck check = check_room(spikes_on_a_floor(), movement);
    ASSERT_TRUE(check.reachable);
    EXPECT_EQ(check.tightest.kind, kind);
    movement.*value -= check.tightest.margin();
    EXPECT_TRUE(check_room(spikes_on_a_floor(), movement).reachable);
    movement.*value -= 10;
    EXPECT_FALSE(check_room(spikes_on_a_floor(), movement).reachable);
}

TEST(Margin, CountsWhatAJumpMustClear) {
    expect_exact_margin(3650, Demand::Kind::Clearance, &Movement::max_gap);
}

TEST(Margin, CountsTheHeightOfWhatAJumpMustClear) {
    expect_exact_margin(12 * one, Demand::Kind::ClearanceRise, &Movement::max_rise);
}

/// The room as a designer would leave it, after following the advice.
Prototype changed(Prototype room, const PlatformChange& change) {
    Platform& platform = room.platforms[change.platform];
    switch (change.kind) {
        case PlatformChange::Kind::RaiseBottom: platform.y += change.distance; [[fallthrough]];
        case PlatformChange::Kind::LowerTop: platform.height -= change.distance; break;
        case PlatformChange::Kind::TrimLeft: platform.x += change.distance; [[fallthrough]];
        case PlatformChange::Kind::TrimRight: platform.width -= change.distance; break;
        case PlatformChange::Kind::Remove:
            platform.kind = PlatformKind::OneWay;
            if (!change.keeps_top) room.platforms.erase(room.platforms.begin() + change.platform);
    }
    return room;
}

TEST(Miss, EveryChangeThatIsOfferedForSpikesUnderACeilingOpensTheRoomAndASmallerOneDoesNot) {
    for (const Milli max_gap : {2750, 4000}) {
        for (const Milli ceiling : {5800, 6300, 6900}) {
            const Prototype room = spikes_on_a_floor({{6 * one, ceiling, 10 * one, 12 * one - ceiling}});
            Movement movement = movement_in(ReachModel::Arc);
            movement.max_gap = max_gap;
            const RoomCheck check = check_room(room, movement);
            ASSERT_TRUE(check.miss);
            ASSERT_FALSE(check.miss->working_changes.empty()) << check.problems.at(0).sentences();
            for (PlatformChange change : check.miss->working_changes) {
                EXPECT_TRUE(check_room(changed(room, change), movement).reachable) << check.problems.at(0).remedy;
                change.distance -= 10;
                EXPECT_TRUE(change.distance < 0 || !check_room(changed(room, change), movement).reachable);
            }
        }
    }
}

TEST(Miss, SpikesUnderACeilingNameBoth) {
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_gap = 4 * one;
    const RoomCheck check = check_room(spikes_on_a_floor({{6 * one, 6300, 10 * one, 5700}}), movement);
    EXPECT_THAT(check.problems.at(0).message,
                testing::HasSubstr("a hazard 2.00 wide blocks the way, and platform 3 is in the way too"));
    EXPECT_EQ(check.problems.at(0).remedy,
              "Raise the bottom of platform 3 by 1.39, or take 6.60 off the left of platform 3.");
}

TEST(Miss, AFloorThatMustBeLandedOnIsMadeOneWayAndNotTakenAway) {
    Prototype room = two_ledges(0, 0, {});
    const Milli ground = room.platforms.front().top();
    // With so many platforms, resizing one is not tried.
    room.platforms = {{0, 0, room.width, ground}, {0, ground + 1500, room.width, 100}};
    room.exit = {room.width / 2, room.platforms.back().top()};
    room.platforms.resize(160, {0, 0, one, one});
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_rise = 2 * one;
    const RoomCheck check = check_room(room, movement);
    ASSERT_TRUE(check.miss);
    EXPECT_THAT(check.problems.at(0).remedy, testing::HasSubstr("platform 1 one-way"));
    EXPECT_TRUE(check_room(changed(room, check.miss->working_changes.at(0)), movement).reachable);
}

TEST(Miss, ALowPassageOffersALowerBodyThatWorks) {
    const Prototype room = two_ledges(0, 0, {{10 * one, 5300, 4 * one, 6700}});
    Movement movement = movement_in(ReachModel::Arc);
    EXPECT_THAT(check_room(room, movement).problems.at(0).remedy,
                testing::HasSubstr("lower the hero's height to 1.00"));
    movement.body_height = one;
    EXPECT_TRUE(check_room(room, movement).reachable);
}

RC_GTEST_PROP(Miss, EveryJumpThatIsOfferedMakesTheMoveAndNumbersAreBlamedOnlyWhenOneDoes, ()) {
    const Prototype room = any_room();
    const RoomCheck check = check_room(room, any_movement());
    if (!check.miss) return;
    for (const Movement& jump : check.miss->working_jumps) {
        const std::vector<Move> moves = check_room(room, jump).moves;
        RC_ASSERT(std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
            return move.from == check.miss->from && move.to == check.miss->to;
        }));
    }
    RC_ASSERT(check.miss->obstacle >= 0 || !check.miss->working_jumps.empty());
}

}  // namespace

}  // namespace stagesmith::run
