#include "generators/dungeon/corridors/cells.hpp"
#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
void leave_unwalled(FloorContext& context, const CarveGrid& carved, Floor& floor) {
    if (floor.doorways.empty()) list_openings(context, carved, floor);
    context.scratch.bits[0].reset(context.params.width, context.params.height);
    write_cells(carved, context.scratch.bits[0], floor.doorways, floor.cells);
}

void build_walls(FloorContext& context, const CarveGrid& carved, Floor& floor) {
    BitGrid& open = context.scratch.bits[0];
    BitGrid& walls = context.scratch.bits[1];
    for (BitGrid* grid : {&open, &walls}) grid->resize(context.params.width, context.params.height);
    open.for_each_word([&](BitGrid::Word word) { open[word] = carved.floor[word] | carved.passages[word]; });
    open.for_each_word([&](BitGrid::Word word) { walls[word] = open.around(word) & ~open[word]; });
    write_cells(carved, walls, floor.doorways, floor.cells);
    grid::list_walls(walls, floor.cells, floor.walls);

    context.job.turn_to(context.index);
    if (context.job.trace) trace_walls(*context.job.trace, context.params, floor);
}

}  // namespace stagesmith::dungeon
