#include "io/files/named_file.hpp"
#include "io/pictures/image_file.hpp"

#include <stagesmith/assets.hpp>
#include <stagesmith/io/tileset_file.hpp>

namespace stagesmith::io {
namespace {

using SharedImage = std::shared_ptr<const view::Image>;
using SharedTileset = std::shared_ptr<const view::Tileset>;

constexpr std::size_t most_kept = 64;
constexpr std::int64_t most_kept_pixels = std::int64_t{4} * largest_art_side * largest_art_side;
/// For all of a preset's sprites.
constexpr std::int64_t most_sprite_pixels = 32'000'000;

Result<std::string_view> built_in_png(std::string_view name) {
    constexpr std::string_view folder = "tilesets/";
    std::vector<std::string> known;
    for (const auto& [path, bytes] : assets()) {
        if (!path.starts_with(folder) || !path.ends_with(".png")) continue;
        known.push_back(text("builtin:{}", path.substr(folder.size(), path.rfind('.') - folder.size())));
        if (same_name(known.back(), name)) return bytes;
    }
    return Error{unknown_name("tileset", name, known)};
}

std::filesystem::file_time_type time_of_change(const Path& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(path, ignored);
}

Problem unusable(const char* rule, const std::string& what, const Error& cause, std::vector<std::string> params) {
    return {Severity::Warning, rule, text("The {} cannot be used: {}.", what, cause.message),
            "Choose another, or mend the file.", std::move(params)};
}

}  // namespace

Rect sprite_area(const SpriteChoice& choice, Point image_size) {
    return {choice.x, choice.y, choice.width > 0 ? choice.width : image_size.x - choice.x,
            choice.height > 0 ? choice.height : image_size.y - choice.y};
}

Result<view::Tileset> read_tileset(std::string_view bytes) {
    Result<view::Image> image = read_image(bytes);
    if (!image) return image.error();
    const Result<view::TileSheet> sheet = view::cut_sheet(std::make_shared<const view::Image>(std::move(*image)), {});
    if (!sheet) return sheet.error();
    return view::arrange_tiles(*sheet);
}

Result<SharedImage> TilesetCache::find_image(std::string_view name, const Path& folder) {
    const bool is_built_in = is_built_in_tileset(name);
    const Result<Path> path = is_built_in ? path_of(name) : named_file(folder, name);
    if (!path) return path.error();
    const auto changed = is_built_in ? std::filesystem::file_time_type() : time_of_change(*path);
    if (const auto found = images_.find(*path); found != images_.end() && found->second.changed == changed)
        return found->second.image;

    const Result<std::string> file = is_built_in ? std::string() : read_input(*path, art_limits);
    if (!file) return file.error();
    const Result<std::string_view> bytes = is_built_in ? built_in_png(name) : std::string_view(*file);
    if (!bytes) return bytes.error();
    Result<view::Image> image = read_image(*bytes);
    if (!image) return image.error().at(path_text(*path));
    kept_pixels_ += image->bounds().area();
    if (kept_pixels_ > most_kept_pixels) {
        images_.clear();
        arranged_.clear();
        kept_pixels_ = image->bounds().area();
    }
    images_[*path] = {changed, std::make_shared<const view::Image>(std::move(*image))};
    return images_[*path].image;
}

Result<view::TileSheet> TilesetCache::find_terrain(const grid::Theme& theme, const Path& folder) {
    const Result<Path> path = named_file(folder, theme.tileset);
    if (!path) return path.error();
    if (!read_terrain_) return Error{"only the editor and the command line read Tiled's tilesets"}.at(path_text(*path));
    const std::pair key{*path, theme.terrain};
    const auto changed = time_of_change(*path);
    if (!terrains_.contains(key) || terrains_[key].changed != changed) {
        Result<TiledTerrain> read = read_terrain_(*path, theme.terrain);
        if (!read) return read.error();
        terrains_[key] = {changed, std::move(*read)};
    }
    auto [picture, sheet] = terrains_[key].terrain;
    linked_images_.push_back(picture);
    const Result<SharedImage> image = find_image(path_text(picture.filename()), picture.parent_path());
    if (!image) return image.error();
    sheet.image = *image;
    const std::int32_t count = std::max(0, sheet.columns()) * std::max(0, sheet.rows());
    for (const auto& [slot, tile] : sheet.tiles) {
        if (tile >= count) {
            return Error{text("its terrain has tile {}, but its picture of {} by {} pixels has only {} tiles", tile,
                              sheet.image->width(), sheet.image->height(), count)}
                .at(path_text(*path));
        }
    }
    return sheet;
}

Result<view::TileSheet> TilesetCache::find_sheet(const grid::Theme& theme, const Path& folder) {
    Result<view::TileSheet> sheet = Error{};
    if (is_tiled_tileset(theme.tileset)) {
        sheet = find_terrain(theme, folder);
    } else if (const Result<SharedImage> image = find_image(theme.tileset, folder); !image) {
        return image.error();
    } else if (is_built_in_tileset(theme.tileset)) {
        // A mapping that is left over from a file of the designer's does not apply.
        return view::cut_sheet(*image, {});
    } else {
        sheet = view::cut_sheet(*image, theme);
        if (!sheet) return sheet.error().at(theme.tileset);
    }
    if (const Status remapped = sheet ? view::apply_remap(*sheet, theme.remap) : Done{}; !remapped)
        return remapped.error();
    return sheet;
}

Result<SharedTileset> TilesetCache::find_tileset(const grid::Theme& theme, const Path& folder) {
    const Result<view::TileSheet> sheet = find_sheet(theme, folder);
    if (!sheet) return sheet.error();
    for (const auto& [known, tileset] : arranged_) {
        if (known == *sheet) return tileset;
    }
    if (arranged_.size() == most_kept) arranged_.clear();
    return arranged_.emplace_back(*sheet, std::make_shared<const view::Tileset>(view::arrange_tiles(*sheet))).second;
}

Result<SharedTileset> TilesetCache::find(std::string_view name, const Path& folder) {
    return find_tileset({.tileset = std::string(name)}, folder);
}

Result<view::Sprite> TilesetCache::find_sprite(const SpriteChoice& choice, const Path& folder) {
    const Result<SharedImage> image = find_image(choice.image, folder);
    if (!image) return image.error();
    const Rect whole = (*image)->bounds();
    const Rect area = sprite_area(choice, whole.end());
    if (area.empty() || !whole.contains(area)) {
        return Error{text("the sprite does not lie within the picture of {} by {} pixels", whole.width, whole.height)}
            .at(choice.image);
    }
    if (std::max(area.width, area.height) > view::Sprite::largest_side) {
        return Error{
            text("the sprite is {} by {} pixels, which is above the limit of {} a side; use a part of the picture",
                 area.width, area.height, view::Sprite::largest_side)}
            .at(choice.image);
    }
    return view::Sprite(**image, area, choice.scale);
}

FoundTilesets TilesetCache::find_all(const Preset& preset) {
    FoundTilesets found;
    linked_images_.clear();
    const Path folder = path_of(preset.folder);
    const Specs specs = preset.generator->params;
    for (std::size_t param = 0; param < specs.size(); ++param) {
        const ParamSpec& table = specs[param];
        if (std::ranges::count(table.columns, ParamUse::Tileset, &ParamSpec::use) == 0) continue;
        for (const Values& row : preset.params[param].rows) {
            const Result<SharedTileset> tileset = find_tileset(from_values<grid::Theme>(table.columns, row), folder);
            found.tilesets.push_back(tileset ? *tileset : *find("builtin:stone", {}));
            if (tileset || found.problem) continue;
            found.problem = unusable("tileset", text("tileset in row {} of {}", found.tilesets.size(), table.key),
                                     tileset.error(), {table.key});
        }
    }
    found.linked_images = linked_images_;
    std::int64_t pixels = 0;
    for (const SpriteChoice& choice : preset.sprites) {
        Result<view::Sprite> sprite =
            pixels <= most_sprite_pixels
                ? find_sprite(choice, folder)
                : Error{text("the sprites before it have more than {} pixels in all", grouped(most_sprite_pixels))};
        if (sprite) {
            pixels += sprite->image().bounds().area();
            found.sprites.add(choice.class_name, std::move(*sprite));
        } else if (!found.sprite_problem) {
            found.sprite_problem = unusable("sprite", text("sprite for {}", choice.class_name), sprite.error(), {});
        }
    }
    return found;
}

}  // namespace stagesmith::io
