#include "generators/flow/templates/oriented_shape.hpp"

#include <utility>

namespace stagesmith::flow {
namespace {

void cover_cell(Rect& box, Point cell) {
    box = box.empty() ? grid::cell_at(cell) : box.joined(grid::cell_at(cell));
}

}  // namespace

grid::CellTransform transform_of(Orientation orientation) {
    return grid::turning(orientation.turns, orientation.mirrored);
}

OrientedShape::OrientedShape(std::shared_ptr<const TemplateModel> its_model, std::int32_t its_index,
                             std::int32_t its_variant, Orientation its_orientation)
    : model(std::move(its_model)), template_index(its_index), variant(its_variant), orientation(its_orientation) {
    const grid::CellTransform turn = transform_of(orientation);
    grid::for_each_cell(model->cells.bounds(), [&](Point own) {
        if (model->cells[own] != Cell::Rock) cover_cell(box, own);
        if (is_in_a_room(model->cells[own])) cover_cell(floor_box, own);
        if (model->core.at(own)) cover_cell(halo_box, own);
    });
    const Rect own_box = std::exchange(box, turn(box));
    floor_box = turn(floor_box);
    halo_box = turn(halo_box).grown(1);

    cells.reset(box.width, box.height);
    BitGrid bits;
    bits.reset(halo_box.width, halo_box.height);
    grid::for_each_cell(own_box, [&](Point own) {
        cells[turn(own) - box.origin()] = model->cells[own];
        if (model->core.at(own)) bits.set(turn(own) - halo_box.origin());
    });
    bits.for_each_word([&](BitGrid::Word word) {
        core.push_back(bits[word]);
        halo.push_back(bits.around(word));
    });

    for (DoorRun run : model->door_runs) {
        const Rect stretch = turn(run.stretch());
        const Rect opening = turn(run.opening);
        run.opening = {stretch.x, stretch.y, opening.width, opening.height};
        run.facing = turn(run.facing);
        doors[static_cast<std::size_t>(run.facing)].push_back(run);
    }
}

bool OrientedShape::core_overlaps(Rect area) const {
    const Rect own = area.clipped(halo_box).moved(halo_box.origin() * -1);
    for (std::int32_t x = own.x; x < own.end_x(); x = (x | 63) + 1) {
        const Bits columns = low_bits(std::min(own.end_x() - x, 64)) << (x & 63);
        for (std::int32_t y = own.y; y < own.end_y(); ++y) {
            if ((core[x / 64 * halo_box.height + y] & columns) != 0) return true;
        }
    }
    return false;
}

ShapeRef generate_shape(const TemplateLibrary& library, std::int32_t index, std::int32_t variant) {
    return std::make_shared<const OrientedShape>(
        std::make_shared<const TemplateModel>(model_of(drawn_template(library[index], variant))), index, variant,
        Orientation{});
}

std::vector<Point> outline_of(const OrientedShape& shape) {
    const auto is_inside = [&](Point cell) {
        return shape.box.contains(cell) && is_in_a_room(shape.cells[cell - shape.box.origin()]);
    };
    Point start = transform_of(shape.orientation)(shape.model->floor_cells.front());
    // From the last cell to the north, the wall that is met is the outer one and no pillar.
    for (Point cell = start; shape.box.contains(cell); --cell.y) start = is_inside(cell) ? cell : start;

    // Walks along the edges of cells, with the room on the right.
    constexpr std::array<Point, 4> ahead_on_the_right{{{0, -1}, {0, 0}, {-1, 0}, {-1, -1}}};
    const auto has_room_on_the_right = [&](Point corner, Facing way) {
        return is_inside(corner + ahead_on_the_right[static_cast<std::size_t>(way)]);
    };
    std::vector<Point> corners;
    Point at = start;
    Facing way = Facing::East;
    do {
        at = at + step_towards(way);
        const Facing before = way;
        if (!has_room_on_the_right(at, way)) {
            way = grid::turned(way, 1);
        } else if (has_room_on_the_right(at, grid::turned(way, 3))) {
            way = grid::turned(way, 3);
        }
        if (way != before) corners.push_back(at);
    } while (at != start || way != Facing::East);
    return corners;
}

}  // namespace stagesmith::flow
