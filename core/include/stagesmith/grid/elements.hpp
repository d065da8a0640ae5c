#pragma once

#include <stagesmith/base/grid.hpp>

#include <compare>
#include <string_view>

/// What every cell-based level is made of. x runs right and y down, in cells.
namespace stagesmith::grid {

/// A pit is a part of a room that cannot be walked on. A dungeon has none.
enum class Cell : std::uint8_t { Rock, Wall, Floor, Corridor, Doorway, Pit };

/// Whether it can be walked on.
constexpr bool is_open(Cell cell) {
    return cell >= Cell::Floor && cell <= Cell::Doorway;
}

constexpr bool is_in_a_room(Cell cell) {
    return cell == Cell::Floor || cell == Cell::Pit;
}

/// The way that something faces. A rotation is degrees clockwise from north, which is up the grid.
enum class Facing : std::uint8_t { North, East, South, West };

constexpr std::int32_t rotation_of(Facing facing) {
    return 90 * static_cast<std::int32_t>(facing);
}

/// The move of one cell in that direction.
constexpr Point step_towards(Facing facing) {
    const auto turns = static_cast<std::int32_t>(facing);
    return {(turns & 1) * (2 - turns), (1 - (turns & 1)) * (turns - 1)};
}

/// One opening in a room's wall.
struct Doorway {
    Rect area;
    std::int32_t room = 0;
    std::int32_t beyond = -1;       ///< The room on its other side, where two share the wall.
    Facing facing = Facing::North;  ///< Out of `room`.
    bool door = false;              ///< Otherwise an open arch.
    std::uint8_t lock = 0;          ///< From 1, in the order of play; 0 for none.
};

enum class EntityType : std::uint8_t {
    PlayerStart,
    Boss,
    Chest,
    Enemy,
    Trap,
    Light,
    Decoration,
    Centrepiece,
    Rubble,
    Pillar,
    Key,
    StairsDown,
    StairsUp,
    Trapdoor,
};

struct Entity {
    Point cell;
    std::int32_t room = -1;  ///< -1 in a corridor.
    EntityType type = EntityType::Enemy;
    Facing facing = Facing::North;
    std::uint8_t lock = 0;       ///< What a key opens.
    std::uint8_t item = 0;       ///< Its row of the generator's table of special items, plus 1; 0 for none.
    std::uint8_t encounter = 0;  ///< The same, for an enemy's row of `encounters`.
    std::uint8_t loot = 0;       ///< The same, for a chest's row of `loot`.
    std::uint16_t edit = 0;      ///< The same, for the row of `edits` that added it.
};

/// Whether a player must walk round it.
constexpr bool is_blocking(EntityType type) {
    return type == EntityType::Chest || type == EntityType::Decoration || type == EntityType::Centrepiece ||
           type == EntityType::Pillar;
}

/// The name in level files, such as "player_start".
std::string_view type_name(EntityType type);

/// A mask has a bit for each neighbour: N 1, NE 2, E 4, SE 8, S 16, SW 32, W 64 and NW 128.
struct Wall {
    // With no default values, a list of walls is copied as plain memory.
    std::int32_t cell;       ///< y * width + x.
    std::uint8_t mask;       ///< Neighbouring walls. A corner counts only with both of its edges: 47 masks in all.
    std::uint8_t open_mask;  ///< Neighbouring open cells and pits.
};

enum class Piece : std::uint8_t { Post, End, Straight, Corner, Junction, Cross };

/// Facing north, an end has its arm to the north; a straight runs north and south; a corner has arms to the north
/// and east; and a junction has arms to the north, east and south.
struct WallPiece {
    Piece piece = Piece::Post;
    Facing facing = Facing::North;
};

WallPiece wall_piece(std::uint8_t mask);

/// Two rooms that a player can walk between without entering a third. `a` is the lower id.
struct Connection {
    std::int32_t a = 0;
    std::int32_t b = 0;

    friend auto operator<=>(Connection, Connection) = default;
};

struct Connections {
    std::vector<Connection> pairs;  ///< In rising order, each once.

    /// A passage that opens into n rooms makes n(n - 1) / 2 pairs. When a floor's passages would make more than
    /// 100,000, and more than 16 for each room, this is false, and each lists only its pairs with its lowest room.
    bool complete = true;
};

}  // namespace stagesmith::grid
