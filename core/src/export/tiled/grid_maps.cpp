#include "export/engines.hpp"
#include "export/tiled/tiled_map.hpp"
#include "grid/output/output.hpp"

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

}  // namespace

std::vector<TileLayer> tile_layers(const grid::Floor& floor, const grid::View& view) {
    const std::int32_t pit_tile = tiles_per_theme * count_of(view.themes);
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

Result<MapSet> theme_atlas(const grid::View& view, FoundTilesets art, std::int32_t side, bool with_pit) {
    if (art.problem) return Error{art.problem->sentences()};
    // A generator need not offer a choice of tileset.
    while (art.tilesets.size() < view.themes.size()) art.tilesets.push_back(*TilesetCache().find("builtin:stone", {}));
    if (side == 0)
        side =
            std::ranges::max(art.tilesets, {}, [](const auto& tileset) { return tileset->tile_size(); })->tile_size();
    MapSet map_set;
    stack_atlases(art.tilesets, side, with_pit, map_set);
    return map_set;
}

Result<MapSet> grid_maps(const grid::View& view, const ExportInput& input, const FoundTilesets& art) {
    grid::Floor floor = view.floor(0);
    const Result<std::int32_t> side = art_tile_size(floor);
    if (!side) return side.error();
    Result<MapSet> made = theme_atlas(view, art, *side, !floor.templates.empty());
    if (!made) return made;
    MapSet& map_set = *made;
    for (const std::string& theme : view.themes)
        map_set.wang_sets.push_back({theme, tiles_per_theme * count_of(map_set.wang_sets)});
    const std::int32_t pit_tile = tiles_per_theme * count_of(view.themes);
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
                                tile_layers(floor, view),
                                grid::object_layers(floor, view)});
        if (const Status added = add_template_art(floor, path_of(input.preset.folder), map_set); !added)
            return added.error();
    }
    return made;
}

}  // namespace stagesmith::io::tiled
