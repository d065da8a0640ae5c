#include "generators/flow/templates/generated_shapes.hpp"

#include "algo/radix_sort.hpp"
#include "grid/geometry.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::flow {
namespace {

using grid::Facing;

constexpr std::int32_t narrowest_arm = 3;
constexpr std::size_t most_doors_on_a_side = 4;
/// A longer wall is shared between several doors.
constexpr std::int32_t longest_stretch = 8;

/// Takes a box out of each of the corners, which are numbered clockwise from the top left.
void cut_corners(Grid<std::uint8_t>& floor, std::int32_t first, std::int32_t count, Point cut) {
    for (std::int32_t corner = first; corner < first + count; ++corner) {
        const bool is_right = corner % 4 == 1 || corner % 4 == 2;
        floor.fill({is_right ? floor.width() - cut.x : 0, corner % 4 >= 2 ? floor.height() - cut.y : 0, cut.x, cut.y},
                   0);
    }
}

/// How much to cut from a side, at one end or at both, so that an arm of about half its length is left.
std::int32_t draw_cut(std::int32_t side, std::int32_t ends, Rng& rng) {
    const std::int32_t arm = std::max(narrowest_arm, rng.between(2 * side / 5, 3 * side / 5));
    return std::max(1, (side - arm) / ends);
}

void put_walls(const Grid<std::uint8_t>& floor, RoomTemplate& room) {
    room.cells.assign(floor.height() + 2, std::string(floor.width() + 2, ' '));
    grid::for_each_cell(floor.bounds(), [&](Point cell) {
        for (std::int32_t y = cell.y; floor[cell] != 0 && y <= cell.y + 2; ++y)
            std::fill_n(room.cells[y].begin() + cell.x, 3, '#');
    });
    grid::for_each_cell(floor.bounds(), [&](Point cell) {
        if (floor[cell] != 0) room.cells[cell.y + 1][cell.x + 1] = '.';
    });
}

/// The straight stretches of wall on one side, with floor behind them and a clear view outwards.
std::vector<Rect> stretches_facing(const RoomTemplate& room, Facing facing) {
    const Rect box{0, 0, count_of(room.cells.front()), count_of(room.cells)};
    const Rect edge = grid::side_of(box.grown(-1), facing);
    const Point inwards = step_towards(facing) * -1;
    const Point along = grid::step_along(facing);
    std::vector<Rect> stretches;
    grid::for_each_cell(edge, [&](Point cell) {
        while (room.at(cell) == ' ') cell = cell + inwards;
        if (room.at(cell + inwards) != '.' || room.at(cell + along) != '#' || room.at(cell - along) != '#') return;
        if (!stretches.empty() && stretches.back().end() - Point{1, 1} + along == cell) {
            stretches.back() = stretches.back().joined(grid::cell_at(cell));
        } else {
            stretches.push_back(grid::cell_at(cell));
        }
    });
    radix_sort(stretches,
               [](Rect stretch) { return static_cast<std::uint32_t>(largest_template_side - stretch.area()); });
    return stretches;
}

void put_doors(std::span<const TemplateDoor> kinds, Facing facing, RoomTemplate& room) {
    const Point along = grid::step_along(facing);
    const std::vector<Rect> stretches = stretches_facing(room, facing);
    for (TemplateDoor door : kinds) {
        const std::size_t most = room.doors.size() + most_doors_on_a_side;
        for (const Rect stretch : stretches) {
            // A door looks better a cell away from the corner.
            const std::int32_t inset = stretch.area() >= door.opening + 2 ? 1 : 0;
            const auto length = static_cast<std::int32_t>(stretch.area()) - 2 * inset;
            const std::int32_t parts = std::clamp(length / std::max(longest_stretch, 2 * door.opening) + 1, 1, 4);
            for (std::int32_t part = 0; length >= door.opening && part < parts && room.doors.size() < most; ++part) {
                const Point first = stretch.origin() + along * (inset + length * part / parts);
                const Rect area =
                    grid::swept(first, stretch.origin() + along * (inset + length * (part + 1) / parts - 1), 1);
                std::tie(door.x, door.y, door.width, door.height) = std::tie(area.x, area.y, area.width, area.height);
                room.doors.push_back(door);
            }
        }
    }
}

}  // namespace

std::int32_t least_side_of(TemplateShape shape) {
    return shape == TemplateShape::Rectangle ? 3 : 5;
}

std::string drawn_id(const RoomTemplate& room, std::int32_t variant) {
    return room.is_generated() ? text("{}#{}", room.id, variant) : room.id;
}

std::vector<TemplateDoor> kinds_of_door(const RoomTemplate& generated) {
    return generated.doors.empty() ? std::vector<TemplateDoor>(1) : generated.doors;
}

Grid<std::uint8_t> draw_floor(TemplateShape shape, Point size, Rng& rng) {
    if (shape == TemplateShape::Cave) return draw_cave(size, rng);
    Grid<std::uint8_t> floor(size.x, size.y, 1);
    if (shape == TemplateShape::Round) {
        grid::for_each_cell(floor.bounds(), [&](Point cell) {
            const Point off = cell * 2 + Point{1, 1} - size;
            floor[cell] = squared(off.x * size.y) + squared(off.y * size.x) <= squared(size.x * size.y) ? 1 : 0;
        });
        // A flat ellipse can miss the ends of its short axis.
        floor.fill({0, (size.y - 1) / 2, size.x, 2 - size.y % 2}, 1);
        floor.fill({(size.x - 1) / 2, 0, 2 - size.x % 2, size.y}, 1);
    } else if (shape != TemplateShape::Rectangle) {
        const std::int32_t first = rng.below(4);
        const bool is_t = shape == TemplateShape::T;
        const bool is_cross = shape == TemplateShape::Cross;
        const std::int32_t across = draw_cut(size.x, is_cross || (is_t && first % 2 == 0) ? 2 : 1, rng);
        const std::int32_t down = draw_cut(size.y, is_cross || (is_t && first % 2 == 1) ? 2 : 1, rng);
        cut_corners(floor, first, is_cross ? 4 : 1 + static_cast<int>(is_t), {across, down});
    }
    return floor;
}

RoomTemplate drawn_template(const RoomTemplate& room, std::int32_t variant) {
    if (!room.is_generated()) return room;
    Rng rng(static_cast<Seed>(variant), "shape");
    const std::int32_t width = rng.between(room.width_min, room.width_max);
    const std::int32_t height = rng.between(room.height_min, room.height_max);
    RoomTemplate drawn{
        .id = drawn_id(room, variant), .tags = room.tags, .weight = room.weight, .furnish = room.furnish};
    drawn.tags.push_back(room.id);
    put_walls(draw_floor(room.shape, {width, height}, rng), drawn);
    const std::vector<TemplateDoor> kinds = kinds_of_door(room);
    for (const Facing facing : grid::all_facings) put_doors(kinds, facing, drawn);
    return drawn;
}

}  // namespace stagesmith::flow
