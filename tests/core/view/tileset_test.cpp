#include "support.hpp"

#include <stagesmith/assets.hpp>
#include <stagesmith/dungeon.hpp>
#include <stagesmith/io/level_file.hpp>
#include <stagesmith/io/png.hpp>
#include <stagesmith/io/tileset_file.hpp>

#include <gmock/gmock.h>

namespace stagesmith::io {
namespace {

using test::error_of;
using testing::HasSubstr;
using view::Tileset;

/// Each tile is one colour, whose red is its number.
std::string numbered_atlas(int tile_size) {
    view::Image atlas(8 * tile_size, 6 * tile_size);
    for (int tile = 0; tile < 48; ++tile)
        atlas.fill(Rect{tile % 8, tile / 8, 1, 1}.scaled(tile_size), {static_cast<std::uint8_t>(tile), 9, 9, 255});
    return *encode_png(atlas);
}

TEST(Tileset, TheShippedTableIsTheOneInUse) {
    const Json masks = *Json::parse(asset("tilesets/layout.json"))->find("wall_masks");
    ASSERT_EQ(masks.size(), Tileset::masks().size());
    for (std::size_t tile = 0; tile < masks.size(); ++tile)
        EXPECT_EQ(masks[tile].text(), std::to_string(Tileset::masks()[tile]));
}

TEST(Tileset, ThePreviewDrawsEachWallsExportedMask) {
    const test::Scratch scratch;
    ASSERT_TRUE(save_file(scratch / "墙.png", numbered_atlas(6)));
    Preset preset = test::preset("dungeon", R"(themes=[{"name":"mine","tileset":"墙.png"}])");
    preset.folder = path_text(scratch.path());
    const auto trace = std::make_shared<Trace>();
    Context context{.trace = trace.get()};
    const dungeon::Floor floor =
        dungeon::generate(from_values<dungeon::Params>(preset.generator->params, preset.params), 1, context)
            .content.floors[0];
    const view::PictureOptions options{4 * one, layer_set(find_key(preset.generator->layers, "preview")), {}};
    const view::Image image =
        *view::draw_picture(trace, *preset.generator, options, TilesetCache().find_all(preset).tilesets);
    for (const dungeon::Wall& wall : floor.walls)
        ASSERT_EQ(Tileset::masks().at(image[floor.cells.point(wall.cell) * 4].red), wall.mask);
    EXPECT_EQ(image[floor.rooms[0].area.origin() * 4].red, Tileset::floor_tile);
}

TEST(Tileset, AWrongSizeOrABrokenImageIsExplained) {
    const std::string good = numbered_atlas(16);
    EXPECT_EQ(read_tileset(good)->tile_size(), 16);
    EXPECT_THAT(error_of(read_tileset(*encode_png(view::Image(100, 96)))),
                HasSubstr("100 by 96 pixels, but a tileset is 8 by 6"));
    EXPECT_THAT(error_of(read_tileset(good.substr(0, good.size() - 30))), HasSubstr("cut off or damaged"));
    std::string flipped = good;
    flipped[good.size() / 2] ^= 1;
    EXPECT_THAT(error_of(read_tileset(flipped)), HasSubstr("cut off or damaged"));
    EXPECT_THAT(error_of(read_tileset("GIF89a")), HasSubstr("not a PNG"));
    EXPECT_THAT(error_of(read_tileset("")), HasSubstr("empty"));
    EXPECT_THAT(error_of(TilesetCache().find("builtin:lave", {})), HasSubstr("did you mean 'builtin:lava'"));
}

TEST(Tileset, ASavedPresetStillFindsItsFile) {
    const test::Scratch scratch;
    std::filesystem::create_directories(scratch / "levels");
    ASSERT_TRUE(save_file(scratch / "wall.png", numbered_atlas(2)));
    ASSERT_TRUE(save_file(scratch / "a.json",
                          R"({"generator": "dungeon", "params": {"themes": [{"name": "a", "tileset": "wall.png"}]}})"));
    ASSERT_TRUE(save_preset(scratch / "levels/b.json", open_source(scratch / "a.json")->preset));
    EXPECT_THAT(*read_file(scratch / "levels/b.json"), HasSubstr(R"("../wall.png")"));
    EXPECT_FALSE(TilesetCache().find_all(open_source(scratch / "levels/b.json")->preset).problem);
}

}  // namespace
}  // namespace stagesmith::io
