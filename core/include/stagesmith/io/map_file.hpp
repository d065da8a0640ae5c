#pragma once

#include <stagesmith/base/geometry.hpp>
#include <stagesmith/base/problem.hpp>
#include <stagesmith/io/files.hpp>
#include <stagesmith/params/template_library.hpp>

#include <compare>
#include <map>

/// A Tiled map or an LDtk project, reduced to named rectangles and outlines. Lengths are thousandths of a tile's width,
/// and y runs down.
namespace stagesmith::io {

/// A word that things in a map go by.
struct MapName {
    std::string key;
    std::vector<std::string> meanings{};  ///< Such as "layer" and "tile class": one word may be both.
    std::int64_t count = 0;               ///< Of its tiles and objects, in every level.

    /// Whether it is a custom property with its value, such as "deadly=true".
    bool is_property() const;
};

/// What a fixed, upright rectangle cannot say about a thing. An open line and a text note have no inside.
enum class Loss : std::uint8_t { Slope, Motion, TileShape, Outline, Parallax, Hidden, OpenLine, TextNote };
inline constexpr int loss_count = 8;

/// A bit for each Loss.
using Losses = unsigned;

constexpr Losses loss_bit(Loss loss) {
    return 1U << static_cast<unsigned>(loss);
}

/// What many tiles or objects have in common.
struct MapSort {
    std::vector<std::int32_t> names;  ///< Its own first, then its layer's, then those of the groups around that.
    Losses losses = 0;
    std::vector<std::int32_t> layer_names{};  ///< Those of `names` that its layer and groups have.

    // From properties of these names, or 0. Unlike places, a travel has y running up.
    Milli travel_x = 0;
    Milli travel_y = 0;
    Milli launch = 0;

    bool has(Loss loss) const { return (losses & loss_bit(loss)) != 0; }

    friend auto operator<=>(const MapSort&, const MapSort&) = default;
};

/// A polygon, or an open line.
struct MapShape {
    std::vector<Point> corners;  ///< From the top left of its object's area, or of its tile's cell.
    bool is_open = false;
    bool is_one_way = false;  ///< A tile's shape that is marked so.
    bool is_round = false;    ///< The corners are the box around an ellipse.
};

/// The outline of an object, or the collision shapes of a tile.
struct MapShapes {
    std::vector<MapShape> list;
    Rect bounds{};
    bool are_a_tiles = false;
};

/// How a tile is flipped, which is also how Tiled turns it.
struct TileFlips {
    bool diagonal = false;
    bool across = false;
    bool down = false;

    /// Where a point of a square tile with this side ends up.
    template <class Place, class Length>
    Place applied_to(Place place, Length side) const {
        if (diagonal) place = {place.y, place.x};
        return {across ? side - place.x : place.x, down ? side - place.y : place.y};
    }

    friend bool operator==(TileFlips, TileFlips) = default;
};

/// An object, or tiles of one sort side by side. A point has an empty area.
struct MapPiece {
    Rect area;
    std::int32_t sort = 0;
    std::int32_t count = 1;
    std::int32_t shapes = -1;  ///< In the map's `shapes`, with its flips done; -1 for a plain box.
    TileFlips flips{};
};

/// Custom properties, by their names in lower case.
using MapProperties = std::map<std::string, std::string>;

/// A visible layer's tiles, as they are drawn.
struct MapTileLayer {
    struct Tile {
        Point cell;
        std::uint32_t id = 0;  ///< In the map's `tilesets`, with Tiled's flags for flips.
    };

    std::string name;
    std::int32_t sort = 0;
    std::vector<Tile> tiles{};  ///< Where several share a cell, the lowest comes first.
};

struct MapLevel {
    std::string name;
    std::string world{};           ///< Empty unless the project has several.
    std::optional<Rect> bounds{};  ///< An infinite map has none.
    std::vector<MapPiece> pieces{};
    // Only read_map_with_art() fills in these.
    MapProperties properties{};
    std::map<std::int32_t, MapProperties> piece_properties{};  ///< Of each object, by its position in `pieces`.
    std::vector<MapTileLayer> art{};                           ///< The lowest first.
};

struct MapFile {
    std::vector<MapName> names;
    std::vector<MapSort> sorts;
    std::vector<MapLevel> levels;
    std::vector<Problem> notes;
    std::vector<ArtTileset> tilesets{};        ///< In the order of their ids.
    std::vector<std::string> tileset_names{};  ///< Of every tileset, with or without art.
    std::vector<MapShapes> shapes{};           ///< None with read_map_with_art().
    bool has_exact_shapes = false;  ///< Its property `exact_collision` says that no shape needs straightening.
};

/// Tiles of one tileset, by the ids that Tiled and LDtk show.
struct TileRange {
    std::string tileset;
    Limits ids;

    /// The name that its tiles get, such as "blocks:7" or "blocks:20-31".
    std::string key() const;
};

/// A line for each name, with what it is and how many things have it.
std::string names_text(const MapFile& map);
/// The map's own spelling of a name as it was typed. The error for a name that the map lacks lists those that it has.
Result<std::string> find_name(const MapFile& map, std::string_view typed);
/// As find_name(), but a property's name alone stands for each of its values other than false and 0.
Result<std::vector<std::string>> find_names(const MapFile& map, std::string_view typed);
/// Reads TILESET:ID or TILESET:FIRST-LAST, for one of the map's tilesets.
Result<TileRange> find_tiles(const MapFile& map, std::string_view typed);
/// The name in lower case, without spaces, dashes, underscores and a final s, for guessing what it stands for.
std::string plain_word(std::string_view name);

/// Tells the format by the content. It follows the map's tilesets, templates and levels, but opens no image.
/// Errors name the file.
Result<MapFile> read_map(const Path& path);
/// The same, with a name for each range. Tile ids are names only on request, since a map may use thousands.
Result<MapFile> read_map_with_tile_names(const Path& path, std::span<const TileRange> ranges);
/// As read_map(), with the tile layers, tilesets and custom properties that templates keep. Properties are not names.
Result<MapFile> read_map_with_art(const Path& path);

}  // namespace stagesmith::io
