#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/io/files.hpp>
#include <stagesmith/io/json.hpp>

namespace stagesmith::io {

/// The `library` of a preset that carries its own rooms, which have no file.
inline constexpr std::string_view carried_library = "custom";

/// Reads a list of rooms. Sizes that make no sense are left for the library's check to explain.
Result<RoomLibrary> read_rooms(const Json& list);
void write_rooms(std::string_view key, const RoomLibrary& library, DataWriter& out);

Result<RoomLibrary> read_library(std::string_view bytes);
std::string library_json(const RoomLibrary& library);

bool is_built_in_library(std::string_view name);

/// `name` is a built-in library, such as "builtin:1", or a path relative to `folder`.
Result<LibrarySource> find_library(std::string_view name, const Path& folder);

/// The preset's `library`, for a generator that has one.
std::string& library_name(Preset& preset);
const std::string& library_name(const Preset& preset);

/// Reads a game's asset keys, one a line or with commas between, as the value of `known_asset_keys`.
Result<std::string> read_asset_keys(const Path& path);

/// The same, but a line that is one of these rooms' keys is that key, even if it holds a comma or a `#`.
Result<std::string> read_asset_keys(const Path& path, const RoomLibrary& rooms);

}  // namespace stagesmith::io
