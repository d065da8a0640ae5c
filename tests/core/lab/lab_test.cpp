#include "support.hpp"

#include <stagesmith/lab/compare.hpp>
#include <stagesmith/lab/reports.hpp>
#include <stagesmith/lab/suggest.hpp>

#include <gmock/gmock.h>

#include <numeric>

namespace stagesmith::lab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::chrono::minutes ample_time{10};

Preset requiring(Preset preset, std::string_view conditions) {
    preset.requirements = *parse_conditions(conditions, *preset.generator);
    return preset;
}

TEST(Conditions, ReadEveryOperatorAndListWhatIsValid) {
    const Generator& generator = *test::preset("dungeon").generator;
    const std::vector<std::int64_t> metrics(generator.metrics.size(), 5 * one);
    for (const char* typed : {"room_count<=5", " Room_Count >= 5.0", "room_count==5", "room_count!=4",
                              "room_count<5.001", "room_count>4", "room_count ≥ 5"}) {
        EXPECT_TRUE(parse_condition(typed, generator)->holds(metrics)) << typed;
    }
    for (const char* typed : {"room_count<5", "room_count>5", "room_count!=5"})
        EXPECT_FALSE(parse_condition(typed, generator)->holds(metrics)) << typed;
    for (const char* typed : {"rooms>=5", "room_count", "room_count=>5", "room_count>=", ""}) {
        EXPECT_THAT(test::error_of(parse_condition(typed, generator)), HasSubstr("room_count, loop_count")) << typed;
    }
}

TEST(Requirements, JudgeALevelWithoutChangingItAndAreSaved) {
    Preset strict = requiring(test::preset("dungeon"), "room_count>100");
    strict.favourites = {{7, "00000000000000ff", "the 龙 one"}};
    EXPECT_THAT(test::rules_of(generate(strict)->report().problems), testing::Contains("room_count>100"));
    EXPECT_EQ(generate(strict)->report().hash, generate(test::preset("dungeon"))->report().hash);
    EXPECT_TRUE(io::read_source(io::preset_json(strict))->preset == strict);
}

TEST(Check, AgreesWithSingleSeedsForAnyNumberOfJobs) {
    Preset preset = requiring(test::preset("dungeon"), "boss_distance>=5");
    constexpr Seed first = 4'294'967'000;  // The batch wraps round to seed 0.
    std::vector<Seed> failing;
    std::vector<std::int64_t> rooms;
    for (Seed i = 0; i < 601; ++i) {
        preset.seed = first + i;
        const std::unique_ptr<Level> level = generate(preset);
        if (!level->report().passed()) failing.push_back(preset.seed);
        rooms.push_back(level->report().metrics[0]);
    }
    std::sort(rooms.begin(), rooms.end());
    std::set<std::string> reports;
    for (const std::int32_t jobs : {1, 2, 7}) {
        Summary summary = check(preset, {first, 601, jobs});
        EXPECT_EQ(summary.failed, count_of(failing));
        EXPECT_EQ(summary.failures.at(0).seeds, std::vector(failing.begin(), failing.begin() + 10));
        EXPECT_EQ(summary.metrics[0].median(), rooms[300]);
        EXPECT_EQ(summary.distinct_levels, 601);
        summary.times.clear();
        reports.insert(summary_json(preset, summary, {}));
    }
    EXPECT_EQ(reports.size(), 1U);
}

TEST(Check, BoundsTheFailureRateAsClopperAndPearsonDo) {
    const auto bound = [](std::int32_t failed, std::int32_t seeds) {
        Summary summary;
        summary.seeds = seeds;
        summary.failed = failed;
        return summary.failure_bound();
    };
    EXPECT_EQ(bound(0, 30), 9504);    // 1 - 0.05^(1/30)
    EXPECT_EQ(bound(9, 10), 99'489);  // 0.95^(1/10)
    EXPECT_EQ(bound(1, 10), 39'417);
    EXPECT_EQ(bound(10, 10), 100'000);
}

TEST(Check, CountsARunsPrototypesAndPressure) {
    const Summary summary = check(test::preset("run", "elite_density=0 room_count_min=8 room_count_max=8"), {0, 50});
    EXPECT_EQ(std::accumulate(summary.uses.begin(), summary.uses.end(), std::int64_t{0}), 50 * 3 * 8);
    EXPECT_EQ(summary.uses[6] + summary.uses[7], 0) << "the wasteland's two elites";
    EXPECT_EQ(summary.curve.rbegin()->second.count, 50);
}

TEST(Check, StopsWhenCancelledAndNoticesChangedFavourites) {
    Preset preset = test::preset("dungeon");
    std::atomic<int> seen = 0;
    EXPECT_LT(check(preset, {0, most_seeds, 2, [&] { return seen > 100; }}, [&](const Sample&) { ++seen; }).seeds,
              most_seeds);
    preset.favourites = {{1, hash_text(generate(preset)->report().hash), ""}, {2, hash_text(1), ""}};
    EXPECT_THAT(changed_favourites(preset), ElementsAre(preset.favourites[1]));
}

TEST(Compare, FindsNewFailuresAndTheStepWhereTwoLevelsPart) {
    const Preset rich = requiring(test::preset("dungeon", "chest_chance=1"), "chest_count>=1");
    const Preset poor = requiring(test::preset("dungeon", "chest_chance=0"), "chest_count>=1");
    const Comparison result = *compare(rich, poor, {5, 3});
    EXPECT_EQ(result.changed, 3);
    EXPECT_THAT(result.newly_failing, ElementsAre(5, 6, 7));
    EXPECT_EQ(differences(rich, poor).at(0).key, "chest_chance");
    EXPECT_FALSE(compare(rich, test::preset("rings"), {}));

    std::array<Trace, 2> traces;
    for (std::size_t side = 0; side < traces.size(); ++side) {
        Context context{.trace = &traces[side]};
        generate(side == 0 ? rich : poor, context);
    }
    EXPECT_THAT(traces[0].caption(find_divergence(traces[0], traces[1])->step), HasSubstr("a chest"));
}

TEST(Suggest, GivesChangesThatPassTheSmallestFirst) {
    Preset preset = test::preset("rings", "ring_count=3 radius_min=54 radius_max=300 radius_jitter=0 elements_min=12");
    const Advice advice = suggest(preset, {0, 100}, ample_time);
    ASSERT_GE(advice.suggestions.size(), 3U);
    // Twelve elements 30 apart need a radius of 15 / sin 15°, which is 57.96.
    EXPECT_THAT(advice.suggestions,
                testing::Contains(testing::Field(&Suggestion::sentence, "Radius min 58 passes 100 of 100 seeds.")));
    for (const Suggestion& suggestion : advice.suggestions) {
        preset.params = suggestion.params;
        EXPECT_EQ(check(preset, {0, 100}).failed, 0) << suggestion.sentence;
        EXPECT_LE(advice.suggestions[0].size, suggestion.size);
    }
}

TEST(Suggest, SaysWhyItHasNothing) {
    EXPECT_THAT(suggest(test::preset("dungeon"), {0, 20}, ample_time).why_none(), HasSubstr("Every seed passes"));
    const Preset hopeless = requiring(test::preset("dungeon"), "trap_count<0");
    EXPECT_THAT(suggest(hopeless, {0, 20}, ample_time).why_none(), HasSubstr("No change to trap_chance"));
    EXPECT_TRUE(suggest(hopeless, {0, 20}, std::chrono::milliseconds(-1)).out_of_time);
}

}  // namespace
}  // namespace stagesmith::lab
