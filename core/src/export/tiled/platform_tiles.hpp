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

    /// It starts with a whole tile for each kind from solid to hazard, whose id is the kind's value.
    PlatformTiles();

    /// `platforms` have y running down from the map's top-left corner, and stand still. A slope keeps its kind.
    Grid<std::uint32_t> lay(Point size, std::span<const Platform> platforms);

    /// False once the tileset was full, and a cell had to take a whole tile in place of its own.
    bool is_exact() const { return is_exact_; }

    /// Fills in the map set's atlas and tiles.
    void add_to(MapSet& map_set) const;

private:
    /// What one platform covers of a cell.
    struct Part {
        PlatformKind kind = PlatformKind::Solid;
        std::array<Milli, 4> box{};                      ///< Its x, y, width and height.
        std::vector<std::pair<Milli, Milli>> corners{};  ///< Only where a slope's floor crosses the cell.

        Rect area() const { return {box[0], box[1], box[2], box[3]}; }

        friend auto operator<=>(const Part&, const Part&) = default;
    };

    struct Cell {
        std::int32_t whole_tile =
            0;  ///< Of the kind that it would have if platforms were rounded to cells; 0 for none.
        std::vector<Part> parts;

        friend auto operator<=>(const Cell&, const Cell&) = default;
    };

    static void add_part(const Platform& platform, Point cell, Cell& content);
    std::int32_t tile_for(Cell cell);

    std::map<Cell, std::int32_t> tiles_;
    bool is_exact_ = true;
};

}  // namespace stagesmith::io::tiled
