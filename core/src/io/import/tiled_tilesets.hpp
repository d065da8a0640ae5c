#pragma once

#include "io/import/map_builder.hpp"

namespace stagesmith::io::maps {

/// Tiled calls it `class` in 1.9, and `type` before and since.
std::string class_of(const Node& tile_or_object);

/// Names and values. Tiled's own defaults for a class are not in the map.
using PropertyList = std::vector<std::pair<std::string, std::string>>;

/// The custom properties of a map, a layer, a tile or an object.
PropertyList properties_of(const Node& owner);
/// What they give away.
Losses losses_in_properties(const PropertyList& properties);
void keep_properties(const PropertyList& properties, MapProperties& kept);
void declare_properties(const PropertyList& properties, MapBuilder& builder, std::vector<std::int32_t>& names);
void take_motion_values(const PropertyList& properties, MapBuilder& builder, MotionValues& values);

struct Tile {
    std::string class_name{};
    std::vector<std::int32_t> property_names{};
    std::vector<std::int32_t> id_names{};
    Losses losses = 0;
    Spot size{};
    Spot anchor{0, 1};       ///< The point of a tile object that its place names, as a share of its size.
    Spot offset{};           ///< How far it is drawn from its place, at its own size.
    bool fits_grid = false;  ///< In a layer, it is scaled to its cell.
    MotionValues motion{};
    std::shared_ptr<const std::vector<DrawnShape>> shapes{};  ///< Null when it has none.
    TileFlips flips{};

    /// The offset when it is drawn at another size.
    Spot offset_at(Spot drawn) const {
        return size.x > 0 && size.y > 0 ? Spot{offset.x * drawn.x / size.x, offset.y * drawn.y / size.y} : offset;
    }
};

struct Tileset {
    Tile plain;
    std::map<std::uint32_t, Tile> described;
    TileIdNames id_names;
    std::optional<ArtTileset> art;  ///< Only while the builder keeps art.
};

/// By first global id.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

/// The tile with this global id, and its flips.
Tile find_tile(const Tilesets& tilesets, std::uint32_t gid);
std::uint32_t without_flips(std::uint32_t gid);

/// Reads embedded and external tilesets, each file once.
class TilesetReader {
public:
    explicit TilesetReader(MapBuilder& builder) : builder_(builder) {}

    /// `file` is the map or the template that holds the references.
    Tilesets read(const std::vector<Node>& references, const Path& file);

private:
    std::shared_ptr<const Tileset> from_node(const Node& node, const Path& file, bool is_its_own_file);
    std::shared_ptr<const Tileset> from_file(const Path& path);

    MapBuilder& builder_;
    std::map<Path, std::shared_ptr<const Tileset>> files_;
};

}  // namespace stagesmith::io::maps
