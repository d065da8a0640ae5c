#include "export/engines.hpp"
#include "export/tiled/tiled_map.hpp"

#include <stagesmith/io/tileset_file.hpp>

namespace stagesmith::io::tiled {
namespace {

using view::Tileset;

constexpr std::int32_t tiles_per_theme = Tileset::columns * Tileset::rows;

/// The themes' atlases under each other. A level with templates has a row more, which starts with the pit.
void stack_atlases(const view::Tilesets& tilesets, std::int32_t side, bool with_pit, MapSet& map_set) {
    map_set.tile_size = map_set.pixels_per_unit = side;
    const std::int32_t themes_height = Tileset::rows * side * count_of(tilesets);
    map_set.atlas.reset(Tileset::columns * side, themes_height + (with_pit ? side : 0));
    if (with_pit) map_set.atlas.fill({0, themes_height, side, side}, view::style_of(Role::Pit).colour);
    for (std::int32_t tile = 0; tile < tiles_per_theme * count_of(tilesets); ++tile) {
        const view::Image pixels = tilesets[tile / tiles_per_theme]->tile(tile % tiles_per_theme, side);
        const Point corner = Point{tile % Tileset::columns, tile / Tileset::columns} * side;
        for (std::int32_t y = 0; y < side; ++y) std::copy_n(pixels.row(y), side, &map_set.atlas[corner + Point{0, y}]);
    }
}

std::vector<TileLayer> tile_layers(const grid::Floor& floor, std::int32_t pit_tile) {
    const Grid<std::uint8_t>& themes = floor.themes;
    const auto tile = [&](std::int32_t cell, int index) { return 1 + (themes[cell] - 1) * tiles_per_theme + index; };
    std::vector<TileLayer> layers{{"floor", {themes.width(), themes.height()}},
                                  {"walls", {themes.width(), themes.height()}}};
    for (std::int32_t cell = 0; cell < themes.bounds().area(); ++cell) {
        if (is_open(floor.cells[cell])) layers[0].tiles[cell] = tile(cell, Tileset::floor_tile);
    }
    for (const grid::Wall& wall : floor.walls)
        layers[1].tiles[wall.cell] = tile(wall.cell, Tileset::wall_tile(wall.mask));
    if (floor.templates.empty()) return layers;
    Grid<std::uint32_t>& pits = layers.emplace_back(TileLayer{"pits", {themes.width(), themes.height()}}).tiles;
    for (std::int32_t cell = 0; cell < themes.bounds().area(); ++cell) {
        if (floor.cells[cell] == grid::Cell::Pit) pits[cell] = 1 + pit_tile;
    }
    return layers;
}

void add_template_properties(const grid::Floor& floor, ObjectLayer& rooms, ObjectLayer& doorways) {
    for (std::size_t id = 0; id < floor.templates.size(); ++id) {
        const grid::PlacedTemplate& placed = floor.templates[id];
        std::vector<Property>& properties = rooms.shapes[id].properties;
        properties.insert(properties.end(),
                          {words("node", placed.node), words("template", placed.id), whole("origin_x", placed.origin.x),
                           whole("origin_y", placed.origin.y), whole("template_rotation", 90 * placed.turns),
                           flag("mirrored", placed.mirrored)});
    }
    for (std::size_t id = 0; id < floor.doorways.size(); ++id) {
        std::vector<Property>& properties = doorways.shapes[id].properties;
        properties.insert(properties.end(),
                          {flag("secret", floor.doorways[id].secret), flag("one_way", floor.doorways[id].one_way)});
    }
}

std::vector<ObjectLayer> object_layers(const grid::Floor& floor, const grid::View& view) {
    std::vector<ObjectLayer> layers{{"rooms"}, {"doorways"}, {"entities"}};
    const auto name_the_key = [&](ObjectLayer& layer, std::size_t lock) {
        if (lock > 0 && lock <= view.keys.size())
            layer.shapes.back().properties.push_back(words("key", view.keys[lock - 1]));
    };
    for (const grid::Room& room : floor.rooms) {
        const std::int32_t id = count_of(layers[0].shapes);
        layers[0].shapes.push_back(
            {text("Room {}", id),
             "room",
             room.bounds.scaled(one),
             {whole("room", id), words("room_type", room.type), words("theme", view.themes[room.theme]),
              whole("zone", room.zone), whole("distance", room.distance)}});
    }
    for (const grid::NamedDoorway& doorway : floor.doorways) {
        layers[1].shapes.push_back(
            {doorway.class_name,
             "doorway",
             doorway.area.scaled(one),
             {flag("door", doorway.door), whole("lock", doorway.lock), whole("facing", rotation_of(doorway.facing))}});
        name_the_key(layers[1], doorway.lock);
    }
    for (const grid::NamedEntity& entity : floor.entities) {
        layers[2].shapes.push_back(
            {entity.class_name,
             std::string(grid::type_name(entity.type)),
             Rect{entity.cell.x, entity.cell.y, 1, 1}.scaled(one),
             {whole("room", entity.room), flag("blocking", is_blocking(entity.type)), whole("lock", entity.lock),
              decimal("strength", entity.strength), whole("facing", rotation_of(entity.facing))}});
        name_the_key(layers[2], entity.lock);
        if (!entity.loot_class.empty()) layers[2].shapes.back().properties.push_back(words("item", entity.loot_class));
    }
    if (!floor.templates.empty()) add_template_properties(floor, layers[0], layers[1]);
    return layers;
}

}  // namespace

Result<MapSet> grid_maps(const grid::View& view, const ExportInput& input) {
    TilesetCache cache;
    FoundTilesets found = cache.find_all(input.preset);
    if (found.problem) return Error{found.problem->sentences()};
    // A generator need not offer a choice of tileset.
    while (found.tilesets.size() < view.themes.size()) found.tilesets.push_back(*cache.find("builtin:stone", {}));
    grid::Floor floor = view.floor(0);
    Result<std::int32_t> side = art_tile_size(floor);
    if (!side) return side.error();
    if (*side == 0)
        *side =
            std::ranges::max(found.tilesets, {}, [](const auto& tileset) { return tileset->tile_size(); })->tile_size();
    MapSet map_set;
    stack_atlases(found.tilesets, *side, !floor.templates.empty(), map_set);
    for (const std::string& theme : view.themes)
        map_set.wang_sets.push_back({theme, tiles_per_theme * count_of(map_set.wang_sets)});
    const std::int32_t pit_tile = tiles_per_theme * count_of(found.tilesets);
    for (std::int32_t tile = 0; tile < std::min(map_set.tile_count(), pit_tile + 1); ++tile) {
        if (tile % tiles_per_theme != Tileset::floor_tile)
            map_set.tiles.push_back({tile, tile == pit_tile ? "pit" : "", {{"", "", {0, 0, one, one}}}});
    }
    for (std::int32_t index = 0; index < view.floor_count; ++index) {
        if (const Status going = check_can_go_on(input); !going) return going.error();
        if (index > 0) floor = view.floor(index);
        map_set.maps.push_back({text("-floor{}", index),
                                floor.cells.bounds().end(),
                                {whole("floor", index), decimal("tile_size", view.tile_size)},
                                tile_layers(floor, pit_tile),
                                object_layers(floor, view)});
        if (const Status added = add_template_art(floor, path_of(input.preset.folder), map_set); !added)
            return added.error();
    }
    return map_set;
}

}  // namespace stagesmith::io::tiled
