#include "support.hpp"

#include <stagesmith/lab/influence.hpp>
#include <stagesmith/lab/suggest.hpp>
#include <stagesmith/lab/summary.hpp>
#include <stagesmith/lab/tunable.hpp>
#include <stagesmith/lab/tune.hpp>

#include <gmock/gmock.h>

namespace stagesmith::lab {
namespace {

/// The search then ends by itself, so its result does not depend on the machine's speed.
constexpr std::chrono::hours no_hurry{1};

std::vector<int> positions_of(const Preset& preset, std::string_view keys) {
    std::vector<int> positions;
    for (const std::string& key : split(keys, ' ')) positions.push_back(find_key(preset.generator->params, key));
    return positions;
}

TuneRequest request_for(const Preset& preset, std::string_view targets, std::string_view varied) {
    return {*parse_conditions(targets, *preset.generator), positions_of(preset, varied), no_hurry};
}

constexpr const char* enemy_sliders = "enemy_chance enemy_count_min enemy_count_max";

TEST(Tune, ReportsOnSeedsThatItDidNotSearchAndLeavesWhatDoesNotHelp) {
    const Preset crypt = test::preset("dungeon/crypt");
    TuneRequest request = request_for(crypt, "8<=enemy_count<=20", text("floor_count light_chance {}", enemy_sliders));
    std::vector<Tuning> streamed;
    request.on_better = [&](const Tuning& tuning) { streamed.push_back(tuning); };
    const Tuning tuning = *tune(crypt, {100, 150}, request);
    EXPECT_THAT(tuning.set, testing::Each(testing::StartsWith("enemy_")));
    EXPECT_EQ(tuning.first_seed, 250U);
    EXPECT_GE(tuning.passed, 125);
    EXPECT_TRUE(streamed.front().set.empty() && streamed.back().set == tuning.set);

    Preset judged = test::preset("dungeon/crypt", joined(tuning.set, " "));
    EXPECT_EQ(judged.params, tuning.params);
    judged.requirements = request.targets;
    EXPECT_EQ(check(judged, {250, 150}).passed(), tuning.passed);
    judged.params = crypt.params;
    EXPECT_EQ(check(judged, {250, 150}).passed(), tuning.passed_before);
    EXPECT_EQ(tune(crypt, {100, 150, 1}, request)->set, tuning.set);
}

TEST(Tune, LeavesAloneWhatOnlyDrawsOtherLevels) {
    const Preset crypt = test::preset("dungeon/crypt");
    const TuneRequest request = request_for(crypt, "4<=enemy_count<=6", "width height");
    for (const Seed first : {0U, 1000U, 2000U})
        EXPECT_THAT(tune(crypt, {first, 200}, request)->set, testing::IsEmpty()) << first;
}

TEST(Tune, ReachesABandThatNoSeedIsInAndJudgesFirstAttempts) {
    Preset rings = test::preset("rings");
    rings.attempts = 50;
    rings.requirements = *parse_conditions("70<=element_count<=80", *rings.generator);
    const Tuning tuning = *tune(rings, {0, 60}, {{}, positions_of(rings, "elements_min elements_max"), no_hurry});
    EXPECT_EQ(tuning.passed_before, 0);
    EXPECT_GE(tuning.passed, 50);
}

TEST(Tune, BringsInALimitThatWasOff) {
    const Preset flow = test::preset("flow", "max_width=0");
    const Tuning tuning = *tune(flow, {0, 40}, request_for(flow, "level_width<=55", "max_width"));
    EXPECT_THAT(tuning.set, testing::ElementsAre(testing::StartsWith("max_width=")));
    EXPECT_LT(tuning.passed_before, 30);
    EXPECT_GE(tuning.passed, 36);
}

TEST(Tune, NeverPushesALockedEndOfARange) {
    const Preset crypt = test::preset("dungeon/crypt");
    const Tuning tuning = *tune(crypt, {0, 60}, request_for(crypt, "enemy_count>=7", "enemy_count_min"));
    EXPECT_THAT(tuning.set, testing::ElementsAre("enemy_count_min=2"));
}

TEST(Tune, ChangesNothingForATargetThatIsMetOrOutOfReach) {
    const Preset crypt = test::preset("dungeon/crypt");
    for (const auto& [target, passed] : {std::pair("enemy_count<1000", 40), std::pair("enemy_count>1000", 0)}) {
        const Tuning tuning = *tune(crypt, {0, 40}, request_for(crypt, target, enemy_sliders));
        EXPECT_TRUE(tuning.set.empty() && tuning.params == crypt.params) << target;
        EXPECT_EQ(tuning.passed, passed);
    }
}

TEST(Tune, KeepsItsLastResultWhenCancelled) {
    const Preset crypt = test::preset("dungeon/crypt");
    TuneRequest request = request_for(crypt, "8<=enemy_count<=20", enemy_sliders);
    std::atomic<int> results = 0;
    request.on_better = [&](const Tuning& /*tuning*/) { ++results; };
    const std::optional<Tuning> tuning = tune(crypt, {0, 60, 0, [&] { return results == 2; }}, request);
    EXPECT_TRUE(results == 2 && tuning->passed > tuning->passed_before);
    EXPECT_FALSE(tune(crypt, {0, 60, 0, [] { return true; }}, request));
}

TEST(Suggest, OffersItsBestPartialResultApartFromThoseThatPassEverySeed) {
    Preset crypt = test::preset("dungeon/crypt");
    crypt.requirements = *parse_conditions("8<=enemy_count<=14", *crypt.generator);
    const Advice advice = suggest(crypt, {0, 100}, no_hurry);
    ASSERT_TRUE(advice.suggestions.empty() && advice.partial);
    EXPECT_GT(advice.partial->passed, 3 * check(crypt, {0, 100}).passed());
    crypt.params = advice.partial->params;
    EXPECT_EQ(check(crypt, {0, 100}).passed(), advice.partial->passed);
}

TEST(Influence, IsTheDifferenceOfTwoChecksOnTheSameSeeds) {
    const Preset crypt = test::preset("dungeon/crypt");
    const InfluenceMeter meter(crypt, {7, 100});
    const int chests = find_key(crypt.generator->metrics, "chest_count");
    const int param = positions_of(crypt, "chest_chance").front();
    const Influence influence = meter.step(param, {});
    EXPECT_EQ(std::pair(influence.from, influence.to), std::pair(400, 500));
    const auto mean = [&](const char* setting) {
        return check(test::preset("dungeon/crypt", setting), {7, 100}).metrics[chests].mean();
    };
    EXPECT_EQ(influence.effects[chests].change, mean("chest_chance=0.5") - mean("chest_chance=0.4"));
    EXPECT_TRUE(influence.effects[chests].is_clear());
    EXPECT_EQ(influence.effects[find_key(crypt.generator->metrics, "loop_count")].change, 0);

    const std::vector<CurvePoint> curve = meter.curve(param, {});
    EXPECT_EQ(std::pair(curve.front().value, curve.back().value), std::pair(0, one));
    EXPECT_EQ(curve.back().means[chests], mean("chest_chance=1"));
}

TEST(Influence, StepsUpToAValueThatIsAtItsLimit) {
    const Preset full = test::preset("dungeon/crypt", "chest_chance=1");
    const Influence influence = InfluenceMeter(full, {0, 50}).step(positions_of(full, "chest_chance").front(), {});
    EXPECT_EQ(std::pair(influence.from, influence.to), std::pair(900, one));
    EXPECT_GT(influence.effects[find_key(full.generator->metrics, "chest_count")].change, 0);
}

TEST(Influence, StepsUpToAValueAboveWhichThereIsNoLevel) {
    const Preset run = test::preset("run");
    const Influence step = InfluenceMeter(run, {0, 20}).step(find_key(run.generator->params, "level_count"), {});
    EXPECT_EQ(std::tuple(step.from, step.to, step.seeds), std::tuple(2, 3, 20));
}

TEST(Influence, FindsAParameterThatMovesAMetricInEveryGenerator) {
    for (const Generator* generator : generators()) {
        const InfluenceMeter meter(io::default_preset(*generator), {0, 12});
        const auto moves_a_metric = [&](int param) {
            return std::ranges::any_of(meter.step(param, {}).effects, [](Effect effect) { return effect.change != 0; });
        };
        EXPECT_TRUE(std::ranges::any_of(tunable_params(*generator), moves_a_metric)) << generator->versioned_name();
    }
}

}  // namespace
}  // namespace stagesmith::lab
