#pragma once

#include "io/import/rooms/platform_collector.hpp"

#include <stagesmith/base/problem.hpp>

// What a designer has added to a room, and a map does not say, stays when the map is imported again.
namespace stagesmith::io::maps {

/// For each box, the travel of the moving platform of `before` that it and other boxes make up, if there is one.
/// This finds such a platform before it can merge with the ground beside it.
std::vector<Point> travels_in_place(const Prototype& before, std::span<const Rect> boxes);

/// Gives `room` the travel and launch of each platform of `before` that it has too, in that place or moved, and the
/// markers that were placed by hand. `collected` are its platforms, and its own markers are the map's.
/// `notes` get what was kept, and what could not be.
void keep_edits(const Prototype& before, std::span<const CollectedPlatform> collected, Prototype& room,
                std::vector<Problem>& notes);

}  // namespace stagesmith::io::maps
