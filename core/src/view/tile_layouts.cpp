// The layouts in which artists draw the shapes of a wall.
#include <stagesmith/base/text.hpp>
#include <stagesmith/view/tile_sheet.hpp>

namespace stagesmith::view {
namespace {

using grid::TileLayout;

struct Layout {
    TileSheet::Kind kind;
    std::int32_t columns;
    std::vector<std::int32_t> slots;  ///< Row by row. Where one comes twice, the first counts.

    std::int32_t rows() const { return count_of(slots) / columns; }
};

Layout layout_of(TileLayout layout) {
    using Kind = TileSheet::Kind;
    constexpr std::int32_t spare = TileSheet::floor_slot;
    // clang-format off
    switch (layout) {
        case TileLayout::Blob12x4:
            return {Kind::Blob, 12, {16, 20, 84, 80, 213,  92, 116,  87, 28, 125,   124, 112,
                                     17, 21, 85, 81,  29, 127, 253, 113, 31, 119, spare, 245,
                                      1,  5, 69, 65,  23, 223, 247, 209, 95, 255,   221, 241,
                                      0,  4, 68, 64, 117,  71, 197,  93,  7, 199,   215, 193}};
        case TileLayout::Blob7x7:
            return {Kind::Blob, 7, { 0,   4,  92, 124, 116,  80,   0,
                                    16,  20,  87, 223, 241,  21,  64,
                                    29, 117,  85,  71, 221, 125, 112,
                                    31, 253, 113,  28, 127, 247, 209,
                                    23, 199, 213,  95, 255, 245,  81,
                                     5,  84,  93, 119, 215, 193,  17,
                                     0,   1,   7, 197,  69,  68,  65}};
        case TileLayout::Blob7x7Filled:
            return {Kind::Blob, 7, { 0,   4,  84,  92, 124, 116,  80,
                                    16,  28, 117,  95, 255, 253, 113,
                                    21,  87, 221, 127, 255, 247, 209,
                                    29, 125, 119, 199, 215, 213,  81,
                                    31, 255, 241,  20,  65,  17,   1,
                                    23, 223, 245,  85,  68,  93, 112,
                                     5,  71, 197,  69,  64,   7, 193}};
        case TileLayout::Edges4x4:
            return {Kind::Edges, 4, {16, 20, 84, 80,
                                     17, 21, 85, 81,
                                      1,  5, 69, 65,
                                      0,  4, 68, 64}};
        case TileLayout::Edges4x4Numbered:  // North 1, east 2, south 4 and west 8 add up to the tile's number.
            return {Kind::Edges, 4, { 0,  1,  4,  5,
                                     16, 17, 20, 21,
                                     64, 65, 68, 69,
                                     80, 81, 84, 85}};
        case TileLayout::Corners4x4:
            return {Kind::Corners, 4, {   32, 10, 168,  40,
                                         136, 42, 170, 162,
                                           2, 130, 138, 160,
                                       spare,  8,  34, 128}};
        case TileLayout::Auto:
        case TileLayout::Blob8x6: break;
    }
    // clang-format on
    Layout ours{Kind::Blob, Tileset::columns, {Tileset::masks().begin(), Tileset::masks().end()}};
    ours.slots.push_back(spare);
    return ours;
}

/// The sheet with its tile size, and no tiles yet. Nothing when the layout does not fit it.
std::optional<TileSheet> fitted(TileSheet sheet, const Layout& layout, const grid::Theme& theme) {
    if (sheet.tile_size == 0) {
        const std::int32_t span = sheet.image->width() - 2 * sheet.margin + sheet.spacing;
        sheet.tile_size = span % layout.columns == 0 ? span / layout.columns - sheet.spacing : 0;
    }
    if (sheet.tile_size < 1 || sheet.tile_size > Tileset::largest_tile || sheet.columns() < 1) return std::nullopt;
    const Point end = Point{theme.first_tile % sheet.columns(), theme.first_tile / sheet.columns()} +
                      Point{layout.columns, layout.rows()};
    const bool fits = end.x <= sheet.columns() && end.y <= sheet.rows();
    const bool is_exact = end == Point{sheet.columns(), sheet.rows()} &&
                          sheet.area_of(end.x * end.y - 1).end_y() + sheet.margin >= sheet.image->height();
    return fits && (is_exact || theme.layout != TileLayout::Auto) ? std::optional(sheet) : std::nullopt;
}

Error does_not_fit(const Image& image, const grid::Theme& theme) {
    if (theme.layout == TileLayout::Auto) {
        return {text(
            "the picture is {} by {} pixels, but a tileset is 8 by 6, 12 by 4, 7 by 7 or 4 by 4 square tiles of up "
            "to {} pixels. For any other sheet, choose its layout, and give its tile size, margin and spacing",
            image.width(), image.height(), Tileset::largest_tile)};
    }
    const Layout layout = layout_of(theme.layout);
    return {
        text("the layout's {} by {} tiles do not fit the picture of {} by {} pixels. Check its tile size, margin, "
             "spacing and first tile",
             layout.columns, layout.rows(), image.width(), image.height())};
}

}  // namespace

Result<TileSheet> cut_sheet(std::shared_ptr<const Image> image, const grid::Theme& theme) {
    const TileSheet blank{std::move(image), theme.tile_pixels, theme.margin, theme.spacing};
    std::vector<TileLayout> candidates{theme.layout};
    if (theme.layout == TileLayout::Auto)
        candidates = {TileLayout::Blob8x6, TileLayout::Blob12x4, TileLayout::Blob7x7, TileLayout::Edges4x4};
    for (const TileLayout candidate : candidates) {
        const Layout layout = layout_of(candidate);
        std::optional<TileSheet> sheet = fitted(blank, layout, theme);
        if (!sheet) continue;
        sheet->kind = layout.kind;
        sheet->layout = candidate;
        for (std::int32_t i = 0; i < count_of(layout.slots); ++i)
            sheet->tiles.emplace(layout.slots[i],
                                 theme.first_tile + i / layout.columns * sheet->columns() + i % layout.columns);
        return std::move(*sheet);
    }
    return does_not_fit(*blank.image, theme);
}

}  // namespace stagesmith::view
