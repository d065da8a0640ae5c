#include "io/files/input_file.hpp"
#include "io/files/named_file.hpp"

#include <stagesmith/assets.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/paths.hpp>
#include <stagesmith/io/png.hpp>
#include <stagesmith/io/tileset_file.hpp>

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace stagesmith::io {
namespace {

constexpr std::string_view built_in_tileset_prefix = "builtin:";
constexpr std::string_view stand_in = "builtin:stone";
/// Twice what the largest atlas takes with 16 bits a channel and no compression.
constexpr InputLimits tileset_limits{"a tileset", 48U << 20};
constexpr std::size_t most_kept = 64;

bool is_built_in(std::string_view name) {
    return lower_case(name).starts_with(built_in_tileset_prefix);
}

Result<std::string_view> built_in_png(std::string_view name) {
    constexpr std::string_view folder = "tilesets/";
    std::vector<std::string> known;
    for (const auto& [path, bytes] : assets()) {
        if (!path.starts_with(folder) || !path.ends_with(".png")) continue;
        known.push_back(
            text("{}{}", built_in_tileset_prefix, path.substr(folder.size(), path.rfind('.') - folder.size())));
        if (same_name(known.back(), name)) return bytes;
    }
    return Error{unknown_name("tileset", name, known)};
}

/// Calls `visit(the table's spec, the value)` for each tileset that the preset names.
template <class AnyPreset, class Visit>
void for_each_tileset(AnyPreset& preset, Visit visit) {
    const Specs specs = preset.generator->params;
    for (std::size_t param = 0; param < specs.size(); ++param) {
        for (auto& row : preset.params[param].rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (specs[param].columns[column].use == ParamUse::Tileset) visit(specs[param], row[column]);
            }
        }
    }
}

}  // namespace

Result<view::Tileset> read_tileset(std::string_view bytes) {
    if (bytes.empty()) return Error{"the file is empty"};
    if (!is_png(bytes)) return Error{"this is not a PNG; save the tileset as one"};
    if (const Status fits = check_limits(bytes, tileset_limits); !fits) return fits.error();
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const Error broken{"this PNG is cut off or damaged"};
    // The size comes first, so that a huge picture is refused before it is unpacked.
    const std::optional<Point> claimed = png_size(bytes);
    if (!claimed) return broken;
    Point size = *claimed;
    if (const Status fits = view::Tileset::check_size(size.x, size.y); !fits) return fits.error();
    if (!is_whole_png(bytes, std::size_t{8} * (size.x + 2) * (size.y + 8))) return broken;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, count_of(bytes), &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!pixels) return broken;
    view::Image atlas(size.x, size.y);
    std::copy_n(pixels.get(), atlas.cells().size_bytes(), reinterpret_cast<stbi_uc*>(atlas.row(0)));
    return view::Tileset(std::move(atlas));
}

Result<std::shared_ptr<const view::Tileset>> TilesetCache::find(std::string_view name, const Path& folder) {
    const Result<Path> named = is_built_in(name) ? path_of(name) : named_file(folder, name);
    if (!named) return named.error();
    const Path& path = *named;
    std::error_code ignored;
    const auto changed =
        is_built_in(name) ? std::filesystem::file_time_type() : std::filesystem::last_write_time(path, ignored);
    if (const auto found = kept_.find(path); found != kept_.end() && found->second.changed == changed)
        return found->second.tileset;

    const Result<std::string> file = is_built_in(name) ? std::string() : read_input(path, tileset_limits);
    if (!file) return file.error();
    const Result<std::string_view> bytes = is_built_in(name) ? built_in_png(name) : std::string_view(*file);
    if (!bytes) return bytes.error();
    Result<view::Tileset> tileset = read_tileset(*bytes);
    if (!tileset) return tileset.error().at(path_text(path));
    if (kept_.size() == most_kept) kept_.clear();
    kept_[path] = {changed, std::make_shared<const view::Tileset>(std::move(*tileset))};
    return kept_[path].tileset;
}

FoundTilesets TilesetCache::find_all(const Preset& preset) {
    FoundTilesets found;
    for_each_tileset(preset, [&](const ParamSpec& table, const Value& name) {
        const Result<std::shared_ptr<const view::Tileset>> tileset = find(name.text, path_of(preset.folder));
        found.tilesets.push_back(tileset ? *tileset : *find(stand_in, {}));
        if (tileset || found.problem) return;
        found.problem = Problem{Severity::Warning,
                                "tileset",
                                text("The tileset in row {} of {} cannot be used: {}.", found.tilesets.size(),
                                     table.key, tileset.error().message),
                                "Choose another, or mend the file.",
                                {table.key}};
    });
    return found;
}

std::vector<Path> tileset_files(const Preset& preset) {
    std::vector<Path> files;
    for_each_tileset(preset, [&](const ParamSpec& /*table*/, const Value& name) {
        if (!is_built_in(name.text)) files.push_back(path_in(path_of(preset.folder), portable_path(name.text)));
    });
    return files;
}

std::string path_from(const Path& folder, const Path& file) {
    std::string way = path_text(whole_path(file).lexically_proximate(whole_path(folder)));
    std::replace(way.begin(), way.end(), static_cast<char>(Path::preferred_separator), '/');
    return way;
}

void move_to_folder(Preset& preset, const Path& folder) {
    for_each_tileset(preset, [&](const ParamSpec& /*table*/, Value& name) {
        if (!is_built_in(name.text))
            name.text = path_from(folder, path_in(path_of(preset.folder), portable_path(name.text)));
    });
    preset.folder = path_text(folder);
}

}  // namespace stagesmith::io
