#include "export/engines.hpp"
#include "export/tiled/tiled_map.hpp"

#include <stagesmith/io/png.hpp>

namespace stagesmith::io {
namespace {

using Encode = std::string (*)(const tiled::MapSet&, const tiled::Map&, const std::string&);

/// Godot's YATI and Unity's SuperTiled2Unity make a solid body of any object that does not say otherwise.
void mark_objects_as_triggers(tiled::Map& map) {
    for (tiled::ObjectLayer& layer : map.object_layers) {
        for (tiled::Object& object : layer.shapes)
            object.properties.insert(object.properties.end(),
                                     {tiled::words("godot_node_type", "area"), tiled::flag("unity:IsTrigger", true)});
    }
}

Result<tiled::MapSet> maps_of(const ExportInput& input, const FoundTilesets& art) {
    if (const Status ready = check_can_go_on(input); !ready) return ready.error();
    if (const std::optional<grid::View> view = input.level->grid_view()) return tiled::grid_maps(*view, input, art);
    if (std::optional<shapes::View> view = input.level->shape_view()) return tiled::shape_maps(std::move(*view));
    return Error{text("the {} generator cannot be written in this format", input.preset.generator->key)};
}

Result<ExportFiles> tiled_files(const ExportInput& input, const char* extension, Encode encode) {
    const FoundTilesets art = find_art(input.preset);
    if (art.sprite_problem) return Error{art.sprite_problem->sentences()};
    Result<tiled::MapSet> map_set = maps_of(input, art);
    if (!map_set) return map_set.error();
    Result<ExportFiles> sprites = tiled::use_sprites(art.sprites, input.stem, *map_set);
    if (!sprites) return sprites;
    Result<std::string> image = encode_png(map_set->atlas);
    if (!image) return image.error();

    const std::string image_name = input.stem + "-tiles.png";
    ExportFiles files;
    for (tiled::Map& map : map_set->maps) {
        if (const Status going = check_can_go_on(input); !going) return going.error();
        // The seed is text, because Tiled's whole numbers have a sign.
        map.properties.insert(map.properties.begin(), {tiled::words("preset", input.preset.name),
                                                       tiled::words("seed", text("{}", input.preset.seed)),
                                                       tiled::words("hash", hash_text(input.level->report().hash))});
        mark_objects_as_triggers(map);
        files.push_back({files.empty() ? "" : text("{}{}{}", input.stem, map.suffix, extension),
                         encode(*map_set, map, image_name)});
    }
    files.push_back({image_name, std::move(*image)});
    std::ranges::move(*sprites, std::back_inserter(files));
    return files;
}

}  // namespace

std::vector<int> tiled::wang_id(int tile) {
    std::vector<int> colours(8);
    for (int way = 0; way < 8; ++way) colours[way] = view::Tileset::masks()[tile] >> way & 1;
    return colours;
}

std::string_view tiled::type_name(Property::Type type) {
    switch (type) {
        case Property::Type::Text: break;
        case Property::Type::Whole: return "int";
        case Property::Type::Decimal: return "float";
        case Property::Type::Flag: return "bool";
    }
    return "string";
}

const char* tiled::corners_key(const Object& object) {
    if (object.form == Object::Form::Line) return "polyline";
    return object.form == Object::Form::Polygon ? "polygon" : nullptr;
}

bool is_further_map(std::string_view stem, std::string_view main_stem) {
    const std::string_view before_number = stem.substr(0, stem.find_last_not_of("0123456789") + 1);
    return before_number != stem &&
           (before_number == text("{}-floor", main_stem) || before_number == text("{}-level", main_stem));
}

Result<ExportFiles> atlas_files(const ExportInput& input) {
    const Result<grid::View> view = grid_of(input, "a tile atlas");
    if (!view) return view.error();
    const Result<tiled::MapSet> map_set = tiled::theme_atlas(*view, find_art(input.preset), 0, true);
    if (!map_set) return map_set.error();
    return one_file(encode_png(map_set->atlas));
}

Result<ExportFiles> tmx_files(const ExportInput& input) {
    return tiled_files(input, ".tmx", tiled::as_tmx);
}

Result<ExportFiles> tmj_files(const ExportInput& input) {
    return tiled_files(input, ".tmj", tiled::as_tmj);
}

}  // namespace stagesmith::io
