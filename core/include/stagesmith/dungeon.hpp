#pragma once

#include <stagesmith/base/grid.hpp>
#include <stagesmith/generator.hpp>

/// Rooms and corridors on a grid. x runs right and y down, in cells.
namespace stagesmith::dungeon {

enum class Graph : std::uint8_t { Delaunay, Nearest };

/// The defaults are those of generator version 1. `stagesmith params dungeon` gives each one's meaning and limits.
struct Params {
    std::int32_t width = 52;
    std::int32_t height = 40;
    Milli tile_size = one;

    std::int32_t room_count_min = 8;
    std::int32_t room_count_max = 14;
    std::int32_t room_width_min = 3;
    std::int32_t room_width_max = 9;
    std::int32_t room_height_min = 3;
    std::int32_t room_height_max = 7;
    std::int32_t room_gap = 3;
    std::int32_t placement_attempts = 100;

    Graph graph = Graph::Delaunay;
    std::int32_t nearest_count = 3;
    Milli loop_chance = 200;
    std::int32_t corridor_width = 1;
    Milli door_chance = one;

    Milli chest_chance = 300;
    Milli enemy_chance = 600;
    std::int32_t enemy_count_min = 1;
    std::int32_t enemy_count_max = 2;
    Milli trap_chance = 150;
    Milli corridor_trap_chance = 100;
    std::int32_t prop_spacing = 2;

    Milli light_chance = 600;
    std::int32_t corridor_light_spacing = 10;
    Milli decoration_density = 20;
    Milli centrepiece_chance = 250;
    Milli rubble_chance = 100;

    std::string player_start_class = "PlayerStart";
    std::string boss_class = "Boss";
    std::string chest_class = "Chest";
    std::string enemy_class = "Enemy";
    std::string trap_class = "Trap";
    std::string light_class = "Light";
    std::string decoration_class = "Decoration";
    std::string centrepiece_class = "Centrepiece";
    std::string rubble_class = "Rubble";
    std::string door_class = "Door";
    std::string arch_class = "Arch";
};

enum class Cell : std::uint8_t { Rock, Wall, Floor, Corridor, Doorway };

constexpr bool is_open(Cell cell) {
    return cell >= Cell::Floor;
}

/// The way that something faces. A rotation is degrees clockwise from north, which is up the grid.
enum class Facing : std::uint8_t { North, East, South, West };

constexpr std::int32_t rotation_of(Facing facing) {
    return 90 * static_cast<std::int32_t>(facing);
}

/// The move of one cell in that direction.
constexpr Point step_towards(Facing facing) {
    switch (facing) {
        case Facing::North: return {0, -1};
        case Facing::East: return {1, 0};
        case Facing::South: return {0, 1};
        default: return {-1, 0};
    }
}

enum class RoomType : std::uint8_t { Normal, Start, Boss };

struct Room {
    Rect area;  ///< Its floor cells. Its wall is the ring of cells around them.
    RoomType type = RoomType::Normal;
    std::int32_t attempt = 1;   ///< The try that placed it.
    std::int32_t distance = 0;  ///< The fewest rooms that a player enters on the way here from the start room.
};

enum class EdgeKind : std::uint8_t { Tree, Loop };

/// Two rooms that a corridor joins.
struct Edge {
    std::int32_t a = 0;
    std::int32_t b = 0;
    EdgeKind kind = EdgeKind::Tree;
    std::int32_t width = 0;  ///< Of the corridor at its narrowest; 0 until it is carved.
};

/// One opening in a room's wall.
struct Doorway {
    Rect area;
    std::int32_t room = 0;
    Facing facing = Facing::North;  ///< Out of `room`.
    bool door = false;              ///< Otherwise an open arch.
};

enum class EntityType : std::uint8_t { PlayerStart, Boss, Chest, Enemy, Trap, Light, Decoration, Centrepiece, Rubble };

struct Entity {
    Point cell;
    std::int32_t room = -1;  ///< -1 in a corridor.
    EntityType type = EntityType::Enemy;
    Facing facing = Facing::North;
};

/// Whether a player must walk round it.
constexpr bool is_blocking(EntityType type) {
    return type == EntityType::Chest || type == EntityType::Decoration || type == EntityType::Centrepiece;
}

/// The name in level files, such as "player_start".
std::string_view type_name(EntityType type);
std::string_view type_name(RoomType type);

/// The game's own name for it.
const std::string& class_name(EntityType type, const Params& params);
const std::string& class_name(const Doorway& doorway, const Params& params);

/// A mask has a bit for each neighbour: N 1, NE 2, E 4, SE 8, S 16, SW 32, W 64 and NW 128.
struct Wall {
    std::int32_t cell = 0;       ///< y * width + x.
    std::uint8_t mask = 0;       ///< Neighbouring walls. A corner counts only with both of its edges: 47 masks in all.
    std::uint8_t open_mask = 0;  ///< Neighbouring open cells.
};

enum class Piece : std::uint8_t { Post, End, Straight, Corner, Junction, Cross };

/// Facing north, an end has its arm to the north; a straight runs north and south; a corner has arms to the north
/// and east; and a junction has arms to the north, east and south.
struct WallPiece {
    Piece piece = Piece::Post;
    Facing facing = Facing::North;
};

WallPiece wall_piece(std::uint8_t mask);

struct Floor {
    Grid<Cell> cells;
    std::vector<Room> rooms;
    std::vector<Edge> edges;  ///< The tree's first, then the loops.
    std::vector<Doorway> doorways;
    std::vector<Entity> entities;
    std::vector<Wall> walls;  ///< In row-major order.
};

struct Dungeon {
    std::vector<Floor> floors;
};

/// Any parameters are safe to pass: bad ones give a report that has not passed.
Generated<Dungeon> generate(const Params& params, Seed seed, Context& context);
Generated<Dungeon> generate(const Params& params, Seed seed);

const Generator& generator();

}  // namespace stagesmith::dungeon
