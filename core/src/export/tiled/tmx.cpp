#include "export/markup.hpp"
#include "export/tiled/tiled_map.hpp"

namespace stagesmith::io::tiled {
namespace {

using XmlAttributes = std::initializer_list<std::pair<const char*, std::string>>;

void set_attributes(pugi::xml_node node, XmlAttributes attributes) {
    for (const auto& [key, value] : attributes) node.append_attribute(key) = xml_text(value).c_str();
}

pugi::xml_node add_element(pugi::xml_node parent, const char* name, XmlAttributes attributes = {}) {
    const pugi::xml_node node = parent.append_child(name);
    set_attributes(node, attributes);
    return node;
}

/// Gives an empty element an end tag, as the first release's files have.
void add_end_tag(pugi::xml_node node) {
    if (!node.first_child()) node.append_child(pugi::node_pcdata);
}

class TmxWriter {
public:
    explicit TmxWriter(const MapSet& map_set) : map_set_(map_set) {}

    std::string write(const Map& map, const std::string& image_name) {
        pugi::xml_document document;
        const pugi::xml_node root = add_element(document, "map",
                                                {{"version", "1.8"},
                                                 {"orientation", "orthogonal"},
                                                 {"renderorder", "right-down"},
                                                 {"width", number(map.size.x)},
                                                 {"height", number(map.size.y)},
                                                 {"tilewidth", number(map_set_.tile_size)},
                                                 {"tileheight", number(map_set_.tile_size)},
                                                 {"infinite", "0"}});
        add_properties(root, map.properties);
        add_tileset(root, image_name);
        for (const ArtTileset& tileset : map_set_.art_tilesets) add_art_tileset(root, tileset);
        int next_layer = 1;
        int object_count = 0;
        for (const TileLayer& layer : map.tile_layers) add_tiles(root, layer, next_layer++);
        for (const ObjectLayer& layer : map.object_layers) {
            add_element(root, "objectgroup", {{"id", number(next_layer++)}, {"name", layer.name}})
                .append_child(pugi::node_comment);
            object_count += count_of(layer.shapes);
        }
        set_attributes(root, {{"nextlayerid", number(next_layer)}, {"nextobjectid", number(object_count + 1)}});
        return with_objects(xml_bytes(document), map.object_layers);
    }

private:
    /// As one tree, a large floor's objects would take gigabytes. So each is printed alone, where its layer has an
    /// empty comment.
    std::string with_objects(std::string_view outline, std::span<const ObjectLayer> layers) const {
        constexpr std::string_view placeholder = "  <!---->\n";
        constexpr unsigned depth = 2;
        XmlStringWriter out;
        int next_id = 1;
        for (const ObjectLayer& layer : layers) {
            const std::size_t at = outline.find(placeholder);
            out.bytes += outline.substr(0, at);
            outline.remove_prefix(at + placeholder.size());
            for (const Object& object : layer.shapes) {
                pugi::xml_document alone;
                add_object(alone, object, next_id++);
                alone.first_child().print(out, " ", pugi::format_indent, pugi::encoding_utf8, depth);
            }
        }
        out.bytes += outline;
        return std::move(out.bytes);
    }

    static std::string number(int value) { return std::to_string(value); }
    std::string pixels(Milli length) const { return decimal_text({map_set_.pixels(length)}); }

    static void add_properties(pugi::xml_node parent, const std::vector<Property>& properties) {
        if (properties.empty()) return;
        const pugi::xml_node list = add_element(parent, "properties");
        for (const Property& property : properties) {
            std::string value =
                property.type == Property::Type::Text ? property.text : decimal_text({property.thousandths});
            if (property.type == Property::Type::Flag) value = property.thousandths != 0 ? "true" : "false";
            add_element(list, "property",
                        {{"name", property.name}, {"type", std::string(type_name(property.type))}, {"value", value}});
        }
    }

    void add_tileset(pugi::xml_node root, const std::string& image_name) const {
        const pugi::xml_node tileset = add_element(root, "tileset",
                                                   {{"firstgid", "1"},
                                                    {"name", "stagesmith"},
                                                    {"tilewidth", number(map_set_.tile_size)},
                                                    {"tileheight", number(map_set_.tile_size)},
                                                    {"tilecount", number(map_set_.tile_count())},
                                                    {"columns", number(map_set_.columns())}});
        add_element(tileset, "image",
                    {{"source", image_name},
                     {"width", number(map_set_.atlas.width())},
                     {"height", number(map_set_.atlas.height())}});
        for (const TileInfo& tile : map_set_.tiles) add_tile(tileset, tile);
        if (map_set_.wang_sets.empty()) return;
        const pugi::xml_node sets = add_element(tileset, "wangsets");
        for (const WangSet& set : map_set_.wang_sets) add_wang_set(sets, set);
    }

    static void add_art_tileset(pugi::xml_node root, const ArtTileset& art) {
        const pugi::xml_node tileset = add_element(root, "tileset", {{"firstgid", number(art.first_id)}});
        if (!art.source.empty()) {
            set_attributes(tileset, {{"source", art.source}});
            return;
        }
        set_attributes(tileset, {{"name", art.name},
                                 {"tilewidth", number(art.tile_width)},
                                 {"tileheight", number(art.tile_height)},
                                 {"spacing", number(art.spacing)},
                                 {"margin", number(art.margin)},
                                 {"tilecount", number(art.tile_count)},
                                 {"columns", number(art.columns)}});
        add_element(tileset, "image",
                    {{"source", art.image}, {"width", number(art.image_width)}, {"height", number(art.image_height)}});
    }

    void add_tile(pugi::xml_node tileset, const TileInfo& tile) const {
        const pugi::xml_node node = add_element(tileset, "tile", {{"id", number(tile.id)}});
        if (!tile.type.empty()) set_attributes(node, {{"type", tile.type}});
        if (!tile.shapes.empty()) {
            const pugi::xml_node group = add_element(node, "objectgroup", {{"draworder", "index"}});
            for (int shape = 0; shape < count_of(tile.shapes); ++shape)
                add_object(group, tile.shapes[shape], shape + 1);
        }
        add_end_tag(node);
    }

    static void add_wang_set(pugi::xml_node sets, const WangSet& set) {
        const pugi::xml_node node =
            add_element(sets, "wangset", {{"name", set.name}, {"type", "mixed"}, {"tile", number(set.first_tile)}});
        add_element(node, "wangcolor", {{"name", "Wall"}, {"color", "#5aa9ff"}, {"tile", "-1"}, {"probability", "1"}});
        // The lone post has no colour on any side, which Tiled does not list.
        for (int tile = 1; tile < view::Tileset::floor_tile; ++tile) {
            std::vector<std::string> colours;
            for (const int colour : wang_id(tile)) colours.push_back(number(colour));
            add_element(node, "wangtile",
                        {{"tileid", number(set.first_tile + tile)}, {"wangid", joined(colours, ",")}});
        }
    }

    static void add_tiles(pugi::xml_node root, const TileLayer& layer, int id) {
        const Grid<std::uint32_t>& tiles = layer.tiles;
        std::string csv = "\n";
        for (std::int32_t cell = 0, count = count_of(tiles.cells()); cell < count; ++cell) {
            csv += std::to_string(tiles[cell]);
            if (cell + 1 < count) csv += ',';
            if ((cell + 1) % tiles.width() == 0) csv += '\n';
        }
        const pugi::xml_node node = add_element(root, "layer",
                                                {{"id", number(id)},
                                                 {"name", layer.name},
                                                 {"width", number(tiles.width())},
                                                 {"height", number(tiles.height())}});
        add_element(node, "data", {{"encoding", "csv"}}).text() = csv.c_str();
    }

    void add_object(pugi::xml_node group, const Object& object, int id) const {
        const pugi::xml_node node =
            add_element(group, "object", {{"id", number(id)}, {"name", object.name}, {"type", object.type}});
        if (object.form == Object::Form::Symbol) set_attributes(node, {{"gid", number(object.symbol + 1)}});
        set_attributes(node, {{"x", pixels(object.area.x)},
                              {"y", pixels(MapSet::anchor_y(object))},
                              {"width", pixels(object.area.width)},
                              {"height", pixels(object.area.height)}});
        add_properties(node, object.properties);
        if (object.form == Object::Form::Ellipse) add_element(node, "ellipse");
        if (object.form == Object::Form::Point) add_element(node, "point");
        if (const char* key = corners_key(object)) {
            std::vector<std::string> points;
            points.reserve(object.points.size());
            for (const Point point : object.points) points.push_back(text("{},{}", pixels(point.x), pixels(point.y)));
            add_element(node, key, {{"points", joined(points, " ")}});
        }
        add_end_tag(node);
    }

    const MapSet& map_set_;
};

}  // namespace

std::string as_tmx(const MapSet& map_set, const Map& map, const std::string& image_name) {
    return TmxWriter(map_set).write(map, image_name);
}

}  // namespace stagesmith::io::tiled
