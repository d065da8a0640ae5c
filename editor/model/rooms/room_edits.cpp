#include "model/rooms/room_edits.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

constexpr Milli door_magnet = 600;

std::string unused_id(const RoomLibrary& library, const std::string& stem) {
    std::string id = stem;
    for (int number = 2;
         std::any_of(library.begin(), library.end(), [&](const Prototype& room) { return room.id == id; }); ++number) {
        id = text("{}_{}", stem, number);
    }
    return id;
}

}  // namespace

Platform dragged(Platform platform, Grip grip, Point by, Milli step, const Prototype& room) {
    const Rect area =
        dragged(platform.area(), grip, by, step, {0, 0, room.width, room.height}, {step, largest_room_side});
    return {area.x, area.y, area.width, area.height, platform.kind};
}

Platform drawn(PlatformKind kind, Point from, Point to, Milli step, const Prototype& room) {
    const auto on_grid = [&](Point point) {
        return Point{within(snapped(point.x, step), 0, room.width), within(snapped(point.y, step), 0, room.height)};
    };
    const Rect area = Rect::between(on_grid(from), on_grid(to));
    const Point size{std::max(step, area.width), std::max(step, area.height)};
    return {within(area.x, 0, room.width - size.x), within(area.y, 0, room.height - size.y), size.x, size.y, kind};
}

Point dropped_door(Point wanted, Milli step, const Prototype& room) {
    Point place{within(snapped(wanted.x, step), 0, room.width), within(snapped(wanted.y, step), 0, room.height)};
    Milli nearest = door_magnet;
    for (const Platform& platform : room.platforms) {
        const Milli apart = std::abs(platform.top() - wanted.y);
        if (!platform.bears_weight() || place.x < platform.x || place.x > platform.x + platform.width ||
            apart > nearest)
            continue;
        nearest = apart;
        place.y = platform.top();
    }
    return place;
}

Prototype new_room(const RoomLibrary& library, const std::string& world, RoomType type) {
    Prototype room;
    room.id = unused_id(library, "new_room");
    room.world = world;
    room.type = type;
    room.asset_key = "rooms/" + room.id;
    room.entry = {one, one};
    room.exit = {room.width - one, one};
    room.platforms = {{0, 0, room.width, one}};
    return room;
}

Prototype copy_of(const Prototype& room, const RoomLibrary& library) {
    Prototype copy = room;
    copy.id = unused_id(library, room.id.ends_with("_copy") ? room.id : room.id + "_copy");
    if (room.asset_key.ends_with(room.id))
        copy.asset_key = room.asset_key.substr(0, room.asset_key.size() - room.id.size()) + copy.id;
    if (!copy.label.empty() && !copy.label.ends_with(" copy")) copy.label += " copy";
    return copy;
}

}  // namespace stagesmith::editor
