// The simulator on its own, and against the checker in both directions.
#include "core/run/hero_rooms.hpp"
#include "platformer/simulator/pilot.hpp"
#include "support.hpp"

#include <stagesmith/io/library_file.hpp>

namespace stagesmith::run {
namespace {

using State = Hero::State;

Simulator simulator_in(const Prototype& room, const Movement& hero, Point feet) {
    Course course;
    course.add(room);
    return {course, hero, feet};
}

/// Holds the input until the hero leaves the air, with its presses in the first step alone. Returns the highest feet.
Milli fly(Simulator& simulator, Input input) {
    Milli highest = 0;
    do {
        simulator.step(input);
        input = {.steer = input.steer};
        highest = std::max(highest, simulator.hero().body.y);
    } while (simulator.hero().state == State::InAir || simulator.hero().state == State::Dashing);
    return highest;
}

TEST(Simulator, TheFullJumpHasTheHerosGapAndRise) {
    Simulator simulator = simulator_in(open_room({whole_floor}), Params().movement(), {2 * one, one});
    EXPECT_EQ(fly(simulator, {.steer = 1, .jump = true}), one + 2100);
    EXPECT_EQ(simulator.hero().feet(), (Point{2 * one + 2750, one}));
}

TEST(Simulator, LettingGoCutsAJumpButNotAThrow) {
    Simulator simulator =
        simulator_in(open_room({whole_floor, spring(10 * one, one, 5 * one)}), Params().movement(), {2 * one, one});
    simulator.step({.jump = true});
    EXPECT_LT(fly(simulator, {.cut_jump = true}), one + 300);

    simulator.place({10'500, 1250});
    Milli highest = 0;
    for (int step = 0; step < 3000; ++step) {
        simulator.step({.cut_jump = true});
        highest = std::max(highest, simulator.hero().body.y);
    }
    EXPECT_EQ(highest, 6250);
}

TEST(Simulator, HeldKeysMakeALedgeAtTheVeryTopOfTheJump) {
    for (const Milli height : {2100, 2101}) {
        Simulator simulator = simulator_in(wall_room(height), Params().movement(), {13 * one, one});
        fly(simulator, {.steer = 1, .jump = true});
        EXPECT_EQ(simulator.hero().body.y, height == 2100 ? 3100 : one);
    }
}

TEST(Simulator, EachDeathHasItsCause) {
    const auto death_after_walking = [](const Prototype& room, Point feet) {
        Simulator simulator = simulator_in(room, Params().movement(), feet);
        for (int step = 0; step < 6000; ++step) simulator.step({.steer = 1});
        return simulator.hero().death;
    };
    EXPECT_EQ(death_after_walking(pit_room(5 * one), {3 * one, one}), Hero::Death::OutOfRoom);
    EXPECT_EQ(
        death_after_walking(open_room({whole_floor, {5 * one, one, one, 10, PlatformKind::Hazard}}), {3 * one, one}),
        Hero::Death::Hazard);
    EXPECT_EQ(death_after_walking(open_room({whole_floor, {0, one, 4 * one, 3300}}), {3 * one, 4300}),
              Hero::Death::LongFall);
    EXPECT_EQ(death_after_walking(open_room({whole_floor, {0, one, 4 * one, 3200}}), {3 * one, 4200}),
              Hero::Death::None);
}

TEST(Simulator, ASeamInAWallIsNoFoothold) {
    const Prototype room = wall_room(2 * one, {{14 * one, 3 * one, 10 * one, 2 * one}});
    Simulator simulator = simulator_in(room, Params().movement(), {13'700, one});
    simulator.step({.jump = true});
    while (simulator.hero().state == State::InAir) simulator.step({.steer = 1, .land_on = 1});
    EXPECT_EQ(simulator.hero().body.y, one);
}

TEST(Simulator, AChangeTakesEffectWhereTheHeroIs) {
    Simulator simulator = simulator_in(open_room({whole_floor}), Params().movement(), {5 * one, one});
    Course raised;
    raised.add(open_room({{0, 0, 24 * one, 2 * one}}));
    Movement stronger = Params().movement();
    stronger.max_rise = 4 * one;
    simulator.change(raised, stronger);
    EXPECT_EQ(simulator.hero().feet(), (Point{5 * one, 2 * one}));
    EXPECT_EQ(fly(simulator, {.jump = true}), 6 * one);
}

std::string case_text(const Prototype& room, const Movement& hero) {
    return text(
               "gap {}, rise {}, drop {}, body {} by {}, air jumps {}, dash {}, wall {}, drops {}, fatal {}, slope "
               "{}\n",
               hero.max_gap, hero.max_rise, hero.max_drop, hero.body_width, hero.body_height, hero.air_jumps,
               hero.dash_distance, static_cast<int>(hero.wall_jump), hero.drop_through ? 1 : 0,
               hero.fatal_falls ? 1 : 0, hero.max_slope) +
           io::library_json({room});
}

/// What is wrong with a room's replay, when its inputs alone are played again.
std::string replay_fault(const Prototype& room, const Movement& hero, const RoomCheck& check) {
    const Result<Replay> replay = replay_route(room, hero, check);
    if (!replay) return replay.error().message;
    const auto is_at = [&](Point feet, Point door) {
        return std::abs(feet.y - door.y) <= hero.support_tolerance + 10 &&
               std::abs(feet.x - door.x) <= hero.support_tolerance + 10;
    };
    Simulator simulator = simulator_in(room, hero, replay->frames.front().feet);
    if (!is_at(simulator.hero().feet(), room.entry)) return "it does not start at the entry";
    for (const Replay::HeldInput& held : replay->inputs) {
        for (int step = 0; step < held.steps; ++step) simulator.step(held.input);
    }
    if (!simulator.hero().is_supported() || !is_at(simulator.hero().feet(), room.exit))
        return "it does not end at the exit";
    return replay->frames.back().feet == simulator.hero().feet() ? "" : "its frames end elsewhere";
}

TEST(Replays, EveryBuiltInRoomHasOne) {
    for (const char* name : {"run", "run/acrobat@2"}) {
        const Preset preset = test::preset(name);
        const Movement hero = from_values<Params>(preset.generator->params, preset.params).movement();
        for (const Prototype& room : *preset.rooms.library)
            EXPECT_EQ(replay_fault(room, hero, check_room(room, hero)), "") << room.id;
    }
}

TEST(Replays, AMoveThatTheCheckerGotWrongFails) {
    const Movement hero = Params().movement();
    const Prototype room = pit_room(2750);
    Movement weaker = hero;
    weaker.max_gap = 2100;
    EXPECT_NE(replay_fault(room, weaker, check_room(room, hero)), "");

    Movement able = hero;
    able.air_jumps = 1;
    EXPECT_NE(replay_fault(wall_room(4 * one), hero, check_room(wall_room(4 * one), able)), "");
}

TEST(Replays, ASteepSlopeCanBeLandedOnLevelWithAHazardsTop) {
    Movement hero = Params().movement();
    hero.max_slope = 70;
    for (Milli height = 1000; height < 1010; ++height) {
        const Prototype room = wall_room(2500, {{13 * one, one, one, 2500, PlatformKind::SlopeUp},
                                                {12'500, one, one, height, PlatformKind::Hazard}});
        const RoomCheck check = check_room(room, hero);
        const auto lands_there = [&](const Move& move) {
            return check.surfaces[move.from].y == one && check.surfaces[move.to].y == one + height;
        };
        const auto move = std::ranges::find_if(check.moves, lands_there);
        ASSERT_NE(move, check.moves.end()) << height;
        Pilot pilot(room, hero, check.surfaces[move->from], 0);
        EXPECT_TRUE(pilot.make(*move, check.surfaces[move->to], find_arcs(room, hero, {&*move, 1}).front())) << height;
        EXPECT_EQ(replay_fault(room, hero, check), "") << height;
    }
}

RC_GTEST_PROP(Replays, EveryYesInARandomRoomHasOne, ()) {
    const Prototype room = any_room_for_heroes(3);
    const Movement hero = any_hero();
    RC_LOG() << case_text(room, hero);
    const RoomCheck check = check_room(room, hero);
    if (check.reachable) RC_ASSERT(replay_fault(room, hero, check) == "");

    // A route takes the most forgiving moves, so some others are made too. The last ones found have several legs.
    for (int left = check.moves.empty() ? 0 : 4; left > 0; --left) {
        const int last = count_of(check.moves) - 1;
        const Move& move = check.moves[any_between(left > 2 ? 0 : std::max(0, last - 5), last)];
        if (check.surfaces[move.to].on_spring || check.surfaces[move.from].progress >= 0) continue;
        RC_LOG() << text("move {} to {}, from platform {}\n", move.from, move.to, check.surfaces[move.from].platform);
        Pilot pilot(room, hero, check.surfaces[move.from], 0);
        RC_ASSERT(pilot.make(move, check.surfaces[move.to], find_arcs(room, hero, {&move, 1}).front()));
    }
}

/// The checker's surface that the hero is on, or -1. Between two holds of a ladder or points of a slope, it is on none.
int surface_under(const Hero& hero, const RoomCheck& check) {
    const auto holds_it = [&](const Surface& surface) {
        return surface.progress < 0 && !surface.on_spring && surface.y == hero.body.y && surface.left <= hero.body.x &&
               hero.body.x <= surface.right && surface.on_ladder == (hero.state == State::Climbing);
    };
    const auto found = std::ranges::find_if(check.surfaces, holds_it);
    return hero.riding >= 0 || found == check.surfaces.end() ? -1 : static_cast<int>(found - check.surfaces.begin());
}

/// Presses keys at random from a place in reach. Returns a surface that it got to and the checker did not, or -1.
int play_at_random(Simulator& simulator, const RoomCheck& check, Rng& rng) {
    const Movement& movement = simulator.movement();
    Hero ground = simulator.hero();
    Input input{.steer = 1};
    for (int turn = 0; turn < 12; ++turn) {
        if (rng.below(3) == 0) input.steer = static_cast<std::int8_t>(rng.between(-1, 1));
        input.climb = static_cast<std::int8_t>(rng.between(-1, 1));
        input.grab = rng.below(4) == 0;
        input.cut_jump = rng.below(8) == 0;
        const int press = rng.below(8);
        input.jump = press < 4;
        input.dash = press == 4;
        input.drop = press == 5;
        for (int steps = rng.between(1, movement.max_gap * 2 / 3); steps > 0; --steps) {
            const bool was_supported = simulator.hero().is_supported();
            simulator.step(input);
            input.jump = input.dash = input.drop = false;
            const Hero& hero = simulator.hero();
            if (hero.state == State::Dead) return -1;
            if (!hero.is_supported()) continue;
            // The body can overhang both ends of a gap, but max_gap is a rule that a single jump is held to.
            const bool may_break_rule = !was_supported && hero.take_offs <= ground.take_offs + 1 &&
                                        std::abs(hero.body.x - ground.body.x) > movement.max_gap - movement.body_width;
            if (may_break_rule && movement.air_jumps == 0 && movement.dash_distance == 0) return -1;
            const int surface =
                was_supported && hero.body.y == ground.body.y && steps > 1 ? -1 : surface_under(hero, check);
            if (surface >= 0 && check.depths[surface] < 0) return surface;
            ground = hero;
        }
    }
    return -1;
}

/// The first surface out of the checker's reach that some lives get to, or -1.
int stray_surface(const Prototype& room, const Movement& hero, const RoomCheck& check, Seed seed, int lives) {
    std::vector<Surface> starts;
    for (std::size_t id = 0; id < check.surfaces.size(); ++id) {
        const Surface& surface = check.surfaces[id];
        if (check.depths[id] >= 0 && surface.progress < 0 && !surface.on_spring) starts.push_back(surface);
    }
    Rng rng(seed);
    Simulator simulator = simulator_in(room, hero, room.entry);
    for (; lives > 0 && !starts.empty(); --lives) {
        const Surface& start = starts[rng.below(count_of(starts))];
        simulator.place({std::clamp(rng.between(start.left - one, start.right + one), start.left, start.right) +
                             hero.body_width / 2,
                         start.y});
        if (const int surface = play_at_random(simulator, check, rng); surface >= 0) return surface;
    }
    return -1;
}

TEST(RandomPlay, FindsWhatACheckerWithoutTheAirJumpMisses) {
    Movement hero = Params().movement();
    const RoomCheck check = check_room(wall_room(3 * one), hero);
    hero.air_jumps = 1;
    EXPECT_GE(stray_surface(wall_room(3 * one), hero, check, 1, 200), 0);
}

TEST(RandomPlay, AndTheCheckerBothJumpFromWhereASlopeMeetsAWall) {
    // The slope is 1.1 high at the wall, and the jump rises 2.1.
    const Platform slope{12'900, one, 3 * one, 3 * one, PlatformKind::SlopeUp};
    const Movement hero = Params().movement();
    for (const Milli height : {3200, 3201}) {
        const Prototype room = wall_room(height, {slope});
        const RoomCheck check = check_room(room, hero);
        EXPECT_EQ(check.reachable, height == 3200);
        EXPECT_EQ(check.reachable ? replay_fault(room, hero, check) : "", "");
        EXPECT_EQ(stray_surface(room, hero, check, 1, 200), -1);
    }
}

TEST(Replays, TheLongestSafeFallCanEndOnASlopesPeak) {
    Movement hero = Params().movement();
    hero.max_drop = 4250;
    const Prototype room = open_room(
        {{3 * one, 7750, 750, 2 * one, PlatformKind::Ladder}, {4500, 4500, 2 * one, one, PlatformKind::SlopeUp}});
    const RoomCheck check = check_room(room, hero);
    int falls = 0;
    for (const Move& move : check.moves) {
        if (check.surfaces[move.from].y - check.surfaces[move.to].y != hero.max_drop) continue;
        ++falls;
        Pilot pilot(room, hero, check.surfaces[move.from], 0);
        EXPECT_TRUE(pilot.make(move, check.surfaces[move.to], find_arcs(room, hero, {&move, 1}).front()));
    }
    EXPECT_GT(falls, 0);
}

TEST(Replays, AJumpFromTheFootOfASteepSlopeLosesNoTime) {
    // The full jump carries 2.75 / 2 * (1 + sqrt(0.1 / 2.1)) = 1.675 at a height of 2.
    Movement hero = Params().movement();
    hero.max_slope = 10;
    for (const Milli width : {1670, 1680}) {
        const Prototype room = wall_room(2 * one, {{14 * one - width, one, width, 2 * one, PlatformKind::SlopeUp}});
        const RoomCheck check = check_room(room, hero);
        EXPECT_EQ(check.reachable, width == 1670);
        EXPECT_EQ(check.reachable ? replay_fault(room, hero, check) : "", "");
    }
}

RC_GTEST_PROP(RandomPlay, NeverReachesWhatTheCheckerCallsUnreachable, ()) {
    // The checker does not count on every jump between two moving platforms, nor on a platform that it warns of.
    const Prototype room = any_room_for_heroes(1);
    const Movement hero = any_hero();
    RC_LOG() << case_text(room, hero);
    const RoomCheck check = check_room(room, hero);
    RC_PRE(std::ranges::count(check.problems, "platform-blocked", &Problem::rule) == 0);
    if (std::ranges::count(check.depths, -1) > 0)
        RC_ASSERT(stray_surface(room, hero, check, any_between(0, 1'000'000), 25) == -1);
}

}  // namespace
}  // namespace stagesmith::run
