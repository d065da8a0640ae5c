// Compare these with each other, within one run. docs/performance.md says which.
#include "presets.hpp"

#include <stagesmith/run.hpp>

#include <benchmark/benchmark.h>

#include <chrono>

namespace stagesmith {
namespace {

/// Checks a library for a hero with no ability and for one with all, in turns.
void abilities(benchmark::State& state, const char* preset_name) {
    const Preset preset = test::preset(preset_name);
    const run::Params plain;
    run::Params able;
    able.air_jumps = 1;
    able.dash_distance = 3 * one;
    able.wall_jump = run::WallJump::Any;
    able.drop_through = true;
    able.fatal_falls = false;

    const auto seconds_for = [&](const run::Params& params) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(run::check_library(params, preset.rooms.library));
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    double with_none = 0;
    double with_all = 0;
    while (state.KeepRunning()) {
        with_none += seconds_for(plain);
        with_all += seconds_for(able);
    }
    state.counters["ms_with_all"] = 1000 * with_all / static_cast<double>(state.iterations());
    state.counters["times_with_none"] = with_all / with_none;
}
BENCHMARK_CAPTURE(abilities, builtin_1, "run")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(abilities, builtin_2, "run/acrobat@2")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace stagesmith
