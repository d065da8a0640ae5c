#include "model/rooms/room_edits.hpp"

#include <stagesmith/base/text.hpp>

#include <set>

namespace stagesmith::editor {
namespace {

constexpr Milli door_magnet = 600;
constexpr Milli first_travel = 3 * one;
/// Without a grid, a hand cannot bring a travel back to exactly nothing.
constexpr Milli no_travel_magnet = 100;

Point on_grid(Point point, Milli step, const Prototype& room) {
    return {within(snapped(point.x, step), 0, room.width), within(snapped(point.y, step), 0, room.height)};
}

/// The height of its top at `x`, which is between its ends.
Milli floor_at(const Platform& platform, Milli x) {
    if (!platform.is_slope() || platform.width <= 0) return platform.top();
    const Milli along = platform.kind == PlatformKind::SlopeUp ? x - platform.x : platform.area().end_x() - x;
    return platform.y + static_cast<Milli>(std::int64_t{platform.height} * along / platform.width);
}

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
    const Rect whole{0, 0, room.width, room.height};
    const Rect with_travel = whole.clipped(whole.moved(Point{} - platform.travel()));
    const bool fits = with_travel.width >= platform.width && with_travel.height >= platform.height;
    const Rect area = dragged(platform.area(), grip, by, step, fits ? with_travel : whole, {step, largest_room_side});
    platform.x = area.x;
    platform.y = area.y;
    platform.width = area.width;
    platform.height = area.height;
    return platform;
}

Platform drawn(PlatformKind kind, Point from, Point to, Milli step, const Prototype& room) {
    const Rect area = Rect::between(on_grid(from, step, room), on_grid(to, step, room));
    const Point size{std::max(step, area.width), std::max(step, area.height)};
    Platform platform{within(area.x, 0, room.width - size.x), within(area.y, 0, room.height - size.y), size.x, size.y,
                      kind};
    if (platform.is_slope())
        platform.kind = (to.x >= from.x) == (to.y >= from.y) ? PlatformKind::SlopeUp : PlatformKind::SlopeDown;
    return platform;
}

Platform with_first_travel(Platform platform, const Prototype& room) {
    const Milli right = std::min(first_travel, room.width - platform.area().end_x());
    const Milli left = std::min(first_travel, platform.x);
    const Milli up = std::min(first_travel, room.height - platform.top());
    const Milli down = std::min(first_travel, platform.y);
    if (std::max(left, right) > 0) {
        platform.travel_x = right >= left ? right : -left;
    } else {
        platform.travel_y = up >= down ? up : -down;
    }
    return platform;
}

Platform with_travel_dragged(Platform platform, Point by, Milli step, const Prototype& room) {
    const auto drag = [step](Milli& travel, Milli move, Milli least, Milli most) {
        if (std::abs(move) * 2 < step) return;
        const Milli wanted = snapped(travel + move, step);
        travel = std::abs(wanted) < no_travel_magnet ? 0 : within(wanted, least, most);
    };
    drag(platform.travel_x, by.x, -platform.x, room.width - platform.area().end_x());
    drag(platform.travel_y, by.y, -platform.y, room.height - platform.top());
    return platform;
}

Platform with_launch_dragged(Platform spring, Milli by, Milli step) {
    const Specs specs = platform_specs();
    const Limits limits = specs[find_key(specs, "launch")].limits;
    if (std::abs(by) * 2 >= step)
        spring.launch = within(snapped(spring.launch + by, step), std::max(step, limits.min), limits.max);
    return spring;
}

void clear_unused_travel(Platform& platform) {
    if (!platform.can_move()) platform.travel_x = platform.travel_y = 0;
}

bool covers(const Platform& platform, Point point) {
    return platform.area().contains(point) && point.y <= floor_at(platform, point.x);
}

Point dropped_door(Point wanted, Milli step, const Prototype& room) {
    Point place = on_grid(wanted, step, room);
    Milli nearest = door_magnet;
    for (const Platform& platform : room.platforms) {
        if (!(platform.bears_weight() || platform.is_slope()) || place.x < platform.x ||
            place.x > platform.area().end_x())
            continue;
        const Milli floor = floor_at(platform, place.x);
        if (std::abs(floor - wanted.y) > nearest) continue;
        nearest = std::abs(floor - wanted.y);
        place.y = floor;
    }
    return place;
}

Point free_place_at(const Prototype& room, Point click) {
    Point place = on_grid(click, 1, room);
    const auto holds_it = [&](const Platform& platform) {
        const bool is_ground = platform.is_slope() || (platform.kind == PlatformKind::Solid && !platform.moves());
        return is_ground && platform.area().contains(place) && place.y < floor_at(platform, place.x);
    };
    for (;;) {
        const auto ground = std::ranges::find_if(room.platforms, holds_it);
        if (ground == room.platforms.end()) return place;
        place.y = floor_at(*ground, place.x);
    }
}

Marker dropped_marker(Marker marker, Point wanted, Milli step, const Prototype& room) {
    const Point place =
        marker.type == MarkerType::Enemy ? dropped_door(wanted, step, room) : on_grid(wanted, step, room);
    marker.x = place.x;
    marker.y = place.y;
    return marker;
}

Marker new_marker(MarkerType type, const Prototype& room) {
    const auto newest = std::find_if(room.markers.rbegin(), room.markers.rend(),
                                     [type](const Marker& marker) { return marker.type == type; });
    return {type, newest == room.markers.rend() ? "" : newest->class_name};
}

std::vector<std::string> marker_classes(const RoomLibrary& library, MarkerType type) {
    std::set<std::string> classes;
    for (const Prototype& room : library) {
        for (const Marker& marker : room.markers) {
            if (marker.type == type && !marker.class_name.empty()) classes.insert(marker.class_name);
        }
    }
    return {classes.begin(), classes.end()};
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
