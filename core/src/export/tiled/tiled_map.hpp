#pragma once

#include <stagesmith/io/export.hpp>
#include <stagesmith/io/tileset_file.hpp>

// As much of a Tiled map as our exports use: finite, orthogonal, ungrouped and uncompressed, which every importer
// reads.
namespace stagesmith::io::tiled {

using shapes::decimal;
using shapes::flag;
using shapes::Property;
using shapes::whole;
using shapes::words;

// Areas are from the map's top-left corner, with y down. A symbol is the tile of that index.
using Object = shapes::Shape;
using ObjectLayer = shapes::Layer;

struct TileLayer {
    std::string name;
    Grid<std::uint32_t> tiles;  ///< 0 is empty, and 1 the atlas's first.
};

struct Map {
    std::string suffix;  ///< After the stem of its file's name.
    Point size;          ///< In tiles.
    std::vector<Property> properties{};
    std::vector<TileLayer> tile_layers{};
    std::vector<ObjectLayer> object_layers{};
};

/// The 47 blob tiles from `first_tile` on, for Tiled's terrain brush.
struct WangSet {
    std::string name;
    std::int32_t first_tile = 0;
};

/// What the tileset says about one tile. Engines give a tile a collider only when it has shapes.
struct TileInfo {
    std::int32_t id = 0;
    std::string type{};
    std::vector<Object> shapes{};  ///< From the tile's top-left corner.
};

/// A level's maps, and the tilesets that they share.
struct MapSet {
    view::Image atlas;
    std::int32_t tile_size = 0;
    std::int32_t pixels_per_unit = 0;
    std::vector<TileInfo> tiles{};  ///< In the order of their ids.
    std::vector<WangSet> wang_sets{};
    std::vector<Map> maps{};
    /// The designer's own, whose ids follow the atlas's. Their paths are from the maps' folder.
    std::vector<ArtTileset> art_tilesets{};

    std::int32_t columns() const { return atlas.width() / tile_size; }
    std::int32_t tile_count() const { return columns() * (atlas.height() / tile_size); }
    /// What the first tile of a further tileset would be called.
    std::int32_t next_id() const {
        return art_tilesets.empty() ? 1 + tile_count() : art_tilesets.back().first_id + art_tilesets.back().tile_count;
    }
    /// Thousandths of a pixel.
    std::int64_t pixels(Milli length) const { return std::int64_t{length} * pixels_per_unit; }
    /// Tiled places a tile by its bottom edge, and all else by its top.
    static Milli anchor_y(const Object& object) {
        return object.form == Object::Form::Symbol ? object.area.end_y() : object.area.y;
    }
};

/// A set with no maps yet, whose atlas has the themes' tiles, `side` pixels large. 0 takes the largest theme's size.
Result<MapSet> theme_atlas(const grid::View& view, FoundTilesets art, std::int32_t side, bool with_pit);
/// The layers "floor" and "walls", and "pits" for a level with templates, in the tiles of theme_atlas().
std::vector<TileLayer> tile_layers(const grid::Floor& floor, const grid::View& view);
/// A map for each floor, with the tiles of the preset's tilesets.
Result<MapSet> grid_maps(const grid::View& view, const ExportInput& input, const FoundTilesets& art);
/// The pixels to a cell in the art of the floor's templates, or 0 when they have none.
Result<std::int32_t> art_tile_size(const grid::Floor& floor);
/// Adds the tile layers of the floor's templates to the newest map, turned with each room, and their tilesets to the
/// set.
Status add_template_art(const grid::Floor& floor, const Path& folder, MapSet& map_set);
/// A map for each page.
MapSet shape_maps(shapes::View view);

/// Makes each entity that has a sprite a tile object, with a tileset for each sprite. Returns their images.
Result<ExportFiles> use_sprites(const view::Sprites& sprites, const std::string& stem, MapSet& map_set);

/// A tile's colour towards each neighbour, clockwise from north: 1 for wall and 0 for none.
std::vector<int> wang_id(int tile);

std::string_view type_name(Property::Type type);
/// "polyline" or "polygon", and null for an object that has no corners.
const char* corners_key(const Object& object);

std::string as_tmx(const MapSet& map_set, const Map& map, const std::string& image_name);
std::string as_tmj(const MapSet& map_set, const Map& map, const std::string& image_name);

}  // namespace stagesmith::io::tiled
