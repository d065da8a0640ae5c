#pragma once

#include <stagesmith/base/result.hpp>
#include <stagesmith/view/painter.hpp>

namespace stagesmith::io {

bool is_png(std::string_view bytes);

/// The size that a PNG's header claims. Nothing when it has no such header.
std::optional<Point> png_size(std::string_view bytes);

/// A `note` is UTF-8, and goes into an iTXt chunk with the keyword "stagesmith".
Result<std::string> encode_png(const view::Image& image, std::string_view note = {});

/// Whether every chunk passes its checksum, and the picture unpacks, whole, to no more than `most_unpacked` bytes.
bool is_whole_png(std::string_view bytes, std::size_t most_unpacked);

/// The note that encode_png() left, as a part of `bytes`.
Result<std::string_view> png_note(std::string_view bytes);

}  // namespace stagesmith::io
