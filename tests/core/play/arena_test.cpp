#include "properties.hpp"
#include "support.hpp"

#include <stagesmith/play/arena_walker.hpp>
#include <stagesmith/rings.hpp>

namespace stagesmith::play {
namespace {

constexpr Rect arena_limits{-200 * one, -100 * one, 400 * one, 200 * one};

/// The player is 10 across, and the one other symbol 20.
ArenaWalker arena_with(Role role, Point centre) {
    const auto symbol = [](const char* name, Point at, Milli radius, std::int32_t index) {
        return shapes::Shape{name, "", Rect::between(at, at).grown(radius), {}, shapes::Shape::Form::Symbol, index};
    };
    shapes::Page page;
    page.layers = {{"elements", {symbol("Spawn", {}, 5 * one, 0), symbol("Thing", centre, 10 * one, 1)}}};
    return {{shapes::View::SeenFrom::Above, {page}, {Role::Player, role}}, arena_limits};
}

void hold_for(ArenaWalker& walker, Buttons held, std::int32_t milliseconds) {
    for (; milliseconds > 0; milliseconds -= 20) walker.advance(held, 20);
}

TEST(ArenaWalk, ThePlayerHasTheSpawnsSizeAndOneSpeedInEveryDirection) {
    ArenaWalker walker = arena_with(Role::Prop, {-150 * one, 0});
    EXPECT_EQ(walker.radius(), 5 * one);
    hold_for(walker, {.right = true}, 500);
    EXPECT_EQ(walker.centre(), (Point{50 * one, 0}));
    walker.place({});
    hold_for(walker, {.right = true, .up = true}, 500);
    EXPECT_NEAR(static_cast<double>(square_root(distance_squared(walker.centre(), {}))), 50 * one, 100);
    EXPECT_LT(walker.centre().y, 0);
}

TEST(ArenaWalk, TheWholeBodyStaysInsideTheLimits) {
    ArenaWalker walker = arena_with(Role::Prop, {-150 * one, 0});
    hold_for(walker, {.right = true, .down = true}, 5000);
    EXPECT_EQ(walker.centre(), (Point{195 * one, 95 * one}));
}

TEST(ArenaWalk, ASolidElementStopsThePlayerOrTurnsThemAsideAndATrapDoesNot) {
    ArenaWalker stopped = arena_with(Role::Enemy, {50 * one, 0});
    stopped.advance({.right = true}, 1000);
    EXPECT_EQ(stopped.centre(), (Point{35 * one, 0}));
    ASSERT_TRUE(stopped.touched());
    EXPECT_EQ(stopped.touched()->name, "Thing");

    ArenaWalker turned = arena_with(Role::Enemy, {50 * one, 5 * one});
    hold_for(turned, {.right = true}, 1500);
    EXPECT_GT(turned.centre().x, 100 * one);
    EXPECT_LT(turned.centre().y, -9 * one);

    ArenaWalker over = arena_with(Role::Trap, {50 * one, 0});
    hold_for(over, {.right = true}, 1000);
    EXPECT_EQ(over.centre(), (Point{100 * one, 0}));
    EXPECT_FALSE(over.touched());
}

TEST(ArenaWalk, APlaceInsideAnElementGivesOneBesideIt) {
    ArenaWalker walker = arena_with(Role::Boss, {50 * one, 0});
    walker.place({50 * one, 0});
    EXPECT_NEAR(static_cast<double>(square_root(distance_squared(walker.centre(), {50 * one, 0}))), 16 * one, one + 10);
}

RC_GTEST_PROP(ArenaWalk, RandomWalkingNeverEntersASolidElement, ()) {
    static const std::unique_ptr<Level> level = generate(test::preset("rings/arena@2"));
    const shapes::View view = *level->shape_view();
    const rings::Layout& layout = *level->content<rings::Layout>();
    const std::vector<shapes::Shape>& symbols = view.pages.front().layers.back().shapes;
    ArenaWalker walker(view, view.pages.front().bounds);
    for (int turn = 0; turn < 12; ++turn) {
        const int bits = test::any_between(0, 15);
        hold_for(walker, {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0}, 400);
        for (std::size_t id = 1; id < layout.elements.size(); ++id) {
            const rings::Element& element = layout.elements[id];
            if (view.symbols[symbols[id].symbol] == Role::Trap) continue;
            RC_ASSERT(distance_squared(element.position, walker.centre()) >=
                      squared(walker.radius() + element.size / 2 - 3));
        }
    }
}

}  // namespace
}  // namespace stagesmith::play
