#include <stagesmith/view/picture.hpp>
#include <stagesmith/view/raster.hpp>

#include <cmath>

namespace stagesmith::view {
namespace {

Result<std::int32_t> last_step_of(int stage, const Trace& trace, const Generator& generator) {
    std::int32_t step = -1;
    for (const StageSpan& span : trace.spans()) {
        if (span.stage == stage) step = span.end - 1;
    }
    if (step < 0)
        return Error{text("generation stopped before the '{}' stage, so there is no picture of it",
                          generator.stages[stage].key)};
    return step;
}

std::int64_t pixels_along(std::int64_t extent, Milli scale) {
    return std::max<std::int64_t>(1, extent * scale / squared(one));
}

bool too_large(Rect bounds, Milli scale) {
    return pixels_along(bounds.width, scale) > most_picture_pixels / pixels_along(bounds.height, scale);
}

/// The scale at which lines and labels have their ordinary size.
Milli natural_scale(Rect bounds, const Generator& generator) {
    constexpr std::int64_t least_readable_side = 400;
    constexpr std::int64_t enlarged_side = 900;
    const std::int64_t extent = std::max(bounds.width, bounds.height);
    if (!generator.has_free_units || extent <= 0 ||
        pixels_along(extent, generator.pixels_per_unit) >= least_readable_side)
        return generator.pixels_per_unit;
    return static_cast<Milli>(enlarged_side * one / extent * one);
}

}  // namespace

Milli default_pixels_per_unit(Rect bounds, const Generator& generator) {
    Milli scale = natural_scale(bounds, generator);
    // Whole pixels to a unit for as long as possible, so that cells stay square.
    while (too_large(bounds, scale)) scale = scale > one ? scale - one : scale / 2;
    return scale;
}

Result<Point> picture_size(Rect bounds, const Generator& generator, const PictureOptions& options) {
    if (bounds.empty()) return Error{"generation stopped before there was anything to draw"};
    const Milli scale = options.pixels_per_unit.value_or(default_pixels_per_unit(bounds, generator));
    const auto side = [scale](std::int64_t extent) { return pixels_along(extent, scale); };
    if (too_large(bounds, scale)) {
        return Error{text("a picture of {} by {} pixels is above the limit of {} pixels; lower the cell size",
                          side(bounds.width), side(bounds.height), grouped(most_picture_pixels))};
    }
    return Point{static_cast<std::int32_t>(side(bounds.width)), static_cast<std::int32_t>(side(bounds.height))};
}

bool shows_tiles(const Trace& trace, const Generator& generator, const PictureOptions& options) {
    const LayerSet layers = options.layers.value_or(generator.default_layers());
    return std::any_of(trace.planes().begin(), trace.planes().end(), [&](const Plane& plane) {
        return plane.kind == Plane::Kind::Tiles && (layers & layer_set(plane.layer)) != 0;
    });
}

Result<Image> draw_picture(const std::shared_ptr<const Trace>& trace, const Generator& generator,
                           const PictureOptions& options, Tilesets tilesets, FontFinder find_font,
                           const Sprites* sprites) {
    const Result<Point> size = picture_size(trace->bounds(), generator, options);
    if (!size) return size.error();
    if (options.page >= trace->page_count()) {
        const std::string noun = generator.page_noun.empty() ? "floor" : generator.page_noun;
        return Error{
            text("there is no {} {}: the level has {}, counted from 0", noun, options.page, trace->page_count())};
    }
    Scene scene(trace, options.page);
    View view;
    view.tilesets = std::move(tilesets);
    view.sprites = sprites;
    view.layers = options.layers.value_or(generator.default_layers());
    if (options.stage) {
        const Result<std::int32_t> step = last_step_of(*options.stage, scene.trace(), generator);
        if (!step) return step.error();
        scene.seek(*step);
        if (!options.layers) view.layers |= generator.stages[*options.stage].explained_by;
    }
    const Vec extent{static_cast<float>(size->x), static_cast<float>(size->y)};
    view.camera.set_viewport({{}, extent});
    view.camera.fit(scene.trace().bounds(), 0);
    // Lines and labels grow more slowly than the picture, so that a larger one has space for more of them.
    view.scale = std::clamp(
        static_cast<float>(std::sqrt(view.camera.pixels_per_unit() * one / natural_scale(trace->bounds(), generator))),
        1.F, 4.F);

    Image image;
    Raster raster(image, view.scale, find_font);
    const std::vector<Mark> samples = scene.samples(view.layers);
    const Vec legend = options.legend ? legend_size(samples, view.scale, raster) : Vec{};
    image.reset(size->x + static_cast<std::int32_t>(legend.x), std::max(size->y, static_cast<std::int32_t>(legend.y)),
                palette::canvas);
    raster.clip({0, 0, size->x, size->y});
    paint_scene(scene, view, raster);
    if (options.legend) {
        const Rect panel = Rect::between({size->x, 0}, image.bounds().end());
        image.fill(panel, palette::panel);
        raster.clip(panel);
        paint_legend(samples, {extent.x, 0}, view.scale, raster);
    }
    return image;
}

}  // namespace stagesmith::view
