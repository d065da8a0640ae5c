#pragma once

#include <stagesmith/base/result.hpp>
#include <stagesmith/view/painter.hpp>

#include <array>
#include <memory>

namespace stagesmith::view {

/// An atlas of 8 by 6 square tiles, row by row: a wall for each of the 47 blob masks, in rising order, and then the
/// floor. The floor also lies under the walls.
class Tileset {
public:
    static constexpr int columns = 8;
    static constexpr int rows = 6;
    static constexpr int floor_tile = 47;
    static constexpr std::int32_t largest_tile = 256;

    /// The mask of each wall tile.
    static const std::array<std::uint8_t, floor_tile>& masks();
    /// Corners that lack either of their edges are ignored.
    static int wall_tile(std::uint8_t neighbours);

    /// An error unless a picture of this size is an atlas.
    static Status check_size(std::int32_t width, std::int32_t height);

    /// `atlas` must pass check_size().
    explicit Tileset(Image atlas);

    const Image& atlas() const { return levels_.front(); }
    std::int32_t tile_size() const { return atlas().width() / columns; }

    /// One tile over the floor, opaque, and resampled to `size` pixels a side.
    Image tile(int index, std::int32_t size) const;

    /// The average colour of its walls.
    Colour tint() const { return tint_; }

private:
    std::vector<Image> levels_;  ///< The atlas, and then halved for as long as its tiles divide evenly.
    Colour tint_;
};

/// One for each of a preset's themes.
using Tilesets = std::vector<std::shared_ptr<const Tileset>>;

}  // namespace stagesmith::view
