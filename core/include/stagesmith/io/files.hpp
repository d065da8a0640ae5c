#pragma once

#include <stagesmith/base/result.hpp>

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace stagesmith::io {

using Path = std::filesystem::path;

/// Above the largest level that can be exported.
inline constexpr std::uintmax_t most_file_bytes = std::uintmax_t{1} << 30;

/// Our text is UTF-8 on every platform; a Path on Windows is not.
Path path_of(std::string_view utf8);
std::string path_text(const Path& path);

/// In lower case, with its dot.
std::string extension_of(const Path& path);

/// A preset's name as part of a file's: "Small crypt" is "small-crypt". A stem is at most 200 bytes: a longer
/// one is cut, and ends in a hash of the whole.
std::string file_stem(std::string_view name);

/// Whether both exist and are one file, by whatever paths.
bool same_file(const Path& a, const Path& b);

/// Errors name the file.
Result<std::string> read_file(const Path& path);

/// What is plain in advance to stop a save, so that long work can be refused before it starts.
Status check_can_save(const Path& path);

/// Writes a temporary file beside `path` and renames it, so `path` always holds the whole of the old or the new.
Status save_file(const Path& path, std::string_view bytes);

}  // namespace stagesmith::io
