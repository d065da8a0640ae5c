#pragma once

#include <stagesmith/grid/floor.hpp>
#include <stagesmith/view/tileset.hpp>

#include <map>
#include <optional>

namespace stagesmith::view {

/// An artist's picture of tiles in any layout, and which of them shows what.
///
/// A slot is a wall's mask, as in grid::Wall, or `floor_slot`. Tiles are counted row by row from 0.
struct TileSheet {
    /// What the sheet has a tile for.
    enum class Kind : std::uint8_t {
        Blob,     ///< Each of the 47 masks.
        Edges,    ///< Each of the 16 masks with no corners.
        Corners,  ///< Each of the 16 masks with no edges. A tile lies where four cells meet, and they are its corners.
    };
    static constexpr std::int32_t floor_slot = 256;

    std::shared_ptr<const Image> image;
    std::int32_t tile_size = 0;
    std::int32_t margin = 0;
    std::int32_t spacing = 0;
    Kind kind = Kind::Blob;
    grid::TileLayout layout = grid::TileLayout::Auto;  ///< The one in use; Auto for a Tiled tileset.
    std::map<std::int32_t, std::int32_t> tiles{};      ///< By slot. A wall with none takes the most alike.
    std::vector<std::string> terrains{};               ///< Those that a Tiled tileset offers.

    std::int32_t columns() const { return (image->width() - margin + spacing) / (tile_size + spacing); }
    std::int32_t rows() const { return (image->height() - margin + spacing) / (tile_size + spacing); }
    Rect area_of(std::int32_t tile) const;
    std::optional<std::int32_t> tile_at(Point pixel) const;

    /// The floor, and then each mask of the sheet's kind.
    std::vector<std::int32_t> slots() const;
    /// The slot of a wall with this mask. A wall of corner tiles is made of four, and this is its south-east one.
    std::int32_t slot_of(std::uint8_t mask) const;
    /// The tile that is drawn for a slot. Nothing for a floor that has none.
    std::optional<std::int32_t> tile_for(std::int32_t slot) const;

    friend bool operator==(const TileSheet&, const TileSheet&) = default;
};

/// Finds the tiles of a picture by the theme's layout, tile size, margin, spacing and first tile.
Result<TileSheet> cut_sheet(std::shared_ptr<const Image> image, const grid::Theme& theme);

/// `remap` is as in grid::Theme.
Status apply_remap(TileSheet& sheet, std::string_view remap);
/// The same text, with the slot given this tile, or with none given back to the layout.
std::string with_remapped(std::string_view remap, std::int32_t slot, std::optional<std::int32_t> tile);

/// The sheet's tiles in our own order. A floor that is missing or blank is a plain colour.
Tileset arrange_tiles(const TileSheet& sheet);

}  // namespace stagesmith::view
