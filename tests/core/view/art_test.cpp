#include "support.hpp"

#include <stagesmith/io/tileset_file.hpp>

#include <gmock/gmock.h>

#include <set>

namespace stagesmith::view {
namespace {

using grid::TileLayout;
using testing::HasSubstr;

/// Each pixel's red and green are its x and y.
std::shared_ptr<const Image> located_pixels(int width, int height) {
    Image image(width, height);
    for (int i = 0; i < width * height; ++i)
        image[i] = {static_cast<std::uint8_t>(i % width), static_cast<std::uint8_t>(i / width), 1, 255};
    return std::make_shared<const Image>(std::move(image));
}

Point source_of(const Tileset& tileset, int tile, Point pixel = {}) {
    const Colour colour = tileset.tile(tile, tileset.tile_size())[pixel];
    return {colour.red, colour.green};
}

struct KnownLayout {
    TileLayout layout;
    Point size;
    std::size_t wall_count;
};

// In these layouts the tiles form one picture, so neighbours must agree on the edge and the corners between them.
TEST(TileLayouts, EachHasEveryMaskAndItsTilesJoinUp) {
    for (const auto [layout, size, wall_count] :
         {KnownLayout{TileLayout::Blob7x7, {7, 7}, 47}, KnownLayout{TileLayout::Blob7x7Filled, {7, 7}, 47},
          KnownLayout{TileLayout::Edges4x4, {4, 4}, 16}, KnownLayout{TileLayout::Corners4x4, {4, 4}, 15}}) {
        const TileSheet sheet = *cut_sheet(located_pixels(2 * size.x, 2 * size.y), {.layout = layout});
        Grid<int> masks(size.x + 1, size.y + 1, -1);
        const std::vector<int> slots = sheet.slots();
        ASSERT_EQ(slots.size(), wall_count + 1);
        for (const int slot : std::span(slots).subspan(1)) {
            ASSERT_TRUE(sheet.tiles.contains(slot)) << slot;
            masks[Point{sheet.tiles.at(slot) % size.x, sheet.tiles.at(slot) / size.x}] = slot;
        }
        for (int i = 0; i < size.x * size.y; ++i) {
            const Point at{i % size.x, i / size.x};
            const int own = masks[at];
            const int east = masks[at + Point{1, 0}];
            const int south = masks[at + Point{0, 1}];
            const auto bits = [](int mask, int a, int b, int c) {
                return std::array{mask >> a & 1, mask >> b & 1, mask >> c & 1};
            };
            EXPECT_TRUE(own < 0 || east < 0 || bits(own, 1, 2, 3) == bits(east, 7, 6, 5)) << size.x << ": " << i;
            EXPECT_TRUE(own < 0 || south < 0 || bits(own, 5, 4, 3) == bits(south, 7, 0, 1)) << size.x << ": " << i;
        }
    }
}

TEST(TileLayouts, TwelveByFourIsGodotsTemplate) {
    // In Godot 3's own numbers: a bit for each of 3 by 3 cells, row by row. 0 is the blank tile.
    constexpr std::array bitmasks{144, 176, 184, 152, 187, 440, 248, 190, 432, 506, 504, 216, 146, 178, 186, 154,
                                  434, 510, 507, 218, 438, 254, 0,   251, 18,  50,  58,  26,  182, 447, 255, 155,
                                  446, 511, 443, 219, 16,  48,  56,  24,  250, 62,  59,  442, 54,  63,  191, 27};
    constexpr std::array our_bits{128, 1, 2, 64, 0, 4, 32, 16, 8};
    std::map<int, int> expected;
    for (int tile = 0; tile < 48; ++tile) {
        int mask = bitmasks[tile] == 0 ? TileSheet::floor_slot : 0;
        for (int cell = 0; cell < 9; ++cell) mask |= (bitmasks[tile] >> cell & 1) * our_bits[cell];
        expected[mask] = tile;
    }
    const TileSheet sheet = *cut_sheet(located_pixels(24, 8), {});
    EXPECT_EQ(sheet.tiles, expected);
    EXPECT_TRUE(std::ranges::all_of(sheet.slots(), [&](int slot) { return sheet.tiles.contains(slot); }));
}

TEST(TileLayouts, TheSizeShowsTheLayoutAndMarginsAndSpacingAreSkipped) {
    const Tileset godot =
        arrange_tiles(*cut_sheet(located_pixels(2 + 12 * 4 + 11 * 3, 2 + 4 * 4 + 3 * 3), {.margin = 1, .spacing = 3}));
    EXPECT_EQ(source_of(godot, Tileset::wall_tile(255)), (Point{1 + 9 * 7, 1 + 2 * 7}));
    EXPECT_EQ(source_of(godot, Tileset::floor_tile), (Point{1 + 10 * 7, 1 + 7}));
    EXPECT_EQ(source_of(arrange_tiles(*cut_sheet(located_pixels(21, 21), {})), Tileset::wall_tile(255)),
              (Point{12, 12}));
    EXPECT_EQ(source_of(arrange_tiles(*cut_sheet(located_pixels(16, 16), {})), Tileset::wall_tile(255)), (Point{8, 4}));

    // North 1 and west 8, in a layout that starts at tile 11 of a sheet that is 10 wide.
    const grid::Theme inset{.layout = TileLayout::Edges4x4Numbered, .tile_pixels = 4, .first_tile = 11};
    EXPECT_EQ(source_of(arrange_tiles(*cut_sheet(located_pixels(40, 24), inset)), Tileset::wall_tile(193)),
              (Point{8, 12}));
    EXPECT_THAT(test::error_of(cut_sheet(located_pixels(40, 16), inset)), HasSubstr("4 by 4 tiles do not fit"));
}

TEST(TileLayouts, ALonePostOfCornerTilesIsTheFourOuterCorners) {
    const Tileset tileset = arrange_tiles(*cut_sheet(located_pixels(16, 16), {.layout = TileLayout::Corners4x4}));
    // Its top left is the bottom right of the tile that has only that corner, which is the second of the last row.
    EXPECT_EQ(source_of(tileset, 0, {0, 0}), (Point{6, 14}));
    EXPECT_EQ(source_of(tileset, 0, {2, 0}), (Point{0, 2}));
    EXPECT_EQ(source_of(tileset, 0, {0, 2}), (Point{2, 8}));
    EXPECT_EQ(source_of(tileset, 0, {2, 2}), (Point{12, 12}));
}

TEST(TileLayouts, RemappingReplacesOneTileOrSaysWhyNot) {
    TileSheet sheet = *cut_sheet(located_pixels(16, 16), {});
    const std::string remap = with_remapped(with_remapped("Floor = 1, 85=2", TileSheet::floor_slot, 3), 17, 5);
    EXPECT_EQ(remap, "85=2, floor=3, 17=5");
    ASSERT_TRUE(apply_remap(sheet, remap));
    EXPECT_EQ(source_of(arrange_tiles(sheet), Tileset::floor_tile), (Point{12, 0}));
    EXPECT_EQ(source_of(arrange_tiles(sheet), Tileset::wall_tile(255)), (Point{8, 0}));
    EXPECT_THAT(test::error_of(apply_remap(sheet, "255=1")), HasSubstr("a mask that this layout has"));
    EXPECT_THAT(test::error_of(apply_remap(sheet, "85=16")), HasSubstr("the sheet has 0 to 15"));
}

TEST(Sprites, EachEntitysMarkHasTheClassThatIsExported) {
    for (const char* name : {"dungeon/castle@2", "flow/temple", "rings/boss@2", "run/acrobat@2"}) {
        const auto trace = std::make_shared<Trace>();
        Context context{.trace = trace.get()};
        const std::unique_ptr<Level> level = generate(test::preset(name), context);
        std::multiset<std::string> drawn;
        for (const Mark& mark : trace->marks()) {
            if (mark.entity >= 0 && mark.live_at(trace->last_step())) drawn.emplace(trace->entity_of(mark).first);
        }
        std::multiset<std::string> exported;
        if (const std::optional<grid::View> view = level->grid_view()) {
            const grid::Floor floor = view->floor(0);
            for (const grid::NamedEntity& entity : floor.entities) exported.insert(entity.class_name);
        }
        const shapes::View shapes = level->shape_view().value_or(shapes::View{});
        for (const shapes::Page& page : shapes.pages) {
            for (const shapes::Shape& shape : page.layers.back().shapes) {
                if (shape.is_entity) exported.insert(shape.class_or_type());
            }
        }
        EXPECT_GT(exported.size(), 5U) << name;
        EXPECT_EQ(drawn, exported) << name;
    }
}

}  // namespace
}  // namespace stagesmith::view
