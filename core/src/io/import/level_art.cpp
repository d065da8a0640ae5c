#include "io/import/level_drawing.hpp"

#include <stagesmith/base/text.hpp>

#include <set>

namespace stagesmith::io::maps {
namespace {

/// Doors and entities are made by the game, so a layer of them holds only markers.
bool is_art(std::optional<TemplateUse> use) {
    return !use || use->kind <= TemplateUse::Kind::Wall;
}

/// Tiles that share a cell, as LDtk's may, go to further layers.
std::vector<ArtLayer> flattened(const MapTileLayer& drawn, Rect frame, const RoomTemplate& all_tilesets,
                                std::set<std::int32_t>& used) {
    const std::string name(trimmed(drawn.name).empty() || drawn.name.size() > 190 ? "art" : trimmed(drawn.name));
    std::vector<ArtLayer> layers;
    for (const MapTileLayer::Tile& tile : drawn.tiles) {
        const std::int32_t tileset = all_tilesets.tileset_of(tile.id);
        if (!frame.contains(tile.cell) || tileset < 0) continue;
        used.insert(tileset);
        const std::int32_t cell = (tile.cell.y - frame.y) * frame.width + tile.cell.x - frame.x;
        auto layer = std::ranges::find_if(layers, [&](const ArtLayer& each) { return each.tiles[cell] == 0; });
        if (layer == layers.end())
            layer = layers.insert(layer, {layers.empty() ? name : text("{} {}", name, layers.size() + 1),
                                          std::vector<std::uint32_t>(frame.area())});
        layer->tiles[cell] = tile.id;
        if (count_of(layers) > most_art_layers) break;
    }
    return layers;
}

}  // namespace

Status copy_art(const MapFile& map, const MapLevel& level, const TemplateUses& uses, Rect frame, RoomTemplate& room) {
    const RoomTemplate all{.tilesets = map.tilesets};
    std::set<std::int32_t> used;
    for (const MapTileLayer& drawn : level.art) {
        if (!is_art(uses[drawn.sort])) continue;
        for (ArtLayer& layer : flattened(drawn, frame, all, used)) room.layers.push_back(std::move(layer));
        if (count_of(room.layers) > most_art_layers || count_of(used) > most_art_tilesets)
            return Error{text("its art has more than {} layers or {} tilesets; hide some layers, or leave them out",
                              most_art_layers, most_art_tilesets)};
    }
    for (const std::int32_t tileset : used) room.tilesets.push_back(map.tilesets[tileset]);
    return Done{};
}

}  // namespace stagesmith::io::maps
