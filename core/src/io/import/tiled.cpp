#include "io/import/tile_data.hpp"
#include "io/import/tiled_object.hpp"
#include "io/import/tiled_shapes.hpp"

namespace stagesmith::io::maps {
namespace {

constexpr int deepest_group = 24;

/// What a layer takes from the groups around it.
struct InheritedAttributes {
    MapSort sort;
    Spot offset;
    int depth = 0;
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
        for (const auto& [name, value] : properties_of(map)) {
            if (same_name(name, "exact_collision")) builder_.set_exact_shapes(same_name(value, "true"));
        }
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
        MotionValues motion;
        take_motion_values(properties, builder_, motion);
        motion.apply_to(sort);
        if (layer.number("parallaxx", 1) != 1 || layer.number("parallaxy", 1) != 1)
            sort.losses |= loss_bit(Loss::Parallax);
        if (layer.is_hidden()) sort.losses |= loss_bit(Loss::Hidden);
        return {sort, outer.offset + Spot{layer.number("offsetx"), layer.number("offsety")}, outer.depth + 1};
    }

    MapSort with_tile(MapSort sort, const Tile& tile) {
        sort.losses |= tile.losses;
        tile.motion.apply_to(sort);
        sort = builder_.named(builder_.with_names(std::move(sort), tile.property_names), tile.class_name, "tile class");
        return builder_.with_names(std::move(sort), tile.id_names);
    }

    /// The position of the tile's shapes as it is drawn in a layer, where it stands on its cell's bottom left.
    std::int32_t shapes_in_cell(std::uint32_t gid, const Tile& tile) {
        const bool fits = tile.fits_grid || tile.size == tile_size_;
        const bool keeps_size = !tile.flips.diagonal || tile_size_.x == tile_size_.y;
        if (!tile.shapes || (fits && keeps_size && fills_tile(*tile.shapes, tile.size))) return -1;
        const auto [known, is_new] = shapes_of_gid_.try_emplace(gid);
        if (!is_new) return known->second;
        Spot size = tile.fits_grid ? tile_size_ : tile.size;
        if (tile.flips.diagonal) size = {size.y, size.x};
        known->second = builder_.add_shapes(
            placed_shapes(*tile.shapes, tile.size, tile.flips, {0, tile_size_.y - size.y}, size), {}, true);
        return known->second;
    }

    CellKind cell_kind(std::uint32_t gid, const MapSort& layer) {
        Tile tile = find_tile(tilesets_, gid);
        if (!tile.fits_grid && tile.size != Spot{} && tile.size != tile_size_) tile.losses |= loss_bit(Loss::TileShape);
        return {with_tile(layer, tile),
                tile.fits_grid ? tile.offset_at(tile_size_) : tile.offset,
                {shapes_in_cell(gid, tile), tile.flips}};
    }

    /// An empty cell has no flips, and a template's cells are whole however they are flipped.
    void drop_unused_flips(std::vector<std::uint32_t>& gids) const {
        for (std::uint32_t& gid : gids) {
            if (builder_.keeps_art() || without_flips(gid) == 0) gid = without_flips(gid);
        }
    }

    void read_tiles(const Node& layer, const InheritedAttributes& nesting) {
        const std::optional<Node> data = layer.child("data");
        const Node& format = layer.is_xml() && data ? *data : layer;
        const auto kind_of = [&](std::uint32_t gid) { return cell_kind(gid, nesting.sort); };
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
                drop_unused_flips(gids);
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

    const TiledObject& template_at(const Path& path) {
        if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
        TiledObject object;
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
                TiledObject object =
                    node.has("template") ? template_at(beside(path_, node.word("template"))) : TiledObject{};
                object.take(node, tilesets_, builder_);
                add_object(object, nesting.offset + Spot{node.number("x"), node.number("y")}, nesting.sort);
            });
        }
    }

    void add_object(const TiledObject& object, Spot place, MapSort sort) {
        builder_.count_corners(object.line.corners.size());
        if (object.tile) sort = with_tile(sort, *object.tile);
        sort = builder_.with_names(sort, object.property_names);
        sort = builder_.named(builder_.named(sort, object.type, "object type"), object.name, "object");
        sort.losses |= object.losses();
        object.motion.apply_to(sort);

        std::vector<Spot> outline = object.outline(tile_size_);
        turn_and_move(outline, object.degrees, place);
        const auto [left, right] = std::ranges::minmax(outline, {}, &Spot::x);
        const auto [top, bottom] = std::ranges::minmax(outline, {}, &Spot::y);
        std::vector<DrawnShape> shapes = builder_.keeps_art() ? std::vector<DrawnShape>() : object.shapes(tile_size_);
        for (DrawnShape& shape : shapes) turn_and_move(shape.corners, object.degrees, place);
        const PieceForm form{builder_.add_shapes(shapes, {left.x, top.y}, object.has_tile_shapes()), object.flips()};
        builder_.add_piece({left.x, top.y}, {right.x, bottom.y}, builder_.id_of(sort), 1, form);
        if (builder_.keeps_art()) builder_.set_piece_properties(object.properties);
    }

    Path path_;
    MapBuilder& builder_;
    TilesetReader tileset_reader_;
    Tilesets tilesets_;
    std::map<Path, TiledObject> templates_;
    std::map<std::uint32_t, std::int32_t> shapes_of_gid_;
    Spot tile_size_;
    bool infinite_ = false;
};

}  // namespace

void read_tiled(const Node& root, const Path& path, MapBuilder& builder) {
    TiledReader(path, builder).read(root);
}

}  // namespace stagesmith::io::maps
