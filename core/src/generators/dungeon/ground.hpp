#pragma once

#include "generators/dungeon/room_index.hpp"
#include "generators/dungeon/shapes.hpp"

namespace stagesmith::dungeon {

enum class Axis : std::uint8_t { X, Y };

/// A floor's cells while it is being dug, a bit for each. All of its grids number their words alike.
class Ground {
public:
    /// Call lay_rooms() next, even with no rooms.
    void reset(std::int32_t width, std::int32_t height);

    /// Lays the rooms' floors in solid rock, and works out where their walls stand.
    void lay_rooms(std::span<const Room> rooms);

    /// Only floors, pins and the guard need room_at(), so it is paid for apart.
    void index_rooms(std::span<const Room> rooms);

    /// While a room is sealed, no corridor can enter it.
    void seal(Rect room, bool sealed);

    /// Opens whatever in the area is not a room's floor.
    void dig(Rect area) { dug.set_except(area, floor); }

    /// The cells through which a corridor may not run along the axis.
    const BitGrid& bars(Axis axis) const { return bars_[static_cast<int>(axis)]; }

    /// `cell` must be a room's floor.
    std::int32_t room_at(Point cell) const { return rooms_.at(cell); }
    bool is_corridor(Point cell) const { return dug.at(dug.spot(cell)) && !room_walls.at(dug.spot(cell)); }
    Rect bounds() const { return {0, 0, floor.width(), floor.height()}; }

    BitGrid floor;
    BitGrid room_walls;  ///< The ring round each room, with its doorways.
    BitGrid dug;         ///< Corridors and doorways.

private:
    std::array<BitGrid, 2> bars_;
    RoomIndex rooms_;
};

}  // namespace stagesmith::dungeon
