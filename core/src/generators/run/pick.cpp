#include "generators/run/run_tracer.hpp"

namespace stagesmith::run {

void pick_prototypes(Job& job, const CheckedLibrary& library, Run& run, RunTracer* tracer) {
    const RoomLibrary& rooms = *library.rooms;
    std::vector<std::int32_t> uses(rooms.size());
    std::vector<std::int32_t> candidates;
    for (std::int32_t order = 0; order < count_of(run.levels); ++order) {
        RunLevel& level = run.levels[order];
        Rng rng = job.stream(level.seed);
        for (std::int32_t index = 1; index <= count_of(level.rooms); ++index) {
            Room& room = level.rooms[index - 1];
            // Only the least used of those that fit are candidates, so none repeats while another remains.
            // The library's check has made sure that one fits.
            candidates.clear();
            for (const std::int32_t id : library.pools[level.world * room_type_count + static_cast<int>(room.type)]) {
                if (index < rooms[id].min_index || index > rooms[id].max_index) continue;
                if (!candidates.empty() && uses[id] < uses[candidates.front()]) candidates.clear();
                if (candidates.empty() || uses[id] == uses[candidates.front()]) candidates.push_back(id);
            }
            Milli total = 0;
            for (const std::int32_t id : candidates) total += rooms[id].weight;
            Milli drawn = rng.below(total);
            room.prototype = *std::find_if(candidates.begin(), candidates.end(),
                                           [&](std::int32_t id) { return (drawn -= rooms[id].weight) < 0; });
            if (tracer) tracer->show_pick(run, order, index - 1, count_of(candidates), uses[room.prototype] > 0);
            ++uses[room.prototype];
        }
    }
}

}  // namespace stagesmith::run
