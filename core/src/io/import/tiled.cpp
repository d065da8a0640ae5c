#include "io/import/tile_data.hpp"
#include "io/import/tiled_tilesets.hpp"

#include <cmath>
#include <numbers>

namespace stagesmith::io::maps {
namespace {

constexpr int deepest_group = 24;

/// What a layer takes from the groups around it.
struct InheritedAttributes {
    MapSort sort;
    Spot offset;
    int depth = 0;
};

/// An object's own fields over those of its template.
struct Object {
    std::string name;
    std::string type;
    std::optional<Tile> tile;
    std::optional<double> width;
    std::optional<double> height;
    double degrees = 0;
    std::vector<Spot> corners;
    Losses shape_losses = 0;
    Losses property_losses = 0;
    bool hidden = false;
    bool is_point = false;
    MapProperties properties;
    std::vector<std::int32_t> property_names;

    void take(const Node& node, const Tilesets& tilesets, MapBuilder& builder) {
        if (!node.word("name").empty()) name = trimmed(node.word("name"));
        if (!class_of(node).empty()) type = class_of(node);
        if (const std::uint32_t gid = node.has("gid") ? cell_from(node.word("gid")) : 0; gid != 0)
            tile = find_tile(tilesets, gid);
        if (node.has("width")) width = node.number("width");
        if (node.has("height")) height = node.number("height");
        if (node.has("visible")) hidden = node.is_hidden();
        degrees = node.number("rotation", degrees);
        is_point = is_point || node.has_mark("point");
        if (std::vector<Spot> drawn = corners_of(node); !drawn.empty())
            take_corners(std::move(drawn), node.has_mark("polyline"));
        if (node.has_mark("ellipse") || node.has_mark("capsule")) shape_losses = loss_bit(Loss::Outline);
        if (node.has_mark("text")) shape_losses = loss_bit(Loss::TextNote);
        const PropertyList own = properties_of(node);
        property_losses |= losses_in_properties(own);
        keep_properties(own, properties);
        declare_properties(own, builder, property_names);
    }

    Losses losses() const {
        const bool is_turned = std::fmod(degrees, 90) != 0;
        return shape_losses | property_losses | (hidden ? loss_bit(Loss::Hidden) : 0) |
               (is_turned ? loss_bit(Loss::Outline) : 0);
    }

    /// The corners of its box before it is turned, about its place. `cell` stands in for a missing tileset's size.
    std::vector<Spot> outline(Spot cell) const {
        if (!corners.empty()) return corners;
        if (is_point) return {{}};
        Spot size{width.value_or(0), height.value_or(0)};
        Spot low;
        if (tile) {
            if (size.x == 0) size.x = tile->size.x > 0 ? tile->size.x : cell.x;
            if (size.y == 0) size.y = tile->size.y > 0 ? tile->size.y : cell.y;
            low = Spot{-tile->anchor.x * size.x, -tile->anchor.y * size.y} + tile->offset_at(size);
        }
        return {low, low + Spot{size.x, 0}, low + size, low + Spot{0, size.y}};
    }

    void take_corners(std::vector<Spot> own, bool is_polyline) {
        corners = std::move(own);
        const bool comes_back = corners.size() > 3 && corners.front() == corners.back();
        if (comes_back) corners.pop_back();
        bool is_rectangle = corners.size() == 4;
        for (std::size_t i = 0; is_rectangle && i < corners.size(); ++i) {
            const Spot next = corners[(i + 1) % 4];
            const Spot opposite = corners[(i + 2) % 4];
            is_rectangle = (next.x == corners[i].x || next.y == corners[i].y) && opposite.x != corners[i].x &&
                           opposite.y != corners[i].y;
        }
        shape_losses = is_rectangle ? 0 : loss_bit(Loss::Outline);
        if (is_polyline && !comes_back) shape_losses = loss_bit(Loss::OpenLine);
    }
};

class TiledReader {
public:
    TiledReader(Path path, MapBuilder& builder) : path_(std::move(path)), builder_(builder), tileset_reader_(builder) {}

    void read(const Node& map) {
        map.check_version("version", "Tiled");
        if (const std::string orientation = map.choice("orientation");
            !orientation.empty() && orientation != "orthogonal")
            throw Refusal(text("the map is {}, and only orthogonal maps make rooms", orientation.substr(0, 40)));
        tile_size_.x = map.whole("tilewidth", 1, longest_side);
        tile_size_.y = map.whole("tileheight", 1, longest_side);
        builder_.set_tile_width(tile_size_.x);
        if (tile_size_.x != tile_size_.y) {
            builder_.note({Severity::Advice, "import-tile-size",
                           "The tiles are not square. They keep their proportions, and their width sets the scale."});
        }
        std::optional<Spot> size;
        infinite_ = map.flag("infinite");
        if (!infinite_) {
            size = Spot{map.whole("width", 1, longest_side) * tile_size_.x,
                        map.whole("height", 1, longest_side) * tile_size_.y};
        }
        builder_.begin_level(path_text(path_.stem()), {}, size);
        tilesets_ = tileset_reader_.read(map.list("tilesets", "tileset"), path_);
        if (builder_.keeps_art()) read_art_and_properties(map);
        read_layers(map, {});
    }

private:
    void read_art_and_properties(const Node& map) {
        if (tile_size_.x != tile_size_.y) throw Refusal("the tiles are not square, and a template's cells are");
        for (const auto& [first, tileset] : tilesets_) {
            if (!tileset->art) continue;
            ArtTileset art = *tileset->art;
            art.first_id = static_cast<std::int32_t>(first);
            builder_.add_tileset(std::move(art));
        }
        MapProperties properties;
        keep_properties(properties_of(map), properties);
        builder_.set_level_properties(std::move(properties));
    }

    void read_layers(const Node& parent, const InheritedAttributes& outer) {
        if (outer.depth > deepest_group) throw Refusal(text("groups are nested more than {} deep", deepest_group));
        for (const Node& layer : parent.list("layers")) {
            const std::string tag = layer.tag();
            const std::string place = text("layer '{}'", layer.word("name").substr(0, 80));
            if (tag == "group") {
                read_layers(layer, within(place, [&] { return enter(layer, outer, "group"); }));
            } else if (tag == "layer" || tag == "tilelayer") {
                within(place, [&] { read_tiles(layer, enter(layer, outer, "layer")); });
            } else if (tag == "objectgroup") {
                within(place, [&] { read_objects(layer, enter(layer, outer, "layer")); });
            } else if (tag == "imagelayer") {
                builder_.note({Severity::Advice, "import-image", text("The image {} is left out.", place)});
            } else if (!layer.is_xml()) {
                throw Refusal(text("{}: '{}' is not a type of layer", place, tag.substr(0, 40)));
            }
        }
    }

    InheritedAttributes enter(const Node& layer, const InheritedAttributes& outer, const char* meaning) {
        const std::string name = trimmed(layer.word("name")).empty() ? "(unnamed)" : layer.word("name");
        const PropertyList properties = properties_of(layer);
        std::vector<std::int32_t> property_names;
        declare_properties(properties, builder_, property_names);
        MapSort sort = builder_.with_names(outer.sort, property_names);
        sort = builder_.named(builder_.named(sort, layer.word("class"), "layer class"), name, meaning);
        sort.layer_names = sort.names;
        sort.losses |= losses_in_properties(properties);
        if (layer.number("parallaxx", 1) != 1 || layer.number("parallaxy", 1) != 1)
            sort.losses |= loss_bit(Loss::Parallax);
        if (layer.is_hidden()) sort.losses |= loss_bit(Loss::Hidden);
        return {sort, outer.offset + Spot{layer.number("offsetx"), layer.number("offsety")}, outer.depth + 1};
    }

    MapSort with_tile(MapSort sort, const Tile& tile) {
        sort.losses |= tile.losses;
        sort = builder_.named(builder_.with_names(std::move(sort), tile.property_names), tile.class_name, "tile class");
        return builder_.with_names(std::move(sort), tile.id_names);
    }

    void read_tiles(const Node& layer, const InheritedAttributes& nesting) {
        const std::optional<Node> data = layer.child("data");
        const Node& format = layer.is_xml() && data ? *data : layer;
        const auto kind_of = [&](std::uint32_t gid) {
            Tile tile = find_tile(tilesets_, gid);
            if (!tile.fits_grid && tile.size != Spot{} && tile.size != tile_size_)
                tile.losses |= loss_bit(Loss::TileShape);
            return CellKind{with_tile(nesting.sort, tile), tile.fits_grid ? tile.offset_at(tile_size_) : tile.offset};
        };
        // Only old versions of Tiled can move a layer by whole tiles.
        const Spot origin = nesting.offset + Spot{layer.number("x") * tile_size_.x, layer.number("y") * tile_size_.y};
        const bool is_art = builder_.keeps_art() && (nesting.sort.losses & loss_bit(Loss::Hidden)) == 0;
        if (is_art) builder_.begin_art_layer(layer.word("name"), nesting.sort, false);
        const auto add = [&](const Node& sized, const std::optional<Node>& tiles, Point first) {
            if (!tiles) throw Refusal("'data' is missing");
            const auto decode = [&](std::size_t expected) {
                std::vector<std::uint32_t> gids = decode_tiles(*tiles, format, expected);
                const std::int32_t columns = sized.whole("width", 0, longest_side);
                for (std::int32_t i = 0; is_art && gids.size() == expected && i < count_of(gids); ++i) {
                    const Point cell = first + Point{i % columns, i / columns};
                    if (gids[i] != 0)
                        builder_.add_tile(origin + Spot{cell.x * tile_size_.x, cell.y * tile_size_.y}, gids[i]);
                }
                std::transform(gids.begin(), gids.end(), gids.begin(), without_flips);
                return gids;
            };
            builder_.add_cells({origin, tile_size_, first, sized.whole("width", 0, longest_side),
                                sized.whole("height", 0, longest_side)},
                               decode, kind_of);
        };
        const std::vector<Node> chunks = format.list("chunks", "chunk");
        for (const Node& chunk : chunks) {
            constexpr std::int32_t far = 10 * longest_side;
            add(chunk, chunk.is_xml() ? std::optional(chunk) : chunk.child("data"),
                {chunk.whole("x", -far, far), chunk.whole("y", -far, far)});
        }
        // An empty layer of an infinite map has a size, but neither chunks nor tiles.
        const bool has_tiles = data && (data->is_list() || data->child("tile") || !trimmed(data->content()).empty());
        if (chunks.empty() && (has_tiles || !infinite_)) add(layer, data, {});
    }

    const Object& template_at(const Path& path) {
        if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
        Object object;
        builder_.read_file(path, [&](const Node& root) {
            const std::optional<Node> defaults = root.child("object");
            if (!defaults) throw Refusal("this is not a Tiled template");
            std::vector<Node> references;
            if (const std::optional<Node> tileset = root.child("tileset")) references.push_back(*tileset);
            object.take(*defaults, tileset_reader_.read(references, path), builder_);
        });
        return templates_.emplace(path, std::move(object)).first->second;
    }

    void read_objects(const Node& layer, const InheritedAttributes& nesting) {
        for (const Node& node : layer.list("objects", "object")) {
            within(text("object {}", node.word("id").substr(0, 40)), [&] {
                Object object = node.has("template") ? template_at(beside(path_, node.word("template"))) : Object{};
                object.take(node, tilesets_, builder_);
                add_object(object, nesting.offset + Spot{node.number("x"), node.number("y")}, nesting.sort);
            });
        }
    }

    void add_object(const Object& object, Spot place, MapSort sort) {
        builder_.count_corners(object.corners.size());
        if (object.tile) sort = with_tile(sort, *object.tile);
        sort = builder_.with_names(sort, object.property_names);
        sort = builder_.named(builder_.named(sort, object.type, "object type"), object.name, "object");
        sort.losses |= object.losses();

        const double turn = std::fmod(object.degrees, 360) * std::numbers::pi / 180;
        const Spot along{std::cos(turn), std::sin(turn)};
        Spot low{HUGE_VAL, HUGE_VAL};
        Spot high{-HUGE_VAL, -HUGE_VAL};
        for (const Spot corner : object.outline(tile_size_)) {
            const Spot turned{corner.x * along.x - corner.y * along.y, corner.x * along.y + corner.y * along.x};
            low = {std::min(low.x, turned.x), std::min(low.y, turned.y)};
            high = {std::max(high.x, turned.x), std::max(high.y, turned.y)};
        }
        builder_.add_piece(place + low, place + high, builder_.id_of(sort));
        if (builder_.keeps_art()) builder_.set_piece_properties(object.properties);
    }

    Path path_;
    MapBuilder& builder_;
    TilesetReader tileset_reader_;
    Tilesets tilesets_;
    std::map<Path, Object> templates_;
    Spot tile_size_;
    bool infinite_ = false;
};

}  // namespace

void read_tiled(const Node& root, const Path& path, MapBuilder& builder) {
    TiledReader(path, builder).read(root);
}

}  // namespace stagesmith::io::maps
