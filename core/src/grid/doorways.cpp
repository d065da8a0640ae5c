#include "grid/layout.hpp"

namespace stagesmith::grid {

std::vector<Doorway> find_doorways(const Floor& floor) {
    const auto room_at = [&](Point cell) {
        return floor.cells.bounds().contains(cell) ? floor.room_ids[cell] : no_room;
    };
    std::vector<Doorway> doorways;
    for_each_cell(floor.cells.bounds(), [&](Point first) {
        if (floor.cells[first] != Cell::Doorway) return;
        const bool is_in_a_row = room_at(first - Point{0, 1}) != no_room || room_at(first + Point{0, 1}) != no_room;
        const Point along = is_in_a_row ? Point{1, 0} : Point{0, 1};
        const Point across{along.y, along.x};
        const std::int32_t before = room_at(first - across);
        const std::int32_t after = room_at(first + across);
        const auto is_part_of_it = [&](Point cell) {
            return floor.cells.bounds().contains(cell) && floor.cells[cell] == Cell::Doorway &&
                   room_at(cell - across) == before && room_at(cell + across) == after;
        };
        if (is_part_of_it(first - along)) return;
        Point last = first;
        while (is_part_of_it(last + along)) last = last + along;
        doorways.push_back({.area = swept(first, last, 1),
                            .room = before != no_room ? before : after,
                            .beyond = before != no_room ? after : no_room,
                            .facing = facing_towards({}, before != no_room ? across : across * -1)});
    });
    return doorways;
}

}  // namespace stagesmith::grid
