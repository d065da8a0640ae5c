#pragma once

#include <stagesmith/io/level_file.hpp>
#include <stagesmith/io/tileset_file.hpp>

// As the public functions without `_unless`, but they stop with an error once `cancelled`, which may be empty, is true.
namespace stagesmith::io {

using Cancelled = std::function<bool()>;

inline Error cancelled_export() {
    return {"the export was cancelled"};
}

Result<std::string> level_json_unless(const Cancelled& cancelled, const Preset& preset, const Level& level);
Result<std::string> level_png_unless(const Cancelled& cancelled, const Preset& preset, const Level& level,
                                     const std::shared_ptr<const Trace>& trace, const view::PictureOptions& options,
                                     const FoundTilesets& art);
Result<std::string> encode_png_unless(const Cancelled& cancelled, const view::Image& image, std::string_view note);

}  // namespace stagesmith::io
