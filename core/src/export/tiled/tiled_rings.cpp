#include "export/tiled/tiled_map.hpp"

#include <stagesmith/trace/element_roles.hpp>
#include <stagesmith/view/raster.hpp>

namespace stagesmith::io::tiled {
namespace {

constexpr std::int32_t symbol_side = 64;
constexpr int points_on_a_curve = 8;

/// The rasteriser paints only on opaque ground, so each symbol is painted white on black, and that is its opacity.
view::Image symbol_tiles() {
    view::Image atlas(count_of(element_roles) * symbol_side, symbol_side, view::rgb(0));
    view::Raster raster(atlas, 1);
    for (std::size_t tile = 0; tile < element_roles.size(); ++tile) {
        view::Style style = view::style_of(element_roles[tile]);
        style.colour = view::rgb(0xffffff);
        view::paint_symbol(
            raster, view::Box::at({static_cast<float>(tile * symbol_side), 0}, {symbol_side, symbol_side}).grown(-1),
            style);
    }
    for (std::int32_t pixel = 0; pixel < atlas.bounds().area(); ++pixel) {
        const std::uint8_t opacity = atlas[pixel].red;
        atlas[pixel] = view::style_of(element_roles[atlas.point(pixel).x / symbol_side]).colour;
        atlas[pixel].alpha = opacity;
    }
    return atlas;
}

/// Tiled has no curves, so a chain of cubic Béziers becomes a line through points on it.
std::vector<Point> flattened(const std::vector<Point>& chain) {
    std::vector<Point> line{chain.front()};
    for (std::size_t first = 0; first + 3 < chain.size(); first += 3) {
        for (std::int64_t t = 1; t <= points_on_a_curve; ++t) {
            const std::int64_t u = points_on_a_curve - t;
            const auto blend = [&](std::int32_t Point::* axis) {
                const std::int64_t sum = u * u * u * chain[first].*axis + 3 * u * u * t * chain[first + 1].*axis +
                                         3 * u * t * t * chain[first + 2].*axis + t * t * t * chain[first + 3].*axis;
                return static_cast<Milli>(sum / ((t + u) * squared(t + u)));
            };
            line.push_back({blend(&Point::x), blend(&Point::y)});
        }
    }
    return line;
}

}  // namespace

Result<Bundle> bundle_of(const RingsContent& content, const Preset& /*preset*/) {
    const rings::Layout& layout = content.layout;
    Milli reach = *std::max_element(layout.radii.begin(), layout.radii.end());
    for (const rings::Element& element : layout.elements)
        reach = std::max(
            {reach, std::abs(element.position.x) + element.size / 2, std::abs(element.position.y) + element.size / 2});
    const std::int32_t half = reach / (symbol_side * one) + 1;
    const Point centre = Point{half, half} * (symbol_side * one);
    const auto square = [&](Point middle, Milli radius) {
        return Rect::between(middle, middle).grown(radius).moved(centre);
    };
    const auto line = [&](const char* type, std::vector<Point> points) {
        return Object{"", type, square({}, 0), {}, Object::Shape::Line, 0, std::move(points)};
    };

    Map map{
        "", {2 * half, 2 * half}, {decimal("centre", centre.x)}, {}, {{"rings"}, {"paths"}, {"links"}, {"elements"}}};
    for (const Milli radius : layout.radii)
        map.object_layers[0].objects.push_back({"",
                                                "ring",
                                                square({}, radius),
                                                {whole("ring", count_of(map.object_layers[0].objects))},
                                                Object::Shape::Ellipse});
    for (const std::vector<Point>& path : layout.paths)
        map.object_layers[1].objects.push_back(line("path", flattened(path)));
    for (const auto [a, b] : layout.links) {
        map.object_layers[2].objects.push_back(
            line("link", {layout.elements[a].position, layout.elements[b].position}));
        map.object_layers[2].objects.back().properties = {whole("a", a), whole("b", b)};
    }
    for (const rings::Element& element : layout.elements) {
        const int look =
            element.type < 0 ? count_of(element_roles) - 1 : static_cast<int>(content.params.types[element.type].look);
        map.object_layers[3].objects.push_back(
            {content.class_of(element),
             std::string(content.type_of(element)),
             square(element.position, element.size / 2),
             {whole("element", count_of(map.object_layers[3].objects)), whole("ring", element.ring),
              whole("parent", element.parent), decimal("health", element.health), decimal("reward", element.reward),
              whole("reveal_ms", element.reveal_ms), whole("unlock_level", element.unlock_level)},
             Object::Shape::Tile,
             1 + look});
    }
    Bundle bundle{symbol_tiles(), symbol_side, 1};
    bundle.maps.push_back(std::move(map));
    return bundle;
}

}  // namespace stagesmith::io::tiled
