#include "properties.hpp"
#include "support.hpp"

#include <stagesmith/run.hpp>

#include <gmock/gmock.h>

#include <cmath>

namespace stagesmith::run {
namespace {

using test::any_between;
using testing::ElementsAre;
using testing::HasSubstr;

Movement movement_in(ReachModel model) {
    Movement movement = Params{}.movement();
    movement.model = model;
    return movement;
}

/// A room 20 wide whose doors stand on its first two platforms.
Prototype room_of(std::vector<Platform> platforms) {
    Prototype room;
    room.width = 20 * one;
    room.entry = {one, platforms[0].top()};
    room.exit = {19 * one, platforms[1].top()};
    room.platforms = std::move(platforms);
    return room;
}

Prototype two_ledges(Milli gap, Milli rise, std::vector<Platform> more = {}) {
    more.insert(more.begin(), {{0, 0, 7 * one, 4300}, {7 * one + gap, 0, 13 * one - gap, 4300 + rise}});
    return room_of(std::move(more));
}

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

/// Whether feet that go from `y` to `next_y` pass down through a one-way platform that they should have landed on.
bool falls_through(const Platform& platform, double y, double next_y, Milli peak, Milli landing) {
    return platform.kind == PlatformKind::OneWay && y >= platform.top() && next_y < platform.top() &&
           landing < platform.top() && peak >= platform.top();
}

/// Flies the body along an arc in small steps, with floating-point physics of its own. Returns what went wrong.
std::string replay(const Prototype& room, const Movement& how, const RoomCheck& check, const Move& move,
                   std::span<const Waypoint> arc) {
    // Waypoints are rounded to a thousandth of time, in which a fast fall moves several of height.
    const double gravity = 8.0 * how.max_rise / std::pow(how.max_gap, 2);
    const double slack = 2 + std::sqrt(2 * gravity * (how.max_rise + how.max_drop));
    const double launch = std::sqrt(2 * gravity * move.apex);
    const Platform& start = room.platforms[check.surfaces[move.from].platform];
    const Platform& end = room.platforms[check.surfaces[move.to].platform];
    const auto height = [&](double time) {
        return check.surfaces[move.from].y + launch * time - gravity * time * time / 2;
    };
    const auto overlap = [&](const Platform& platform, double x) {
        return std::min(x + how.body_width / 2.0 - platform.x, platform.x + platform.width - x + how.body_width / 2.0);
    };
    if (arc.size() < 2 || move.apex > how.max_rise) return "no arc";
    if (overlap(start, arc.front().x) < -1 || overlap(end, arc.back().x) < -1) return "it misses a platform";
    if (std::abs(height(arc.back().time) - check.surfaces[move.to].y) > slack) return "it ends at the wrong height";
    for (std::size_t leg = 1; leg < arc.size(); ++leg) {
        const Waypoint a = arc[leg - 1];
        const Waypoint b = arc[leg];
        if (std::abs(b.x - a.x) > b.time - a.time + 2) return "it is too fast";
        for (int time = a.time; time < b.time; time += 5) {
            const double x = a.x + 1.0 * (b.x - a.x) * (time - a.time) / (b.time - a.time);
            const double y = height(time);
            if (x < how.body_width / 2.0 - 1 || x > room.width - how.body_width / 2.0 + 1) return "it leaves the room";
            for (const Platform& platform : room.platforms) {
                if (overlap(platform, x) < 2 + 5) continue;
                if (platform.blocks() && y < platform.top() - slack && y + how.body_height > platform.y + slack)
                    return "it hits a platform";
                if (falls_through(platform, y, height(std::min(time + 5, b.time)),
                                  check.surfaces[move.from].y + move.apex, check.surfaces[move.to].y))
                    return "it falls through a floor";
            }
        }
    }
    return "";
}

/// Returns how many arcs there were.
int replay_all(const Prototype& room, const Movement& movement, std::string& faults) {
    const RoomCheck check = check_room(room, movement);
    const std::vector<std::vector<Waypoint>> arcs = find_arcs(room, movement, check.moves);
    int count = 0;
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        if (check.moves[i].kind < Move::Kind::Fall) continue;
        ++count;
        if (const std::string fault = replay(room, movement, check, check.moves[i], arcs[i]); !fault.empty())
            faults += text("{}, move {}: {}\n", room.id, i, fault);
    }
    return count;
}

TEST(Arcs, EveryOneInTheBuiltInRoomsReplaysWithoutACollision) {
    const Preset preset = test::preset("run");
    std::string faults;
    int count = 0;
    for (const Prototype& room : *preset.rooms.library) count += replay_all(room, Params{}.movement(), faults);
    EXPECT_EQ(faults, "");
    EXPECT_GT(count, 1000);
}

Prototype any_room() {
    std::vector<Platform> more;
    for (int left = any_between(0, 8); left > 0; --left) {
        more.push_back({any_between(0, 64) * 250, any_between(0, 36) * 250, any_between(1, 16) * 250,
                        any_between(1, 8) * 250, static_cast<PlatformKind>(any_between(0, 3))});
    }
    const Milli gap = any_between(0, 6000);
    return two_ledges(gap, any_between(-4000, 4000), std::move(more));
}

Movement any_movement() {
    return {ReachModel::Arc,        any_between(1500, 4000), any_between(800, 3000), any_between(1000, 5000), 350,
            any_between(300, 1000), any_between(800, 2000)};
}

RC_GTEST_PROP(Arcs, EveryOneInARandomRoomReplaysWithoutACollision, ()) {
    std::string faults;
    const Prototype room = any_room();
    replay_all(room, any_movement(), faults);
    RC_ASSERT(faults.empty());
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
