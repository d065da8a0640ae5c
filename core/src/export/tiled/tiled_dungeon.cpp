#include "export/tiled/tiled_map.hpp"

#include <stagesmith/io/tileset_file.hpp>

namespace stagesmith::io::tiled {
namespace {

using namespace dungeon;
using view::Tileset;

constexpr std::int32_t tiles_a_theme = Tileset::columns * Tileset::rows;

/// The themes' atlases under each other, at the largest of their tile sizes.
void stack_atlases(const view::Tilesets& tilesets, Bundle& bundle) {
    for (const auto& tileset : tilesets) bundle.tile_size = std::max(bundle.tile_size, tileset->tile_size());
    const std::int32_t side = bundle.pixels_per_unit = bundle.tile_size;
    bundle.atlas.reset(Tileset::columns * side, Tileset::rows * side * count_of(tilesets));
    for (std::int32_t tile = 0; tile < tiles_a_theme * count_of(tilesets); ++tile) {
        const view::Image pixels = tilesets[tile / tiles_a_theme]->tile(tile % tiles_a_theme, side);
        const Point corner = Point{tile % Tileset::columns, tile / Tileset::columns} * side;
        for (std::int32_t y = 0; y < side; ++y) std::copy_n(pixels.row(y), side, &bundle.atlas[corner + Point{0, y}]);
    }
}

std::vector<TileLayer> tile_layers(const Floor& floor) {
    const Grid<std::uint8_t> themes = cell_themes(floor);
    const auto tile = [&](std::int32_t cell, int index) { return 1 + (themes[cell] - 1) * tiles_a_theme + index; };
    std::vector<TileLayer> layers{{"floor", {themes.width(), themes.height()}},
                                  {"walls", {themes.width(), themes.height()}}};
    for (std::int32_t cell = 0; cell < themes.bounds().area(); ++cell) {
        if (is_open(floor.cells[cell])) layers[0].tiles[cell] = tile(cell, Tileset::floor_tile);
    }
    for (const Wall& wall : floor.walls) layers[1].tiles[wall.cell] = tile(wall.cell, Tileset::wall_tile(wall.mask));
    return layers;
}

std::vector<ObjectLayer> object_layers(const Floor& floor, const Params& params) {
    std::vector<ObjectLayer> layers{{"rooms"}, {"doorways"}, {"entities"}};
    for (const Room& room : floor.rooms) {
        const std::int32_t id = count_of(layers[0].objects);
        layers[0].objects.push_back({text("Room {}", id),
                                     "room",
                                     room.area.scaled(one),
                                     {whole("room", id), words("room_type", dungeon::type_name(room.type, params)),
                                      words("theme", params.themes[room.theme].name), whole("zone", room.zone),
                                      whole("distance", room.distance)}});
    }
    for (const Doorway& doorway : floor.doorways) {
        layers[1].objects.push_back(
            {class_name(doorway, params),
             "doorway",
             doorway.area.scaled(one),
             {flag("door", doorway.door), whole("lock", doorway.lock), whole("facing", rotation_of(doorway.facing))}});
    }
    for (const Entity& entity : floor.entities) {
        layers[2].objects.push_back(
            {class_name(entity, params),
             std::string(dungeon::type_name(entity.type)),
             Rect{entity.cell.x, entity.cell.y, 1, 1}.scaled(one),
             {whole("room", entity.room), flag("blocking", is_blocking(entity.type)), whole("lock", entity.lock),
              decimal("strength", strength_of(entity, floor, params)), whole("facing", rotation_of(entity.facing))}});
    }
    return layers;
}

}  // namespace

Result<Bundle> bundle_of(const DungeonContent& content, const Preset& preset) {
    const FoundTilesets found = TilesetShelf().find_all(preset);
    if (found.problem) return Error{found.problem->sentences()};
    Bundle bundle;
    stack_atlases(found.tilesets, bundle);
    for (const Theme& theme : content.params.themes)
        bundle.wang_sets.push_back({theme.name, tiles_a_theme * count_of(bundle.wang_sets)});
    for (std::int32_t tile = 0; tile < bundle.tile_count(); ++tile) {
        if (tile % tiles_a_theme != Tileset::floor_tile)
            bundle.tiles.push_back({tile, "", {{"", "", {0, 0, one, one}}}});
    }
    for (const Floor& floor : content.dungeon.floors) {
        const std::int32_t index = count_of(bundle.maps);
        bundle.maps.push_back({text("-floor{}", index),
                               floor.cells.bounds().end(),
                               {whole("floor", index), decimal("tile_size", content.params.tile_size)},
                               tile_layers(floor),
                               object_layers(floor, content.params)});
    }
    return bundle;
}

}  // namespace stagesmith::io::tiled
