#include "io/import/map_builder.hpp"

#include <set>

namespace stagesmith::io::maps {
namespace {

constexpr std::int32_t largest_id = INT32_MAX;

struct ValueNames {
    std::string own;
    std::string group;
};

/// The enum values that a tileset's tiles are tagged with, which are LDtk's tile classes.
using TileTags = std::map<std::uint32_t, std::vector<std::string>>;

/// What a value without a name goes by, such as "Collisions:2".
std::string numbered(const std::string& layer, std::uint32_t value) {
    return text("{}:{}", trimmed(layer), value);
}

Spot pair_of(const Node& owner, const char* key) {
    const std::vector<Node> pair = owner.list(key);
    if (pair.size() != 2) throw Refusal(text("{}: this should be a list of two numbers", key));
    return within(key, [&] { return Spot{number_from(pair[0].content()), number_from(pair[1].content())}; });
}

/// A tile is a cell of the first IntGrid layer, since that is where a project keeps its collisions.
std::int32_t tile_width_of(const Node& project, const std::vector<Node>& layers) {
    for (const char* type : {"intgrid", "tiles"}) {
        for (const Node& layer : layers) {
            if (layer.tag() == type) return layer.whole("gridSize", 1, longest_side);
        }
    }
    return project.whole("defaultGridSize", 1, longest_side);
}

class LdtkReader {
public:
    LdtkReader(Path path, MapBuilder& builder) : path_(std::move(path)), builder_(builder) {}

    void read(const Node& project) {
        project.check_version("jsonVersion", "LDtk");
        const std::optional<Node> definitions = project.child("defs");
        if (!definitions) throw Refusal("'defs' is missing");
        within("defs", [&] {
            const std::vector<Node> layers = definitions->list("layers");
            builder_.set_tile_width(tile_width_of(project, layers));
            for (const Node& layer : layers) define_layer(layer);
            for (const Node& tileset : definitions->list("tilesets")) define_tileset(tileset);
            for (const Node& entity : definitions->list("entities"))
                builder_.named({}, entity.word("identifier"), "entity");
        });
        read_levels(project, {});
        const std::vector<Node> worlds = project.list("worlds");
        for (const Node& world : worlds) read_levels(world, worlds.size() > 1 ? world.word("identifier") : "");
    }

private:
    void define_layer(const Node& layer) {
        const std::string name = layer.word("identifier");
        builder_.named({}, name, "layer");
        if (layer.number("parallaxFactorX") != 0 || layer.number("parallaxFactorY") != 0)
            parallax_layers_.insert(layer.choice("identifier"));
        std::map<double, std::string> groups;
        for (const Node& group : layer.list("intGridValuesGroups"))
            groups[group.number("uid")] = group.word("identifier");
        std::uint32_t value = 0;
        for (const Node& defined : layer.list("intGridValues")) {
            // Early versions number the values by their order alone.
            value = defined.has("value") ? cell_from(defined.word("value")) : value + 1;
            const std::string own = defined.word("identifier");
            const ValueNames names{own.empty() ? numbered(name, value) : own, groups[defined.number("groupUid", -1)]};
            with_value({}, names);
            values_[layer.choice("identifier")][value] = names;
        }
    }

    void define_tileset(const Node& tileset) {
        const std::int32_t id = tileset.whole("uid", 0, largest_id);
        if (tileset.has("tileGridSize")) tile_sizes_[id] = tileset.number("tileGridSize");
        TileTags& tags = tile_tags_[id];
        for (const Node& tag : tileset.list("enumTags")) {
            const std::string name = tag.word("enumValueId");
            builder_.named({}, name, "tile tag");
            for (const Node& tile : tag.list("tileIds")) tags[cell_from(tile.content())].push_back(name);
        }
    }

    MapSort with_value(const MapSort& layer, const ValueNames& names) {
        return builder_.named(builder_.named(layer, names.group, "IntGrid group"), names.own, "IntGrid value");
    }

    void read_levels(const Node& world, const std::string& world_name) {
        for (const Node& level : world.list("levels")) {
            within(text("level '{}'", level.word("identifier").substr(0, 80)), [&] {
                Spot size;
                size.x = level.whole("pxWid", 1, largest_id);
                size.y = level.whole("pxHei", 1, largest_id);
                builder_.begin_level(level.word("identifier"), world_name, size);
                if (level.has("bgRelPath"))
                    builder_.note({Severity::Advice, "import-image", "Background images are left out."});
                if (level.has("layerInstances") || !level.has("externalRelPath")) {
                    read_layers(level);
                } else {
                    builder_.read_file(beside(path_, level.word("externalRelPath")),
                                       [&](const Node& external) { read_layers(external); });
                }
            });
        }
    }

    void read_layers(const Node& level) {
        if (!level.has("layerInstances")) throw Refusal("'layerInstances' is missing");
        for (const Node& layer : level.list("layerInstances")) {
            const std::string name = layer.word("__identifier");
            within(text("layer '{}'", name.substr(0, 80)), [&] {
                if (trimmed(name).empty()) throw Refusal("'__identifier' is missing");
                MapSort sort = builder_.named({}, name, "layer");
                if (layer.is_hidden()) sort.losses |= loss_bit(Loss::Hidden);
                if (parallax_layers_.contains(layer.choice("__identifier"))) sort.losses |= loss_bit(Loss::Parallax);
                const Spot offset{layer.number("__pxTotalOffsetX"), layer.number("__pxTotalOffsetY")};
                const std::string type = layer.choice("__type");
                // An IntGrid layer's own tiles only decorate its values.
                if (type == "intgrid") {
                    read_values(layer, sort, offset);
                } else if (type == "tiles" || type == "autolayer") {
                    read_tiles(layer, sort, offset);
                } else if (type != "entities") {
                    throw Refusal(text("'{}' is not a type of layer", layer.word("__type").substr(0, 40)));
                }
                for (const Node& entity : layer.list("entityInstances")) read_entity(entity, sort, offset);
            });
        }
    }

    void read_values(const Node& layer, const MapSort& sort, Spot offset) {
        const std::optional<Node> grid = layer.child("intGridCsv");
        if (!grid) throw Refusal("'intGridCsv' is missing; save the project with a newer LDtk");
        const std::string name = layer.word("__identifier");
        const double side = layer.whole("__gridSize", 1, longest_side);
        const std::map<std::uint32_t, ValueNames>& defined = values_[layer.choice("__identifier")];
        builder_.add_cells(
            {offset, {side, side}, {}, layer.whole("__cWid", 0, longest_side), layer.whole("__cHei", 0, longest_side)},
            [&](std::size_t /*expected*/) { return grid->cells(); },
            [&](std::uint32_t value) {
                const auto found = defined.find(value);
                return CellKind{
                    with_value(sort, found == defined.end() ? ValueNames{numbered(name, value), {}} : found->second)};
            });
    }

    void read_tiles(const Node& layer, MapSort layer_sort, Spot offset) {
        if (!layer.has("__tilesetDefUid")) return;
        const std::int32_t tileset = layer.whole("__tilesetDefUid", 0, largest_id);
        TileTags& tags = tile_tags_[tileset];
        const double side = layer.whole("__gridSize", 1, longest_side);
        if (tile_sizes_.contains(tileset) && tile_sizes_[tileset] != side)
            layer_sort.losses |= loss_bit(Loss::TileShape);
        for (const char* key : {"gridTiles", "autoLayerTiles"}) {
            for (const Node& tile : layer.list(key)) {
                MapSort sort = layer_sort;
                for (const std::string& tag : tags[tile.whole("t", 0, largest_id)])
                    sort = builder_.named(sort, tag, "tile tag");
                const Spot corner = offset + pair_of(tile, "px");
                builder_.add_piece(corner, corner + Spot{side, side}, builder_.id_of(sort));
            }
        }
    }

    void read_entity(const Node& entity, MapSort sort, Spot offset) {
        for (const Node& tag : entity.list("__tags")) sort = builder_.named(sort, tag.content(), "entity tag");
        sort = builder_.named(sort, entity.word("__identifier"), "entity");
        for (const Node& field : entity.list("fieldInstances")) {
            if (!field.has("__value") || is_off(field.choice("__value"))) continue;
            sort.losses |= losses_in_property(field.word("__identifier"));
            if (field.choice("__type") == "array<point>" && !field.list("__value").empty())
                sort.losses |= loss_bit(Loss::Motion);
        }
        const Spot size{entity.number("width"), entity.number("height")};
        const Spot pivot = entity.has("__pivot") ? pair_of(entity, "__pivot") : Spot{};
        const Spot corner = offset + pair_of(entity, "px") + Spot{-pivot.x * size.x, -pivot.y * size.y};
        builder_.add_piece(corner, corner + size, builder_.id_of(sort));
    }

    Path path_;
    MapBuilder& builder_;
    std::map<std::string, std::map<std::uint32_t, ValueNames>> values_;  ///< By layer.
    std::map<std::int32_t, TileTags> tile_tags_;                         ///< By tileset.
    std::map<std::int32_t, double> tile_sizes_;                          ///< By tileset, in pixels.
    std::set<std::string> parallax_layers_;
};

}  // namespace

void read_ldtk(const Node& root, const Path& path, MapBuilder& builder) {
    LdtkReader(path, builder).read(root);
}

}  // namespace stagesmith::io::maps
