// What every generator owes the editor and the command line.
#include "support.hpp"

#include <stagesmith/io/level_file.hpp>

namespace stagesmith {
namespace {

std::vector<Preset> every_preset() {
    std::vector<Preset> presets;
    for (const Generator* generator : generators()) presets.push_back(io::default_preset(*generator));
    for (const io::BuiltInPreset& built_in : io::built_in_presets()) presets.push_back(built_in.preset);
    return presets;
}

TEST(Generators, BuiltInPresetsPassOnManySeeds) {
    for (const Preset& preset : every_preset()) {
        const Recipe recipe = preset.generator->prepare(preset, {});
        Context context;
        // A flow costs tens of dungeons, and the sanitizers multiply that by ten.
        const Seed seeds = std::string_view(preset.generator->key) == "flow" ? 100 : 1000;
        for (Seed seed = 0; seed < seeds; ++seed)
            ASSERT_TRUE(recipe(seed, context)->report().passed()) << preset.name << ", seed " << seed;
    }
}

TEST(Generators, NeitherTracingNorUsedBuffersChangeTheLevel) {
    Context used;
    for (Preset preset : every_preset()) {
        for (preset.seed = 0; preset.seed < 10; ++preset.seed) {
            Trace trace;
            used.trace = &trace;
            EXPECT_EQ(io::level_json(preset, *generate(preset, used)), io::level_json(preset, *generate(preset)))
                << preset.name;
        }
    }
}

TEST(Generators, TracesHaveEveryStageAndDescribeWhatTheyDraw) {
    for (const Preset& preset : every_preset()) {
        Trace trace;
        Context context{.trace = &trace};
        const std::unique_ptr<Level> level = generate(preset, context);
        ASSERT_EQ(trace.spans().size(), preset.generator->stages.size()) << preset.name;
        EXPECT_EQ(level->report().metrics.size(), preset.generator->metrics.size());
        for (std::int32_t step = 0; step < trace.step_count(); ++step)
            EXPECT_EQ(trace.caption(step).find('{'), std::string::npos) << trace.caption(step);
        for (const Mark& mark : trace.marks()) {
            EXPECT_LT(mark.layer, preset.generator->layers.size());
            if (!mark.subject || !mark.live_at(trace.last_step())) continue;
            EXPECT_NE(level->describe(mark.subject, 0).title, "") << preset.name;
        }
        EXPECT_EQ(level->describe({1, 1'000'000}, 0).title, "");
    }
}

TEST(Generators, ARerollChangesItsStageAndNoStepBeforeIt) {
    for (const Preset& preset :
         {test::preset("dungeon", "door_chance=0.5 room_gap=6"), test::preset("flow/cave"), test::preset("run"),
          test::preset("rings", "radius_min=200 radius_max=900 ring_count=4 cluster_chance=0.5 path_count=2")}) {
        const auto traced = [](const Preset& its) {
            Trace trace;
            Context context{.trace = &trace};
            const std::uint64_t hash = generate(its, context)->report().hash;
            return std::pair(std::move(trace), hash);
        };
        const auto [before, hash] = traced(preset);
        for (std::size_t param = 0; param < preset.params.size(); ++param) {
            const ParamSpec& spec = preset.generator->params[param];
            if (spec.use != ParamUse::Reroll) continue;
            Preset rerolled = preset;
            rerolled.params[param].number = 1;
            const auto [after, new_hash] = traced(rerolled);
            EXPECT_NE(new_hash, hash) << spec.key;
            for (std::int32_t step = 0; step < before.spans()[spec.stage].first; ++step)
                ASSERT_EQ(after.caption(step), before.caption(step)) << spec.key;
        }
    }
}

TEST(Generators, CancellingAtAnyStageGivesNoLevel) {
    for (const Generator* generator : generators()) {
        for (int stop = 0; stop < count_of(generator->stages); ++stop) {
            int stage = -1;
            Context context{.cancelled = [&] { return stage >= stop; }, .on_stage = [&](int begun) { stage = begun; }};
            const std::unique_ptr<Level> level = generate(io::default_preset(*generator), context);
            ASSERT_FALSE(level->report().passed());
            EXPECT_EQ(level->report().first_error()->rule, "cancelled");
        }
    }
}

/// Large enough that each stage which asks within its loops does so.
TEST(Generators, CancellingAtAnyMomentGivesNoLevel) {
    for (const Preset& preset :
         {test::preset("dungeon/castle"), test::preset("flow/loops"), test::preset("run"),
          test::preset("dungeon", "width=200 height=200 room_count_min=150 room_count_max=150 lock_count=2"),
          test::preset("rings",
                       "ring_count=8 elements_min=40 elements_max=40 min_angle=0 radius_min=2000 radius_max=9000 "
                       "cluster_chance=0.2")}) {
        for (const bool traced : {false, true}) {
            int moments = 0;
            const auto report_when_cancelled_at = [&](int moment) {
                Trace trace;
                moments = 0;
                Context context{traced ? &trace : nullptr, [&] { return ++moments > moment; }};
                return generate(preset, context)->report();
            };
            ASSERT_TRUE(report_when_cancelled_at(INT32_MAX).passed()) << preset.name;
            const int all = moments;
            for (int moment = all - 1; moment >= 0; moment -= 1 + all / 20) {
                const Report report = report_when_cancelled_at(moment);
                ASSERT_TRUE(report.cancelled() && !report.finished) << preset.name << " at " << moment;
            }
        }
    }
}

/// Either end of every number's limits gives a level, or errors that name real parameters and a remedy.
TEST(Generators, EveryLimitGivesALevelOrAnExplanation) {
    for (const Generator* generator : generators()) {
        for (std::size_t i = 0; i < generator->params.size(); ++i) {
            const ParamSpec& spec = generator->params[i];
            if (!spec.is_number()) continue;
            EXPECT_TRUE(spec.limits.contains(spec.slider.min) && spec.limits.contains(spec.slider.max)) << spec.key;
            for (const std::int32_t end : {spec.limits.min, spec.limits.max}) {
                Preset preset = io::default_preset(*generator);
                preset.params[i].number = end;
                const std::unique_ptr<Level> level = generate(preset);
                for (const Problem& problem : level->report().problems) {
                    EXPECT_FALSE(problem.params.empty() || problem.remedy.empty())
                        << spec.key << '=' << end << ": " << problem.message;
                    for (const std::string& key : problem.params) EXPECT_GE(find_key(generator->params, key), 0) << key;
                }
                EXPECT_NE(level->report().passed(), level->report().first_error() != nullptr) << spec.key;
            }
        }
    }
}

}  // namespace
}  // namespace stagesmith
