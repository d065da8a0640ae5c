#pragma once

#include "export/tiled/tiled_map.hpp"

#include <map>

namespace stagesmith::io::tiled {

/// The tileset of a side-on level. Platforms need not fill whole cells, and rounding them could break a jump that was
/// proved, so each distinct content of a cell gets a tile with exactly that picture and collision.
class PlatformTiles {
public:
    /// In pixels.
    static constexpr std::int32_t side = 16;

    /// It starts with a whole tile for each PlatformKind, whose id is the kind's value.
    PlatformTiles();

    /// `platforms` have y running down from the map's top-left corner.
    Grid<std::uint32_t> lay(Point size, std::span<const Platform> platforms);

    /// False once the tileset was full, and a cell had to take a whole tile in place of its own.
    bool is_exact() const { return is_exact_; }

    /// Fills in the map set's atlas and tiles.
    void add_to(MapSet& map_set) const;

private:
    /// A kind, and the x, y, width and height of its part of a cell.
    using Part = std::array<std::int32_t, 5>;

    struct Cell {
        std::int32_t whole_tile =
            0;  ///< Of the kind that it would have if platforms were rounded to cells; 0 for none.
        std::vector<Part> parts;

        friend auto operator<=>(const Cell&, const Cell&) = default;
    };

    std::int32_t tile_for(Cell cell);

    std::map<Cell, std::int32_t> tiles_;
    bool is_exact_ = true;
};

}  // namespace stagesmith::io::tiled
