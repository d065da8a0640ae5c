#include "properties.hpp"
#include "support.hpp"

#include <stagesmith/rings.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace stagesmith::rings {
namespace {

Params preset_params(std::string_view name) {
    return from_values<Params>(version_2().params, test::preset(name).params);
}

/// The least distance from a chain of Béziers to a point.
double distance_to_lane(std::span<const Point> chain, Point point) {
    double least = 1e18;
    for (std::size_t first = 0; first + 3 < chain.size(); first += 3) {
        for (int step = 0; step <= 100; ++step) {
            const double t = step / 100.0;
            const std::array weights{(1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t),
                                     t * t * t};
            double x = -point.x;
            double y = -point.y;
            for (std::size_t i = 0; i < weights.size(); ++i) {
                x += weights[i] * chain[first + i].x;
                y += weights[i] * chain[first + i].y;
            }
            least = std::min(least, x * x + y * y);
        }
    }
    return std::sqrt(least);
}

RC_GTEST_PROP(Lanes, LeaveEveryPortalAndKeepTheirClearance, ()) {
    Params params = preset_params("rings/tower_defence@2");
    params.path_clearance = test::any_between(0, 14) * one;
    params.cluster_chance = test::any_between(0, 1) * 100;
    params.angle_jitter = test::any_between(0, 350);
    const Generated<Layout> made = generate(params, static_cast<Seed>(test::any_between(0, 1 << 30)));
    if (!made.report.passed()) {
        RC_ASSERT(made.report.first_error()->rule == "lane-blocked");
        RC_DISCARD("no lane fits");
    }
    auto lane = made.content.paths.begin();
    for (const Element& portal : made.content.elements) {
        if (portal.type < 0 || params.types[portal.type].name != "portal") continue;
        RC_ASSERT(lane != made.content.paths.end());
        RC_ASSERT(lane->front() == portal.position);
        RC_ASSERT(lane->back() == Point{});
        for (const Element& other : made.content.elements) {
            if (&other != &portal && other.type >= 0)
                RC_ASSERT(distance_to_lane(*lane, other.position) >= other.size / 2.0 + params.path_clearance);
        }
        ++lane;
    }
    RC_ASSERT(lane == made.content.paths.end());
}

TEST(Lanes, OneThatCannotFitNamesItsCause) {
    Params params = preset_params("rings/tower_defence@2");
    params.path_clearance = 80 * one;
    EXPECT_THAT(generate(params, 1).report.first_error()->params, testing::Contains("path_clearance"));
    params.path_start_type = "gate";
    EXPECT_EQ(generate(params, 1).report.first_error()->rule, "lane-start");
}

TEST(SkillTrees, HaveNamesOnceCrossLinksOnARingAndEvenKeystones) {
    const Params params = preset_params("rings/skill_tree@2");
    std::size_t cross_links = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        const Layout layout = generate(params, seed).content;
        std::set<std::string> names;
        std::vector<Angle> keystones;
        for (std::size_t id = 1; id < layout.elements.size(); ++id) {
            const std::string& type = params.types[layout.elements[id].type].name;
            if (type == "keystone") keystones.push_back(layout.elements[id].angle);
            EXPECT_TRUE(type != "keystone" || !layout.names[id].empty());
            if (layout.names[id].empty()) continue;
            EXPECT_TRUE(names.insert(layout.names[id]).second);
            EXPECT_EQ(std::ranges::find(params.names, layout.names[id], &Name::name)->type, type);
        }
        ASSERT_EQ(keystones.size(), 3U);
        for (int i = 0; i < 3; ++i)
            EXPECT_GT(std::abs(turn_between(keystones[i], keystones[(i + 1) % 3])), 80 * one) << seed;
        for (const auto [a, b] : layout.cross_links) EXPECT_EQ(layout.elements[a].ring, layout.elements[b].ring);
        cross_links += layout.cross_links.size();
    }
    EXPECT_GT(cross_links, 500U);
}

TEST(Angles, AngleOfUndoesPolar) {
    for (Angle angle = 0; angle < full_turn; angle += 1499)
        EXPECT_LE(std::abs(turn_between(angle_of(polar(1000 * one, angle)), angle)), 1) << angle;
}

}  // namespace
}  // namespace stagesmith::rings
