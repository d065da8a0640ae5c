#include "model/rooms/map_import.hpp"
#include "model/rooms/room_edits.hpp"
#include "support.hpp"

namespace stagesmith::editor {
namespace {

using io::MapUse;

constexpr const char* map_with_parts = R"(<map width="12" height="8" tilewidth="16" tileheight="16">
    <objectgroup name="Ground"><object x="0" y="112" width="192" height="16"/><object x="16" y="80" width="32" height="8"/></objectgroup>
    <objectgroup name="Moving Platforms"><object x="64" y="48" width="32" height="8"/></objectgroup>
    <objectgroup name="Springs"><object x="128" y="104" width="16" height="8"/></objectgroup>
    <objectgroup name="Enemies"><object type="Bat" x="32" y="32"/></objectgroup></map>)";

class ImportOfAMap : public testing::Test {
protected:
    std::shared_ptr<MapImport> opened(const io::ImportOptions& earlier,
                                      std::size_t most_moves = run::most_moves_in_a_library) {
        EXPECT_TRUE(io::save_file(folder / "cave.tmx", map_with_parts));
        const auto import = std::make_shared<MapImport>(folder / "cave.tmx", *io::read_map(folder / "cave.tmx"), preset,
                                                        earlier, most_moves);
        apply(*import, import->options());
        return import;
    }

    void apply(MapImport& import, const io::ImportOptions& options) {
        import.set_options(options, tasks);
        while (!tasks.idle()) {
            std::this_thread::yield();
            tasks.update(0);
        }
    }

    test::Scratch folder;
    Preset preset = test::preset("run");
    Tasks tasks{[] {}, [](const Error& error) { ADD_FAILURE() << error.message; }};
};

TEST_F(ImportOfAMap, GuessesMovingPlatformsSpringsAndEnemies) {
    const auto import = opened({});
    EXPECT_EQ(import->options().uses, (std::map<std::string, MapUse>{{"Ground", MapUse::Solid},
                                                                     {"Moving Platforms", MapUse::Solid},
                                                                     {"Springs", MapUse::Spring},
                                                                     {"Enemies", MapUse::Enemy}}));
    EXPECT_EQ(import->options().travels, (std::map<std::string, std::optional<Point>>{{"Moving Platforms", {}}}));
    ASSERT_TRUE(import->ready());
    EXPECT_EQ(import->preview()->import->library.back().markers,
              (std::vector<Marker>{{MarkerType::Enemy, "Bat", 2000, 6000}}));
}

TEST_F(ImportOfAMap, TheLastImportsValuesGoToANewRoomButDoNotUndoEditsToAnOldOne) {
    io::ImportOptions earlier = opened({})->options();
    earlier.travels["Moving Platforms"] = Point{2000, 0};
    RoomLibrary library = opened(earlier)->preview()->import->library;
    const auto lift = std::ranges::find_if(library.back().platforms, &Platform::moves);
    ASSERT_NE(lift, library.back().platforms.end());
    lift->travel_y = -1000;
    preset.rooms.library = std::make_shared<const RoomLibrary>(library);
    EXPECT_EQ(opened(earlier)->preview()->import->library, library);
}

TEST_F(ImportOfAMap, ThePreviewStopsAtTheLimitOnMoves) {
    const std::size_t moves = opened({})->preview()->checks.at(0).moves.size();
    ASSERT_GT(moves, 0U);
    EXPECT_TRUE(opened({}, moves)->ready());
    const auto past_it = opened({}, moves - 1);
    EXPECT_FALSE(past_it->ready());
    EXPECT_TRUE(past_it->preview()->checks.empty());
    EXPECT_NE(test::error_of(past_it->preview()->import).find("more than the limit"), std::string::npos);
}

TEST(RoomEdits, AClickInTheGroundComesUpThroughASlope) {
    Prototype room = new_room({}, "w", RoomType::Combat);
    room.platforms.push_back({4000, 1000, 4000, 2000, PlatformKind::SlopeUp});
    EXPECT_EQ(free_place_at(room, {6000, 200}), (Point{6000, 2000}));
    EXPECT_EQ(free_place_at(room, {4500, 2500}), (Point{4500, 2500}));
}

}  // namespace
}  // namespace stagesmith::editor
