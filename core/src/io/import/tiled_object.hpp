#pragma once

#include "io/import/tiled_tilesets.hpp"

namespace stagesmith::io::maps {

/// An object's own fields over those of its template.
struct TiledObject {
    std::string name;
    std::string type;
    std::optional<Tile> tile;
    std::optional<double> width;
    std::optional<double> height;
    double degrees = 0;
    DrawnShape line;
    Losses shape_losses = 0;
    Losses property_losses = 0;
    bool hidden = false;
    bool is_point = false;
    MapProperties properties;
    std::vector<std::int32_t> property_names;
    MotionValues motion;

    void take(const Node& node, const Tilesets& tilesets, MapBuilder& builder);
    bool is_turned() const;
    Losses losses() const;
    /// The corners of its box before it is turned, about its place. `cell` stands in for a missing tileset's size.
    std::vector<Spot> outline(Spot cell) const;
    /// Its tile's collision shapes, or its own outline, about its place and before it is turned. A plain box has none.
    std::vector<DrawnShape> shapes(Spot cell) const;
    bool has_tile_shapes() const;
    /// Its tile's flips, and then the quarter turns that it is turned by.
    TileFlips flips() const;
};

}  // namespace stagesmith::io::maps
