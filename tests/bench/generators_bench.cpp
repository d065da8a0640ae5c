// Compare these with each other, within one run. docs/performance.md says which.
#include <stagesmith/lab/summary.hpp>
#include <stagesmith/run.hpp>
#include "presets.hpp"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <chrono>

namespace stagesmith {
namespace {

/// One level of a batch: every stage and rule, with the preset prepared beforehand.
void level(benchmark::State& state, const char* name, const char* settings) {
    const Preset preset = test::preset(name, settings);
    const Recipe recipe = prepare(preset, {});
    Context context;
    Seed seed = 0;
    while (state.KeepRunning()) {
        if (!recipe(seed++, context)->report().passed()) state.SkipWithError("a level failed");
    }
}

BENCHMARK_CAPTURE(level, dungeon_80x50, "dungeon",
                  "width=80 height=50 room_count_min=20 room_count_max=20 room_gap=1 room_width_min=4 "
                  "room_height_min=4 room_height_max=9");
BENCHMARK_CAPTURE(level, rings_8x12, "rings", "ring_count=8 radius_min=100 radius_max=450 elements_min=12");
BENCHMARK_CAPTURE(level, rings_8x120, "rings",
                  "ring_count=8 radius_min=1000 radius_max=1350 elements_min=120 elements_max=120 min_angle=1.5");
BENCHMARK_CAPTURE(level, run, "run", "");

/// The two versions take turns, so that a change in the machine's speed slows both alike.
void dungeon_versions(benchmark::State& state, const char* settings) {
    using Clock = std::chrono::steady_clock;
    constexpr Seed seeds_per_turn = 50;
    const std::array recipes{prepare(test::preset("dungeon", settings), {}),
                             prepare(test::preset("dungeon@2", settings), {})};
    std::array<std::chrono::duration<double>, 2> times{};
    Context context;
    for (Seed first = 0; state.KeepRunning(); first += seeds_per_turn) {
        for (std::size_t version = 0; version < recipes.size(); ++version) {
            const Clock::time_point start = Clock::now();
            for (Seed seed = first; seed < first + seeds_per_turn; ++seed) {
                if (!recipes[version](seed, context)->report().passed()) state.SkipWithError("a level failed");
            }
            times[version] += Clock::now() - start;
        }
    }
    state.counters["times_version_1"] = times[1] / times[0];
}

BENCHMARK_CAPTURE(dungeon_versions, defaults, "");
BENCHMARK_CAPTURE(dungeon_versions, two_locks, "lock_count=2");
BENCHMARK_CAPTURE(dungeon_versions, three_floors, "floor_count=3");
BENCHMARK_CAPTURE(dungeon_versions, 300_rooms, "width=256 height=256 room_count_min=300 room_count_max=300");

void check_36_rooms(benchmark::State& state) {
    const Preset preset = test::preset("run", "");
    while (state.KeepRunning()) benchmark::DoNotOptimize(run::check_library({}, preset.rooms.library));
    constexpr double frames_a_second = 60;
    state.counters["checks_a_frame"] =
        benchmark::Counter(static_cast<double>(state.iterations()) / frames_a_second, benchmark::Counter::kIsRate);
}

BENCHMARK(check_36_rooms);

void check_10000_seeds(benchmark::State& state) {
    const Preset preset = test::preset("dungeon/crypt", "");
    while (state.KeepRunning())
        benchmark::DoNotOptimize(lab::check(preset, {0, 10'000, static_cast<std::int32_t>(state.range(0))}));
}

BENCHMARK(check_10000_seeds)->ArgName("jobs")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

void check_a_million_seeds(benchmark::State& state) {
    const Preset preset = test::preset("dungeon/crypt", "");
    while (state.KeepRunning()) benchmark::DoNotOptimize(lab::check(preset, {0, 1'000'000}));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_megabytes"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

BENCHMARK(check_a_million_seeds)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace stagesmith
