#pragma once

#include "model/document/grips.hpp"

#include <stagesmith/params/room_library.hpp>

// What a drag or a button does to a room. Points are the room's own, with y running up.
namespace stagesmith::editor {

/// The platform after its held edges have moved `by`. It keeps to the grid, to the room, and to some size.
Platform dragged(Platform platform, Grip grip, Point by, Milli step, const Prototype& room);

/// A new platform between two corners, at least one step each way.
Platform drawn(PlatformKind kind, Point from, Point to, Milli step, const Prototype& room);

/// Where an entry or exit lands: on the grid, and on a platform's top when one is near.
Point dropped_door(Point wanted, Milli step, const Prototype& room);

/// A flat room that can be crossed, under an id that the library does not have yet.
Prototype new_room(const RoomLibrary& library, const std::string& world, RoomType type);
Prototype copy_of(const Prototype& room, const RoomLibrary& library);

}  // namespace stagesmith::editor
