// Compare these with each other, within one run. docs/performance.md says which.
#include "presets.hpp"

#include <stagesmith/flow.hpp>

#include <benchmark/benchmark.h>

#include <sys/resource.h>

namespace stagesmith {
namespace {

void time_flows(benchmark::State& state, const Preset& preset) {
    const Recipe recipe = prepare(preset, {});
    Context context;
    Seed seed = 0;
    while (state.KeepRunning()) {
        if (!recipe(seed++, context)->report().passed()) state.SkipWithError("a level failed");
    }
}

void flow_preset(benchmark::State& state, const char* name) {
    time_flows(state, test::preset(name));
}
BENCHMARK_CAPTURE(flow_preset, temple, "flow/temple")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(flow_preset, loops, "flow/loops")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(flow_preset, cave, "flow/cave")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(flow_preset, citadel, "flow/citadel")->Unit(benchmark::kMillisecond);

/// Each room hangs from one of the `reach` rooms before it, and none has more than three links.
void flow_tree(benchmark::State& state) {
    flow::Params params{.nodes = {{.name = "0", .type = "start"}}, .links = {}};
    std::vector<int> links{2};
    Rng rng(1);
    while (count_of(links) < state.range(0)) {
        const int parent =
            rng.between(std::max(0, count_of(links) - static_cast<int>(state.range(1))), count_of(links) - 1);
        if (links[parent] == 3) continue;
        ++links[parent];
        params.nodes.push_back({text("{}", links.size())});
        params.links.push_back({params.nodes[parent].name, params.nodes.back().name});
        links.push_back(1);
    }
    Preset preset = test::preset("flow");
    preset.params = to_values(preset.generator->params, params);
    time_flows(state, preset);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_megabytes"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(flow_tree)->ArgNames({"rooms", "reach"})->ArgsProduct({{100, 1000}, {8, 32}})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace stagesmith
