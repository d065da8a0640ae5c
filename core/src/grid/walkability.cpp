#include "grid/walkability.hpp"

namespace stagesmith::grid {

Grid<Walkability> walkability_of(const Floor& floor) {
    Grid<Walkability> walkable(floor.cells.width(), floor.cells.height());
    std::transform(floor.cells.cells().begin(), floor.cells.cells().end(), walkable.row(0),
                   [](Cell cell) { return is_open(cell) ? Walkability::Open : Walkability::Blocked; });
    for (const NamedDoorway& doorway : floor.doorways) {
        if (doorway.secret) walkable.fill(doorway.area, Walkability::Secret);
        if (doorway.one_way) walkable.fill(doorway.area, Walkability::OneWay);
        if (doorway.lock > 0) walkable.fill(doorway.area, Walkability::Locked);
    }
    for (const Entity& entity : floor.entities) {
        if (is_blocking(entity.type)) walkable[entity.cell] = Walkability::Blocked;
        if (entity.type == EntityType::Trapdoor) walkable[entity.cell] = Walkability::Trapdoor;
    }
    return walkable;
}

}  // namespace stagesmith::grid
