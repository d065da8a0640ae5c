#include "support.hpp"

#include <stagesmith/io/level_file.hpp>
#include <stagesmith/lab/reports.hpp>
#include <stagesmith/trace/trace.hpp>
#include <stagesmith/upgrade.hpp>

#include <gmock/gmock.h>

namespace stagesmith {
namespace {

using testing::HasSubstr;

Preset steered(std::string_view name, std::string_view wish, std::int32_t attempts) {
    Preset preset = test::preset(name);
    preset.requirements = *parse_conditions(wish, *preset.generator);
    preset.attempts = attempts;
    return preset;
}

TEST(Ranges, HoldBetweenTheirEndsAndReadBack) {
    const Generator& generator = *test::preset("dungeon").generator;
    const auto values_that_hold = [&](std::string_view typed) {
        const Condition condition = *parse_condition(typed, generator);
        EXPECT_EQ(*parse_condition(condition_text(condition, generator), generator), condition);
        std::string values;
        for (std::int64_t value = 0; value < 10; ++value)
            values += condition.holds(std::array{value * one}) ? text("{}", value) : "";
        return values;
    };
    EXPECT_EQ(values_that_hold("6<=room_count<=8"), "678");
    EXPECT_EQ(values_that_hold(" 6 < room_count ≤ 8"), "78");
    EXPECT_EQ(values_that_hold("8>room_count>=6"), "67");
    EXPECT_EQ(values_that_hold("-3<room_count<2"), "01");
    EXPECT_THAT(test::error_of(parse_condition("8<=room_count<=6", generator)), HasSubstr("no value lies between"));
    EXPECT_THAT(test::error_of(parse_condition("6<room_count<6", generator)), HasSubstr("no value lies between"));
    EXPECT_THAT(test::error_of(parse_condition("6<=room_count>=8", generator)), HasSubstr("the same way"));
    EXPECT_THAT(test::error_of(parse_condition("6<=rooms<=8", generator)), HasSubstr("no metric 'rooms'"));
}

TEST(Attempts, SteerEveryGeneratorAndLeavePassingSeedsAlone) {
    for (const auto& [name, wish] :
         {std::pair("dungeon/crypt", "6<=boss_distance<=8"), std::pair("flow", "room_count>=9"),
          std::pair("run@2", "elite_count>=4"), std::pair("rings@2", "50<=element_count<=54")}) {
        const Recipe once = prepare(steered(name, wish, 1), {});
        const Recipe often = prepare(steered(name, wish, 200), {});
        int rescued = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            Context context;
            const Report first = once(seed, context)->report();
            const Report last = often(seed, context)->report();
            ASSERT_TRUE(last.passed()) << name << seed;
            EXPECT_EQ(last.attempt == 1, first.passed());
            EXPECT_EQ(last.hash == first.hash, first.passed());
            rescued += first.passed() ? 0 : 1;
        }
        EXPECT_GT(rescued, 0) << name;
    }
}

TEST(Attempts, WhenAllFailTheFirstIsKeptAndSaysSo) {
    const Report report = generate(steered("dungeon", "room_count>100", 5))->report();
    EXPECT_EQ(report.attempt, 1);
    EXPECT_EQ(report.hash, generate(test::preset("dungeon"))->report().hash);
    EXPECT_THAT(report.first_error()->message, HasSubstr("All 5 attempts failed"));
}

TEST(Attempts, ALaterOneIsTracedSavedAndNamedByTheLab) {
    Preset preset = steered("dungeon", "boss_distance>=8", 200);
    const lab::Summary summary = lab::check(preset, {0, 50});
    ASSERT_EQ(summary.failed, 0);
    preset.seed = summary.slowest_seed;
    Trace trace;
    Context context{.trace = &trace};
    const std::unique_ptr<Level> level = generate(preset, context);
    EXPECT_EQ(level->report().attempt, summary.most_attempts());
    EXPECT_THAT(trace.caption(trace.last_step()), HasSubstr(text("This is attempt {}.", summary.most_attempts())));

    const Result<io::Source> reopened = io::read_source(io::level_json(preset, *level), {});
    EXPECT_EQ(reopened->preset, preset);
    EXPECT_EQ(io::verify_level(reopened->preset, *reopened->level), std::nullopt);
}

TEST(Attempts, PinningEveryRoomKeepsALaterAttemptsLevel) {
    for (const auto& [name, wish] :
         {std::pair("dungeon@2", "boss_distance>=8"), std::pair("flow", "enemy_count>=14")}) {
        for (Seed seed = 0; seed < 10; ++seed) {
            Preset preset = steered(name, wish, 200);
            preset.seed = seed;
            const std::unique_ptr<Level> level = generate(preset);
            std::vector<Values>& pins = preset.params[find_key(preset.generator->params, "pins")].rows;
            for (Subject room{1, 0}; !level->pin_for(room, 0).empty(); ++room.index)
                pins.push_back(level->pin_for(room, 0));
            preset.params[find_key(preset.generator->params, "pins_only")].number = 1;
            EXPECT_EQ(generate(preset)->report().hash, level->report().hash) << name << seed;
        }
    }
}

TEST(Attempts, AnUpgradeTakesTheNewDefaultUnlessTheyWereSet) {
    Preset preset = test::preset("rings");
    EXPECT_EQ(upgrade(preset)->preset.attempts, 8);
    preset.attempts = 3;
    EXPECT_EQ(upgrade(preset)->preset.attempts, 3);
}

}  // namespace
}  // namespace stagesmith
