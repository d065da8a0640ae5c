#include "io/import/map_builder.hpp"

#include <stagesmith/io/paths.hpp>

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

MapProperties fields_of(const Node& level_or_entity) {
    MapProperties properties;
    for (const Node& field : level_or_entity.list("fieldInstances")) {
        const std::optional<Node> value = field.child("__value");
        if (!value) continue;
        std::vector<std::string> items;
        for (const Node& item : value->is_list() ? field.list("__value") : std::vector{*value})
            items.push_back(item.content());
        keep_property(field.word("__identifier"), joined(items), properties);
    }
    return properties;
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
            tile_width_ = tile_width_of(project, layers);
            builder_.set_tile_width(tile_width_);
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
        if (builder_.keeps_art()) define_art(tileset, id);
        tile_id_names_[id] = builder_.declare_tileset(tileset.word("identifier"));
        TileTags& tags = tile_tags_[id];
        for (const Node& tag : tileset.list("enumTags")) {
            const std::string name = tag.word("enumValueId");
            builder_.named({}, name, "tile tag");
            for (const Node& tile : tag.list("tileIds")) tags[cell_from(tile.content())].push_back(name);
        }
    }

    /// LDtk numbers each tileset's tiles from 0, and a template numbers them through, as Tiled does.
    void define_art(const Node& tileset, std::int32_t id) {
        // A tileset with no path is LDtk's own icons.
        if (!tileset.has("relPath")) return;
        const auto whole = [&](const char* key) { return tileset.has(key) ? tileset.whole(key, 0, longest_side) : 0; };
        const std::int32_t count = static_cast<std::int32_t>(
            std::min<std::int64_t>(std::int64_t{whole("__cWid")} * whole("__cHei"), 1'000'000));
        art_ids_[id] = {next_art_id_, next_art_id_ + count - 1};
        builder_.add_tileset({tileset.word("identifier"),
                              path_text(whole_path(beside(path_, tileset.word("relPath")))),
                              {},
                              next_art_id_,
                              count,
                              whole("__cWid"),
                              whole("tileGridSize"),
                              whole("tileGridSize"),
                              whole("pxWid"),
                              whole("pxHei"),
                              whole("padding"),
                              whole("spacing")});
        next_art_id_ = std::min<std::int32_t>(next_art_id_ + count, tile_id_bits);
    }

    void read_art(const Node& layer, const MapSort& sort, Spot offset) {
        if (!layer.has("__tilesetDefUid") || layer.is_hidden()) return;
        const auto ids = art_ids_.find(layer.whole("__tilesetDefUid", 0, largest_id));
        if (ids == art_ids_.end()) return;
        if (layer.whole("__gridSize", 1, longest_side) != tile_width_) {
            builder_.note({Severity::Warning, "import-art",
                           text("The art of the layer '{}' is left out, because its grid is not the level's.",
                                layer.word("__identifier").substr(0, 80))});
            return;
        }
        builder_.begin_art_layer(layer.word("__identifier"), sort, true);
        for (const char* key : {"autoLayerTiles", "gridTiles"}) {
            for (const Node& tile : layer.list(key)) {
                const auto flips = static_cast<std::uint32_t>(tile.has("f") ? tile.whole("f", 0, 3) : 0);
                const std::int64_t id = std::int64_t{ids->second.min} + tile.whole("t", 0, largest_id);
                if (ids->second.contains(id))
                    builder_.add_tile(offset + pair_of(tile, "px"),
                                      static_cast<std::uint32_t>(id) | (flips & 1) << 31 | (flips & 2) << 29);
            }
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
        if (builder_.keeps_art()) builder_.set_level_properties(fields_of(level));
        for (const Node& layer : level.list("layerInstances")) {
            const std::string name = layer.word("__identifier");
            within(text("layer '{}'", name.substr(0, 80)), [&] {
                if (trimmed(name).empty()) throw Refusal("'__identifier' is missing");
                MapSort sort = builder_.named({}, name, "layer");
                sort.layer_names = sort.names;
                if (layer.is_hidden()) sort.losses |= loss_bit(Loss::Hidden);
                if (parallax_layers_.contains(layer.choice("__identifier"))) sort.losses |= loss_bit(Loss::Parallax);
                const Spot offset{layer.number("__pxTotalOffsetX"), layer.number("__pxTotalOffsetY")};
                const std::string type = layer.choice("__type");
                if (builder_.keeps_art()) read_art(layer, sort, offset);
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
                const std::uint32_t id = tile.whole("t", 0, largest_id);
                for (const std::string& tag : tags[id]) sort = builder_.named(sort, tag, "tile tag");
                sort = builder_.with_names(sort, tile_id_names_[tileset].of(id));
                const Spot corner = offset + pair_of(tile, "px");
                const std::int32_t flips = tile.has("f") ? tile.whole("f", 0, 3) : 0;
                builder_.add_piece(corner, corner + Spot{side, side}, builder_.id_of(sort), 1,
                                   {.flips = {.across = (flips & 1) != 0, .down = (flips & 2) != 0}});
            }
        }
    }

    void read_entity(const Node& entity, MapSort sort, Spot offset) {
        std::vector<std::int32_t> property_names;
        MotionValues motion;
        for (const Node& field : entity.list("fieldInstances")) {
            const std::optional<Node> value = field.child("__value");
            if (!value) continue;
            builder_.declare_property(field.word("__identifier"), value->content(), property_names);
            builder_.take_motion_value(field.word("__identifier"), value->content(), motion);
        }
        motion.apply_to(sort);
        sort = builder_.with_names(sort, property_names);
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
        if (builder_.keeps_art()) builder_.set_piece_properties(fields_of(entity));
    }

    Path path_;
    MapBuilder& builder_;
    std::map<std::string, std::map<std::uint32_t, ValueNames>> values_;  ///< By layer.
    std::map<std::int32_t, TileTags> tile_tags_;                         ///< By tileset.
    std::map<std::int32_t, double> tile_sizes_;                          ///< By tileset, in pixels.
    std::map<std::int32_t, TileIdNames> tile_id_names_;                  ///< By tileset.
    std::set<std::string> parallax_layers_;
    std::map<std::int32_t, Limits> art_ids_;  ///< By tileset.
    std::int32_t next_art_id_ = 1;
    std::int32_t tile_width_ = 1;
};

}  // namespace

void read_ldtk(const Node& root, const Path& path, MapBuilder& builder) {
    LdtkReader(path, builder).read(root);
}

}  // namespace stagesmith::io::maps
