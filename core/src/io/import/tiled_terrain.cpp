#include "io/import/node.hpp"

#include <stagesmith/io/tiled_terrain.hpp>

namespace stagesmith::io {
namespace maps {
namespace {

using view::TileSheet;

constexpr std::size_t most_terrains = 1000;

struct Terrain {
    Node set;
    std::uint32_t colour = 0;  ///< From 1, as its tiles name it.
    std::string name;

    std::string title() const { return text("{}: {}", set.word("name"), name); }
};

std::vector<Terrain> terrains_of(const Node& root) {
    std::vector<Terrain> terrains;
    for (const Node& set : (root.is_xml() ? root.child("wangsets").value_or(root) : root).list("wangsets", "wangset")) {
        std::uint32_t colour = 0;
        for (const Node& each : set.list("colors", "wangcolor")) {
            if (terrains.size() == most_terrains)
                throw Refusal(text("it has more than the limit of {} terrains", grouped(most_terrains)));
            terrains.push_back({set, ++colour, each.word("name")});
        }
    }
    if (terrains.empty())
        throw Refusal("it has no terrain set. Add one in Tiled, or save it again if it is from before Tiled 1.5");
    return terrains;
}

const Terrain& wall_terrain(const std::vector<Terrain>& terrains, std::string_view name,
                            const std::vector<std::string>& titles) {
    for (const bool takes_sets_name : {false, true}) {
        const auto found = std::ranges::find_if(terrains, [&](const Terrain& terrain) {
            const std::string own = takes_sets_name ? terrain.set.word("name") : terrain.name;
            if (name.empty()) return lower_case(own).find("wall") != std::string::npos;
            return same_name(own, name) || same_name(terrain.title(), name);
        });
        if (found != terrains.end()) return *found;
    }
    if (!name.empty()) throw Refusal(unknown_name("terrain", name, titles));
    return terrains.front();
}

/// Clockwise from the north edge.
std::vector<std::uint32_t> colours_of(const Node& tile) {
    std::vector<std::uint32_t> colours;
    if (tile.is_xml()) {
        for (const std::string& colour : split(tile.word("wangid"), ',')) colours.push_back(cell_from(colour));
    } else if (const std::optional<Node> list = tile.child("wangid")) {
        colours = list->cells();
    }
    if (colours.size() != 8) throw Refusal("a tile's wangid should be 8 numbers");
    return colours;
}

void take_tiles(const Terrain& wall, TileSheet& sheet) {
    const std::string type = wall.set.choice("type");
    if (type == "edge") sheet.kind = TileSheet::Kind::Edges;
    if (type == "corner") sheet.kind = TileSheet::Kind::Corners;
    const std::vector<std::int32_t> slots = sheet.slots();
    for (const Node& tile : wall.set.list("wangtiles", "wangtile")) {
        const std::vector<std::uint32_t> colours = colours_of(tile);
        std::int32_t mask = 0;
        for (int way = 0; way < 8; ++way) mask |= colours[way] == wall.colour ? 1 << way : 0;
        const std::uint32_t highest = std::ranges::max(colours);
        const bool is_one_terrain = highest > 0 && std::ranges::all_of(colours, [&](std::uint32_t each) {
                                        return each == 0 || each == highest;
                                    });
        const std::int32_t id = tile.whole("tileid", 0, INT32_MAX);
        if (mask == 0 && is_one_terrain) sheet.tiles.emplace(TileSheet::floor_slot, id);
        if (mask > 0 && std::ranges::find(slots, mask) != slots.end()) sheet.tiles.emplace(mask, id);
    }
    if (sheet.tiles.size() == sheet.tiles.count(TileSheet::floor_slot))
        throw Refusal(text("no tile is marked with the terrain '{}'", wall.title()));
}

TiledTerrain read_terrain(const Node& root, const Path& file, std::string_view name) {
    if (root.has("layers") || root.tag() == "map" || !root.has("tilewidth"))
        throw Refusal("this is not a Tiled tileset");
    const std::optional<Node> image = root.child("image");
    if (!image) throw Refusal("it is a collection of images, and walls need a tileset that is one picture");
    TiledTerrain read{beside(file, root.is_xml() ? image->word("source") : image->content()), {}};
    TileSheet& sheet = read.sheet;
    sheet.tile_size = root.whole("tilewidth", 1, view::Tileset::largest_tile);
    if (const std::int32_t height = root.whole("tileheight", 1, INT32_MAX); height != sheet.tile_size)
        throw Refusal(text("its tiles are {} by {} pixels, and must be square", sheet.tile_size, height));
    sheet.margin = root.has("margin") ? root.whole("margin", 0, largest_art_side) : 0;
    sheet.spacing = root.has("spacing") ? root.whole("spacing", 0, largest_art_side) : 0;
    const std::vector<Terrain> terrains = terrains_of(root);
    for (const Terrain& terrain : terrains) sheet.terrains.push_back(terrain.title());
    take_tiles(wall_terrain(terrains, trimmed(name), sheet.terrains), sheet);
    return read;
}

}  // namespace
}  // namespace maps

Result<TiledTerrain> read_tiled_terrain(const Path& file, std::string_view terrain) {
    try {
        std::uintmax_t bytes = 0;
        return maps::Node::read_from(file, bytes,
                                     [&](const maps::Node& root) { return maps::read_terrain(root, file, terrain); });
    } catch (const maps::Refusal& refusal) {
        return Error{refusal.what()};
    }
}

}  // namespace stagesmith::io
