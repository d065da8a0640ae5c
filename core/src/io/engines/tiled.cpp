#include "io/engines/engines.hpp"
#include "io/engines/tiled_map.hpp"

#include <stagesmith/io/png.hpp>

namespace stagesmith::io {
namespace {

using Encode = std::string (*)(const tiled::Bundle&, const tiled::Map&, const std::string&);

Result<ExportFiles> files_of(const ExportInput& input, const char* extension, Encode encode) {
    const Result<Content> content = content_of(input);
    if (!content) return content.error();
    Result<tiled::Bundle> bundle =
        std::visit([&](const auto& typed) { return tiled::bundle_of(typed, input.preset); }, *content);
    if (!bundle) return bundle.error();
    Result<std::string> image = encode_png(bundle->atlas);
    if (!image) return image.error();

    const std::string image_name = input.stem + "-tiles.png";
    ExportFiles files;
    for (tiled::Map& map : bundle->maps) {
        // The seed is text, because Tiled's whole numbers have a sign.
        map.properties.insert(map.properties.begin(), {tiled::words("preset", input.preset.name),
                                                       tiled::words("seed", text("{}", input.preset.seed)),
                                                       tiled::words("hash", hash_text(input.level->report().hash))});
        files.push_back(
            {files.empty() ? "" : text("{}{}{}", input.stem, map.suffix, extension), encode(*bundle, map, image_name)});
    }
    files.push_back({image_name, std::move(*image)});
    return files;
}

}  // namespace

std::vector<int> tiled::wang_id(int tile) {
    std::vector<int> colours(8);
    for (int way = 0; way < 8; ++way) colours[way] = view::Tileset::masks()[tile] >> way & 1;
    return colours;
}

std::string_view tiled::type_name(Property::Type type) {
    constexpr std::array names{"string", "int", "float", "bool"};
    return names[static_cast<int>(type)];
}

Result<ExportFiles> tmx_files(const ExportInput& input) {
    return files_of(input, ".tmx", tiled::as_tmx);
}

Result<ExportFiles> tmj_files(const ExportInput& input) {
    return files_of(input, ".tmj", tiled::as_tmj);
}

}  // namespace stagesmith::io
