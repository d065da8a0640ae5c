#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/io/files.hpp>

/// The largest dungeons export as gigabytes, which is too much to parse. While such a file keeps the layout that it
/// was written with, its head is parsed alone and its content is compared as text.
namespace stagesmith::io {

/// The level's JSON without its content. Nothing when the file is not laid out as we write a level.
std::optional<Result<std::string>> read_level_head(const Path& path);

/// Where the file's content differs from that of the preset's level. Nothing when it does not, or when
/// read_level_head() does not apply.
std::optional<std::string> content_difference(const Path& path, const Preset& preset);

}  // namespace stagesmith::io
