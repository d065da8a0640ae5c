#pragma once

#include "export/content.hpp"

#include <array>

namespace stagesmith::io {

/// Thousandths.
using Triple = std::array<std::int64_t, 3>;

/// One thing for an engine to put in its world. Its text is borrowed from the content.
struct Piece {
    std::int32_t part = 0;  ///< A dungeon's floor, or a run's level.
    std::string_view theme{};
    std::string_view name{};
    std::string_view class_name{};  ///< Empty for a part of the building, which nothing spawns.
    Point place{};                  ///< In the level's own x and y, as thousandths.
    Triple position{};              ///< East, south and up, in cells or units.
    Triple size{one, one, one};     ///< The same, before it is turned.
    std::int32_t rotation = 0;      ///< Degrees clockwise, seen from above.
    bool faces_north = false;       ///< Before it is turned. Other pieces have no front.
    Milli room_width = 0;           ///< For a whole room, whose `size` is only the scale of its prefab.
    std::int32_t lock = 0;
    std::int64_t strength = 0;  ///< An enemy's strength, a room's pressure or an element's health, in thousandths.
};

void for_each_piece(const Content& content, const EngineOptions& options,
                    const std::function<void(const Piece&)>& visit);

/// A dungeon's `tile_size`, or else 1.
Milli own_tile_size(const Content& content);

/// From east, south and up to an engine's left-handed x, y and z.
Triple world_position(const Piece& piece, EngineOptions::Up up, std::int64_t tile_size);
Triple world_size(const Piece& piece, EngineOptions::Up up, std::int64_t tile_size);

}  // namespace stagesmith::io
