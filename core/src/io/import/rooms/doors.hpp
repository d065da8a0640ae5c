#pragma once

#include <stagesmith/io/room_import.hpp>

namespace stagesmith::io::maps {

/// The stretches of the platforms' tops that have space for the body. Each has no height.
std::vector<Rect> standing_places(const Prototype& room, const run::Movement& movement);

/// Where the map marks the doors, in the room's units.
struct DoorMarks {
    std::vector<Rect> entries;
    std::vector<Rect> exits;
};

/// Puts each door on the ground under its mark. Without a mark it stays where `before` had it, if the body can still
/// stand there, and is guessed otherwise, but never on top of the outer wall.
void place_doors(Prototype& room, DoorMarks marks, const Prototype* before, const ImportOptions& options,
                 std::vector<Problem>& notes);

}  // namespace stagesmith::io::maps
