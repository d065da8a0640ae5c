#pragma once

#include <stagesmith/io/preset_file.hpp>

// A preset and its seed as one line of ASCII, for a chat. docs/formats.md has the format.
namespace stagesmith::io {

inline constexpr std::size_t longest_share_code = 100'000;

/// It leaves out the favourites. An error when it would be too long.
Result<std::string> share_code(const Preset& preset);

/// Whether a share code starts anywhere in the text, whole or not.
bool has_share_code(std::string_view words);

/// Reads the first code in the text, which may have been broken into lines.
Result<Preset> read_share_code(std::string_view words);

/// A warning that names the tilesets and sprites which the preset uses, since no code carries them.
std::optional<Problem> share_code_warning(const Preset& preset);

/// The text of `name` if that has a share code, or else that of the file which it names, if that starts with one.
std::optional<std::string> find_share_code(std::string_view name);

}  // namespace stagesmith::io
