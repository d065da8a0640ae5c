#include "generators/run/run_tracer.hpp"

#include <numeric>

namespace stagesmith::run {

void draw_worlds(Job& job, const Params& params, const CheckedLibrary& library, Run& run, RunTracer* tracer) {
    const std::vector<std::string>& worlds = library.worlds;
    // Shuffling from the order of their names keeps a run the same when the library's rooms are only moved about.
    std::vector<std::int32_t> order(worlds.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::int32_t a, std::int32_t b) { return worlds[a] < worlds[b]; });
    job.stream().shuffle(order);
    if (tracer) tracer->begin_run();

    for (std::int32_t level = 0; level < params.level_count; ++level) {
        const auto seed = static_cast<Seed>(Hash().add(job.seed()).add(level).add(worlds[order[level]]).value() >> 32);
        run.levels.push_back({order[level], seed});
        if (tracer) tracer->show_world(run, level);
    }
}

}  // namespace stagesmith::run
