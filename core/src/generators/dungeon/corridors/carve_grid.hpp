#pragma once

#include "generators/dungeon/corridors/room_index.hpp"
#include "grid/geometry.hpp"

#include <stagesmith/dungeon.hpp>

namespace stagesmith::dungeon {

using grid::all_facings;
using grid::cell_at;
using grid::corners_of;
using grid::facing_towards;
using grid::for_each_cell;
using grid::middle_of;
using grid::nearest_in;
using grid::rank_of;
using grid::side_of;
using grid::step_between;
using grid::swept;

enum class Axis : std::uint8_t { X, Y };

/// A floor's cells while its corridors are carved, a bit for each. All of its grids number their words alike.
class CarveGrid {
public:
    /// Call lay_rooms() next, even with no rooms.
    void reset(std::int32_t width, std::int32_t height);

    /// Lays the rooms' floors in solid rock, and works out where their walls stand.
    void lay_rooms(std::span<const Room> rooms);

    /// Only stairs, pins and the shortcut checker need room_at(), so its index is built only for them.
    void index_rooms(std::span<const Room> rooms);

    /// While a room is sealed, no corridor can enter it.
    void seal(Rect room, bool sealed);

    /// Opens whatever in the area is not a room's floor.
    void carve(Rect area) { passages.set_except(area, floor); }

    /// The cells through which a corridor may not run along the axis.
    const BitGrid& blocked(Axis axis) const { return blocked_[static_cast<int>(axis)]; }

    /// `cell` must be a room's floor.
    std::int32_t room_at(Point cell) const { return rooms_.at(cell); }
    bool is_corridor(Point cell) const {
        return passages.at(passages.spot(cell)) && !room_walls.at(passages.spot(cell));
    }
    Rect bounds() const { return {0, 0, floor.width(), floor.height()}; }

    BitGrid floor;
    BitGrid room_walls;  ///< The ring round each room, with its doorways.
    BitGrid passages;    ///< Corridors and doorways.

private:
    std::array<BitGrid, 2> blocked_;
    RoomIndex rooms_;
};

}  // namespace stagesmith::dungeon
