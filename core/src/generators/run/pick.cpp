#include "generators/run/run_tracer.hpp"

namespace stagesmith::run {

void pick_prototypes(Job& job, const Params& params, const CheckedLibrary& library, Run& run, RunTracer* tracer) {
    const RoomLibrary& rooms = *library.rooms;
    std::vector<std::int32_t> uses(rooms.size());
    std::vector<std::int32_t> candidates;
    for (std::int32_t order = 0; order < count_of(run.levels); ++order) {
        RunLevel& level = run.levels[order];
        Rng rng = job.stream(level.seed);
        for (std::int32_t index = 1; index <= count_of(level.rooms); ++index) {
            Room& room = level.rooms[index - 1];
            // The library's check has made sure that one fits.
            candidates.clear();
            for (const std::int32_t id : library.pools[level.world * room_type_count + static_cast<int>(room.type)]) {
                if (index < rooms[id].min_index || index > rooms[id].max_index) continue;
                candidates.push_back(id);
            }
            if (params.repeats == Repeats::LeastUsed) {
                const std::int32_t least =
                    uses[std::ranges::min(candidates, {}, [&](std::int32_t id) { return uses[id]; })];
                std::erase_if(candidates, [&](std::int32_t id) { return uses[id] > least; });
            } else if (params.repeats == Repeats::NotAdjacent && index > 1 && candidates.size() > 1) {
                std::erase(candidates, level.rooms[index - 2].prototype);
            }
            Milli total = 0;
            for (const std::int32_t id : candidates) total += rooms[id].weight;
            Milli drawn = rng.below(total);
            room.prototype = *std::find_if(candidates.begin(), candidates.end(),
                                           [&](std::int32_t id) { return (drawn -= rooms[id].weight) < 0; });
            if (tracer)
                tracer->show_pick(run, order, index - 1, count_of(candidates),
                                  params.repeats == Repeats::LeastUsed && uses[room.prototype] > 0);
            ++uses[room.prototype];
        }
    }
}

}  // namespace stagesmith::run
