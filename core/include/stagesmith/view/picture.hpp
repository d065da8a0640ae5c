#pragma once

#include <stagesmith/view/raster.hpp>
#include <stagesmith/view/scene.hpp>

#include <optional>

namespace stagesmith::view {

inline constexpr std::int64_t most_picture_pixels = std::int64_t{8192} * 8192;

struct PictureOptions {
    /// See default_pixels_per_unit().
    std::optional<Milli> pixels_per_unit;
    /// By default the generator's, and with a `stage` those that explain it too.
    std::optional<LayerSet> layers;
    /// The picture is of this stage's last step. By default, of the finished level.
    std::optional<int> stage;
    /// Adds a key to the right of the level.
    bool legend = false;
    /// Which of the trace's pages to draw.
    int page = 0;
};

/// The generator's scale, lowered as far as the limit on pixels needs, or raised for a small level in free units.
Milli default_pixels_per_unit(Rect bounds, const Generator& generator);

/// The size in pixels of the picture without its legend, or why there can be none.
Result<Point> picture_size(Rect bounds, const Generator& generator, const PictureOptions& options);

/// Draws the whole level, with no window. Without a legend, the image is exactly the trace's bounds.
Result<Image> draw_picture(const std::shared_ptr<const Trace>& trace, const Generator& generator,
                           const PictureOptions& options, Tilesets tilesets = {}, FontFinder find_font = nullptr,
                           const Sprites* sprites = nullptr);

/// Whether the picture has a layer that is drawn with tilesets.
bool shows_tiles(const Trace& trace, const Generator& generator, const PictureOptions& options);

}  // namespace stagesmith::view
