#include "export/markup.hpp"
#include "export/tiled/tiled_map.hpp"

#include <utility>

namespace stagesmith::io::tiled {
namespace {

class TmxWriter {
public:
    explicit TmxWriter(const Bundle& bundle) : bundle_(bundle) {}

    std::string write(const Map& map, const std::string& image_name) {
        write_properties(map.properties, " ");
        write_tileset(image_name);
        for (const TileLayer& layer : map.tile_layers) write_tiles(layer);
        for (const ObjectLayer& layer : map.object_layers) {
            line(R"( <objectgroup id="{}" name="{}">)", next_layer_++, layer.name);
            for (const Object& object : layer.objects) write_object(object, next_object_++);
            line(" </objectgroup>");
        }
        line("</map>");
        const std::string body = std::exchange(out_, {});
        line(R"(<?xml version="1.0" encoding="UTF-8"?>)");
        line(
            R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{}" height="{}" tilewidth="{}" tileheight="{}" infinite="0" nextlayerid="{}" nextobjectid="{}">)",
            map.size.x, map.size.y, bundle_.tile_size, bundle_.tile_size, next_layer_, next_object_);
        return out_ + body;
    }

private:
    template <class... Arguments>
    void line(std::string_view pattern, const Arguments&... arguments) {
        out_ += text(pattern, arguments...);
        out_ += '\n';
    }

    Decimal pixels(Milli length) const { return {bundle_.pixels(length)}; }

    void write_properties(const std::vector<Property>& properties, const char* indent) {
        if (properties.empty()) return;
        line("{}<properties>", indent);
        for (const Property& property : properties) {
            std::string value = property.type == Property::Type::Text ? xml_escaped(property.text)
                                                                      : decimal_text({property.thousandths});
            if (property.type == Property::Type::Flag) value = property.thousandths != 0 ? "true" : "false";
            line(R"({} <property name="{}" type="{}" value="{}"/>)", indent, property.name, type_name(property.type),
                 value);
        }
        line("{}</properties>", indent);
    }

    void write_tileset(const std::string& image_name) {
        line(R"( <tileset firstgid="1" name="stagesmith" tilewidth="{}" tileheight="{}" tilecount="{}" columns="{}">)",
             bundle_.tile_size, bundle_.tile_size, bundle_.tile_count(), bundle_.columns());
        line(R"(  <image source="{}" width="{}" height="{}"/>)", xml_escaped(image_name), bundle_.atlas.width(),
             bundle_.atlas.height());
        for (const TileInfo& tile : bundle_.tiles) write_tile(tile);
        if (!bundle_.wang_sets.empty()) {
            line("  <wangsets>");
            for (const WangSet& set : bundle_.wang_sets) write_wang_set(set);
            line("  </wangsets>");
        }
        line(" </tileset>");
    }

    void write_tile(const TileInfo& tile) {
        line(R"(  <tile id="{}"{}>)", tile.id, tile.type.empty() ? "" : text(R"( type="{}")", tile.type));
        if (!tile.shapes.empty()) {
            line(R"(  <objectgroup draworder="index">)");
            for (int shape = 0; shape < count_of(tile.shapes); ++shape) write_object(tile.shapes[shape], shape + 1);
            line("  </objectgroup>");
        }
        line("  </tile>");
    }

    void write_wang_set(const WangSet& set) {
        line(R"(   <wangset name="{}" type="mixed" tile="{}">)", xml_escaped(set.name), set.first_tile);
        line(R"(    <wangcolor name="Wall" color="#5aa9ff" tile="-1" probability="1"/>)");
        // The lone post has no colour on any side, which Tiled does not list.
        for (int tile = 1; tile < view::Tileset::floor_tile; ++tile) {
            std::vector<std::string> colours;
            for (const int colour : wang_id(tile)) colours.push_back(std::to_string(colour));
            line(R"(    <wangtile tileid="{}" wangid="{}"/>)", set.first_tile + tile, joined(colours, ","));
        }
        line("   </wangset>");
    }

    void write_tiles(const TileLayer& layer) {
        const Grid<std::int32_t>& tiles = layer.tiles;
        line(R"( <layer id="{}" name="{}" width="{}" height="{}">)", next_layer_++, layer.name, tiles.width(),
             tiles.height());
        line(R"(  <data encoding="csv">)");
        for (std::int32_t cell = 0, count = count_of(tiles.cells()); cell < count; ++cell) {
            out_ += std::to_string(tiles[cell]);
            if (cell + 1 < count) out_ += ',';
            if ((cell + 1) % tiles.width() == 0) out_ += '\n';
        }
        line("</data>\n </layer>");
    }

    void write_object(const Object& object, int id) {
        line(R"(  <object id="{}" name="{}" type="{}"{} x="{}" y="{}" width="{}" height="{}">)", id,
             xml_escaped(object.name), xml_escaped(object.type),
             object.tile > 0 ? text(R"( gid="{}")", object.tile) : "", pixels(object.area.x),
             pixels(Bundle::anchor_y(object)), pixels(object.area.width), pixels(object.area.height));
        write_properties(object.properties, "   ");
        if (object.shape == Object::Shape::Ellipse) line("   <ellipse/>");
        if (object.shape == Object::Shape::Point) line("   <point/>");
        if (object.shape == Object::Shape::Line) {
            std::vector<std::string> points;
            points.reserve(object.points.size());
            for (const Point point : object.points) points.push_back(text("{},{}", pixels(point.x), pixels(point.y)));
            line(R"(   <polyline points="{}"/>)", joined(points, " "));
        }
        line("  </object>");
    }

    const Bundle& bundle_;
    std::string out_;
    int next_layer_ = 1;
    int next_object_ = 1;
};

}  // namespace

std::string as_tmx(const Bundle& bundle, const Map& map, const std::string& image_name) {
    return TmxWriter(bundle).write(map, image_name);
}

}  // namespace stagesmith::io::tiled
