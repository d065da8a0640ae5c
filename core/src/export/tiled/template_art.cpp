#include "export/tiled/tiled_map.hpp"
#include "grid/geometry.hpp"

#include <stagesmith/io/tileset_file.hpp>

#include <map>

namespace stagesmith::io::tiled {
namespace {

using grid::Cell;

constexpr std::size_t most_layers_in_a_map = 128;
constexpr std::int32_t most_tiles_in_a_map = 100'000'000;

// Tiled swaps a tile's axes first, and then flips it.
constexpr std::uint32_t flip_across = 0x8000'0000;
constexpr std::uint32_t flip_down = 0x4000'0000;
constexpr std::uint32_t swap_axes = 0x2000'0000;

/// The flags that show a tile, as its own flags have it, in a room that is turned so.
std::uint32_t turned_flags(std::uint32_t tile, const grid::CellTransform& room) {
    const auto place = [&](Point axis) {
        if ((tile & swap_axes) != 0) std::swap(axis.x, axis.y);
        return room(Point{(tile & flip_across) != 0 ? -axis.x : axis.x, (tile & flip_down) != 0 ? -axis.y : axis.y}) -
               room.origin;
    };
    const Point diagonal = place({1, 1});
    return (place({1, 0}).x == 0 ? swap_axes : 0) | (diagonal.x < 0 ? flip_across : 0) |
           (diagonal.y < 0 ? flip_down : 0);
}

class ArtPainter {
public:
    ArtPainter(const grid::Floor& floor, const Path& folder, MapSet& map_set)
        : floor_(floor), folder_(folder), map_set_(map_set) {}

    Status paint() {
        for (const grid::PlacedTemplate& placed : floor_.templates) {
            paint_room(placed);
            const std::vector<ArtTileset>& tilesets = map_set_.art_tilesets;
            if (layers_.size() > most_layers_in_a_map ||
                (!tilesets.empty() && tilesets.back().first_id > most_tiles_in_a_map))
                return Error{
                    text("the templates' art has more than {} different layers, or more than {} tiles in its tilesets",
                         most_layers_in_a_map, grouped(most_tiles_in_a_map))};
        }
        for (const grid::Doorway& doorway : floor_.doorways) open(doorway);
        std::vector<TileLayer>& all = map_set_.maps.back().tile_layers;
        for (TileLayer& layer : layers_) {
            // Importers find a layer by its name.
            while (std::ranges::any_of(all, [&](const TileLayer& other) { return same_name(other.name, layer.name); }))
                layer.name += " art";
            all.push_back(std::move(layer));
        }
        return Done{};
    }

private:
    /// The id that the tileset's first tile has in the map.
    std::int32_t first_id_of(ArtTileset tileset) {
        for (std::string* path : {&tileset.image, &tileset.source}) {
            if (!path->empty()) *path = path_from(folder_, path_of(*path));
        }
        std::vector<ArtTileset>& known = map_set_.art_tilesets;
        for (const ArtTileset& other : known) {
            tileset.first_id = other.first_id;
            if (tileset == other) return other.first_id;
        }
        tileset.first_id = map_set_.next_id();
        return known.emplace_back(std::move(tileset)).first_id;
    }

    /// Layers of one name are one. A new one goes at `least`, so that each template's layers keep their order.
    std::size_t layer_named(const std::string& name, std::size_t least) {
        const auto from = layers_.begin() + static_cast<std::ptrdiff_t>(least);
        auto found = std::find_if(from, layers_.end(), [&](const TileLayer& layer) { return layer.name == name; });
        if (found == layers_.end()) found = layers_.insert(from, {name, {floor_.cells.width(), floor_.cells.height()}});
        return static_cast<std::size_t>(found - layers_.begin());
    }

    void paint_room(const grid::PlacedTemplate& placed) {
        const RoomTemplate& room = *placed.source;
        const grid::CellTransform to_level = placed.to_level();
        const Rect box = Rect::between({}, room.size());
        std::vector<std::int32_t> first_ids;
        first_ids.reserve(room.tilesets.size());
        for (const ArtTileset& tileset : room.tilesets) first_ids.push_back(first_id_of(tileset));
        std::size_t next = 0;
        for (const ArtLayer& layer : room.layers) {
            next = layer_named(layer.name, next) + 1;
            Grid<std::uint32_t>& tiles = layers_[next - 1].tiles;
            grid::for_each_cell(box, [&](Point own) {
                const std::uint32_t tile = layer.tiles[own.y * box.width + own.x];
                const Point cell = to_level(own);
                const std::int32_t tileset = room.tileset_of(tile);
                // What is drawn outside the walls gives way to other rooms and to corridors.
                if (tileset < 0 || !tiles.bounds().contains(cell) ||
                    (room.at(own) == ' ' && floor_.cells[cell] != Cell::Rock))
                    return;
                tiles[cell] = ((tile & tile_id_bits) - room.tilesets[tileset].first_id + first_ids[tileset]) |
                              turned_flags(tile, to_level);
            });
        }
    }

    /// A template shows wall where its doors may be, so a doorway takes the tiles of the floor behind it.
    void open(const grid::Doorway& doorway) {
        for (TileLayer& layer : layers_) {
            grid::for_each_cell(doorway.area, [&](Point cell) {
                layer.tiles[cell] = layer.tiles[cell - step_towards(doorway.facing)];
            });
        }
    }

    const grid::Floor& floor_;
    const Path& folder_;
    MapSet& map_set_;
    std::vector<TileLayer> layers_;
};

}  // namespace

Result<std::int32_t> art_tile_size(const grid::Floor& floor) {
    std::map<std::int32_t, std::string> sizes;
    for (const grid::PlacedTemplate& placed : floor.templates) {
        const std::vector<ArtTileset>& tilesets = placed.source->tilesets;
        if (!tilesets.empty())
            sizes.try_emplace(std::ranges::min(tilesets, {}, &ArtTileset::tile_width).tile_width, placed.id);
    }
    if (sizes.size() < 2) return sizes.empty() ? 0 : sizes.begin()->first;
    return Error{
        text("the template '{}' has tiles of {} pixels, and '{}' of {}. A map has one size of tile, so draw them at "
             "one size",
             sizes.begin()->second, sizes.begin()->first, sizes.rbegin()->second, sizes.rbegin()->first)};
}

Status add_template_art(const grid::Floor& floor, const Path& folder, MapSet& map_set) {
    return ArtPainter(floor, folder, map_set).paint();
}

}  // namespace stagesmith::io::tiled
