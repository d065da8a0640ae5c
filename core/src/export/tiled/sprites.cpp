#include "export/tiled/tiled_map.hpp"

#include <stagesmith/io/png.hpp>

namespace stagesmith::io::tiled {
namespace {

/// As in a picture: a grid's entity stands in its cell, an arena's covers its disc, and only an enemy stands on a
/// point.
SpritePlace sprite_place(const Object& object) {
    const Rect area = object.area;
    if (object.form == Object::Form::Point) return {area.origin(), one, object.type == "enemy"};
    if (object.form == Object::Form::Symbol) return {area.centre(), area.width};
    return {{area.centre().x, area.end_y()}, area.width, true};
}

}  // namespace

Result<ExportFiles> use_sprites(const view::Sprites& sprites, const std::string& stem, MapSet& map_set) {
    ExportFiles images;
    std::map<const view::Sprite*, std::int32_t> ids;
    const auto use = [&](Object& object, const view::Sprite& sprite) -> Status {
        const auto [entry, is_new] = ids.try_emplace(&sprite, map_set.next_id());
        object.area = sprite.area_at(sprite_place(object));
        object.form = Object::Form::Symbol;
        object.symbol = entry->second - 1;
        if (!is_new) return Done{};
        Result<std::string> png = encode_png(sprite.image());
        if (!png) return png.error();
        // The number keeps apart classes that differ only in what a file's name cannot hold.
        const std::string name = text("{}-sprite{}-{}.png", stem, ids.size(), file_stem(object.class_or_type()));
        images.push_back({name, std::move(*png)});
        const Point size = sprite.image().bounds().end();
        map_set.art_tilesets.push_back(
            {object.class_or_type(), images.back().name, "", entry->second, 1, 1, size.x, size.y, size.x, size.y});
        return Done{};
    };
    for (Map& map : map_set.maps) {
        for (ObjectLayer& layer : map.object_layers) {
            for (Object& object : layer.shapes) {
                const view::Sprite* sprite = object.is_entity ? sprites.find(object.class_or_type()) : nullptr;
                if (const Status used = sprite ? use(object, *sprite) : Done{}; !used) return used.error();
            }
        }
    }
    return images;
}

}  // namespace stagesmith::io::tiled
