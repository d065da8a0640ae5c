#include "io/import/tiled_object.hpp"

#include "io/import/tiled_shapes.hpp"

#include <cmath>

namespace stagesmith::io::maps {

void TiledObject::take(const Node& node, const Tilesets& tilesets, MapBuilder& builder) {
    if (!node.word("name").empty()) name = trimmed(node.word("name"));
    if (!class_of(node).empty()) type = class_of(node);
    if (const std::uint32_t gid = node.has("gid") ? cell_from(node.word("gid")) : 0; gid != 0)
        tile = find_tile(tilesets, gid);
    if (node.has("width")) width = node.number("width");
    if (node.has("height")) height = node.number("height");
    if (node.has("visible")) hidden = node.is_hidden();
    degrees = node.number("rotation", degrees);
    is_point = is_point || node.has_mark("point");
    if (DrawnShape drawn = drawn_line_of(node); !drawn.corners.empty()) {
        line = std::move(drawn);
        shape_losses = is_upright_box(line.corners) ? 0 : loss_bit(Loss::Outline);
        if (line.is_open) shape_losses = loss_bit(Loss::OpenLine);
    }
    if (node.has_mark("ellipse") || node.has_mark("capsule")) shape_losses = loss_bit(Loss::Outline);
    if (node.has_mark("text")) shape_losses = loss_bit(Loss::TextNote);
    const PropertyList own = properties_of(node);
    property_losses |= losses_in_properties(own);
    keep_properties(own, properties);
    declare_properties(own, builder, property_names);
    take_motion_values(own, builder, motion);
}

bool TiledObject::is_turned() const {
    return std::fmod(degrees, 90) != 0;
}

Losses TiledObject::losses() const {
    return shape_losses | property_losses | (hidden ? loss_bit(Loss::Hidden) : 0) |
           (is_turned() ? loss_bit(Loss::Outline) : 0);
}

std::vector<Spot> TiledObject::outline(Spot cell) const {
    if (!line.corners.empty()) return line.corners;
    if (is_point) return {{}};
    Spot size{width.value_or(0), height.value_or(0)};
    Spot low;
    if (tile) {
        if (size.x == 0) size.x = tile->size.x > 0 ? tile->size.x : cell.x;
        if (size.y == 0) size.y = tile->size.y > 0 ? tile->size.y : cell.y;
        low = Spot{-tile->anchor.x * size.x, -tile->anchor.y * size.y} + tile->offset_at(size);
    }
    return box_corners(low, size);
}

std::vector<DrawnShape> TiledObject::shapes(Spot cell) const {
    if (!line.corners.empty()) return is_turned() || shape_losses != 0 ? std::vector{line} : std::vector<DrawnShape>();
    if (is_point || shape_losses != 0) return {};
    const std::vector<Spot> box = outline(cell);
    const Spot size{box[2].x - box[0].x, box[2].y - box[0].y};
    if (has_tile_shapes()) return placed_shapes(*tile->shapes, tile->size, tile->flips, box[0], size);
    return is_turned() && size.x > 0 && size.y > 0 ? std::vector{DrawnShape{box}} : std::vector<DrawnShape>();
}

bool TiledObject::has_tile_shapes() const {
    return line.corners.empty() && tile && tile->shapes && !fills_tile(*tile->shapes, tile->size);
}

TileFlips TiledObject::flips() const {
    TileFlips flips = tile ? tile->flips : TileFlips{};
    const int quarters = is_turned() ? 0 : static_cast<int>(std::fmod(degrees, 360) / 90 + 4) % 4;
    for (int turn = 0; turn < quarters; ++turn) flips = {!flips.diagonal, !flips.down, flips.across};
    return flips;
}

}  // namespace stagesmith::io::maps
