#pragma once

#include <stagesmith/io/library_kind.hpp>

namespace stagesmith::io {

enum class FileKind : std::uint8_t { Unknown, Preset, Level, Library, Map };

/// What a file is meant to be, even when it is damaged further on: by a map's extension, a picture's signature, or the
/// first of its JSON's own keys that tells. It reads no further than that.
FileKind kind_of_file(const Path& path);

/// Null unless kind_of_file() is FileKind::Library.
const LibraryKind* library_kind_of_file(const Path& path);

}  // namespace stagesmith::io
