#include "export/engines.hpp"
#include "export/tiled/tiled_map.hpp"

#include <stagesmith/io/png.hpp>

namespace stagesmith::io {
namespace {

using Encode = std::string (*)(const tiled::Bundle&, const tiled::Map&, const std::string&);

/// Godot's YATI and Unity's SuperTiled2Unity make a solid body of any object that does not say otherwise.
void mark_objects_as_triggers(tiled::Map& map) {
    for (tiled::ObjectLayer& layer : map.object_layers) {
        for (tiled::Object& object : layer.objects)
            object.properties.insert(object.properties.end(),
                                     {tiled::words("godot_node_type", "area"), tiled::flag("unity:IsTrigger", true)});
    }
}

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
        mark_objects_as_triggers(map);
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

bool is_further_map(std::string_view stem, std::string_view main_stem) {
    const std::string_view before_number = stem.substr(0, stem.find_last_not_of("0123456789") + 1);
    return before_number != stem &&
           (before_number == text("{}-floor", main_stem) || before_number == text("{}-level", main_stem));
}

Result<ExportFiles> tmx_files(const ExportInput& input) {
    return files_of(input, ".tmx", tiled::as_tmx);
}

Result<ExportFiles> tmj_files(const ExportInput& input) {
    return files_of(input, ".tmj", tiled::as_tmj);
}

}  // namespace stagesmith::io
