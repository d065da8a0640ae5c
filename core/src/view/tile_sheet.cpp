#include "view/images.hpp"

#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/view/tile_sheet.hpp>

#include <bit>

namespace stagesmith::view {
namespace {

constexpr unsigned edge_bits = 0x55;
constexpr unsigned corner_bits = 0xAA;
constexpr Colour plain_floor = rgb(0x2a3038);

std::string slot_name(std::int32_t slot) {
    return slot == TileSheet::floor_slot ? "floor" : text("{}", slot);
}

/// The corner tile on one corner of a wall's cell. Corners are counted clockwise from the north-east.
std::int32_t corner_slot(unsigned mask, int corner) {
    const auto has = [mask](int bit) { return mask >> (bit % 8) & 1U; };
    const auto at_corner = [corner](unsigned is_wall, int turns) {
        return is_wall << (1 + 2 * ((corner + turns) % 4));
    };
    return static_cast<std::int32_t>(at_corner(has(2 * corner + 1), 0) | at_corner(has(2 * corner + 2), 1) |
                                     at_corner(1, 2) | at_corner(has(2 * corner), 3));
}

/// One quarter of a wall is the opposite quarter of the tile on that corner of its cell.
void copy_quarter(const TileSheet& sheet, unsigned mask, int corner, Image& atlas, Point at) {
    const Rect tile = sheet.area_of(*sheet.tile_for(corner_slot(mask, corner)));
    const std::int32_t near = sheet.tile_size / 2;
    const std::int32_t far = sheet.tile_size - near;
    const bool is_east = corner < 2;
    const bool is_south = corner == 1 || corner == 2;
    copy_pixels(
        *sheet.image,
        {tile.x + (is_east ? 0 : far), tile.y + (is_south ? 0 : far), is_east ? far : near, is_south ? far : near},
        atlas, at + Point{is_east ? near : 0, is_south ? near : 0});
}

}  // namespace

Rect TileSheet::area_of(std::int32_t tile) const {
    const std::int32_t pitch = tile_size + spacing;
    return {margin + tile % columns() * pitch, margin + tile / columns() * pitch, tile_size, tile_size};
}

std::optional<std::int32_t> TileSheet::tile_at(Point pixel) const {
    const Point cell{(pixel.x - margin) / (tile_size + spacing), (pixel.y - margin) / (tile_size + spacing)};
    if (pixel.x < margin || pixel.y < margin || cell.x >= columns() || cell.y >= rows()) return std::nullopt;
    return cell.y * columns() + cell.x;
}

std::vector<std::int32_t> TileSheet::slots() const {
    std::vector<std::int32_t> all{floor_slot};
    if (kind == Kind::Blob) all.insert(all.end(), Tileset::masks().begin(), Tileset::masks().end());
    for (unsigned mask = 0; kind != Kind::Blob && mask < 256; ++mask) {
        // A tile with no corner of wall is the floor.
        const bool is_one = kind == Kind::Edges ? (mask & corner_bits) == 0 : mask > 0 && (mask & edge_bits) == 0;
        if (is_one) all.push_back(static_cast<std::int32_t>(mask));
    }
    return all;
}

std::int32_t TileSheet::slot_of(std::uint8_t mask) const {
    if (kind == Kind::Corners) return corner_slot(mask, 1);
    return static_cast<std::int32_t>(kind == Kind::Edges ? mask & edge_bits : mask);
}

std::optional<std::int32_t> TileSheet::tile_for(std::int32_t slot) const {
    if (const auto found = tiles.find(slot); found != tiles.end()) return found->second;
    std::optional<std::pair<int, std::int32_t>> nearest;
    for (const auto& [other, tile] : tiles) {
        if (slot == floor_slot || other == floor_slot) continue;
        // A wrong edge shows more than all four corners do.
        const auto difference = static_cast<unsigned>(slot ^ other);
        const std::pair candidate{5 * std::popcount(difference & edge_bits) + std::popcount(difference), tile};
        if (!nearest || candidate < *nearest) nearest = candidate;
    }
    return nearest ? std::optional(nearest->second) : std::nullopt;
}

Status apply_remap(TileSheet& sheet, std::string_view remap) {
    const std::vector<std::int32_t> slots = sheet.slots();
    for (const std::string& item : split(remap, ',')) {
        const std::vector<std::string> parts = split(item, '=');
        const auto slot = std::ranges::find_if(
            slots, [&](std::int32_t each) { return parts.size() == 2 && same_name(slot_name(each), parts[0]); });
        if (slot == slots.end())
            return Error{text("remap: '{}' should be floor=TILE, or MASK=TILE with a mask that this layout has", item)};
        const Result<std::int64_t> tile = parse_decimal(parts[1]);
        const std::int32_t count = sheet.columns() * sheet.rows();
        if (!tile || *tile % one != 0 || *tile < 0 || *tile / one >= count)
            return Error{text("remap: '{}' names no tile; the sheet has 0 to {}", item, count - 1)};
        sheet.tiles[*slot] = static_cast<std::int32_t>(*tile / one);
    }
    return Done{};
}

std::string with_remapped(std::string_view remap, std::int32_t slot, std::optional<std::int32_t> tile) {
    std::vector<std::string> items = split(remap, ',');
    std::erase_if(items,
                  [&](const std::string& item) { return same_name(item.substr(0, item.find('=')), slot_name(slot)); });
    if (tile) items.push_back(text("{}={}", slot_name(slot), *tile));
    return joined(items);
}

Tileset arrange_tiles(const TileSheet& sheet) {
    const std::int32_t side = sheet.tile_size;
    Image atlas(Tileset::columns * side, Tileset::rows * side);
    const auto place_of = [side](int tile) {
        return Rect{tile % Tileset::columns, tile / Tileset::columns, 1, 1}.scaled(side);
    };
    for (int tile = 0; tile < Tileset::floor_tile; ++tile) {
        const std::uint8_t mask = Tileset::masks()[tile];
        if (sheet.kind == TileSheet::Kind::Corners) {
            for (int corner = 0; corner < 4; ++corner)
                copy_quarter(sheet, mask, corner, atlas, place_of(tile).origin());
        } else {
            copy_pixels(*sheet.image, sheet.area_of(*sheet.tile_for(sheet.slot_of(mask))), atlas,
                        place_of(tile).origin());
        }
    }
    const Rect floor = place_of(Tileset::floor_tile);
    if (const std::optional<std::int32_t> tile = sheet.tile_for(TileSheet::floor_slot))
        copy_pixels(*sheet.image, sheet.area_of(*tile), atlas, floor.origin());
    // Our own layout has always had its floor as it was drawn.
    if (sheet.layout != grid::TileLayout::Blob8x6 && resampled(atlas, floor, {1, 1})[0].alpha == 0)
        atlas.fill(floor, plain_floor);
    return Tileset(std::move(atlas));
}

}  // namespace stagesmith::view
