#include "core/run/test_rooms.hpp"

#include <stagesmith/play/playthrough.hpp>

namespace stagesmith::play {
namespace {

using run::Hero;
using run::Movement;

constexpr Milli ledge_top = 4300;

Movement plain_hero() {
    return run::movement_in(run::ReachModel::Arc);
}

PlacedRoom checked(const Prototype& room, const Movement& movement, Point origin = {}) {
    return {room, origin, std::make_shared<run::RoomCheck>(run::check_room(room, movement))};
}

/// A playthrough that is given buttons a millisecond at a time.
class Player : public Playthrough {
public:
    explicit Player(const Prototype& room, const Movement& movement = plain_hero())
        : Playthrough({checked(room, movement)}, movement) {}
    using Playthrough::Playthrough;

    const Hero& hero() const { return simulator().hero(); }
    Point feet() const { return hero().feet(); }

    /// Returns the greatest height of the feet.
    Milli hold(Buttons held, std::int32_t milliseconds) {
        Milli highest = feet().y;
        for (; milliseconds > 0; --milliseconds) {
            advance(held, 1);
            highest = std::max(highest, feet().y);
        }
        return highest;
    }

    void hold_until(Buttons held, const std::function<bool()>& is_done) {
        for (std::int32_t left = 20'000; !is_done(); --left) {
            ASSERT_GT(left, 0) << "the hero is at " << feet().x << ", " << feet().y;
            advance(held, 1);
        }
    }

    void run_to(Milli x) {
        hold_until({.right = true}, [&] { return feet().x >= x; });
    }
};

Prototype flat_room(std::vector<Platform> more = {}) {
    return run::two_ledges(0, 0, std::move(more));
}

TEST(HeroControls, AHeldJumpGoesToFullHeightOnceAndALetGoOneIsCutShort) {
    Player player(flat_room());
    EXPECT_EQ(player.hold({.jump = true}, 1000), ledge_top + plain_hero().max_rise);
    EXPECT_EQ(player.hold({.jump = true}, 500), ledge_top) << "holding it does not jump again";
    player.hold({}, 10);
    const Milli at_release = player.hold({.jump = true}, 60);
    EXPECT_GT(at_release, ledge_top);
    EXPECT_LT(player.hold({}, 1000), ledge_top + plain_hero().max_rise * 3 / 4);
}

TEST(HeroControls, APressJustBeforeLandingJumpsAndAnEarlierOneDoesNot) {
    for (const auto& [height, jumps] : {std::pair(300, true), std::pair(2000, false)}) {
        Player player(flat_room());
        player.hold({.jump = true}, 280);
        player.hold_until({}, [&, above = height] { return player.feet().y <= ledge_top + above; });
        player.hold({.jump = true}, 400);
        EXPECT_EQ(player.hero().take_offs, jumps ? 2 : 1) << height;
    }
}

TEST(HeroControls, ThereIsNoJumpAfterLeavingALedge) {
    Player player(run::two_ledges(5 * one, 0));
    player.hold_until({.right = true}, [&] { return !player.hero().is_supported(); });
    EXPECT_LE(player.hold({.jump = true}, 200), ledge_top);
}

TEST(HeroControls, EachPressUsesOneAirJumpOrOneDash) {
    Movement movement = plain_hero();
    movement.air_jumps = 2;
    movement.dash_distance = 3 * one;
    Player player(flat_room(), movement);
    player.hold({.jump = true}, 200);
    EXPECT_EQ(player.hero().air_jumps_left, 2);
    player.hold({}, 10);
    player.hold({.jump = true}, 200);
    EXPECT_EQ(player.hero().air_jumps_left, 1);

    player.restart();
    player.hold({.dash = true}, 1500);
    EXPECT_EQ(player.feet().x, 4 * one);
}

TEST(HeroControls, DownAndJumpDropsThroughAOneWayPlatform) {
    Movement movement = plain_hero();
    movement.drop_through = true;
    Player player(flat_room({{0, 5500, 3 * one, 200, PlatformKind::OneWay}}), movement);
    player.hold({.jump = true}, 1000);
    player.hold({.down = true}, 100);
    EXPECT_EQ(player.feet().y, 5700);
    EXPECT_EQ(player.hold({.down = true, .jump = true}, 1000), 5700);
    EXPECT_EQ(player.feet().y, ledge_top);
}

TEST(HeroControls, UpAndDownClimbAndAJumpLeavesTheLadderThoughUpIsHeld) {
    Player player(flat_room({{500, ledge_top, one, 6 * one, PlatformKind::Ladder}}));
    const Milli top = player.hold({.up = true}, 600);
    EXPECT_EQ(player.hero().state, Hero::State::Climbing);
    EXPECT_GT(top, ledge_top + one);
    player.hold({}, 200);
    EXPECT_EQ(player.feet().y, top);
    player.hold({.down = true}, 100);
    EXPECT_LT(player.feet().y, top);
    player.hold({.up = true}, 10);
    player.hold({.up = true, .jump = true}, 150);
    EXPECT_EQ(player.hero().state, Hero::State::InAir);
    player.hold({.up = true, .jump = true}, 300);
    EXPECT_EQ(player.hero().state, Hero::State::Climbing) << "it takes hold again once it falls";
}

TEST(Playthrough, ASecondHasRunSpeedStepsAndTheTimeStopsAtTheExit) {
    Player player(flat_room());
    player.hold({.right = true}, 1000);
    EXPECT_EQ(player.feet().x, one + plain_hero().run_speed);
    EXPECT_FALSE(player.has_reached_exit());
    player.hold({.right = true}, 5000);
    EXPECT_TRUE(player.has_reached_exit());
    EXPECT_NEAR(static_cast<double>(player.milliseconds()), 3500, 100);
    EXPECT_EQ(player.trail().front().feet, (Point{one, ledge_top}));
    EXPECT_GT(player.trail().back().feet.x, 19 * one);
}

TEST(Playthrough, EachDeathHasItsCauseAndStartsAgainAtTheEntry) {
    const std::vector<std::pair<Prototype, Hero::Death>> cases{
        {flat_room({{5 * one, ledge_top, one, 500, PlatformKind::Hazard}}), Hero::Death::Hazard},
        {run::two_ledges(0, -4 * one), Hero::Death::LongFall},
        {run::two_ledges(9 * one, 0), Hero::Death::OutOfRoom}};
    for (const auto& [room, cause] : cases) {
        Movement movement = plain_hero();
        movement.fatal_falls = cause == Hero::Death::LongFall;
        Player player(room, movement);
        player.hold_until({.right = true}, [&] { return player.death_count() > 0; });
        EXPECT_EQ(player.last_death(), cause);
        player.hold({}, Playthrough::death_pause_ms);
        EXPECT_EQ(player.feet(), room.entry);
        EXPECT_EQ(player.death_count(), 1);
    }
}

TEST(Playthrough, InARunADeathGoesBackToItsOwnRoomAndOnlyTheLastExitFinishes) {
    const Prototype deadly = flat_room({{5 * one, ledge_top, one, 500, PlatformKind::Hazard}});
    Player player({checked(flat_room(), plain_hero()), checked(deadly, plain_hero(), {20 * one, 0})}, plain_hero());
    player.hold_until({.right = true}, [&] { return player.death_count() > 0; });
    player.hold({}, Playthrough::death_pause_ms);
    EXPECT_EQ(player.room_index(), 1);
    EXPECT_EQ(player.feet(), (Point{21 * one, ledge_top}));
    EXPECT_FALSE(player.has_reached_exit());
    EXPECT_FALSE(player.uncounted_move());
}

TEST(Playthrough, AnExitThatTeleportsTakesTheHeroPastAWall) {
    for (const bool teleports : {false, true}) {
        PlacedRoom walled = checked(flat_room({{19'800, ledge_top, 200, 7 * one}}), plain_hero());
        walled.exit_teleports = teleports;
        Prototype next = flat_room();
        next.entry.x = 0;
        Player player({walled, checked(next, plain_hero(), {20 * one, 0})}, plain_hero());
        player.hold({.right = true}, 20'000);
        EXPECT_EQ(player.has_reached_exit(), teleports);
    }
}

TEST(Playthrough, APickupIsTakenByTouchAndADeathPutsItBack) {
    Prototype room = flat_room({{9 * one, ledge_top, one, 500, PlatformKind::Hazard}});
    room.markers = {{MarkerType::Pickup, "", 3 * one, ledge_top},
                    {MarkerType::Enemy, "", 4 * one, 5 * one},
                    {MarkerType::Pickup, "", 5 * one, 7 * one}};
    Player player(room);
    player.run_to(5 * one);
    EXPECT_EQ(std::pair(player.collected_count(), player.pickup_count()), std::pair(1, 2));
    player.hold({.jump = true}, 1000);
    EXPECT_TRUE(player.has_collected(0, 2));
    player.hold_until({.right = true}, [&] { return player.death_count() > 0; });
    player.hold({}, Playthrough::death_pause_ms);
    EXPECT_EQ(player.collected_count(), 0);
}

TEST(Playthrough, AChangeOfJumpOrPlatformTakesEffectWhereTheHeroIs) {
    Player player(flat_room());
    player.run_to(4 * one);
    const Point before = player.feet();
    Movement higher = plain_hero();
    higher.max_rise = 3 * one;
    player.change({checked(flat_room({{6 * one, ledge_top, one, 5 * one}}), higher)}, higher);
    EXPECT_EQ(player.feet(), before);
    EXPECT_EQ(player.hold({.jump = true}, 1000), ledge_top + 3 * one);
    player.hold({.right = true}, 1000);
    EXPECT_EQ(player.hero().body.end_x(), 6 * one);

    Prototype other = flat_room();
    other.id = "other";
    player.change({checked(other, higher)}, higher);
    EXPECT_EQ(player.feet(), other.entry);
}

TEST(Playthrough, AStartInsideAPlatformOrOutsideTheRoomIsMovedToFreeSpace) {
    Player player(flat_room());
    player.restart(Point{10 * one, one});
    EXPECT_EQ(player.feet(), (Point{10 * one, ledge_top}));
    player.restart(Point{-50 * one, -50 * one});
    EXPECT_EQ(player.hero().body.origin(), (Point{0, ledge_top}));
}

TEST(Playthrough, AStartUnderACeilingOrBesideAWallStaysInThatSpace) {
    const Movement movement = plain_hero();
    const Milli ceiling = ledge_top + movement.body_height + 500;
    Prototype room = flat_room();
    room.platforms.push_back({8 * one, ceiling, 6 * one, room.height - ceiling});
    room.platforms.push_back({14 * one, ledge_top, one, room.height - ledge_top});
    Player player(room);
    player.restart(Point{10 * one, ceiling - 100});
    EXPECT_EQ(player.feet(), (Point{10 * one, ledge_top + 500}));
    player.restart(Point{14 * one - 50, ledge_top + 400});
    EXPECT_EQ(player.feet(), (Point{14 * one - movement.body_width / 2, ledge_top + 400}));
    player.restart(Point{14 * one - 50, ceiling - 100});
    EXPECT_EQ(player.feet(), (Point{14 * one - movement.body_width / 2, ledge_top + 500}));
}

TEST(Playthrough, AJumpThatOnlyTheOverhangMakesIsReportedWithItsGap) {
    const Movement movement = plain_hero();
    for (const Milli gap : {movement.max_gap, movement.max_gap + 300}) {
        Player player(run::two_ledges(gap, 0));
        player.run_to(7 * one + movement.body_width / 2 - 20);
        player.hold({.right = true, .jump = true}, 800);
        ASSERT_TRUE(player.hero().is_supported());
        ASSERT_EQ(player.uncounted_move().has_value(), gap > movement.max_gap);
        if (gap == movement.max_gap) continue;
        EXPECT_EQ(player.uncounted_move()->gap, gap);

        player.restart(Point{15 * one, ledge_top});
        player.hold({.right = true}, 200);
        EXPECT_FALSE(player.uncounted_move()) << "the hero was put there";
    }
}

}  // namespace
}  // namespace stagesmith::play
