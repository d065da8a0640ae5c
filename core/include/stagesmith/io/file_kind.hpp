#pragma once

#include <stagesmith/io/files.hpp>

namespace stagesmith::io {

enum class FileKind : std::uint8_t { Unknown, Preset, Level, RoomLibrary, Map };

/// What a file is meant to be, even when it is damaged further on: by a map's extension, a picture's signature, or the
/// first of its JSON's own keys that tells. It reads no further than that.
FileKind kind_of_file(const Path& path);

}  // namespace stagesmith::io
