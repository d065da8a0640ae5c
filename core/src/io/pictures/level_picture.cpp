#include "io/formats/cancellable.hpp"

#include <stagesmith/io/system_fonts.hpp>

namespace stagesmith::io {

Result<std::string> level_png(const Preset& preset, const Level& level, const std::shared_ptr<const Trace>& trace,
                              const view::PictureOptions& options) {
    return level_png_unless({}, preset, level, trace, options, TilesetCache().find_all(preset));
}

Result<std::string> level_png_unless(const Cancelled& cancelled, const Preset& preset, const Level& level,
                                     const std::shared_ptr<const Trace>& trace, const view::PictureOptions& options,
                                     const FoundTilesets& art) {
    if (art.problem && view::shows_tiles(*trace, *preset.generator, options)) return Error{art.problem->sentences()};
    if (art.sprite_problem) return Error{art.sprite_problem->sentences()};
    const Result<view::Image> image =
        view::draw_picture(trace, *preset.generator, options, art.tilesets, system_font_for, &art.sprites);
    if (!image) return image.error();
    return encode_png_unless(cancelled, *image, level_note(preset, level));
}

}  // namespace stagesmith::io
