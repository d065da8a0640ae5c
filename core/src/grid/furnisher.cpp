#include "grid/furnisher.hpp"

#include "grid/entity_kinds.hpp"
#include "grid/geometry.hpp"

namespace stagesmith::grid {

Furnisher::Furnisher(Floor& floor) : floor_(floor), uses_(floor.cells.width(), floor.cells.height()) {
    for (const Entity& entity : floor.entities) mark(entity);
}

void Furnisher::mark(const Entity& entity) {
    uses_[entity.cell] = is_obstacle(entity.type) ? Use::Obstacle : Use::Taken;
}

bool Furnisher::suits(Point cell, const Entity& entity) const {
    const Rect needed = cell_at(cell).grown(is_obstacle(entity.type) ? 1 : 0);
    if (uses_[cell] != Use::Free || !uses_.bounds().contains(needed)) return false;
    bool is_clear = true;
    for_each_cell(needed, [&](Point each) {
        is_clear = is_clear && floor_.room_ids[each] == entity.room && uses_[each] != Use::Obstacle;
    });
    return is_clear;
}

bool Furnisher::place(NamedEntity entity, Rng& rng) {
    std::vector<Point> cells;
    for_each_cell(floor_.rooms[entity.room].bounds, [&](Point cell) {
        if (suits(cell, entity)) cells.push_back(cell);
    });
    if (cells.empty()) return false;
    entity.cell = cells[rng.below(count_of(cells))];
    mark(entity);
    floor_.entities.push_back(std::move(entity));
    return true;
}

}  // namespace stagesmith::grid
