#include "view/images.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/params/param_spec.hpp>
#include <stagesmith/view/tileset.hpp>

namespace stagesmith::view {
namespace {

constexpr std::uint8_t without_loose_corners(unsigned mask) {
    const unsigned edges = mask & 0x55U;
    return static_cast<std::uint8_t>(edges | (mask & edges << 1 & (edges >> 1 | edges << 7)));
}

}  // namespace

const std::array<std::uint8_t, Tileset::floor_tile>& Tileset::masks() {
    static constexpr std::array<std::uint8_t, floor_tile> all = [] {
        std::array<std::uint8_t, floor_tile> found{};
        std::size_t count = 0;
        for (unsigned mask = 0; mask < 256; ++mask) {
            if (without_loose_corners(mask) == mask) found[count++] = static_cast<std::uint8_t>(mask);
        }
        return found;
    }();
    return all;
}

int Tileset::wall_tile(std::uint8_t neighbours) {
    return static_cast<int>(std::lower_bound(masks().begin(), masks().end(), without_loose_corners(neighbours)) -
                            masks().begin());
}

Status Tileset::check_size(std::int32_t width, std::int32_t height) {
    if (width % columns == 0 && height == width / columns * rows && Limits{1, largest_tile}.contains(width / columns))
        return Done{};
    return Error{
        text("the picture is {} by {} pixels, but a tileset is 8 by 6 square tiles of up to {} pixels, such as 128 by "
             "96 or 256 by 192",
             width, height, largest_tile)};
}

Tileset::Tileset(Image atlas) {
    levels_.push_back(std::move(atlas));
    while (levels_.back().width() % (2 * columns) == 0) {
        const Rect whole = levels_.back().bounds();
        levels_.push_back(resampled(levels_.back(), whole, {whole.width / 2, whole.height / 2}));
    }
    tint_ = tile(wall_tile(255), 1)[0];
}

Image Tileset::tile(int index, std::int32_t size) const {
    const Image* level = &levels_.front();
    while (level != &levels_.back() && level[1].width() / columns >= size) ++level;
    const std::int32_t side = level->width() / columns;
    const auto cut = [&](int which) {
        return resampled(*level, Rect{which % columns, which / columns, 1, 1}.scaled(side), {size, size});
    };
    Image pixels = cut(floor_tile);
    const Image top = index == floor_tile ? Image(size, size) : cut(index);
    for (std::int32_t pixel = 0; pixel < size * size; ++pixel)
        pixels[pixel] = over(over(palette::canvas, pixels[pixel]), top[pixel]);
    return pixels;
}

}  // namespace stagesmith::view
