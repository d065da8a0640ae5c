#pragma once

#include "model/document/grips.hpp"

#include <stagesmith/params/room_library.hpp>

// What a drag or a button does to a room. Points are the room's own, with y running up.
namespace stagesmith::editor {

/// The platform after its held edges have moved `by`. It keeps to the grid and to some size, and it and its whole way
/// keep to the room.
Platform dragged(Platform platform, Grip grip, Point by, Milli step, const Prototype& room);

/// A new platform between two corners, at least one step each way. A slope of either kind runs along the drag.
Platform drawn(PlatformKind kind, Point from, Point to, Milli step, const Prototype& room);

/// The platform with a short travel, in a direction that the room has space for.
Platform with_first_travel(Platform platform, const Prototype& room);

/// The platform after the far end of its travel has moved `by`. That end keeps to the room.
Platform with_travel_dragged(Platform platform, Point by, Milli step, const Prototype& room);

/// The spring after the peak of its throw has moved up `by`.
Platform with_launch_dragged(Platform spring, Milli by, Milli step);

/// Clears the travel of a kind that cannot move, which no field would show.
void clear_unused_travel(Platform& platform);

/// Whether the point is in the platform's box, and for a slope, under its floor.
bool covers(const Platform& platform, Point point);

/// Where an entry or exit lands: on the grid, and on a platform's top or a slope when one is near.
Point dropped_door(Point wanted, Milli step, const Prototype& room);

/// Keeps a click inside the room, and lifts one that is in the ground to its top.
Point free_place_at(const Prototype& room, Point click);

/// The marker near `wanted`, on the grid. An enemy lands as a door does.
Marker dropped_marker(Marker marker, Point wanted, Milli step, const Prototype& room);

/// A marker with the class of the room's newest one of that type, so that a row of coins is typed once.
Marker new_marker(MarkerType type, const Prototype& room);

/// The classes of the library's markers of that type, sorted, each once.
std::vector<std::string> marker_classes(const RoomLibrary& library, MarkerType type);

/// A flat room that can be crossed, under an id that the library does not have yet.
Prototype new_room(const RoomLibrary& library, const std::string& world, RoomType type);
Prototype copy_of(const Prototype& room, const RoomLibrary& library);

}  // namespace stagesmith::editor
