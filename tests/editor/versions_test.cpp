#include "editor/waiting.hpp"
#include "support.hpp"

#include <gmock/gmock.h>

namespace stagesmith::editor {
namespace {

TEST(EditorVersions, ItOffersTheNewestAndUpgradesACopyOfAnOlderFile) {
    const test::Scratch folder;
    ASSERT_TRUE(io::save_preset(folder / "old.json", test::preset("halls", "radius=5")));
    const Result<std::string> old_bytes = io::read_file(folder / "old.json");
    Session session({}, [] {});
    EXPECT_EQ(session.workspaces().all().back()->generator().versioned_name(), "halls@2");

    session.files().open_file(folder / "old.json");
    test::settle(session);
    EXPECT_EQ(session.workspace().generator().versioned_name(), "halls");
    session.document().set_seed(9);
    session.files().open_upgrade();
    test::settle(session);
    EXPECT_EQ(session.workspace().latest()->report().hash, [] {
        Preset expected = test::preset("halls@2", "radius=5");
        expected.seed = 9;
        return generate(expected)->report().hash;
    }());
    EXPECT_THAT(session.messages().information->paragraphs, testing::Contains(testing::HasSubstr("“Lock” is new")));
    EXPECT_EQ(session.document().before_upgrade()->seed, 9U);
    EXPECT_EQ(session.document().before_upgrade()->generator->version, 1);
    EXPECT_TRUE(session.document().dirty() && session.document().path().empty());

    ASSERT_TRUE(session.files().save_as(folder / "new.json"));
    EXPECT_FALSE(session.document().dirty());
    EXPECT_EQ(io::open_source(folder / "new.json")->preset.generator->version, 2);
    EXPECT_EQ(*io::read_file(folder / "old.json"), *old_bytes);
}

TEST(EditorVersions, ANewGeneratorStepsExportsAndRunsInTheLab) {
    const test::Scratch folder;
    Session session({}, [] {});
    for (const char* name : {"halls", "halls@2"}) {
        session.files().open(test::preset(name));
        test::settle(session);
        Workspace& workspace = session.workspace();
        EXPECT_EQ(workspace.describe({2, 0}).title, "Player start");
        workspace.go_to_step_of({1, 0});
        EXPECT_EQ(workspace.generator().stages[workspace.playback.stage()].key, "passages");
        for (const io::ExportFormat& format : io::export_formats()) {
            const io::Path file = folder / text("{}-{}{}", name, format.key, format.extension);
            session.exports().export_to(file, format, {});
            test::settle(session);
            EXPECT_TRUE(std::filesystem::exists(file)) << file;
        }
        workspace.lab.seed_count = 50;
        workspace.lab.start_check(workspace.document.preset());
        workspace.lab.compared_with = test::preset("halls");
        workspace.lab.keep_compared(workspace.document);
        while (workspace.lab.busy()) test::settle(session);
        EXPECT_EQ(workspace.lab.batch_results()->summary.passed(), 50);
        EXPECT_EQ(workspace.lab.compared->result.changed, workspace.generator().version == 1 ? 0 : 50);
        EXPECT_FALSE(session.messages().error);
    }
}

io::Path released(const char* name) {
    return io::Path(STAGESMITH_RELEASED_FILES) / name;
}

TEST(ReleasedFiles, ADraftIsRestoredWhole) {
    const Result<Draft> draft = read_draft(released("draft.json"));
    ASSERT_TRUE(draft) << draft.error().message;
    EXPECT_EQ(draft->path, "/levels/dungeon-preset.json");
    const Document document = restored(*draft);
    EXPECT_EQ(document.preset().seed, 8U);
    EXPECT_EQ(document.preset().params, io::open_source(released("dungeon-preset.json"))->preset.params);
    EXPECT_TRUE(document.dirty());
}

TEST(ReleasedFiles, TheSettingsAreReadWhole) {
    Settings expected;
    expected.recent = {"/levels/dungeon-preset.json"};
    expected.folder = "/levels";
    expected.legend = true;
    EXPECT_EQ(Settings::load(released("settings.json")), expected);
}

}  // namespace
}  // namespace stagesmith::editor
