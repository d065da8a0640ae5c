#include "model/rooms/room_parts.hpp"

#include "model/rooms/room_edits.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/reach.hpp>

namespace stagesmith::editor {
namespace {

/// For a platform, its whole way.
Rect extent_of(const Prototype& room, Subject part) {
    Point place = part.kind == static_cast<int>(run::Part::Entry) ? room.entry : room.exit;
    if (part.kind == static_cast<int>(run::Part::Marker)) place = room.markers[part.index].place();
    if (part.kind != static_cast<int>(run::Part::Platform)) return Rect::between(place, place);
    const Platform& platform = room.platforms[part.index];
    return platform.area().joined(platform.area().moved(platform.travel()));
}

Rect extent_of(const Prototype& room, std::span<const Subject> parts) {
    Rect extent = extent_of(room, parts.front());
    for (const Subject part : parts) extent = extent.joined(extent_of(room, part));
    return extent;
}

Point move_within(const Prototype& room, Rect extent, Point by) {
    return {within(by.x, -extent.x, room.width - extent.end_x()),
            within(by.y, -extent.y, room.height - extent.end_y())};
}

}  // namespace

bool has_part(const Prototype& room, Subject part) {
    if (part.kind == static_cast<int>(run::Part::Platform)) return part.index < count_of(room.platforms);
    if (part.kind == static_cast<int>(run::Part::Marker)) return part.index < count_of(room.markers);
    return part.kind == static_cast<int>(run::Part::Entry) || part.kind == static_cast<int>(run::Part::Exit);
}

std::vector<Subject> platforms_and_markers(const Prototype& room) {
    std::vector<Subject> parts;
    parts.reserve(room.platforms.size() + room.markers.size());
    for (int index = 0; index < count_of(room.platforms); ++index) parts.push_back(subject(run::Part::Platform, index));
    for (int index = 0; index < count_of(room.markers); ++index) parts.push_back(subject(run::Part::Marker, index));
    return parts;
}

std::vector<Subject> parts_within(const Prototype& room, Rect area) {
    std::vector<Subject> parts = platforms_and_markers(room);
    parts.insert(parts.end(), {subject(run::Part::Entry, 0), subject(run::Part::Exit, 0)});
    std::erase_if(parts, [&](Subject part) {
        const bool is_platform = part.kind == static_cast<int>(run::Part::Platform);
        return !area.contains(is_platform ? room.platforms[part.index].area() : extent_of(room, part));
    });
    return parts;
}

void move_parts(Prototype& room, std::span<const Subject> parts, Point by) {
    if (parts.empty()) return;
    by = move_within(room, extent_of(room, parts), by);
    const auto shift = [by](auto& thing) {
        thing.x += by.x;
        thing.y += by.y;
    };
    for (const Subject part : parts) {
        switch (static_cast<run::Part>(part.kind)) {
            case run::Part::Platform: shift(room.platforms[part.index]); break;
            case run::Part::Marker: shift(room.markers[part.index]); break;
            case run::Part::Entry: shift(room.entry); break;
            case run::Part::Exit: shift(room.exit); break;
        }
    }
}

CopiedRoomParts copy_parts(const Prototype& room, std::span<const Subject> parts) {
    CopiedRoomParts copies;
    for (const Subject part : parts) {
        if (part.kind == static_cast<int>(run::Part::Platform)) copies.platforms.push_back(room.platforms[part.index]);
        if (part.kind == static_cast<int>(run::Part::Marker)) copies.markers.push_back(room.markers[part.index]);
    }
    return copies;
}

void delete_parts(Prototype& room, std::span<const Subject> parts) {
    std::vector<Subject> kept = platforms_and_markers(room);
    std::erase_if(kept, [&](Subject part) { return std::ranges::find(parts, part) != parts.end(); });
    CopiedRoomParts left = copy_parts(room, kept);
    room.platforms = std::move(left.platforms);
    room.markers = std::move(left.markers);
}

Result<std::vector<Subject>> add_parts(Prototype& room, const CopiedRoomParts& copies, std::optional<Point> place,
                                       Milli step) {
    if (count_of(room.platforms) + count_of(copies.platforms) > most_platforms_in_a_room ||
        count_of(room.markers) + count_of(copies.markers) > most_markers_in_a_room)
        return Error{text("A room holds up to {} platforms and {} markers.", grouped(most_platforms_in_a_room),
                          grouped(most_markers_in_a_room))};
    Prototype changed = room;
    std::vector<Subject> added;
    bool covers_its_original = false;
    const auto append = [&](auto& list, const auto& more, run::Part kind) {
        for (const auto& each : more) {
            covers_its_original = covers_its_original || std::ranges::count(list, each) > 0;
            added.push_back(subject(kind, count_of(list)));
            list.push_back(each);
        }
    };
    append(changed.platforms, copies.platforms, run::Part::Platform);
    append(changed.markers, copies.markers, run::Part::Marker);
    if (added.empty()) return added;
    const Rect extent = extent_of(changed, added);
    if (extent.width > room.width || extent.height > room.height)
        return Error{text("The copied parts need a room of {} × {}, and this one is smaller.", Decimal{extent.width},
                          Decimal{extent.height})};
    Point by;
    if (place) {
        by = {snapped(place->x - extent.centre().x, step), snapped(place->y - extent.centre().y, step)};
    } else if (covers_its_original) {
        by = {one, copies.platforms.empty() ? 0 : one};
        if (move_within(room, extent, by) == Point{}) by = Point{} - by;
    }
    move_parts(changed, added, by);
    if (added.size() == 1 && copies.platforms.empty())
        changed.markers.back() = dropped_marker(changed.markers.back(), changed.markers.back().place(), 1, changed);
    room = std::move(changed);
    return added;
}

}  // namespace stagesmith::editor
