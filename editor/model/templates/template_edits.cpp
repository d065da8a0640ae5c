#include "model/templates/template_edits.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/flow.hpp>

namespace stagesmith::editor {
namespace {

Rect one_cell(Point cell) {
    return {cell.x, cell.y, 1, 1};
}

Point nearest_cell(Rect area, Point cell) {
    return {std::clamp(cell.x, area.x, area.end_x() - 1), std::clamp(cell.y, area.y, area.end_y() - 1)};
}

/// The step from a stretch of wall to the floor behind it; none when there is no floor.
Point step_inwards(const RoomTemplate& room, Rect wall) {
    for (const Point step : {Point{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
        if ((step.x == 0 ? wall.height : wall.width) == 1 && room.at(wall.origin() + step) == '.') return step;
    }
    return {};
}

bool touches_the_inside(const RoomTemplate& room, Point cell) {
    for (int i = 0; i < 9; ++i) {
        const char letter = room.at(cell + Point{i % 3 - 1, i / 3 - 1});
        if (letter == '.' || letter == '~') return true;
    }
    return false;
}

template <class Visit>
void for_each_letter(RoomTemplate& room, Rect area, Visit visit) {
    for (int y = area.y; y < area.end_y(); ++y) {
        for (int x = area.x; x < area.end_x(); ++x) visit(Point{x, y}, room.cells[y][x]);
    }
}

/// A door whose wall has changed keeps each part that is left, and takes the new walls that stand in its old wall's
/// place.
void refit_doors(RoomTemplate& room, const RoomTemplate& before) {
    const std::vector<Rect> walls = door_walls(room);
    const std::vector<Rect> old_walls = door_walls(before);
    const auto holds = [](const std::vector<Rect>& list, Rect door) {
        return std::ranges::any_of(list, [&](Rect wall) { return wall.contains(door); });
    };
    std::vector<TemplateDoor> doors;
    for (const TemplateDoor& door : before.doors) {
        if (holds(walls, door.area()) || !holds(old_walls, door.area())) doors.push_back(door);
    }
    for (const TemplateDoor& door : before.doors) {
        if (holds(walls, door.area()) || !holds(old_walls, door.area())) continue;
        const Point inwards = step_inwards(before, door.area());
        const Rect lane =
            inwards.x == 0 ? Rect{door.x, 0, door.width, room.size().y} : Rect{0, door.y, room.size().x, door.height};
        TemplateDoor next = door;
        for (const Rect wall : walls) {
            const Rect part = wall.clipped(lane);
            const auto is_there = [&](const TemplateDoor& other) { return other.area().overlaps(part); };
            if (part.empty() || part.area() < door.opening || step_inwards(room, wall) != inwards) continue;
            if ((holds(old_walls, part) && !part.overlaps(door.area())) || std::ranges::any_of(doors, is_there))
                continue;
            if (count_of(doors) >= most_doors_in_a_template) break;
            std::tie(next.x, next.y, next.width, next.height) = std::tie(part.x, part.y, part.width, part.height);
            doors.push_back(next);
            next.required = false;
        }
    }
    room.doors = std::move(doors);
}

/// Empty when none is within a cell.
Rect door_wall_near(const RoomTemplate& room, Point cell) {
    Rect nearest;
    std::int64_t least = 3;
    for (const Rect wall : door_walls(room)) {
        const std::int64_t distance = distance_squared(nearest_cell(wall, cell), cell);
        if (distance >= least) continue;
        least = distance;
        nearest = wall;
    }
    return nearest;
}

/// Gives the door `length` cells of the wall around `cell`, unless the wall is too short or another door is there.
void put_in_wall(RoomTemplate& room, int index, Rect wall, Point cell, int length) {
    if (wall.area() < length) return;
    const Point size = wall.width > 1 ? Point{length, 1} : Point{1, length};
    const Rect area{std::clamp(cell.x - size.x / 2, wall.x, wall.end_x() - size.x),
                    std::clamp(cell.y - size.y / 2, wall.y, wall.end_y() - size.y), size.x, size.y};
    for (int other = 0; other < count_of(room.doors); ++other) {
        if (other != index && room.doors[other].area().overlaps(area)) return;
    }
    TemplateDoor& door = room.doors[index];
    std::tie(door.x, door.y, door.width, door.height) = std::tie(area.x, area.y, area.width, area.height);
}

}  // namespace

RoomTemplate new_template(std::string id) {
    RoomTemplate room{.id = std::move(id), .tags = {"normal"}, .rotate = true, .mirror = true};
    room.cells.assign(9, "#.........#");
    room.cells.front() = room.cells.back() = "###########";
    add_doors_all_round(room, 1);
    return room;
}

Result<Point> paint_cells(RoomTemplate& room, std::span<const Rect> areas, char letter) {
    const Rect old_frame = Rect::between({}, room.size());
    Rect frame = old_frame;
    for (const Rect area : areas) {
        const Rect needed = letter == '#' ? area : area.grown(1);
        if (letter != ' ') frame = frame.empty() ? needed : frame.joined(needed);
    }
    if (std::max(frame.width, frame.height) > largest_template_side)
        return Error{text("A template may have {} cells a side.", largest_template_side)};
    reframe(room, frame);
    const RoomTemplate before = room;
    const auto within_frame = [&](Rect area) { return area.clipped(frame).moved(Point{} - frame.origin()); };
    for (const Rect area : areas) for_each_letter(room, within_frame(area), [&](Point, char& cell) { cell = letter; });
    for (const Rect area : letter == ' ' ? areas : std::span<const Rect>()) {
        for_each_letter(room, within_frame(area.grown(1)), [&](Point at, char& cell) {
            if (cell == '#' && touches_the_inside(before, at) && !touches_the_inside(room, at)) cell = ' ';
        });
    }
    add_missing_walls(room);
    refit_doors(room, before);
    std::erase_if(room.entities, [&](const TemplateEntity& entity) {
        return room.at(entity.cell()) != '.' && room.at(entity.cell()) != before.at(entity.cell());
    });
    // Art that shows a cell as it was would hide what it has become, so the theme's tiles show there instead.
    for (ArtLayer& layer : room.layers) {
        for_each_letter(room, Rect::between({}, room.size()), [&](Point at, const char& cell) {
            if (cell != before.at(at)) layer.tiles[at.y * room.size().x + at.x] = 0;
        });
    }
    // Art may reach beyond the walls.
    if (!room.layers.empty()) return frame.origin();
    const Rect drawn = drawn_bounds(room);
    reframe(room, drawn);
    return frame.origin() + drawn.origin();
}

Rect door_stretch(const RoomTemplate& room, Point from, Point to) {
    const Rect wall = door_wall_near(room, from);
    return wall.empty() ? Rect{} : one_cell(nearest_cell(wall, from)).joined(one_cell(nearest_cell(wall, to)));
}

Result<int> add_door(RoomTemplate& room, Rect stretch) {
    if (stretch.empty()) return Error{"A door goes in a wall that has floor behind it and the outside before it."};
    std::erase_if(room.doors, [&](const TemplateDoor& door) { return door.area().overlaps(stretch); });
    if (count_of(room.doors) >= most_doors_in_a_template)
        return Error{text("A template may have {} doors.", most_doors_in_a_template)};
    room.doors.push_back({stretch.x, stretch.y, stretch.width, stretch.height});
    return count_of(room.doors) - 1;
}

void move_door(RoomTemplate& room, int door, Point cell) {
    put_in_wall(room, door, door_wall_near(room, cell), cell, static_cast<int>(room.doors[door].area().area()));
}

void set_opening(RoomTemplate& room, int door, int opening) {
    const Rect area = room.doors[door].area();
    const bool is_fixed = std::exchange(room.doors[door].opening, opening) == area.area();
    if (!room.is_generated() && (is_fixed || area.area() < opening))
        put_in_wall(room, door, door_wall_near(room, area.centre()), area.centre(), opening);
}

Result<int> add_entity(RoomTemplate& room, grid::EntityType type, Point cell) {
    if (room.at(cell) != '.') return Error{"An entity stands on floor."};
    std::erase_if(room.entities, [&](const TemplateEntity& entity) { return entity.cell() == cell; });
    if (count_of(room.entities) >= most_entities_in_a_template)
        return Error{text("A template may have {} entities.", grouped(most_entities_in_a_template))};
    room.entities.push_back({.type = type, .x = cell.x, .y = cell.y});
    return count_of(room.entities) - 1;
}

void set_shape(RoomTemplate& room, TemplateShape shape, int variant) {
    if (room.is_generated() && shape == TemplateShape::Drawn) {
        RoomTemplate drawn = flow::drawn_template(room, variant);
        room.cells = std::move(drawn.cells);
        room.doors = std::move(drawn.doors);
    } else if (!room.is_generated() && shape != TemplateShape::Drawn) {
        room.cells.clear();
        room.entities.clear();
        room.layers.clear();
        room.tilesets.clear();
        room.doors.resize(std::min<std::size_t>(room.doors.size(), 1));
        for (TemplateDoor& door : room.doors) door = {.opening = door.opening, .socket = door.socket};
    }
    room.shape = shape;
}

}  // namespace stagesmith::editor
