#include "model/templates/template_parts.hpp"

#include "model/edits/nearest_cell.hpp"
#include "model/templates/template_edits.hpp"

namespace stagesmith::editor {
namespace {

std::vector<TemplatePart> every_part(const RoomTemplate& room) {
    std::vector<TemplatePart> parts;
    parts.reserve(room.entities.size() + room.doors.size());
    for (int index = 0; index < count_of(room.entities); ++index) parts.push_back({TemplatePart::Kind::Entity, index});
    for (int index = 0; index < count_of(room.doors); ++index) parts.push_back({TemplatePart::Kind::Door, index});
    return parts;
}

bool is_free_floor(const RoomTemplate& room, Point cell) {
    return room.at(cell) == '.' && std::ranges::count(room.entities, cell, &TemplateEntity::cell) == 0;
}

/// The stretch of `length` cells nearest to `cell` that is in a wall and has no door; empty when there is none.
Rect nearest_free_stretch(const RoomTemplate& room, Point cell, int length) {
    Rect best;
    for (const Rect wall : door_walls(room)) {
        const Point along = wall.width > 1 ? Point{1, 0} : Point{0, 1};
        for (Rect stretch{wall.x, wall.y, along.x > 0 ? length : 1, along.x > 0 ? 1 : length}; wall.contains(stretch);
             stretch = stretch.moved(along)) {
            const auto is_there = [&](const TemplateDoor& door) { return door.area().overlaps(stretch); };
            const bool is_nearer =
                best.empty() || distance_squared(stretch.centre(), cell) < distance_squared(best.centre(), cell);
            if (is_nearer && std::ranges::none_of(room.doors, is_there)) best = stretch;
        }
    }
    return best;
}

Point middle_of(const CopiedTemplateParts& copies) {
    const RoomTemplate holder{.doors = copies.doors, .entities = copies.entities};
    Rect bounds;
    for (const TemplatePart part : every_part(holder))
        bounds = bounds.empty() ? area_of(holder, part) : bounds.joined(area_of(holder, part));
    return bounds.centre();
}

}  // namespace

Rect area_of(const RoomTemplate& room, TemplatePart part) {
    if (part.kind == TemplatePart::Kind::Door) return room.doors[part.index].area();
    return {room.entities[part.index].x, room.entities[part.index].y, 1, 1};
}

std::vector<TemplatePart> parts_within(const RoomTemplate& room, Rect area) {
    std::vector<TemplatePart> parts = every_part(room);
    std::erase_if(parts, [&](TemplatePart part) { return !area.contains(area_of(room, part)); });
    return parts;
}

TemplatePart part_at(const RoomTemplate& room, Point cell) {
    for (const TemplatePart part : every_part(room)) {
        if (area_of(room, part).contains(cell)) return part;
    }
    return {};
}

void move_parts(RoomTemplate& room, std::span<const TemplatePart> parts, Point by) {
    RoomTemplate others = room;
    delete_parts(others, parts);
    for (const TemplateEntity& entity : copy_parts(room, parts).entities) {
        if (!is_free_floor(others, entity.cell() + by)) return;
    }
    // The doors in front move first, and leave their places to those behind.
    std::vector<TemplatePart> ordered(parts.begin(), parts.end());
    std::ranges::sort(ordered, std::greater(), [&](TemplatePart part) {
        return std::pair(area_of(room, part).x * by.x + area_of(room, part).y * by.y, part.index);
    });
    for (const TemplatePart part : ordered) {
        const Point to = area_of(room, part).centre() + by;
        if (part.kind == TemplatePart::Kind::Door) {
            move_door(room, part.index, to);
        } else {
            std::tie(room.entities[part.index].x, room.entities[part.index].y) = std::tie(to.x, to.y);
        }
    }
}

CopiedTemplateParts copy_parts(const RoomTemplate& room, std::span<const TemplatePart> parts) {
    CopiedTemplateParts copies;
    for (const TemplatePart part : parts) {
        if (part.kind == TemplatePart::Kind::Door) copies.doors.push_back(room.doors[part.index]);
        if (part.kind == TemplatePart::Kind::Entity) copies.entities.push_back(room.entities[part.index]);
    }
    return copies;
}

void delete_parts(RoomTemplate& room, std::span<const TemplatePart> parts) {
    std::vector<TemplatePart> last_first(parts.begin(), parts.end());
    std::ranges::sort(last_first, std::greater(), &TemplatePart::index);
    for (const TemplatePart part : last_first) {
        if (part.kind == TemplatePart::Kind::Door) room.doors.erase(room.doors.begin() + part.index);
        if (part.kind == TemplatePart::Kind::Entity) room.entities.erase(room.entities.begin() + part.index);
    }
}

std::vector<TemplatePart> add_parts(RoomTemplate& room, const CopiedTemplateParts& copies, std::optional<Point> cell) {
    const Point by = cell ? *cell - middle_of(copies) : Point{};
    const Point size = room.size();
    std::vector<TemplatePart> added;
    for (TemplateEntity entity : copies.entities) {
        const Point wanted{std::clamp(entity.x + by.x, 0, size.x), std::clamp(entity.y + by.y, 0, size.y)};
        const std::optional<Point> free =
            nearest_free_cell(wanted, std::max(size.x, size.y), [&](Point each) { return is_free_floor(room, each); });
        if (!free || count_of(room.entities) >= most_entities_in_a_template) break;
        std::tie(entity.x, entity.y) = std::tie(free->x, free->y);
        added.push_back({TemplatePart::Kind::Entity, count_of(room.entities)});
        room.entities.push_back(std::move(entity));
    }
    for (const TemplateDoor& door : copies.doors) {
        const Rect stretch =
            nearest_free_stretch(room, door.area().centre() + by, static_cast<int>(door.area().area()));
        if (stretch.empty() || count_of(room.doors) >= most_doors_in_a_template) continue;
        added.push_back({TemplatePart::Kind::Door, count_of(room.doors)});
        room.doors.push_back(
            {stretch.x, stretch.y, stretch.width, stretch.height, door.opening, door.socket, door.required});
    }
    return added;
}

}  // namespace stagesmith::editor
