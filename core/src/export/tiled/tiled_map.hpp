#pragma once

#include "export/content.hpp"

// As much of a Tiled map as our exports use: finite, orthogonal, ungrouped and uncompressed, which every importer
// reads.
namespace stagesmith::io::tiled {

struct Property {
    enum class Type : std::uint8_t { Text, Whole, Decimal, Flag };

    std::string name;
    Type type = Type::Text;
    std::string text{};
    std::int64_t thousandths = 0;
};

inline Property words(const char* name, std::string_view value) {
    return {name, Property::Type::Text, std::string(value)};
}
inline Property whole(const char* name, std::int64_t value) {
    return {name, Property::Type::Whole, {}, value * one};
}
inline Property decimal(const char* name, std::int64_t thousandths) {
    return {name, Property::Type::Decimal, {}, thousandths};
}
inline Property flag(const char* name, bool value) {
    return {name, Property::Type::Flag, {}, value ? 1 : 0};
}

struct Object {
    enum class Shape : std::uint8_t { Box, Ellipse, Point, Line, Tile };

    std::string name;
    std::string type;
    Rect area;  ///< From its top-left corner, in thousandths of a unit.
    std::vector<Property> properties{};
    Shape shape = Shape::Box;
    std::int32_t tile = 0;
    std::vector<Point> points{};  ///< Of a line, from the corner.
};

struct TileLayer {
    std::string name;
    Grid<std::int32_t> tiles;  ///< 0 is empty, and 1 the atlas's first.
};

struct ObjectLayer {
    std::string name;
    std::vector<Object> objects{};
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

/// A level's maps, and the one tileset that they share.
struct Bundle {
    view::Image atlas;
    std::int32_t tile_size = 0;
    std::int32_t pixels_per_unit = 0;
    std::vector<TileInfo> tiles{};  ///< In the order of their ids.
    std::vector<WangSet> wang_sets{};
    std::vector<Map> maps{};

    std::int32_t columns() const { return atlas.width() / tile_size; }
    std::int32_t tile_count() const { return columns() * (atlas.height() / tile_size); }
    /// Thousandths of a pixel.
    std::int64_t pixels(Milli length) const { return std::int64_t{length} * pixels_per_unit; }
    /// Tiled places a tile by its bottom edge, and all else by its top.
    static Milli anchor_y(const Object& object) {
        return object.shape == Object::Shape::Tile ? object.area.end_y() : object.area.y;
    }
};

Result<Bundle> bundle_of(const DungeonContent& content, const Preset& preset);
Result<Bundle> bundle_of(const run::Run& run, const Preset& preset);
Result<Bundle> bundle_of(const RingsContent& content, const Preset& preset);

/// A tile's colour towards each neighbour, clockwise from north: 1 for wall and 0 for none.
std::vector<int> wang_id(int tile);

std::string_view type_name(Property::Type type);

std::string as_tmx(const Bundle& bundle, const Map& map, const std::string& image_name);
std::string as_tmj(const Bundle& bundle, const Map& map, const std::string& image_name);

}  // namespace stagesmith::io::tiled
