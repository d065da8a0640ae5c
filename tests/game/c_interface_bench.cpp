// A part of stagesmith-bench. docs/performance.md says what it shows.
#include "presets.hpp"

#include <stagesmith/stagesmith.h>

#include <benchmark/benchmark.h>

#include <chrono>

namespace stagesmith {
namespace {

/// The same seeds as JSON and through handles, in turns. The JSON is not parsed, which a game would have to do too.
void c_interface(benchmark::State& state, const char* name) {
    using Clock = std::chrono::steady_clock;
    const std::string json = io::preset_json(test::preset(name));
    stagesmith_preset* preset = nullptr;
    stagesmith_preset_open(json.c_str(), &preset, nullptr);
    std::chrono::duration<double, std::micro> as_json{};
    std::chrono::duration<double, std::micro> with_handles{};
    for (Seed seed = 0; state.KeepRunning(); ++seed) {
        const Clock::time_point start = Clock::now();
        char* output = nullptr;
        stagesmith_generate(json.c_str(), seed, &output);
        stagesmith_free(output);
        const Clock::time_point between = Clock::now();
        stagesmith_level* level = nullptr;
        if (stagesmith_level_make(preset, seed, &level, nullptr) != STAGESMITH_OK)
            state.SkipWithError("a level failed");
        if (!stagesmith_level_get_floor(level, 0)) benchmark::DoNotOptimize(stagesmith_level_piece_count(level));
        stagesmith_level_free(level);
        as_json += between - start;
        with_handles += Clock::now() - between;
    }
    stagesmith_preset_close(preset);
    state.counters["us_with_handles"] = with_handles.count() / static_cast<double>(state.iterations());
    state.counters["times_as_fast"] = as_json / with_handles;
}
BENCHMARK_CAPTURE(c_interface, castle, "dungeon/castle@2");
BENCHMARK_CAPTURE(c_interface, temple, "flow/temple");
BENCHMARK_CAPTURE(c_interface, run, "run/classic@2");
BENCHMARK_CAPTURE(c_interface, arena, "rings/arena@2");

}  // namespace
}  // namespace stagesmith
