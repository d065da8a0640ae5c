#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/io/files.hpp>
#include <stagesmith/view/sprite.hpp>
#include <stagesmith/view/tile_sheet.hpp>

#include <map>

namespace stagesmith::io {

/// The longest side of a tileset's or a sprite's picture, in pixels.
inline constexpr std::int32_t largest_art_side = 4096;

/// Reads a PNG. One that is too large is refused before it is unpacked.
Result<view::Image> read_image(std::string_view bytes);

/// Reads a PNG whose size shows its layout.
Result<view::Tileset> read_tileset(std::string_view bytes);

/// The pixels that the sprite takes from an image of this size, which they may not fit.
Rect sprite_area(const SpriteChoice& choice, Point image_size);

/// A preset's art. A tileset that cannot be had is stood in for by a built-in one, and such a sprite is left out, so
/// that there is always a picture.
struct FoundTilesets {
    view::Tilesets tilesets;
    std::optional<Problem> problem;  ///< A warning about the first that could not be had.
    view::Sprites sprites{};
    std::optional<Problem> sprite_problem{};
    std::vector<Path> linked_images{};  ///< The pictures of its Tiled tilesets.
};

/// A Tiled tileset's terrain, as a sheet that lacks its picture.
struct TiledTerrain {
    Path image;
    view::TileSheet sheet;
};
using TerrainReader = Result<TiledTerrain> (*)(const Path& file, std::string_view terrain);

/// Keeps the art that was last used, and reads a file again only when it has changed. Errors name the file.
class TilesetCache {
public:
    /// Without a reader, such as read_tiled_terrain(), a Tiled tileset is an error. A game's library has none.
    TilesetCache() = default;
    explicit TilesetCache(TerrainReader read_terrain) : read_terrain_(read_terrain) {}

    /// `name` is "builtin:NAME", or a path from `folder`.
    Result<std::shared_ptr<const view::Tileset>> find(std::string_view name, const Path& folder);
    FoundTilesets find_all(const Preset& preset);

    Result<std::shared_ptr<const view::Image>> find_image(std::string_view name, const Path& folder);
    /// The theme's tileset as the artist drew it, with the theme's remapping.
    Result<view::TileSheet> find_sheet(const grid::Theme& theme, const Path& folder);
    Result<view::Sprite> find_sprite(const SpriteChoice& choice, const Path& folder);

private:
    struct KeptImage {
        std::filesystem::file_time_type changed;
        std::shared_ptr<const view::Image> image;
    };
    struct KeptTerrain {
        std::filesystem::file_time_type changed;
        TiledTerrain terrain;
    };

    Result<view::TileSheet> find_terrain(const grid::Theme& theme, const Path& folder);
    Result<std::shared_ptr<const view::Tileset>> find_tileset(const grid::Theme& theme, const Path& folder);

    TerrainReader read_terrain_ = nullptr;
    std::map<Path, KeptImage> images_;
    std::int64_t kept_pixels_ = 0;
    std::map<std::pair<Path, std::string>, KeptTerrain> terrains_;
    std::vector<std::pair<view::TileSheet, std::shared_ptr<const view::Tileset>>> arranged_;
    std::vector<Path> linked_images_;
};

using TilesetShelf = TilesetCache;  ///< Its name in release 1.0.

bool is_built_in_tileset(std::string_view name);
/// Whether its extension is that of Tiled's tilesets.
bool is_tiled_tileset(std::string_view name);

/// The files that the preset names as its tilesets and sprites.
std::vector<Path> tileset_files(const Preset& preset);

/// The way to `file` from `folder`, as a preset holds it. Either may be relative to the working folder.
std::string path_from(const Path& folder, const Path& file);

/// Rewrites the paths of the preset's tilesets and sprites, so that they lead to the same files from `folder`.
void move_to_folder(Preset& preset, const Path& folder);

}  // namespace stagesmith::io
