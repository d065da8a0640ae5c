#include "model/rooms/room_editor_model.hpp"
#include "model/rooms/room_edits.hpp"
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

TEST(RoomEditorModel, EditsToBuiltInRoomsTravelWithThePresetUntilTheyHaveAFile) {
    const test::Scratch folder;
    Document document(test::preset("run"));
    RoomEditorModel model;
    model.update(document);
    model.duplicate_room();
    EXPECT_EQ(model.room()->id, "waste_arrival_ruins_copy");
    ASSERT_TRUE(document.save_as(folder / "p.json"));
    EXPECT_EQ(io::open_source(folder / "p.json")->preset.rooms.library->size(), 37U);

    ASSERT_TRUE(document.save_library_as(folder / "rooms.json"));
    model.update(document);
    model.add_room();
    ASSERT_TRUE(document.library_dirty() && document.save_as(folder / "p.json"));
    EXPECT_FALSE(document.dirty() || document.library_dirty());
    EXPECT_EQ(io::find_library("rooms.json", folder.path())->library->size(), 38U);
    EXPECT_EQ(io::read_file(folder / "p.json")->find("library_rooms"), std::string::npos);
}

TEST(RoomEditorModel, SavingKeepsOffALibraryThatSomeoneElseHasChanged) {
    const test::Scratch folder;
    Document document(test::preset("run"));
    ASSERT_TRUE(document.save_library_as(folder / "rooms.json"));
    ASSERT_TRUE(io::save_file(folder / "rooms.json", io::library_json({})));
    RoomEditorModel model;
    model.update(document);
    model.add_room();
    EXPECT_NE(test::error_of(document.save_as(folder / "p.json")).find("changed on disk"), std::string::npos);
    EXPECT_TRUE(io::find_library("rooms.json", folder.path())->library->empty());
}

TEST(RoomEditorModel, AnUndoSelectsTheRoomThatItRestores) {
    Document document(test::preset("run"));
    RoomEditorModel model;
    model.update(document);
    model.delete_room();
    model.select(5);
    document.undo();
    model.update(document);
    EXPECT_EQ(model.room()->id, "waste_arrival_ruins");
}

TEST(RoomEditorModel, VerdictsFollowTheJumpAndTheFiltersFollowThem) {
    Document document(test::preset("run", "max_gap=2.4"));
    RoomEditorModel model;
    model.verdict_filter = RoomEditorModel::Verdict::Broken;
    while (!model.update(document)) {
    }
    EXPECT_EQ(model.listed().size(), 6U);
    model.world_filter = "cyberpunk";
    model.type_filter = RoomType::Elite;
    EXPECT_EQ(model.listed().size(), 1U);
    document.edit("Gap", test::preset("run"));
    while (!model.update(document)) {
    }
    EXPECT_TRUE(model.listed().empty());
}

}  // namespace
}  // namespace stagesmith::editor
