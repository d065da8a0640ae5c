#pragma once

#include <stagesmith/io/library_file.hpp>

namespace stagesmith::io {

/// How one kind of authored parts is read and written. A generator names its kind, and the preset reader and the
/// editor's session work through this alone.
struct LibraryKind {
    /// Such as "rooms". A library's file has the format "stagesmith-KEY" and a list under KEY. The built-in ones are
    /// the assets "KEY/builtin-N.json".
    std::string key;
    std::string noun;  ///< For one part, such as "room".

    // Paths in the list start from `folder`.
    Result<LibrarySource> (*read_list)(const Json& list, const Path& folder) = nullptr;
    void (*write_list)(std::string_view key, const LibrarySource& parts, const Path& folder, DataWriter& out) = nullptr;
    std::size_t (*count)(const LibrarySource& parts) = nullptr;
    /// Gives each of the preset's names for a part, in another letter case, the part's own spelling. It may be null.
    void (*respell_names)(Preset& preset) = nullptr;

    std::string format() const { return "stagesmith-" + key; }
    /// The field of a preset that carries its own parts.
    std::string carried_key() const { return "library_" + key; }
    /// Such as "12 rooms".
    std::string count_text(const LibrarySource& parts) const;
};

std::span<const LibraryKind* const> library_kinds();

/// Platformer rooms.
const LibraryKind& room_library_kind();

/// Rooms for a flow.
const LibraryKind& template_library_kind();

/// Null for a generator that draws on no library.
const LibraryKind* library_kind_of(const Generator& generator);

/// `folder` is that of the library's file.
Result<LibrarySource> read_library(const LibraryKind& kind, std::string_view bytes, const Path& folder = {});
std::string library_json(const LibraryKind& kind, const LibrarySource& parts, const Path& folder = {});

/// "builtin:1" and so on.
std::vector<std::string> built_in_library_names(const LibraryKind& kind);

/// `name` is a built-in library, such as "builtin:1", or a path relative to `folder`.
Result<LibrarySource> find_library(const LibraryKind& kind, std::string_view name, const Path& folder);

}  // namespace stagesmith::io
