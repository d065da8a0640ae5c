#include "algo/radix_sort.hpp"
#include "generators/flow/templates/template_model.hpp"

#include <stagesmith/template_drawing.hpp>

namespace stagesmith {
namespace {

bool is_inside(char letter) {
    return letter == '.' || letter == '~';
}

}  // namespace

void reframe(RoomTemplate& room, Rect frame) {
    const Rect before = Rect::between({}, room.size());
    const auto index_in = [](Rect box, Point cell) { return (cell.y - box.y) * box.width + cell.x - box.x; };
    for (ArtLayer& layer : room.layers) {
        std::vector<std::uint32_t> tiles(frame.area());
        grid::for_each_cell(frame.clipped(before),
                            [&](Point cell) { tiles[index_in(frame, cell)] = layer.tiles[index_in(before, cell)]; });
        layer.tiles = std::move(tiles);
    }
    std::vector<std::string> cells(frame.height, std::string(frame.width, ' '));
    grid::for_each_cell(frame.clipped(before),
                        [&](Point cell) { cells[cell.y - frame.y][cell.x - frame.x] = room.at(cell); });
    room.cells = std::move(cells);
    std::erase_if(room.doors, [&](const TemplateDoor& door) { return !frame.contains(door.area()); });
    std::erase_if(room.entities, [&](const TemplateEntity& entity) { return !frame.contains(entity.cell()); });
    const auto move = [&](auto& part) {
        part.x -= frame.x;
        part.y -= frame.y;
    };
    std::ranges::for_each(room.doors, move);
    std::ranges::for_each(room.entities, move);
}

Rect drawn_bounds(const RoomTemplate& room) {
    Rect bounds;
    grid::for_each_cell(Rect::between({}, room.size()), [&](Point cell) {
        if (room.at(cell) != ' ') bounds = bounds.empty() ? grid::cell_at(cell) : bounds.joined(grid::cell_at(cell));
    });
    return bounds;
}

void add_missing_walls(RoomTemplate& room) {
    const Rect box = Rect::between({}, room.size());
    for (std::string& row : room.cells) row.resize(box.width, ' ');
    grid::for_each_cell(box, [&](Point cell) {
        if (!is_inside(room.at(cell))) return;
        grid::for_each_cell(grid::cell_at(cell).grown(1).clipped(box), [&](Point other) {
            if (room.at(other) == ' ') room.cells[other.y][other.x] = '#';
        });
    });
}

std::vector<Rect> door_walls(const RoomTemplate& room) {
    return flow::door_walls_of(room);
}

void add_doors_all_round(RoomTemplate& room, std::int32_t opening) {
    std::vector<Rect> walls = door_walls(room);
    radix_sort(walls, [](Rect wall) { return static_cast<std::uint32_t>(largest_template_side - wall.area()); });
    for (Rect wall : walls) {
        const auto is_in_it = [&](const TemplateDoor& door) { return door.area().overlaps(wall); };
        if (wall.area() < opening || count_of(room.doors) >= most_doors_in_a_template ||
            std::ranges::any_of(room.doors, is_in_it))
            continue;
        // A door looks better a cell away from the corner.
        const Point along = wall.width > 1 ? Point{1, 0} : Point{0, 1};
        if (wall.area() >= opening + 2) wall = Rect::between(wall.origin() + along, wall.end() - along);
        room.doors.push_back({wall.x, wall.y, wall.width, wall.height, opening});
    }
}

}  // namespace stagesmith
