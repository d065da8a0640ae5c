#include "generators/run/run_tracer.hpp"

namespace stagesmith::run {

void lay_out(Run& run, RunTracer* tracer) {
    for (std::int32_t order = 0; order < count_of(run.levels); ++order) {
        std::vector<Room>& rooms = run.levels[order].rooms;
        for (std::int32_t position = 0; position < count_of(rooms); ++position) {
            if (position > 0) {
                const Room& before = rooms[position - 1];
                const Prototype& left = run.prototype_of(before);
                rooms[position].origin =
                    before.origin + Point{left.width, left.exit.y - run.prototype_of(rooms[position]).entry.y};
            }
            if (tracer) tracer->show_placed(run, order, position);
        }
    }
}

}  // namespace stagesmith::run
