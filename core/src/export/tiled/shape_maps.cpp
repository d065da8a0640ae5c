#include "export/tiled/platform_tiles.hpp"

#include <stagesmith/view/raster.hpp>

namespace stagesmith::io::tiled {
namespace {

constexpr std::int32_t symbol_side = 64;

/// The rasteriser paints only on an opaque background, so each symbol is painted white on black, and that is its
/// opacity.
view::Image symbol_tiles(std::span<const Role> roles) {
    view::Image atlas(std::max(1, count_of(roles)) * symbol_side, symbol_side, view::rgb(0));
    view::Raster raster(atlas, 1);
    for (std::size_t tile = 0; tile < roles.size(); ++tile) {
        view::Style style = view::style_of(roles[tile]);
        style.colour = view::rgb(0xffffff);
        view::paint_symbol(
            raster, view::Box::at({static_cast<float>(tile * symbol_side), 0}, {symbol_side, symbol_side}).grown(-1),
            style);
    }
    for (std::int32_t pixel = 0; !roles.empty() && pixel < atlas.bounds().area(); ++pixel) {
        const std::uint8_t opacity = atlas[pixel].red;
        atlas[pixel] = view::style_of(roles[atlas.point(pixel).x / symbol_side]).colour;
        atlas[pixel].alpha = opacity;
    }
    return atlas;
}

/// A unit is a pixel, and the level's origin is the middle of the map.
MapSet maps_from_above(shapes::View& view) {
    MapSet map_set{symbol_tiles(view.symbols), symbol_side, 1};
    for (shapes::Page& page : view.pages) {
        const Milli reach = std::max({-page.bounds.x, -page.bounds.y, page.bounds.end_x(), page.bounds.end_y()});
        const std::int32_t half = reach / (symbol_side * one) + 1;
        const Point centre = Point{half, half} * (symbol_side * one);
        for (ObjectLayer& layer : page.layers) {
            for (Object& object : layer.shapes) object.area = object.area.moved(centre);
        }
        page.properties.push_back(decimal("centre", centre.x));
        map_set.maps.push_back({text("-level{}", map_set.maps.size()),
                                {2 * half, 2 * half},
                                std::move(page.properties),
                                {},
                                std::move(page.layers)});
    }
    return map_set;
}

/// A unit is a tile, and the platforms that stand still are also laid as tiles.
MapSet maps_from_the_side(shapes::View& view) {
    MapSet map_set{{}, PlatformTiles::side, PlatformTiles::side};
    PlatformTiles tileset;
    for (shapes::Page& page : view.pages) {
        const Rect bounds = page.bounds;
        const Point size{(bounds.width + one - 1) / one, (bounds.height + one - 1) / one};
        // The level's y runs up, and Tiled's down.
        const auto flipped = [&](Rect area) {
            return Rect{area.x - bounds.x, size.y * one - (area.end_y() - bounds.y), area.width, area.height};
        };
        for (ObjectLayer& layer : page.layers) {
            for (Object& object : layer.shapes) {
                object.area = flipped(object.area);
                for (Point& point : object.points) point.y = object.area.height - point.y;
            }
        }
        std::erase_if(page.platforms, [](const Platform& platform) { return platform.moves(); });
        for (Platform& platform : page.platforms) {
            const Rect area = flipped(platform.area());
            platform = {area.x, area.y, area.width, area.height, platform.kind};
        }
        TileLayer tiles{"tiles", tileset.lay(size, page.platforms)};
        page.properties.push_back(flag("exact_collision", tileset.is_exact()));
        map_set.maps.push_back({text("-level{}", map_set.maps.size()),
                                size,
                                std::move(page.properties),
                                {std::move(tiles)},
                                std::move(page.layers)});
    }
    tileset.add_to(map_set);
    return map_set;
}

}  // namespace

MapSet shape_maps(shapes::View view) {
    return view.seen_from == shapes::View::SeenFrom::Side ? maps_from_the_side(view) : maps_from_above(view);
}

}  // namespace stagesmith::io::tiled
