#include "generators/rings/stages.hpp"
#include "properties.hpp"
#include "support.hpp"

#include <stagesmith/view/scene.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

namespace stagesmith::rings {
namespace {

using test::any_between;
using test::rules_of;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Params params_with(std::string_view settings) {
    return from_values<Params>(generator().params, test::preset("rings", settings).params);
}

TEST(Angles, PolarAgreesWithTheMathsLibrary) {
    for (Angle angle = -full_turn; angle < full_turn; angle += 137) {
        const double radians = angle * std::numbers::pi / (180 * one);
        const Point point = polar(10'000 * one, angle);
        ASSERT_NEAR(point.x, 1e7 * std::cos(radians), 0.6) << angle;
        ASSERT_NEAR(point.y, 1e7 * std::sin(radians), 0.6) << angle;
    }
}

Params any_params() {
    Params params;
    params.ring_count = any_between(1, 9);
    params.radius_min = any_between(45 * one, 150 * one);
    params.radius_max = params.radius_min + any_between(60 * one, 400 * one);
    params.radius_jitter = any_between(0, one);
    params.elements_min = any_between(2, 8);
    params.elements_max = params.elements_min + any_between(0, 14);
    params.grow_counts = any_between(0, 1) == 1;
    params.angle_jitter = any_between(0, one);
    params.min_distance = any_between(0, 45 * one);
    params.min_angle = any_between(0, 30 * one);
    params.spawn_safe_radius = any_between(0, params.radius_min + 30 * one);
    params.cluster_chance = any_between(0, 2) * 400;
    params.path_count = any_between(0, 3);
    params.links = true;
    return params;
}

RC_GTEST_PROP(RingRules, EveryPairKeepsItsDistance, ()) {
    const Params params = any_params();
    const Generated<Layout> made = generate(params, any_between(0, 1 << 30));
    const std::string why_none = made.report.passed() ? "" : made.report.first_error()->rule;
    RC_PRE(why_none != "ring-overfull" && why_none != "band-unmet");
    RC_ASSERT(made.report.passed());

    const std::vector<Element>& elements = made.content.elements;
    double closest = 1e18;
    for (std::size_t a = 0; a < elements.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double apart = std::hypot(elements[a].position.x - elements[b].position.x,
                                            elements[a].position.y - elements[b].position.y);
            closest = std::min(closest, apart);
            RC_ASSERT(apart >= std::max<double>(params.min_distance, (elements[a].size + elements[b].size) / 2.0));
            if (elements[a].ring != elements[b].ring || elements[a].parent >= 0 || elements[b].parent >= 0) continue;
            const int turn = std::abs(elements[a].angle - elements[b].angle);
            RC_ASSERT(std::min(turn, full_turn - turn) >= params.min_angle);
        }
    }
    RC_ASSERT(made.report.metrics[1] == static_cast<std::int64_t>(closest));
    RC_ASSERT(
        std::count_if(elements.begin(), elements.end(), [](const Element& element) { return element.type == 2; }) == 1);
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        const double step = 1.0 * (params.radius_max - params.radius_min) / std::max(1, params.ring_count - 1);
        RC_ASSERT(std::abs(made.content.radii[ring] - params.radius_min - ring * step) <=
                  step * params.radius_jitter / one + 2);
    }
    RC_ASSERT(made.content.links.size() == elements.size() - 1);
    for (const auto [from, to] : made.content.links) {
        RC_ASSERT(elements[from].ring == elements[to].ring - (elements[to].parent < 0 ? 1 : 0));
        RC_ASSERT(elements[from].unlock_level + 1 == elements[to].unlock_level);
    }
}

TEST(Rings, SixTightRingsSucceedOnEverySeed) {
    const Recipe recipe = stagesmith::prepare(
        test::preset("rings", "ring_count=6 radius_min=54 radius_max=151.2 spawn_safe_radius=40"), {});
    Context context;
    for (Seed seed = 0; seed < 10'000; ++seed) ASSERT_TRUE(recipe(seed, context)->report().passed()) << seed;
}

TEST(Rings, WhatPlainlyFitsIsNotRefusedOnSomeSeeds) {
    for (const char* settings :
         {"ring_count=1 elements_min=20 elements_max=20", "spawn_safe_radius=395", "elements_min=1 elements_max=3"}) {
        const Params params = params_with(settings);
        for (Seed seed = 0; seed < 200; ++seed)
            ASSERT_TRUE(generate(params, seed).report.passed()) << settings << ", seed " << seed;
    }
}

TEST(Rings, AnOverfullRingSaysHowManyItHolds) {
    EXPECT_THAT(generate(params_with("radius_min=54 elements_min=12"), 1).report.first_error()->message,
                HasSubstr("Ring 0, at radius 54, holds 11 elements"));
    EXPECT_THAT(generate(params_with("ring_count=12 radius_min=60 radius_max=80 elements_min=10"), 1)
                    .report.first_error()
                    ->message,
                HasSubstr("beside what is inside it"));
}

TEST(Rings, WithoutJitterOddRingsTurnByHalfAStep) {
    const Layout layout = generate(params_with("angle_jitter=0 elements_min=8 elements_max=8"), 1).content;
    for (std::int32_t i = 0; i < 48; ++i) EXPECT_EQ(layout.elements[i + 1].angle, i % 8 * 45'000 + i / 8 % 2 * 22'500);
}

TEST(Rings, JitterIsAdvisedAgainstAndThenWarnedOf) {
    EXPECT_THAT(check_params(params_with("angle_jitter=0.35")), ElementsAre());
    EXPECT_EQ(check_params(params_with("angle_jitter=0.5")).at(0).severity, Severity::Advice);
    EXPECT_EQ(check_params(params_with("angle_jitter=0.501")).at(0).severity, Severity::Warning);
}

TEST(Rings, AViewportWarnsAndFitsButNeverChangesTheLayout) {
    const Preset framed = test::preset("rings", "viewport=360x800");
    EXPECT_THAT(rules_of(stagesmith::generate(framed)->report().problems), Contains("outside-viewport"));
    EXPECT_EQ(stagesmith::generate(framed)->report().hash, stagesmith::generate(test::preset("rings"))->report().hash);
    const auto fitted = from_values<Params>(generator().params, *generator().actions.at(0).apply(framed.params));
    EXPECT_EQ(std::pair(fitted.radius_min, fitted.radius_max), std::pair(54'000, 151'200));
}

TEST(Rings, PathsAreSmoothAtEveryElement) {
    const Layout layout = generate(params_with("path_count=3"), 5).content;
    ASSERT_EQ(layout.paths.size(), 3U);
    for (const std::vector<Point>& path : layout.paths) {
        ASSERT_EQ(path.size(), 19U);
        EXPECT_EQ(path.back(), Point{});
        for (std::size_t stop = 3; stop + 1 < path.size(); stop += 3)
            EXPECT_EQ(path[stop] - path[stop - 1], path[stop + 1] - path[stop]);
    }
}

TEST(Rings, TheRevealStartsClearAndEndsWithEveryRingOpaque) {
    Trace trace;
    Context context{.trace = &trace};
    ASSERT_TRUE(stagesmith::generate(test::preset("rings/skill_tree"), context)->report().passed());
    std::int32_t latest = 0;
    for (const Mark& mark : trace.marks()) {
        EXPECT_EQ(view::opacity_at(mark, trace.reveal(), 0), 0);
        EXPECT_EQ(view::opacity_at(mark, trace.reveal(), 800), 1);
        latest = std::max(latest, mark.delay_ms);
    }
    EXPECT_EQ(latest, 600);
}

TEST(Rings, TooManyComparisonsEndTheJobWithARemedy) {
    const Params params;
    Context context;
    Generated<Layout> made;
    SpatialHash hash;
    Job job(generator(), 1, params.rerolls, context, made.report);
    SpacingChecker spacing{
        .job = job, .params = params, .layout = made.content, .hash = hash, .comparisons = 1'900'000'000};
    EXPECT_FALSE(spacing.must_stop());
    spacing.comparisons = 2'100'000'000;
    EXPECT_TRUE(spacing.must_stop());
    EXPECT_THAT(rules_of(made.report.problems), ElementsAre("too-crowded"));
}

TEST(RingRules, CatchesEachKindOfDamage) {
    const auto after = [](const std::function<void(Layout&)>& damage) {
        Layout layout = generate({}, 2).content;
        damage(layout);
        SpatialHash hash;
        Milli closest = 0;
        return rules_of(broken_rules(layout, {}, hash, closest));
    };
    EXPECT_THAT(after([](Layout&) {}), ElementsAre());
    EXPECT_THAT(
        after([](Layout& layout) { layout.elements.back().position = layout.elements[1].position + Point{29'999, 0}; }),
        Contains("spacing"));
    EXPECT_THAT(after([](Layout& layout) { layout.elements[2].angle = layout.elements[1].angle; }),
                Contains("ring-angle"));
    EXPECT_THAT(after([](Layout& layout) { layout.elements.resize(3); }), Contains("ring-count"));
    EXPECT_THAT(after([](Layout& layout) { layout.radii[1] = layout.radii[0]; }), Contains("ring-order"));
    EXPECT_THAT(after([](Layout& layout) { layout.elements[1] = {.ring = 0, .position = {45'000, 0}, .type = 0}; }),
                Contains("safe-radius"));
}

}  // namespace
}  // namespace stagesmith::rings
