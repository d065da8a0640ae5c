#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {

void fill_with_rock(Site& site) {
    site.floor = {};
    site.floor.cells.reset(site.params.width, site.params.height, Cell::Rock);
    Trace* trace = site.job.trace;
    if (!trace) return;

    const Rect bounds = site.floor.cells.bounds();
    trace->set_bounds(bounds.scaled(one));
    if (site.layout > 0)
        trace->step("Starting layout {}: in the last, no clean corridor could reach one room.", site.layout + 1);
    trace->step("Filled a grid of {} by {} cells with rock.", bounds.width, bounds.height);
    trace->fill({Layer::Tiles, Role::Rock}, bounds);
    trace->lattice({Layer::Grid, Role::GridLine}, trace->bounds());
}

void select_cells(const Grid<Cell>& cells, Cell least, Grid<std::uint8_t>& inside) {
    if (inside.bounds() != cells.bounds()) inside.reset(cells.width(), cells.height());
    std::transform(cells.cells().begin(), cells.cells().end(), inside.row(0),
                   [least](Cell cell) { return static_cast<std::uint8_t>(cell >= least); });
}

}  // namespace stagesmith::dungeon
