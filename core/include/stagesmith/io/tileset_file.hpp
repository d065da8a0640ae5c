#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/io/files.hpp>
#include <stagesmith/view/tileset.hpp>

#include <map>

namespace stagesmith::io {

/// Reads a PNG atlas.
Result<view::Tileset> read_tileset(std::string_view bytes);

/// A preset's tilesets. One that cannot be had is stood in for by a built-in one, so that there is always a picture.
struct FoundTilesets {
    view::Tilesets tilesets;
    std::optional<Problem> problem;  ///< A warning about the first that could not be had.
};

/// Keeps the tilesets that were last used, and reads a file again only when it has changed.
class TilesetCache {
public:
    /// `name` is "builtin:NAME", or a path from `folder`. Errors name the file.
    Result<std::shared_ptr<const view::Tileset>> find(std::string_view name, const Path& folder);
    FoundTilesets find_all(const Preset& preset);

private:
    struct Kept {
        std::filesystem::file_time_type changed;
        std::shared_ptr<const view::Tileset> tileset;
    };

    std::map<Path, Kept> kept_;
};

using TilesetShelf = TilesetCache;  ///< Its name in release 1.0.

/// The preset's tilesets that are not built in.
std::vector<Path> tileset_files(const Preset& preset);

/// The way to `file` from `folder`, as a preset holds it. Either may be relative to the working folder.
std::string path_from(const Path& folder, const Path& file);

/// Rewrites the paths of the preset's tilesets so that they lead to the same files from `folder`.
void move_to_folder(Preset& preset, const Path& folder);

}  // namespace stagesmith::io
