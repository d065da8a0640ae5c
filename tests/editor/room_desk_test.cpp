#include "model/room_desk.hpp"
#include "model/room_edits.hpp"
#include "support.hpp"

#include <stagesmith/io/library_file.hpp>

namespace stagesmith::editor {
namespace {

TEST(RoomEdits, DragsSnapAndKeepInsideTheRoom) {
    const Prototype room = new_room({}, "w", RoomType::Combat);
    const Platform platform{2100, 2000, 3000, 500};
    const Grip whole = grip_at(platform.area(), {3000, 2250}, 100);
    EXPECT_EQ(dragged(platform, whole, {1000, 60}, 250, room), (Platform{3000, 2000, 3000, 500}));
    EXPECT_EQ(dragged(platform, whole, {90'000, -90'000}, 250, room), (Platform{21'000, 0, 3000, 500}));
    EXPECT_EQ(dragged(platform, grip_at(platform.area(), {2090, 2250}, 100), {9000, 0}, 250, room),
              (Platform{4850, 2000, 250, 500}));
    EXPECT_EQ(drawn(PlatformKind::Ladder, {5100, 6000}, {5020, 1100}, 250, room),
              (Platform{5000, 1000, 250, 5000, PlatformKind::Ladder}));
    EXPECT_EQ(dropped_door({4100, 1400}, 250, room), (Point{4000, 1000}));
}

TEST(RoomDesk, EditsToBuiltInRoomsTravelWithThePresetUntilTheyHaveAFile) {
    const test::Scratch folder;
    Document document(test::preset("run"));
    RoomDesk desk;
    desk.update(document);
    desk.duplicate_room();
    EXPECT_EQ(desk.room()->id, "waste_arrival_ruins_copy");
    ASSERT_TRUE(document.save_as(folder / "p.json"));
    EXPECT_EQ(io::open_source(folder / "p.json")->preset.rooms.library->size(), 37U);

    ASSERT_TRUE(document.save_library_as(folder / "rooms.json"));
    desk.update(document);
    desk.add_room();
    ASSERT_TRUE(document.library_dirty() && document.save_as(folder / "p.json"));
    EXPECT_FALSE(document.dirty() || document.library_dirty());
    EXPECT_EQ(io::find_library("rooms.json", folder.path())->library->size(), 38U);
    EXPECT_EQ(io::read_file(folder / "p.json")->find("library_rooms"), std::string::npos);
}

TEST(RoomDesk, SavingKeepsOffALibraryThatSomeoneElseHasChanged) {
    const test::Scratch folder;
    Document document(test::preset("run"));
    ASSERT_TRUE(document.save_library_as(folder / "rooms.json"));
    ASSERT_TRUE(io::save_file(folder / "rooms.json", io::library_json({})));
    RoomDesk desk;
    desk.update(document);
    desk.add_room();
    EXPECT_NE(test::error_of(document.save_as(folder / "p.json")).find("changed on disk"), std::string::npos);
    EXPECT_TRUE(io::find_library("rooms.json", folder.path())->library->empty());
}

TEST(RoomDesk, AnUndoSelectsTheRoomThatItRestores) {
    Document document(test::preset("run"));
    RoomDesk desk;
    desk.update(document);
    desk.delete_room();
    desk.select(5);
    document.undo();
    desk.update(document);
    EXPECT_EQ(desk.room()->id, "waste_arrival_ruins");
}

TEST(RoomDesk, VerdictsFollowTheJumpAndTheFiltersFollowThem) {
    Document document(test::preset("run", "max_gap=2.4"));
    RoomDesk desk;
    desk.verdict_filter = RoomDesk::Verdict::Broken;
    while (!desk.update(document)) {
    }
    EXPECT_EQ(desk.listed().size(), 6U);
    desk.world_filter = "cyberpunk";
    desk.type_filter = RoomType::Elite;
    EXPECT_EQ(desk.listed().size(), 1U);
    document.edit("Gap", test::preset("run"));
    while (!desk.update(document)) {
    }
    EXPECT_TRUE(desk.listed().empty());
}

}  // namespace
}  // namespace stagesmith::editor
