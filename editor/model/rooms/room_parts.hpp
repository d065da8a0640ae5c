#pragma once

#include <stagesmith/base/problem.hpp>
#include <stagesmith/base/result.hpp>
#include <stagesmith/params/room_library.hpp>

#include <optional>

// What is done to several parts of a room at once. A part is a subject of a run::Part kind, and must be in the room.
namespace stagesmith::editor {

struct CopiedRoomParts {
    std::vector<Platform> platforms{};
    std::vector<Marker> markers{};

    int count() const { return count_of(platforms) + count_of(markers); }
};

bool has_part(const Prototype& room, Subject part);
/// The platforms that lie wholly in `area`, and the markers and doors that stand there.
std::vector<Subject> parts_within(const Prototype& room, Rect area);
/// Every platform and marker.
std::vector<Subject> platforms_and_markers(const Prototype& room);

/// They keep their places among each other, and stop together at the room's edges.
void move_parts(Prototype& room, std::span<const Subject> parts, Point by);
/// These two pass over the doors.
CopiedRoomParts copy_parts(const Prototype& room, std::span<const Subject> parts);
void delete_parts(Prototype& room, std::span<const Subject> parts);

/// Adds the copies around `place`, in steps of `step`. Without a place they go where they were, or beside that if they
/// are there already. Returns the new parts. After an error the room is as it was.
Result<std::vector<Subject>> add_parts(Prototype& room, const CopiedRoomParts& copies, std::optional<Point> place,
                                       Milli step);

}  // namespace stagesmith::editor
