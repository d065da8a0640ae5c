#include "io/import/tiled_tilesets.hpp"

#include "io/import/tiled_shapes.hpp"

#include <stagesmith/io/paths.hpp>

namespace stagesmith::io::maps {
namespace {

Spot anchor_of(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    Spot anchor{0.5, 0.5};
    if (alignment.ends_with("left")) anchor.x = 0;
    if (alignment.ends_with("right")) anchor.x = 1;
    if (alignment.starts_with("top")) anchor.y = 0;
    if (alignment.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

/// Up to Tiled 1.1, JSON holds properties as an object's fields.
PropertyList properties_in_fields(const Node& owner, const char* key) {
    PropertyList properties;
    for (const auto& [name, value] : owner.fields(key)) properties.emplace_back(name, value.content());
    return properties;
}

Tile read_tile(const Node& node, Tile tile, bool has_exact_shapes) {
    tile.class_name = class_of(node);
    const std::optional<Node> image = node.is_xml() ? node.child("image") : std::nullopt;
    const Spot picture = image ? Spot{image->number("width", tile.size.x), image->number("height", tile.size.y)}
                               : Spot{node.number("imagewidth", tile.size.x), node.number("imageheight", tile.size.y)};
    tile.size = {node.number("width", picture.x), node.number("height", picture.y)};
    std::vector<DrawnShape> shapes = collision_shapes_of(node, tile.size, has_exact_shapes);
    tile.losses |= losses_in_shapes(shapes, tile.size);
    if (!shapes.empty()) tile.shapes = std::make_shared<const std::vector<DrawnShape>>(std::move(shapes));
    return tile;
}

ArtTileset read_art(const Node& node, const Tileset& tileset, const Path& file) {
    const auto whole = [](const Node& owner, const char* key) {
        return owner.has(key) ? owner.whole(key, 0, tile_id_bits) : 0;
    };
    ArtTileset art{.name = node.word("name"),
                   .tile_count = whole(node, "tilecount"),
                   .columns = whole(node, "columns"),
                   .tile_width = whole(node, "tilewidth"),
                   .tile_height = whole(node, "tileheight"),
                   .margin = whole(node, "margin"),
                   .spacing = whole(node, "spacing")};
    if (const std::optional<Node> image = node.child("image")) {
        art.image = path_text(whole_path(beside(file, node.is_xml() ? image->word("source") : image->content())));
        art.image_width = node.is_xml() ? whole(*image, "width") : whole(node, "imagewidth");
        art.image_height = node.is_xml() ? whole(*image, "height") : whole(node, "imageheight");
        // Old versions leave the counts out.
        const auto fitting = [&](std::int32_t side, std::int32_t tile) {
            return std::clamp((side - art.margin + art.spacing) / std::max(1, tile + art.spacing), 0, 10'000);
        };
        if (art.columns == 0) art.columns = fitting(art.image_width, art.tile_width);
        if (art.tile_count == 0)
            art.tile_count = fitting(art.image_width, art.tile_width) * fitting(art.image_height, art.tile_height);
    } else if (!tileset.described.empty()) {
        // A collection of images has gaps in its ids.
        art.tile_count = static_cast<std::int32_t>(without_flips(tileset.described.rbegin()->first)) + 1;
    }
    art.columns = std::max(1, art.columns);
    return art;
}

}  // namespace

PropertyList properties_of(const Node& owner) {
    const std::optional<Node> listed = owner.child("properties");
    if (!listed || !(listed->is_xml() || listed->is_list())) return properties_in_fields(owner, "properties");
    PropertyList properties;
    for (const Node& property : (owner.is_xml() ? *listed : owner).list("properties", "property"))
        properties.emplace_back(property.word("name"),
                                property.has("value") ? property.word("value") : property.content());
    return properties;
}

void keep_properties(const PropertyList& properties, MapProperties& kept) {
    for (const auto& [name, value] : properties) keep_property(name, value, kept);
}

void declare_properties(const PropertyList& properties, MapBuilder& builder, std::vector<std::int32_t>& names) {
    for (const auto& [name, value] : properties) builder.declare_property(name, value, names);
}

std::string class_of(const Node& tile_or_object) {
    const std::string type = tile_or_object.word("type");
    return std::string(trimmed(type.empty() ? tile_or_object.word("class") : type));
}

Losses losses_in_properties(const PropertyList& properties) {
    Losses losses = 0;
    for (const auto& [name, value] : properties) {
        if (!is_off(lower_case(trimmed(value)))) losses |= losses_in_property(name);
    }
    return losses;
}

void take_motion_values(const PropertyList& properties, MapBuilder& builder, MotionValues& values) {
    for (const auto& [name, value] : properties) builder.take_motion_value(name, value, values);
}

std::uint32_t without_flips(std::uint32_t gid) {
    return gid & tile_id_bits;
}

Tile find_tile(const Tilesets& tilesets, std::uint32_t gid) {
    const auto after = tilesets.upper_bound(without_flips(gid));
    if (after == tilesets.begin()) return {};
    const auto& [first, tileset] = *std::prev(after);
    const std::uint32_t id = without_flips(gid) - first;
    const auto found = tileset->described.find(id);
    Tile tile = found == tileset->described.end() ? tileset->plain : found->second;
    tile.id_names = tileset->id_names.of(id);
    tile.flips = {.diagonal = (gid >> 29 & 1) != 0, .across = (gid >> 31 & 1) != 0, .down = (gid >> 30 & 1) != 0};
    return tile;
}

Tilesets TilesetReader::read(const std::vector<Node>& references, const Path& file) {
    Tilesets tilesets;
    for (const Node& reference : references) {
        within("tileset", [&] {
            const std::int32_t first = reference.whole("firstgid", 1, tile_id_bits);
            tilesets[first] = reference.has("source") ? from_file(beside(file, reference.word("source")))
                                                      : from_node(reference, file, false);
        });
    }
    return tilesets;
}

std::shared_ptr<const Tileset> TilesetReader::from_node(const Node& node, const Path& file, bool is_its_own_file) {
    const auto tileset = std::make_shared<Tileset>();
    tileset->plain.size = {node.number("tilewidth"), node.number("tileheight")};
    tileset->plain.anchor = anchor_of(node.choice("objectalignment"));
    tileset->plain.fits_grid = node.choice("tilerendersize") == "grid";
    if (const std::optional<Node> offset = node.child("tileoffset"))
        tileset->plain.offset = within("tileoffset", [&] { return Spot{offset->number("x"), offset->number("y")}; });
    tileset->id_names = builder_.declare_tileset(node.word("name"));
    const auto take_properties = [&](const PropertyList& properties, Tile& tile) {
        tile.losses |= losses_in_properties(properties);
        declare_properties(properties, builder_, tile.property_names);
        take_motion_values(properties, builder_, tile.motion);
    };
    const auto describe = [&](std::uint32_t id, const Node& described) {
        Tile& tile = tileset->described[id] = read_tile(described, tileset->plain, builder_.has_exact_shapes());
        take_properties(properties_of(described), tile);
        if (!trimmed(tile.class_name).empty()) builder_.declare(tile.class_name, "tile class");
    };
    if (const std::optional<Node> tiles = node.child("tiles"); node.is_xml() || !tiles || !tiles->is_object()) {
        for (const Node& described : node.list("tiles", "tile"))
            describe(described.whole("id", 0, tile_id_bits), described);
    }
    // Up to Tiled 1.1, JSON holds the tiles and their properties in two objects, by id.
    for (const auto& [id, described] : node.fields("tiles")) describe(cell_from(id), described);
    for (const auto& field : node.fields("tileproperties")) {
        Tile& tile = tileset->described.try_emplace(cell_from(field.first), tileset->plain).first->second;
        take_properties(properties_in_fields(*node.child("tileproperties"), field.first.c_str()), tile);
    }
    if (!builder_.keeps_art()) return tileset;
    tileset->art = read_art(node, *tileset, file);
    if (is_its_own_file) tileset->art->source = path_text(whole_path(file));
    return tileset;
}

std::shared_ptr<const Tileset> TilesetReader::from_file(const Path& path) {
    std::shared_ptr<const Tileset>& tileset = files_[path];
    if (tileset) return tileset;
    if (std::error_code error; !std::filesystem::exists(path, error)) {
        // Layers still give their cells, so a map that was sent without its tilesets is of use.
        builder_.note(
            {Severity::Warning, "import-tileset",
             text("The tileset {} is missing, so its tiles have no classes, properties or shapes.", path_text(path)),
             "Put it there to import them by class."});
        const auto missing = std::make_shared<Tileset>();
        missing->id_names = builder_.declare_tileset(path_text(path.stem()));
        tileset = missing;
        return tileset;
    }
    tileset = builder_.read_file(path, [&](const Node& root) {
        if (root.tag() == "map" || !root.has("tilewidth")) throw Refusal("this is not a Tiled tileset");
        root.check_version("version", "Tiled");
        return from_node(root, path, true);
    });
    return tileset;
}

}  // namespace stagesmith::io::maps
