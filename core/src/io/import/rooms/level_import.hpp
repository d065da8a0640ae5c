#pragma once

#include "io/import/rooms/level_platforms.hpp"

namespace stagesmith::io::maps {

/// What a library's file may hold. A room's check asks for less.
inline constexpr Milli longest_stored_side = 4 * largest_room_side;

/// Gives `room` the size, platforms, markers and doors of the record's level, and the record its frame and notes.
/// `before` is the room that it replaces, or null.
Status shape_room(const LevelSource& source, const ImportOptions& options, const Prototype* before, Prototype& room,
                  ImportedRoom& record);

}  // namespace stagesmith::io::maps
