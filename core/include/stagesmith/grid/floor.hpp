#pragma once

#include <stagesmith/grid/cell_transform.hpp>
#include <stagesmith/params/template_library.hpp>

#include <functional>
#include <string>

namespace stagesmith::grid {

inline constexpr std::int32_t no_room = -1;

/// Where a room's template lies.
struct PlacedTemplate {
    const RoomTemplate* source = nullptr;  ///< As the library has it.
    std::string id{};                      ///< For a generated shape, that of its drawing.
    std::string node{};
    Point origin{};
    std::uint8_t turns = 0;
    bool mirrored = false;

    CellTransform to_level() const { return turning(turns, mirrored).moved(origin); }
};

/// A room of any shape. Its floor is the set of cells that have its id in Floor::room_ids.
struct Room {
    Rect bounds;  ///< The smallest box around its floor cells.
    std::string type = "normal";
    std::uint8_t theme = 0;     ///< An index into View::themes.
    std::uint8_t zone = 0;      ///< How many locks lie between it and the start.
    std::int32_t distance = 0;  ///< The fewest rooms that a player enters on the way here from the start room.
};

struct NamedDoorway : Doorway {
    std::string class_name{};  ///< The game's own name for it.
    bool secret = false;
    bool one_way = false;  ///< It lets a player out of `room`, and not back in.
};

struct NamedEntity : Entity {
    std::string class_name{};
    Milli strength = 0;        ///< For an enemy or a boss.
    std::string loot_class{};  ///< What a chest holds, if the preset has a loot table.
};

/// Where a sheet of tiles has each shape of wall.
enum class TileLayout : std::uint8_t {
    Auto,  ///< The one that the picture's size fits.
    Blob8x6,
    Blob12x4,
    Blob7x7,
    Blob7x7Filled,
    Edges4x4,
    Edges4x4Numbered,
    Corners4x4,
};

/// A look that rooms can have. No level depends on its tileset, nor on the fields after that, which say how to read it.
struct Theme {
    std::string name = "moss";
    Milli weight = one;
    std::string tileset = "builtin:stone";
    TileLayout layout = TileLayout::Auto;
    std::int32_t tile_pixels = 0;  ///< 0 when the layout spans the picture's width.
    std::int32_t margin = 0;
    std::int32_t spacing = 0;
    std::int32_t first_tile = 0;  ///< The sheet's tile at the layout's top left, counted row by row.
    std::string terrain{};        ///< For a Tiled tileset: the one that is wall.
    std::string remap{};          ///< Such as "floor=50, 255=12": tiles in place of the layout's own, by mask.

    friend bool operator==(const Theme&, const Theme&) = default;
};

enum class ItemKind : std::uint8_t { Chest, Enemy, Trap, Light, Decoration, Centrepiece };

/// Something that every room of a type gets, before its ordinary contents.
struct SpecialItem {
    std::string room_type = "treasure";
    ItemKind kind = ItemKind::Chest;
    std::string class_name = "TreasureChest";
    std::int32_t count_min = 1;
    std::int32_t count_max = 1;
};

/// One floor, in a form that needs no generator's parameters to be read.
struct Floor {
    Floor() = default;
    /// Solid rock.
    Floor(std::int32_t width, std::int32_t height)
        : cells(width, height), room_ids(width, height, no_room), themes(width, height) {}

    Grid<Cell> cells;
    Grid<std::int32_t> room_ids;  ///< The room of each floor cell and pit, and `no_room` elsewhere.
    Grid<std::uint8_t> themes;    ///< An index into View::themes, plus 1; 0 for rock.
    std::vector<Room> rooms;
    std::vector<PlacedTemplate> templates;  ///< One for each room, or none for a level that has no templates.
    std::vector<NamedDoorway> doorways;     ///< In row-major order.
    std::vector<NamedEntity> entities;
    std::vector<Wall> walls;  ///< In row-major order.
};

/// A cell-based level. It is valid while the level that gave it exists.
struct View {
    Milli tile_size = one;  ///< World units per cell.
    std::vector<std::string> themes{};
    std::int32_t floor_count = 1;

    /// Floor 0 is the top one. Each call builds the floor anew, so that a large level need not be in memory twice.
    std::function<Floor(std::int32_t index)> floor{};
    std::vector<std::string> keys{};  ///< The name of each lock's key, from lock 1. Empty when keys have only numbers.

    /// The kinds of Subject by which the level describes these. The index is the position in the floor's list.
    std::int32_t room_kind = 0;
    std::int32_t doorway_kind = 0;
    std::int32_t entity_kind = 0;

    std::vector<std::string> room_types{};  ///< The preset's, each once. Their order gives their colours.
};

}  // namespace stagesmith::grid
