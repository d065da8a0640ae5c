#include "generators/run/storyboard.hpp"

#include <numeric>

namespace stagesmith::run {

void draw_worlds(Site& site) {
    const std::vector<std::string>& worlds = site.library.worlds;
    // Shuffling from the order of their names keeps a run the same when the library's rooms are only moved about.
    std::vector<std::int32_t> order(worlds.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::int32_t a, std::int32_t b) { return worlds[a] < worlds[b]; });
    site.job.stream().shuffle(order);
    if (site.board) site.board->begin_run();

    for (std::int32_t level = 0; level < site.params.level_count; ++level) {
        const auto seed =
            static_cast<Seed>(Hash().add(site.job.seed()).add(level).add(worlds[order[level]]).value() >> 32);
        site.run.levels.push_back({order[level], seed});
        if (site.board) site.board->show_world(site.run, level);
    }
}

}  // namespace stagesmith::run
