#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {

void fill_with_rock(Site& site) {
    const Seed seed = site.floor.seed;
    site.floor = {};
    site.floor.seed = seed;
    site.draft.ground.reset(site.params.width, site.params.height);
    const Rect bounds = site.draft.ground.bounds();
    site.work += bounds.area() / 32;
    Trace* trace = site.job.trace;
    if (!trace) return;

    trace->set_bounds(bounds.scaled(one));
    trace->step("Filled a grid of {} by {} cells with rock{}.", bounds.width, bounds.height,
                site.params.floor_count > 1 ? text(", for floor {}, whose seed is {}", site.index, seed) : "");
    trace->fill({Layer::Tiles, Role::Rock}, bounds);
    trace->lattice({Layer::Grid, Role::GridLine}, trace->bounds());
}

}  // namespace stagesmith::dungeon
