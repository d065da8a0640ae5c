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

TEST(Miss, ACeilingIsBlamedWhereNoHigherJumpWouldGetPastIt) {
    Prototype room = room_of({{0, 0, 20 * one, one}, {0, 4 * one, 6 * one, one}, {5 * one, 2 * one, one, 2 * one}});
    room.exit.y = one;
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_rise = 3900;
    const Problem problem = check_room(room, movement).problems.front();
    EXPECT_THAT(problem.message, HasSubstr("the ceiling leaves 1.00, and the body needs 1.50"));
    EXPECT_EQ(problem.remedy, "Move or shrink platform 2, or lower the body's height to 1.00.");
    EXPECT_THAT(problem.params, ElementsAre("body_height"));
}

TEST(Miss, ARoomThatFailsOnlyByItsDropSaysSo) {
    // The second fall is the longer one, and the remedy must cover it.
    Prototype room = room_of({{0, 0, 5 * one, 10 * one}, {10 * one, 0, 10 * one, one}, {5 * one, 0, 5 * one, 6 * one}});
    const Problem problem = check_room(room, movement_in(ReachModel::Arc)).problems.front();
    EXPECT_THAT(problem.message, HasSubstr("drop 4.00, can fall 3.20"));
    EXPECT_EQ(problem.remedy,
              "The room fails only by its drop. Add a ledge on the way down, or raise the safe drop to 5.00.");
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
              "Move or shrink platform 2, or raise the jump's gap to 3.61, or lower the jump's rise to 2.10. A lower "
              "jump may break other rooms.");
}

Prototype spikes_on_a_floor(std::vector<Platform> more = {}) {
    Prototype room = two_ledges(0, 0, {{10 * one, 4300, 2 * one, one, PlatformKind::Hazard}});
    room.platforms.insert(room.platforms.end(), more.begin(), more.end());
    return room;
}

TEST(Margin, CountsWhatAJumpMustClear) {
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_gap = 3650;
    const RoomCheck check = check_room(spikes_on_a_floor(), movement);
    ASSERT_TRUE(check.reachable);
    EXPECT_EQ(check.tightest.kind, Demand::Kind::Clearance);
    movement.max_gap -= check.tightest.margin();
    EXPECT_TRUE(check_room(spikes_on_a_floor(), movement).reachable);
    movement.max_gap -= 10;
    EXPECT_FALSE(check_room(spikes_on_a_floor(), movement).reachable);
}

TEST(Margin, CountsTheHeightOfWhatAJumpMustClear) {
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_gap = 12 * one;
    const RoomCheck check = check_room(spikes_on_a_floor(), movement);
    EXPECT_EQ(check.tightest.kind, Demand::Kind::ClearanceRise);
    movement.max_rise -= check.tightest.margin();
    EXPECT_TRUE(check_room(spikes_on_a_floor(), movement).reachable);
    movement.max_rise -= 10;
    EXPECT_FALSE(check_room(spikes_on_a_floor(), movement).reachable);
}

TEST(Miss, SpikesUnderACeilingNameBoth) {
    Movement movement = movement_in(ReachModel::Arc);
    movement.max_gap = 4 * one;
    const RoomCheck check = check_room(spikes_on_a_floor({{6 * one, 6300, 10 * one, 5700}}), movement);
    EXPECT_THAT(check.problems.at(0).message,
                testing::HasSubstr("a hazard 2.00 wide blocks the way, together with platform 3"));
    EXPECT_THAT(check.problems.at(0).remedy, testing::StartsWith("Move or shrink platform 2 or 3"));
}

TEST(Miss, ALowPassageOffersALowerBodyThatWorks) {
    const Prototype room = two_ledges(0, 0, {{10 * one, 5300, 4 * one, 6700}});
    Movement movement = movement_in(ReachModel::Arc);
    EXPECT_THAT(check_room(room, movement).problems.at(0).remedy,
                testing::HasSubstr("lower the body's height to 1.00"));
    movement.body_height = one;
    EXPECT_TRUE(check_room(room, movement).reachable);
}

/// Whether feet that go from `y` to `next_y` pass down through a one-way platform that they should have landed on.
bool falls_through(const Platform& platform, double y, double next_y, Milli peak, Milli landing) {
    return platform.kind == PlatformKind::OneWay && y >= platform.top() && next_y < platform.top() &&
           landing < platform.top() && peak >= platform.top();
}

double overlap(const Platform& platform, const Movement& how, double x) {
    return std::min(x + how.body_width / 2.0 - platform.x, platform.x + platform.width - x + how.body_width / 2.0);
}

struct Feet {
    double x;
    double y;
    double next_y;
};

/// What is wrong with one moment of a flight, or null.
const char* body_fault(const Prototype& room, const Movement& how, Feet feet, double slack, Milli peak, Milli landing) {
    const auto [x, y, next_y] = feet;
    if (x < how.body_width / 2.0 - 1 || x > room.width - how.body_width / 2.0 + 1) return "it leaves the room";
    for (const Platform& platform : room.platforms) {
        if (overlap(platform, how, x) < 2 + 5) continue;
        if (platform.blocks() && y < platform.top() - slack && y + how.body_height > platform.y + slack)
            return "it hits a platform";
        if (falls_through(platform, y, next_y, peak, landing)) return "it falls through a floor";
    }
    return nullptr;
}

/// Flies the body along an arc in small steps, with floating-point physics of its own. Returns what went wrong.
std::string replay(const Prototype& room, const Movement& how, const RoomCheck& check, const Move& move,
                   std::span<const Waypoint> arc) {
    // Waypoints are rounded to a thousandth of time, in which a fast fall moves several of height.
    const double gravity = 8.0 * how.max_rise / std::pow(how.max_gap, 2);
    const double slack = 2 + std::sqrt(2 * gravity * (how.max_rise + how.max_drop));
    const double launch = std::sqrt(2 * gravity * move.apex);
    const auto height = [&](double time) {
        return check.surfaces[move.from].y + launch * time - gravity * time * time / 2;
    };
    if (arc.size() < 2 || move.apex > how.max_rise) return "no arc";
    const auto is_held = [&](const Surface& surface, double x) {
        return std::any_of(room.platforms.begin(), room.platforms.end(), [&](const Platform& platform) {
            const bool holds = surface.on_ladder ? platform.kind == PlatformKind::Ladder && platform.y <= surface.y &&
                                                       surface.y <= platform.top()
                                                 : platform.bears_weight() && platform.top() == surface.y;
            return holds && overlap(platform, how, x) >= -1;
        });
    };
    if (!is_held(check.surfaces[move.from], arc.front().x) || !is_held(check.surfaces[move.to], arc.back().x))
        return "it misses a platform";
    if (std::abs(height(arc.back().time) - check.surfaces[move.to].y) > slack) return "it ends at the wrong height";
    const auto fault_at = [&](double x, double y, double next_y) {
        return body_fault(room, how, {x, y, next_y}, slack, check.surfaces[move.from].y + move.apex,
                          check.surfaces[move.to].y);
    };
    for (std::size_t leg = 1; leg < arc.size(); ++leg) {
        const Waypoint a = arc[leg - 1];
        const Waypoint b = arc[leg];
        if (std::abs(b.x - a.x) > b.time - a.time + 2) return "it is too fast";
        for (int time = a.time; time < b.time; time += 5) {
            const double x = a.x + 1.0 * (b.x - a.x) * (time - a.time) / (b.time - a.time);
            if (const char* fault = fault_at(x, height(time), height(std::min(time + 5, b.time)))) return fault;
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
