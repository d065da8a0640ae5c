// The paths of a preset's tilesets and sprites.
#include "io/files/input_file.hpp"

#include <stagesmith/io/paths.hpp>
#include <stagesmith/io/tileset_file.hpp>

namespace stagesmith::io {
namespace {

/// Calls `visit` with the text of each path.
template <class AnyPreset, class Visit>
void for_each_art_path(AnyPreset& preset, Visit visit) {
    const Specs specs = preset.generator->params;
    for (std::size_t param = 0; param < specs.size(); ++param) {
        for (auto& row : preset.params[param].rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (specs[param].columns[column].use == ParamUse::Tileset && !is_built_in_tileset(row[column].text))
                    visit(row[column].text);
            }
        }
    }
    for (auto& sprite : preset.sprites) visit(sprite.image);
}

}  // namespace

bool is_built_in_tileset(std::string_view name) {
    return lower_case(name).starts_with("builtin:");
}

bool is_tiled_tileset(std::string_view name) {
    const std::string extension = extension_of(path_of(name));
    return extension == ".tsx" || extension == ".tsj" || extension == ".json" || extension == ".xml";
}

std::vector<Path> tileset_files(const Preset& preset) {
    std::vector<Path> files;
    for_each_art_path(preset, [&](const std::string& name) {
        files.push_back(path_in(path_of(preset.folder), portable_path(name)));
    });
    return files;
}

std::string path_from(const Path& folder, const Path& file) {
    std::string way = path_text(whole_path(file).lexically_proximate(whole_path(folder)));
    std::replace(way.begin(), way.end(), static_cast<char>(Path::preferred_separator), '/');
    return way;
}

void move_to_folder(Preset& preset, const Path& folder) {
    for_each_art_path(preset, [&](std::string& name) {
        name = path_from(folder, path_in(path_of(preset.folder), portable_path(name)));
    });
    preset.folder = path_text(folder);
}

}  // namespace stagesmith::io
