#include "export/tiled/tiled_map.hpp"

#include <stagesmith/io/json_writer.hpp>

namespace stagesmith::io::tiled {
namespace {

using Layout = DataWriter::Layout;

class TmjWriter {
public:
    explicit TmjWriter(const MapSet& map_set) : map_set_(map_set) {}

    std::string write(const Map& map, const std::string& image_name) {
        out_.begin_object({}, Layout::Lines);
        out_.text("type", "map");
        out_.text("version", "1.8");
        out_.text("orientation", "orthogonal");
        out_.text("renderorder", "right-down");
        out_.flag("infinite", false);
        write_size(map.size);
        write_tile_size();
        write_properties(map.properties);
        write_tileset(image_name);
        out_.begin_list("layers", Layout::Lines);
        for (const TileLayer& layer : map.tile_layers) {
            begin_layer("tilelayer", layer.name);
            write_size(map.size);
            out_.wholes("data", layer.tiles.cells());
            out_.end();
        }
        for (const ObjectLayer& layer : map.object_layers) {
            begin_layer("objectgroup", layer.name);
            out_.text("draworder", "topdown");
            out_.objects("objects", layer.shapes,
                         [this](const Object& object) { write_object(object, next_object_++); });
            out_.end();
        }
        out_.end();
        out_.whole("nextlayerid", next_layer_);
        out_.whole("nextobjectid", next_object_);
        return out_.finish();
    }

private:
    void write_size(Point size) {
        out_.whole("width", size.x);
        out_.whole("height", size.y);
    }

    void write_tile_size() {
        out_.whole("tilewidth", map_set_.tile_size);
        out_.whole("tileheight", map_set_.tile_size);
    }

    void write_place(Point place) {
        out_.decimal("x", map_set_.pixels(place.x));
        out_.decimal("y", map_set_.pixels(place.y));
    }

    void begin_layer(const char* type, const std::string& name) {
        out_.begin_object({}, Layout::Lines);
        out_.whole("id", next_layer_++);
        write_layer_fields(type, name);
    }

    /// Tiled reads a missing opacity as 0, and a missing `visible` as false.
    void write_layer_fields(const char* type, const std::string& name) {
        out_.text("type", type);
        out_.text("name", name);
        write_place({});
        out_.whole("opacity", 1);
        out_.flag("visible", true);
    }

    void write_properties(const std::vector<Property>& properties) {
        out_.objects("properties", properties, [this](const Property& property) {
            out_.text("name", property.name);
            out_.text("type", type_name(property.type));
            switch (property.type) {
                case Property::Type::Text: out_.text("value", property.text); break;
                case Property::Type::Flag: out_.flag("value", property.thousandths != 0); break;
                default: out_.decimal("value", property.thousandths);
            }
        });
    }

    void write_tileset(const std::string& image_name) {
        out_.begin_list("tilesets", Layout::Lines);
        out_.begin_object({}, Layout::Lines);
        out_.whole("firstgid", 1);
        out_.text("name", "stagesmith");
        write_tile_size();
        out_.whole("tilecount", map_set_.tile_count());
        out_.whole("columns", map_set_.columns());
        out_.whole("margin", 0);
        out_.whole("spacing", 0);
        out_.text("image", image_name);
        out_.whole("imagewidth", map_set_.atlas.width());
        out_.whole("imageheight", map_set_.atlas.height());
        out_.objects("tiles", map_set_.tiles, [this](const TileInfo& tile) { write_tile(tile); });
        out_.objects(
            "wangsets", map_set_.wang_sets, [this](const WangSet& set) { write_wang_set(set); }, Layout::Lines);
        out_.end();
        for (const ArtTileset& art : map_set_.art_tilesets) write_art_tileset(art);
        out_.end();
    }

    void write_art_tileset(const ArtTileset& art) {
        out_.begin_object({}, Layout::Lines);
        out_.whole("firstgid", art.first_id);
        if (art.source.empty()) {
            out_.text("name", art.name);
            out_.whole("tilewidth", art.tile_width);
            out_.whole("tileheight", art.tile_height);
            out_.whole("tilecount", art.tile_count);
            out_.whole("columns", art.columns);
            out_.whole("margin", art.margin);
            out_.whole("spacing", art.spacing);
            out_.text("image", art.image);
            out_.whole("imagewidth", art.image_width);
            out_.whole("imageheight", art.image_height);
        } else {
            out_.text("source", art.source);
        }
        out_.end();
    }

    void write_tile(const TileInfo& tile) {
        out_.whole("id", tile.id);
        if (!tile.type.empty()) out_.text("type", tile.type);
        if (tile.shapes.empty()) return;
        out_.begin_object("objectgroup", Layout::Compact);
        write_layer_fields("objectgroup", "");
        out_.text("draworder", "index");
        out_.objects("objects", tile.shapes,
                     [&](const Object& shape) { write_object(shape, &shape - tile.shapes.data() + 1); });
        out_.end();
    }

    void write_wang_set(const WangSet& set) {
        out_.text("name", set.name);
        out_.text("type", "mixed");
        out_.whole("tile", set.first_tile);
        out_.objects("colors", std::array{"Wall"}, [this](const char* name) {
            out_.text("name", name);
            out_.text("color", "#5aa9ff");
            out_.whole("tile", -1);
            out_.whole("probability", 1);
        });
        out_.begin_list("wangtiles", Layout::Lines);
        for (int tile = 1; tile < view::Tileset::floor_tile; ++tile) {
            out_.begin_object({}, Layout::Compact);
            out_.whole("tileid", set.first_tile + tile);
            out_.wholes("wangid", wang_id(tile));
            out_.end();
        }
        out_.end();
    }

    void write_object(const Object& object, std::int64_t id) {
        out_.whole("id", id);
        out_.text("name", object.name);
        out_.text("type", object.type);
        write_place({object.area.x, MapSet::anchor_y(object)});
        out_.decimal("width", map_set_.pixels(object.area.width));
        out_.decimal("height", map_set_.pixels(object.area.height));
        out_.whole("rotation", 0);
        out_.flag("visible", true);
        if (object.form == Object::Form::Symbol) out_.whole("gid", object.symbol + 1);
        if (object.form == Object::Form::Ellipse) out_.flag("ellipse", true);
        if (object.form == Object::Form::Point) out_.flag("point", true);
        if (const char* key = corners_key(object))
            out_.objects(key, object.points, [this](Point point) { write_place(point); });
        write_properties(object.properties);
    }

    const MapSet& map_set_;
    JsonWriter out_;
    int next_layer_ = 1;
    int next_object_ = 1;
};

}  // namespace

std::string as_tmj(const MapSet& map_set, const Map& map, const std::string& image_name) {
    return TmjWriter(map_set).write(map, image_name);
}

}  // namespace stagesmith::io::tiled
