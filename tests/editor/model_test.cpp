#include "editor/waiting.hpp"
#include "model/document/pins.hpp"
#include "model/document/typed_values.hpp"
#include "support.hpp"

#include <gmock/gmock.h>

namespace stagesmith::editor {
namespace {

using test::preset;
using test::settle;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Document, ADragIsOneEntryAndOneThatEndsWhereItBeganIsNone) {
    Document document(preset("dungeon"));
    document.begin_gesture();
    for (const char* setting : {"width=60", "width=70"}) document.edit("Width", preset("dungeon", setting));
    document.end_gesture();
    document.begin_gesture();
    for (const char* setting : {"width=80", "width=70"}) document.edit("Width", preset("dungeon", setting));
    document.end_gesture();
    EXPECT_TRUE(document.dirty());
    document.undo();
    EXPECT_FALSE(document.dirty() || document.can_undo());
    document.redo();
    EXPECT_TRUE(document.preset() == preset("dungeon", "width=70"));
}

TEST(Document, RemembersEachSeedOnce) {
    Document document(preset("dungeon"));
    for (const Seed seed : {5, 6, 5}) document.set_seed(seed);
    EXPECT_THAT(document.seed_history(), ElementsAre(5, 6, 1));
}

TEST(Playback, KeepsItsPlaceWithinAStageWhenTheTraceChanges) {
    Playback playback;
    playback.attach(std::vector<StageSpan>{{0, 0, 10}, {1, 10, 20}, {2, 20, 25}});
    playback.go_to(13);
    playback.attach(std::vector<StageSpan>{{0, 0, 50}, {1, 50, 70}, {2, 70, 75}});
    EXPECT_EQ(playback.step(), 53);
    playback.attach(std::vector<StageSpan>{{0, 0, 4}});
    EXPECT_EQ(playback.step(), 3);
    playback.attach(std::vector<StageSpan>{{0, 0, 10}, {1, 10, 20}, {2, 20, 25}});
    EXPECT_EQ(playback.step(), 13);
    playback.move_stage(1);
    EXPECT_EQ(playback.step(), 19);
    playback.move_stage(-1);
    EXPECT_EQ(playback.step(), 9);
}

TEST(Playback, PlaysFromTheFirstStepToTheFinishedLevel) {
    Playback playback;
    playback.attach(std::vector<StageSpan>{{0, 0, 3}, {1, 3, 100'000}});
    playback.toggle_playing();
    EXPECT_EQ(playback.step(), 0);
    for (int frame = 0; frame < 60 * 6; ++frame) playback.advance(1.0 / 60);
    EXPECT_TRUE(playback.finished() && !playback.playing());
}

TEST(TypedValues, ReadPercentagesAndRanges) {
    const Specs specs = preset("dungeon").generator->params;
    const auto typed = [&](const char* key, const char* words) {
        const ParamSpec& spec = specs[find_key(specs, key)];
        const Result<Values> values = parse_typed(spec, words);
        return values ? shown_number(spec, *values) : values.error().message;
    };
    for (const char* words : {"35", "35 %", "0.35", "0,35"}) EXPECT_EQ(typed("loop_chance", words), "35 %");
    for (const char* words : {"10-14", "10 – 14", "10 to 14", "10 14"})
        EXPECT_EQ(typed("room_count_min", words), "10 – 14");
    EXPECT_EQ(typed("room_count_min", "12"), "12 – 12");
    EXPECT_THAT(typed("room_count_min", "14-10"), HasSubstr("lower end first"));
    EXPECT_THAT(typed("width", "9999"), HasSubstr("3 to 4096"));
}

TEST(Session, ShowsTheNewestOfManyEditsEvenBehindAHugeOne) {
    Session session({}, [] {});
    session.document().edit("Huge", preset("dungeon", "width=4096 height=4096 room_count_max=200000"));
    for (Seed seed = 0; seed < 50; ++seed) {
        session.update(0);
        Preset next = preset("dungeon");
        next.seed = seed;
        session.document().edit("Seed", next);
    }
    settle(session);
    EXPECT_EQ(session.workspace().shown()->report().hash, generate(session.document().preset())->report().hash);
}

TEST(Session, KeepsTheLastPictureAsStaleAndExportsNoFailure) {
    const test::Scratch folder;
    Session session({}, [] {});
    settle(session);
    session.document().edit("Tiny", preset("dungeon", "width=4"));
    session.exports().export_to(folder / "level.json", io::export_formats()[0], {});
    settle(session);
    EXPECT_TRUE(session.workspace().stale() && session.workspace().shown()->report().passed());
    ASSERT_TRUE(session.messages().error);
    EXPECT_THAT(session.messages().error->message, HasSubstr("Nothing was exported"));
    EXPECT_FALSE(std::filesystem::exists(folder / "level.json"));
}

TEST(Session, AsksBeforeDroppingWorkAndKeepsItOverABadFile) {
    const test::Scratch folder;
    Session session({}, [] {});
    test::edit_on_seed(session.document(), 99);
    ASSERT_TRUE(io::save_file(folder / "bad.json", "{"));
    session.files().open_file(folder / "bad.json");
    settle(session);
    EXPECT_TRUE(session.messages().error && !session.questions().pending_loss);
    session.files().open(preset("dungeon/warren"));
    EXPECT_EQ(session.document().preset().seed, 99U);
    ASSERT_TRUE(session.questions().pending_loss);
    session.questions().pending_loss->proceed();
    EXPECT_TRUE(session.document().preset() == preset("dungeon/warren"));
}

TEST(Session, AnOpenedLevelIsNeverTheFileThatSaveWrites) {
    const test::Scratch folder;
    Session session({}, [] {});
    session.exports().export_to(folder / "level.json", io::export_formats()[0], {});
    settle(session);
    session.files().open(preset("dungeon"));
    session.files().open_file(folder / "level.json");
    settle(session);
    EXPECT_EQ(session.document().preset().name, "Large castle");
    EXPECT_TRUE(session.document().path().empty());
}

TEST(Session, ReopeningTheOpenFileAndSavingKeepsWhatWasSaved) {
    const test::Scratch folder;
    Session session({}, [] {});
    ASSERT_TRUE(session.files().save_as(folder / "p.json"));
    test::edit_on_seed(session.document(), 99);
    session.files().open_file(folder / "p.json");
    settle(session);
    ASSERT_TRUE(session.questions().pending_loss && session.files().save_as(folder / "p.json"));
    session.questions().pending_loss->proceed();
    EXPECT_EQ(session.document().preset().seed, 99U);
}

TEST(Session, AnExportNeverReplacesTheOpenPreset) {
    const test::Scratch folder;
    Session session({}, [] {});
    ASSERT_TRUE(session.files().save_as(folder / "p.json"));
    session.exports().export_to(folder / "p.json", io::export_formats()[0], {});
    settle(session);
    EXPECT_TRUE(session.messages().error);
    EXPECT_EQ(io::open_source(folder / "p.json")->kind, io::Source::Kind::PresetFile);
}

TEST(Session, TheLabsLevelsNeverReplaceTheOpenPreset) {
    const test::Scratch folder;
    Session session({}, [] {});
    Preset named = session.document().preset();
    named.name = "Keep";
    session.document().edit("Rename", named);
    ASSERT_TRUE(session.files().save_as(folder / "keep-2.json"));
    session.exports().export_levels(folder.path(), session.document().preset(), {1, 2});
    settle(session);
    EXPECT_TRUE(session.messages().error);
    EXPECT_EQ(io::open_source(folder / "keep-2.json")->kind, io::Source::Kind::PresetFile);
    EXPECT_FALSE(std::filesystem::exists(folder / "keep-1.json"));
}

TEST(Session, ABrokenFileGetsTheMessageOfItsOwnKindWhateverItsPath) {
    const test::Scratch folder;
    std::filesystem::create_directory(folder / "stagesmith-rooms");
    const auto message_for = [&](std::string_view content) {
        Session session({}, [] {});
        EXPECT_TRUE(io::save_file(folder / "stagesmith-rooms/a.json", content));
        session.files().open_file(folder / "stagesmith-rooms/a.json");
        settle(session);
        return session.messages().error.value_or(Error{"none"}).message;
    };
    EXPECT_THAT(message_for(R"({"generator": "dungeon", "params": {"widht": 5}})"), HasSubstr("unknown key 'widht'"));
    EXPECT_THAT(message_for(R"({"format": "stagesmith-rooms", "room": []})"), HasSubstr("it has no 'rooms'"));
    EXPECT_THAT(message_for(R"({"rooms": [{"id": "cave"}]})"), HasSubstr("cave: 'world' is missing"));
    EXPECT_THAT(message_for(R"({"layers": [], "tilewidth": 0})"), HasSubstr("tilewidth: 0 is not"));
}

TEST(PinEdits, KeepTheLevelThatIsShownWhateverWasPinnedOrMovedBefore) {
    Session session({}, [] {});
    Workspace& workspace = session.workspace();
    const auto shown_hash = [&] {
        settle(session);
        return workspace.latest()->report().passed() ? workspace.latest()->report().hash : 0;
    };
    const auto room = [&](int index) { return Subject{workspace.generator().pins.kind, index}; };
    int retried_after_a_move = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        Preset castle = preset("dungeon/castle");
        castle.seed = seed;
        workspace.replace(Document(castle));
        const std::uint64_t first = shown_hash();
        Pins(workspace).pin(room(0));
        ASSERT_EQ(shown_hash(), first) << seed;
        Pins(workspace).drag(0, Pins(workspace).area_of(0), Grip{true, true, true, true}, {one, 0});
        const std::uint64_t moved = shown_hash();
        if (moved == 0) continue;
        retried_after_a_move += workspace.latest()->report().retries > 0 ? 1 : 0;
        Pins(workspace).pin(room(5));
        ASSERT_EQ(shown_hash(), moved) << seed;
        ASSERT_TRUE(Pins(workspace).pin_all());
        ASSERT_EQ(shown_hash(), moved) << seed;
    }
    EXPECT_GT(retried_after_a_move, 0);
}

TEST(Session, AnExportThatFailsCallsOffQuitting) {
    const test::Scratch folder;
    Session session({}, [] {});
    session.exports().export_to(folder / "missing/level.json", io::export_formats()[0], {});
    session.close();
    settle(session);
    EXPECT_TRUE(session.messages().error && !session.closed());
}

TEST(Settings, SurviveSavingAndDamage) {
    const test::Scratch folder;
    Settings settings;
    settings.remember(folder / "龙.json");
    settings.left_panel = 333;
    ASSERT_TRUE(settings.save(folder / "settings.json"));
    EXPECT_TRUE(Settings::load(folder / "settings.json") == settings);
    ASSERT_TRUE(io::save_file(folder / "settings.json", R"({"left_panel": -4, "recent": 7, "scale_percent": "big"})"));
    EXPECT_TRUE(Settings::load(folder / "settings.json") == Settings{});
}

}  // namespace
}  // namespace stagesmith::editor
