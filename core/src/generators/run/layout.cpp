#include "generators/run/storyboard.hpp"

namespace stagesmith::run {

void lay_out(Site& site) {
    for (std::int32_t order = 0; order < count_of(site.run.levels); ++order) {
        std::vector<Room>& rooms = site.run.levels[order].rooms;
        for (std::int32_t position = 0; position < count_of(rooms); ++position) {
            if (position > 0) {
                const Room& before = rooms[position - 1];
                const Prototype& left = site.run.prototype_of(before);
                rooms[position].origin =
                    before.origin + Point{left.width, left.exit.y - site.run.prototype_of(rooms[position]).entry.y};
            }
            if (site.board) site.board->show_placed(site.run, order, position);
        }
    }
}

}  // namespace stagesmith::run
