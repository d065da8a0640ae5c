#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/io/files.hpp>

/// The largest dungeons export as gigabytes, which is too much to hold as a tree. Such a file is read as a stream, as
/// long as it is UTF-8 without trailing commas, and `format` is its first key.
namespace stagesmith::io {

/// The level's JSON without its content. Nothing when the file does not begin as a level, or has no content.
std::optional<Result<std::string>> read_level_head(const Path& path);

/// Where the file's content differs from that of the preset's level. Nothing when it does not, or when
/// read_level_head() does not apply.
std::optional<std::string> content_difference(const Path& path, const Preset& preset);

}  // namespace stagesmith::io
