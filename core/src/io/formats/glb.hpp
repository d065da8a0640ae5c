#pragma once

#include <stagesmith/base/result.hpp>

#include <string_view>

// The note in an exported 3D scene. A game's library reads it with no glTF library.
namespace stagesmith::io {

/// The key in the `extras` of the file's `asset`, whose value is the note as text.
inline constexpr const char* glb_note_key = "stagesmith";

bool is_glb(std::string_view bytes);
Result<std::string> glb_note(std::string_view bytes);

}  // namespace stagesmith::io
