// Compare these with each other, within one run. docs/performance.md says which.
#include "presets.hpp"

#include <stagesmith/view/blockout.hpp>

#include <benchmark/benchmark.h>

namespace stagesmith {
namespace {

/// A square dungeon with a room for every 170 cells.
void blockout(benchmark::State& state) {
    const std::int64_t cells = state.range() * state.range();
    const std::unique_ptr<Level> level =
        generate(test::preset("dungeon", text("width={} height={} room_gap=1 room_count_min={} room_count_max={}",
                                              state.range(), state.range(), cells / 170, cells / 170)));
    std::size_t indices = 0;
    while (state.KeepRunning()) {
        const Result<view::Blockout> built = view::build_blockout(*level, {});
        indices = 0;
        for (const view::Blockout::Node& node : built->nodes) {
            if (node.mesh < 0) continue;
            for (const view::Mesh::Part& part : built->meshes[node.mesh].parts) indices += part.indices.size();
        }
    }
    state.counters["triangles_per_cell"] = static_cast<double>(indices) / 3 / static_cast<double>(cells);
    state.counters["time_per_cell"] = {static_cast<double>(cells),
                                       benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}
BENCHMARK(blockout)->RangeMultiplier(2)->Range(128, 1024)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace stagesmith
