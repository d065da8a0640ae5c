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

TEST(RoomEdits, ADragKeepsLaunchAndTravelAndTheWholeWayStaysInTheRoom) {
    const Prototype room = new_room({}, "w", RoomType::Combat);
    const Platform spring{2000, 1000, 1000, 500, PlatformKind::Spring, 7000};
    EXPECT_EQ(dragged(spring, {.high_x = true}, {1000, 0}, 250, room),
              (Platform{2000, 1000, 2000, 500, PlatformKind::Spring, 7000}));
    const Platform lift{2000, 3000, 2000, 500, PlatformKind::OneWay, 4000, 5000, -2000};
    EXPECT_EQ(dragged(lift, whole_box, {90'000, -90'000}, 250, room),
              (Platform{17'000, 2000, 2000, 500, PlatformKind::OneWay, 4000, 5000, -2000}));
}

TEST(RoomEdits, ASlopeRunsAlongTheDrag) {
    const Prototype room = new_room({}, "w", RoomType::Combat);
    const auto kind = [&](Point from, Point to) { return drawn(PlatformKind::SlopeUp, from, to, 250, room).kind; };
    EXPECT_EQ(kind({2000, 1000}, {5000, 3000}), PlatformKind::SlopeUp);
    EXPECT_EQ(kind({5000, 3000}, {2000, 1000}), PlatformKind::SlopeUp);
    EXPECT_EQ(kind({2000, 3000}, {5000, 1000}), PlatformKind::SlopeDown);
    EXPECT_EQ(kind({5000, 1000}, {2000, 3000}), PlatformKind::SlopeDown);
}

TEST(RoomEdits, DoorsAndEnemiesLandOnSlopesAndPickupsFloat) {
    Prototype room = new_room({}, "w", RoomType::Combat);
    room.platforms.push_back({4000, 1000, 4000, 2000, PlatformKind::SlopeDown});
    EXPECT_EQ(dropped_door({5000, 2800}, 250, room), (Point{5000, 2500}));
    EXPECT_EQ(dropped_marker({MarkerType::Enemy}, {5000, 2800}, 250, room).place(), (Point{5000, 2500}));
    EXPECT_EQ(dropped_marker({MarkerType::Pickup}, {5000, 2800}, 250, room).place(), (Point{5000, 2750}));
    EXPECT_TRUE(covers(room.platforms[1], {5000, 2400}));
    EXPECT_FALSE(covers(room.platforms[1], {7000, 2400}));
}

TEST(RoomEdits, HandlesSetTravelAndLaunchWithinTheirLimits) {
    const Prototype room = new_room({}, "w", RoomType::Combat);
    const Platform lift = with_first_travel({21'000, 3000, 2000, 500, PlatformKind::OneWay}, room);
    EXPECT_EQ(lift.travel(), (Point{-3000, 0}));
    EXPECT_EQ(with_first_travel({0, 3000, room.width, 500}, room).travel(), (Point{0, 3000}));
    EXPECT_EQ(with_travel_dragged(lift, {90'000, 2100}, 250, room).travel(), (Point{1000, 2000}));
    EXPECT_FALSE(with_travel_dragged(lift, {2960, 30}, 1, room).moves());
    const Platform spring{2000, 1000, 1000, 500, PlatformKind::Spring};
    EXPECT_EQ(with_launch_dragged(spring, 1100, 250).launch, 5000);
    EXPECT_EQ(with_launch_dragged(spring, -9000, 1).launch, 10);
}

TEST(RoomEditorModel, DuplicatesAndDeletesMarkersAndKeepsADuplicatesTravel) {
    Document document(test::preset("run"));
    RoomEditorModel model;
    model.update(document);
    model.add_room();
    Prototype room = *model.room();
    room.platforms.push_back({2000, 3000, 2000, 500, PlatformKind::OneWay, 4000, 5000, 0});
    room.markers = {{MarkerType::Pickup, "Coin", 3000, 2000}};
    model.change("Add", room);
    model.update(document);
    for (const Subject part : {subject(run::Part::Platform, 1), subject(run::Part::Marker, 0)}) {
        model.parts.set(part);
        EXPECT_TRUE(model.duplicate_parts());
        model.update(document);
    }
    EXPECT_EQ(model.room()->platforms.back().travel(), (Point{5000, 0}));
    EXPECT_EQ(model.marker(), 1);
    EXPECT_EQ(new_marker(MarkerType::Pickup, *model.room()).class_name, "Coin");
    EXPECT_EQ(new_marker(MarkerType::Enemy, *model.room()).class_name, "");
    EXPECT_EQ(marker_classes(model.rooms(), MarkerType::Pickup), std::vector<std::string>{"Coin"});
    model.parts.set(subject(run::Part::Marker, 0));
    EXPECT_TRUE(model.delete_parts());
    model.update(document);
    EXPECT_EQ(model.room()->markers, (std::vector<Marker>{{MarkerType::Pickup, "Coin", 4000, 2000}}));
    EXPECT_EQ(model.room()->platforms.size(), 3U);
}

TEST(LibraryChecker, StopsAtTheLimitOnMovesButStillChecksTheSelectedRoom) {
    constexpr std::size_t limit = 200;
    Preset preset = test::preset("run");
    const int count = count_of(*preset.rooms.library);
    LibraryChecker checker(limit);
    for (const int selected : {0, count - 1, count / 2}) {
        while (!checker.update(preset, selected, std::chrono::milliseconds(0))) {
        }
        ASSERT_TRUE(checker.is_too_intricate() && checker.check_of(selected));
        EXPECT_EQ(checker.library().problems.at(0).rule, "library-too-intricate");
        std::size_t kept = 0;
        std::size_t largest = 0;
        for (int room = 0; room < count; ++room) {
            const std::size_t moves = checker.check_of(room) ? checker.check_of(room)->moves.size() : 0;
            kept += moves;
            largest = std::max(largest, moves);
        }
        EXPECT_LE(kept - largest, limit);
    }
    preset.rooms.library = std::make_shared<const RoomLibrary>(1, new_room({}, "w", RoomType::Combat));
    EXPECT_TRUE(checker.update(preset, 0, std::chrono::milliseconds(0)));
    EXPECT_FALSE(checker.is_too_intricate());
    EXPECT_EQ(checker.library().checks.size(), 1U);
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

TEST(RoomEditorModel, ARoomThatIsEditedOutOfTheFilterStaysListedWhileItIsSelected) {
    Document document(test::preset("run"));
    RoomEditorModel model;
    model.update(document);
    model.type_filter = RoomType::Elite;
    const std::vector<int> elites = model.listed();
    model.select(elites.front());
    Prototype room = *model.room();
    room.type = RoomType::Combat;
    model.change("Type", room);
    model.update(document);
    EXPECT_EQ(model.listed(), elites);
    model.select(elites.back());
    EXPECT_EQ(model.listed().size(), elites.size() - 1);
}

}  // namespace
}  // namespace stagesmith::editor
