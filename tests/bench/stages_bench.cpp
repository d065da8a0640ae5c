// A case for each stage of each generator, and for its final check.
#include "presets.hpp"

#include <stagesmith/lab/heap.hpp>

#include <benchmark/benchmark.h>

#include <chrono>

namespace stagesmith::bench {
namespace {

using Clock = std::chrono::steady_clock;

/// A stage cannot run alone, so this makes whole levels and counts only that stage's time.
void time_stage(benchmark::State& state, const Preset& preset, int stage) {
    const Recipe recipe = prepare(preset, {});
    std::chrono::duration<double> spent{};
    std::optional<Clock::time_point> began;
    const auto move_on_to = [&](int next) {
        if (began) spent += Clock::now() - *began;
        began = next == stage ? std::optional(Clock::now()) : std::nullopt;
    };
    Context context{.on_stage = move_on_to};
    for (Seed seed = 0; state.KeepRunning(); ++seed) {
        const std::unique_ptr<Level> level = recipe(seed, context);
        move_on_to(-1);
        state.SetIterationTime(std::exchange(spent, {}).count());
    }
}

void register_stages(const Preset& preset) {
    const std::vector<StageSpec>& stages = preset.generator->stages;
    for (int stage = 0; stage <= count_of(stages); ++stage) {
        const std::string name =
            text("stage/{}/{}", preset.generator->key, stage < count_of(stages) ? stages[stage].key : "rules");
        benchmark::RegisterBenchmark(name.c_str(), time_stage, preset, stage)->UseManualTime()->Iterations(2000);
    }
}

}  // namespace
}  // namespace stagesmith::bench

int main(int count, char** words) {
    using namespace stagesmith;
    lab::keep_freed_memory();
    try {
        bench::register_stages(test::dungeon_like_the_peers(256, 256, 387));
        for (const char* name : {"run", "rings"}) bench::register_stages(test::preset(name));
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
    benchmark::Initialize(&count, words);
    benchmark::RunSpecifiedBenchmarks();
}
