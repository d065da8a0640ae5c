#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {

void fill_with_rock(FloorContext& context, CarveGrid& carved, Floor& floor) {
    const Seed seed = floor.seed;
    floor = {};
    floor.seed = seed;
    carved.reset(context.params.width, context.params.height);
    const Rect bounds = carved.bounds();
    context.work += bounds.area() / 32;
    Trace* trace = context.job.trace;
    if (!trace) return;

    trace->set_bounds(bounds.scaled(one));
    trace->step("Filled a grid of {} by {} cells with rock{}.", bounds.width, bounds.height,
                context.params.floor_count > 1 ? text(", for floor {}, whose seed is {}", context.index, seed) : "");
    trace->fill({Layer::Tiles, Role::Rock}, bounds);
    trace->lattice({Layer::Grid, Role::GridLine}, trace->bounds());
}

}  // namespace stagesmith::dungeon
