#include "export/tiled/platform_tiles.hpp"

#include <stagesmith/trace/platform_role.hpp>

namespace stagesmith::io::tiled {
namespace {

constexpr std::int32_t side = PlatformTiles::side;
constexpr std::int32_t kind_count = static_cast<int>(PlatformKind::Hazard) + 1;
/// An atlas of 4096 by 4096 pixels.
constexpr std::int32_t most_tiles = 65'536;
constexpr Rect whole_cell{0, 0, one, one};

/// A block, a plank, a ladder, spikes or a coil, to fill one tile.
view::Image picture_of(PlatformKind kind) {
    view::Image picture(side, side);
    const view::Colour colour = view::style_of(role_of(kind)).colour;
    switch (kind) {
        case PlatformKind::SlopeUp:
        case PlatformKind::SlopeDown:
        case PlatformKind::Solid: picture.fill(picture.bounds(), colour); break;
        case PlatformKind::Spring:
            for (std::int32_t y = 0; y < side; y += 4) {
                picture.fill({0, y, side, 2}, colour);
                picture.fill({y % 8 == 0 ? 2 : side - 6, y + 2, 4, 2}, colour);
            }
            break;
        case PlatformKind::OneWay: picture.fill({0, 0, side, 4}, colour); break;
        case PlatformKind::Ladder:
            for (const Rect bar : {Rect{3, 0, 2, side}, Rect{11, 0, 2, side}, Rect{3, 3, 10, 2}, Rect{3, 11, 10, 2}})
                picture.fill(bar, colour);
            break;
        case PlatformKind::Hazard:
            for (std::int32_t x = 0; x < side; ++x) {
                const std::int32_t height = 16 - 2 * std::abs(2 * (x % 8) - 7);
                picture.fill({x, side - height, 1, height}, colour);
            }
    }
    return picture;
}

using Corners = std::vector<std::pair<Milli, Milli>>;

/// The corners of what a slope covers of `area`, which is inside its box. None when the floor passes under it.
/// Neighbouring cells work out a shared corner alike, so their polygons meet exactly.
Corners slope_corners(const Platform& slope, Rect area) {
    // Lengths run from the slope's foot towards its high end, and up.
    const bool rises = slope.kind == PlatformKind::SlopeUp;
    const auto scaled = [](std::int64_t length, Milli times, Milli over) {
        return static_cast<Milli>((2 * length * times + over) / (2 * std::int64_t{over}));
    };
    const Milli first = rises ? area.x - slope.x : slope.area().end_x() - area.end_x();
    const Milli last = first + area.width;
    const Milli low = slope.area().end_y() - area.end_y();
    const Milli high = low + area.height;
    const auto height_at = [&](Milli along) { return std::clamp(scaled(along, slope.height, slope.width), low, high); };
    const Milli enters = std::max(first, scaled(low, slope.width, slope.height));
    const Milli leaves = std::clamp(scaled(high, slope.width, slope.height), first, last);
    if (enters >= last || height_at(last) == low) return {};

    const Milli peak = leaves < last ? high : height_at(last);
    Corners corners;
    for (const Point corner : {Point{enters, low}, Point{enters, enters > first ? low : height_at(first)},
                               Point{leaves, peak}, Point{last, peak}, Point{last, low}})
        corners.emplace_back(rises ? slope.x + corner.x : slope.area().end_x() - corner.x,
                             slope.area().end_y() - corner.y);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners;
}

/// Whether a convex polygon holds the point, on its edge too. One with no corners holds every point.
bool holds(const Corners& corners, Point point) {
    bool is_left_of_one = false;
    bool is_right_of_one = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto [x, y] = corners[i];
        const auto [next_x, next_y] = corners[(i + 1) % corners.size()];
        const std::int32_t cross = (next_x - x) * (point.y - y) - (next_y - y) * (point.x - x);
        is_left_of_one = is_left_of_one || cross < 0;
        is_right_of_one = is_right_of_one || cross > 0;
    }
    return !is_left_of_one || !is_right_of_one;
}

/// Draws the kind's picture over `area`, within `corners`. Both are in thousandths of the tile at `corner`.
void draw_part(view::Image& atlas, Point corner, PlatformKind kind, Rect area, const Corners& corners) {
    const view::Image picture = picture_of(kind);
    const Rect pixels = Rect::between({area.x * side / one, area.y * side / one},
                                      {(area.end_x() * side + one - 1) / one, (area.end_y() * side + one - 1) / one});
    for (std::int32_t y = pixels.y; y < pixels.end_y(); ++y) {
        // A plank lies along its platform's top, and spikes are as high as theirs.
        std::int32_t row = y;
        if (kind == PlatformKind::OneWay) row = y - pixels.y;
        if (kind == PlatformKind::Hazard) row = (y - pixels.y + 1) * side / pixels.height - 1;
        for (std::int32_t x = pixels.x; x < pixels.end_x(); ++x) {
            const Point middle{(2 * x + 1) * one / (2 * side), (2 * y + 1) * one / (2 * side)};
            if (picture[Point{x, row}].alpha > 0 && holds(corners, middle))
                atlas[corner + Point{x, y}] = picture[Point{x, row}];
        }
    }
}

/// The cells whose middles an area covers. One too thin for that gets the row or column that holds its own middle.
Rect rounded_cells(Rect area) {
    const auto span = [](Milli start, Milli length) {
        const Point rounded{(start + one / 2) / one, (start + length + one / 2) / one};
        return rounded.y > rounded.x ? rounded : Point{0, 1} + Point{1, 1} * ((start + length / 2) / one);
    };
    const Point across = span(area.x, area.width);
    const Point down = span(area.y, area.height);
    return Rect::between({across.x, down.x}, {across.y, down.y});
}

/// The part of a platform that its tiles show. A one-way platform is its top: lower rows would be further floors.
Rect tiled_area(const Platform& platform) {
    Rect area = platform.area();
    if (platform.kind == PlatformKind::OneWay) area.height = std::min(area.height, one - area.y % one);
    return area;
}

}  // namespace

PlatformTiles::PlatformTiles() {
    for (std::int32_t kind = 0; kind < kind_count; ++kind)
        tile_for({kind + 1, {{static_cast<PlatformKind>(kind), {0, 0, one, one}}}});
}

void PlatformTiles::add_part(const Platform& platform, Point cell, Cell& content) {
    const Point corner = cell * one;
    const Rect in_map = tiled_area(platform).clipped(whole_cell.moved(corner));
    const Rect area = in_map.moved(corner * -1);
    Part part{platform.kind, {area.x, area.y, area.width, area.height}};
    if (platform.is_slope()) {
        part.corners = slope_corners(platform, in_map);
        if (part.corners.empty()) return;
        for (auto& [x, y] : part.corners) {
            x -= corner.x;
            y -= corner.y;
        }
        // Under its floor, a slope is plain ground.
        if (holds(part.corners, area.origin()) && holds(part.corners, {area.end_x(), area.y}))
            part = {PlatformKind::Solid, part.box};
        if (content.whole_tile == 0 && (!part.corners.empty() || area.contains(whole_cell.centre())))
            content.whole_tile = 1 + static_cast<int>(part.kind);
    }
    content.parts.push_back(std::move(part));
}

std::int32_t PlatformTiles::tile_for(Cell cell) {
    std::sort(cell.parts.begin(), cell.parts.end());
    cell.parts.erase(std::unique(cell.parts.begin(), cell.parts.end()), cell.parts.end());
    if (const auto known = tiles_.find(cell); known != tiles_.end()) return known->second;
    if (count_of(tiles_) < most_tiles) return tiles_.emplace(std::move(cell), count_of(tiles_) + 1).first->second;
    is_exact_ = false;
    return cell.whole_tile > kind_count ? 1 + static_cast<int>(PlatformKind::Solid) : cell.whole_tile;
}

Grid<std::uint32_t> PlatformTiles::lay(Point size, std::span<const Platform> platforms) {
    Grid<std::uint32_t> tiles(size.x, size.y);
    for (const Platform& platform : platforms) {
        if (const Rect cells = rounded_cells(platform.area()).clipped(tiles.bounds());
            !cells.empty() && !platform.is_slope())
            tiles.fill(cells, 1 + static_cast<int>(platform.kind));
    }
    std::vector<Cell> row(size.x);
    for (std::int32_t y = 0; y < size.y; ++y) {
        for (std::int32_t x = 0; x < size.x; ++x) row[x].whole_tile = tiles[Point{x, y}];
        for (const Platform& platform : platforms) {
            const Rect in_row = tiled_area(platform).clipped({0, y * one, size.x * one, one});
            for (std::int32_t x = in_row.x / one; !in_row.empty() && x * one < in_row.end_x(); ++x)
                add_part(platform, {x, y}, row[x]);
        }
        for (std::int32_t x = 0; x < size.x; ++x) {
            std::uint32_t& tile = tiles[Point{x, y}];
            if (tile > 0 || !row[x].parts.empty()) tile = tile_for(row[x]);
            row[x].parts.clear();
        }
    }
    return tiles;
}

void PlatformTiles::add_to(MapSet& map_set) const {
    const std::int32_t count = count_of(tiles_);
    const std::int32_t columns = std::max(kind_count, static_cast<std::int32_t>(square_root(count - 1)) + 1);
    map_set.atlas.reset(columns * side, (count + columns - 1) / columns * side);
    map_set.tiles.resize(count);
    for (const auto& [cell, number] : tiles_) {
        TileInfo& tile = map_set.tiles[number - 1];
        tile.id = number - 1;
        if (cell.whole_tile > 0) tile.type = key_of(static_cast<PlatformKind>(cell.whole_tile - 1));
        for (const Part& part : cell.parts) {
            const PlatformKind kind = part.kind;
            const Rect area = part.area();
            draw_part(map_set.atlas, Point{tile.id % columns, tile.id / columns} * side, kind, area, part.corners);
            if (!part.corners.empty()) {
                Object polygon{"", "", {}, {}, Object::Form::Polygon};
                for (const auto& [x, y] : part.corners) polygon.points.push_back({x, y});
                tile.shapes.push_back(std::move(polygon));
            }
            if (kind == PlatformKind::Solid || kind == PlatformKind::Spring) tile.shapes.push_back({"", "", area});
            if (kind == PlatformKind::OneWay) tile.shapes.push_back({"", "", area, {flag("one_way", true)}});
        }
    }
}

}  // namespace stagesmith::io::tiled
