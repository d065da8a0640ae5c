#include "core/flow/test_flows.hpp"

#include <stagesmith/trace/trace.hpp>

#include <gmock/gmock.h>

namespace stagesmith::flow {
namespace {

using testing::HasSubstr;

/// The first error, which must be the same rule on every seed.
Problem failure_of(const Params& params, const TemplateLibrary& templates = plain_templates()) {
    Problem first;
    for (Seed seed = 0; seed < 20; ++seed) {
        const Report report = made(params, seed, templates).report;
        if (!report.first_error()) return {.rule = text("seed {} passed", seed)};
        if (seed == 0) first = *report.first_error();
        EXPECT_EQ(report.first_error()->rule, first.rule);
    }
    EXPECT_NE(first.remedy, "");
    return first;
}

TEST(FlowFailures, AOneWayDoorBeforeAKeyIsBlamedAndNotTheLock) {
    const Problem problem = failure_of(drawn("A-B B>C C-D D+red B-Z/red"));
    EXPECT_THAT(problem.message, HasSubstr("the one-way door from 'B' to 'C' to fetch the key in 'D'"));
    EXPECT_EQ(problem.subject, subject(SubjectKind::Link, 1));
}

TEST(FlowFailures, OfTwoShutLocksTheOneThatHoldsItsOwnKeyIsBlamed) {
    EXPECT_THAT(failure_of(drawn("A-Z/gold A-B/red B+red B-C C+gold")).message, HasSubstr("needs the key 'red'"));
}

RoomTemplate closet(std::vector<TemplateDoor> doors) {
    return {.id = "closet",
            .rotate = true,
            .cells = {"#####", "#...#", "#...#", "#...#", "#####"},
            .doors = std::move(doors)};
}

TEST(FlowFailures, EachFaultOfAGraphHasItsRule) {
    for (const auto& [graph, rule] : {std::pair{"A-B A-C A-D A-E B-C B-D B-E C-D C-E D-E", "not-planar"},
                                      {"A-D A-E A-F B-D B-E B-F C-D C-E C-F", "not-planar"},
                                      {"A-B/red B+red", "key-after-lock"},
                                      {"A-B/red A-C/blue B+blue C+red", "key-after-lock"},
                                      {"A-B/red", "missing-key"},
                                      {"A-Z A>B", "stranded"},
                                      {"A-B B+red A>C C-Z/red", "stranded"},
                                      {"A~B B+red A-Z/red", "secret-key"},
                                      {"A-B C-D", "unreachable"},
                                      {"A-B C>A", "unreachable"},
                                      {"A-B B-A", "double-link"},
                                      {"B-C", "start"}})
        EXPECT_EQ(failure_of(drawn(graph)).rule, rule) << graph;
}

TEST(FlowFailures, ADesignerMayAllowASecretKey) {
    Params params = drawn("A~B B+red A-Z/red");
    params.secret_keys = true;
    EXPECT_TRUE(made(params).report.passed());
}

TEST(FlowFailures, AFaultThatFewSeedsWouldDrawFailsThemAll) {
    Params rare_lack = drawn("A-B B+red A-Z/red A-C C-B/red");
    rare_lack.links[0].chance = 999;
    EXPECT_EQ(failure_of(rare_lack).rule, "key-after-lock");
    Params rare_link = drawn("A-B A-C A-D A-E B-C B-D B-E C-D C-E D-E");
    rare_link.links.back().chance = 1;
    EXPECT_EQ(failure_of(rare_link).rule, "not-planar");
    Params optional_key = drawn("A-B B+red A-Z/red");
    optional_key.nodes[1].count_min = 0;
    optional_key.nodes[1].count_max = 50;
    EXPECT_THAT(failure_of(optional_key).message, HasSubstr("red"));
}

TEST(FlowFailures, TemplatesThatCannotServeANodeNameIt) {
    Params params = drawn("A-B B-C B-D");
    params.nodes[1].tags = "closet";
    TemplateLibrary templates = plain_templates();
    EXPECT_EQ(failure_of(params, templates).rule, "no-template");

    templates.push_back(closet({{2, 0}, {2, 4}}));
    const Problem doors = failure_of(params, templates);
    EXPECT_EQ(doors.subject, subject(SubjectKind::Node, 1));
    EXPECT_THAT(doors.message, HasSubstr("3"));

    templates.back() = closet({{2, 0, 1, 1, 1, "pipe"}, {2, 4, 1, 1, 1, "pipe"}, {0, 2, 1, 1, 1, "pipe"}});
    EXPECT_EQ(failure_of(params, templates).rule, "sockets");
}

TEST(FlowFailures, ALimitOnUsesIsNeverRelaxed) {
    Params params = drawn("A-B");
    params.nodes[1] = {.name = "B", .tags = "closet", .count_min = 1, .count_max = 3};
    TemplateLibrary templates = plain_templates();
    templates.push_back(closet({{2, 0}, {2, 4}}));
    templates.back().max_uses = 2;
    EXPECT_EQ(failure_of(params, templates).rule, "repeats");
}

TEST(FlowFailures, ASearchThatRunsOutNamesARoomAndShowsHowFarItGot) {
    // Rooms that cannot turn, with doors on two opposite sides, cannot close a cycle by straight corridors.
    Params params = drawn("A-B B-C C-D D-A");
    params.corridor_bends = false;
    RoomTemplate straight = closet({{2, 0}, {2, 4}});
    straight.tags = {"normal", "start"};
    straight.rotate = false;
    Trace trace;
    Context context{.trace = &trace};
    const Generated<Flow> stuck = generate(params, std::make_shared<const TemplateLibrary>(1, straight), 1, context);
    ASSERT_THAT(test::rules_of(stuck.report.problems), testing::ElementsAre("no-layout"));
    EXPECT_THAT(stuck.report.problems[0].message, HasSubstr("cycle"));
    EXPECT_EQ(stuck.report.problems[0].subject.kind, static_cast<int>(SubjectKind::Node));
    EXPECT_GE(std::ranges::count_if(stuck.content.rooms, [](const Room& room) { return !room.area.empty(); }), 2);
    EXPECT_LT(trace.step_count(), 5000);

    int asked = 0;
    Context impatient{.cancelled = [&] { return ++asked > 10; }};
    EXPECT_TRUE(
        generate(params, std::make_shared<const TemplateLibrary>(1, straight), 1, impatient).report.cancelled());
    EXPECT_LT(asked, 20);
}

TEST(FlowTemplates, EveryBuiltInOneCanBeUsed) {
    ASSERT_GE(built_in_templates()->size(), 40U);
    for (const std::vector<Problem>& faults : check_library(*built_in_templates()))
        EXPECT_TRUE(faults.empty()) << faults.front().message;
}

TEST(FlowTemplates, AChestThatCannotBeReachedIsAWarningOfTheLevel) {
    TemplateLibrary templates = plain_templates();
    templates.push_back({.id = "moat",
                         .rotate = true,
                         .cells = {"#####", "#...#", "#...#", "#~~~#", "#...#", "#####"},
                         .doors = {{2, 0}},
                         .entities = {{.type = grid::EntityType::Chest, .x = 1, .y = 4}}});
    Params params = drawn("A-B");
    params.nodes[1].tags = "moat";
    const Report report = made(params, 1, templates).report;
    ASSERT_TRUE(report.passed() && report.problems.size() == 1);
    EXPECT_THAT(report.problems[0].message, HasSubstr("a chest at 1, 4"));
    EXPECT_EQ(template_notes(templates.back(), 1).size(), 2U);
}

TEST(FlowTemplates, AFaultyDrawingSaysWhatIsWrong) {
    const auto fault_of = [](const std::function<void(RoomTemplate&)>& spoil) {
        RoomTemplate room = closet({{2, 0}});
        spoil(room);
        const std::vector<Problem> faults = check_template(room, 0);
        return faults.empty() ? "none" : faults.front().message;
    };
    EXPECT_EQ(fault_of([](RoomTemplate&) {}), "none");
    EXPECT_THAT(fault_of([](RoomTemplate& room) { room.cells[2] = "....#"; }), HasSubstr("wall"));
    EXPECT_THAT(fault_of([](RoomTemplate& room) { room.cells[1] = "#~~~#"; }), HasSubstr("a pit"));
    EXPECT_THAT(fault_of([](RoomTemplate& room) { room.doors = {{0, 0}}; }), HasSubstr("door"));
    EXPECT_THAT(fault_of([](RoomTemplate& room) { room.entities = {{.x = 0, .y = 1}}; }), HasSubstr("0, 1"));
}

}  // namespace
}  // namespace stagesmith::flow
