#include "editor/waiting.hpp"
#include "support.hpp"

#include <stagesmith/io/library_file.hpp>

#include <gmock/gmock.h>

namespace stagesmith::editor {
namespace {

namespace fs = std::filesystem;
using test::preset;
using testing::HasSubstr;

void no_wake() {}

/// Updates the session until another thread has made `holds` true. The test's time limit ends a wait in vain.
void wait_until(Session& session, const std::function<bool()>& holds) {
    for (session.update(0); !holds(); session.update(0)) std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

int drafts_under(const io::Path& folder) {
    int count = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder / "recovery", error); !error && entry != end(entry);
         entry.increment(error))
        count += entry->path().extension() == ".json" ? 1 : 0;
    return count;
}

void rename_first_room(Document& document, const char* label) {
    RoomLibrary rooms = *document.preset().rooms.library;
    rooms.front().label = label;
    document.set_rooms("Label", rooms);
}

/// Leaves a run in p.json and its rooms in rooms.json, both open.
void open_saved_run(Session& session, const test::Scratch& folder) {
    session.files().open(preset("run"));
    session.files().save_library_as(folder / "rooms.json");
    ASSERT_TRUE(session.files().save_as(folder / "p.json"));
}

/// A session that ends without close() leaves its drafts, as a crash does.
void abandon_edited_run(const test::Scratch& folder) {
    Session session(folder.path(), no_wake);
    open_saved_run(session, folder);
    session.document().set_seed(77);
    rename_first_room(session.document(), "龙");
    session.update(0);
}

TEST(Recovery, RestoresAPresetAndItsLibraryToTheirFilesAsUnsavedEdits) {
    const test::Scratch folder;
    abandon_edited_run(folder);
    {
        Session session(folder.path(), no_wake);
        ASSERT_EQ(session.drafts().orphans().size(), 1U);
        session.drafts().restore(std::exchange(session.drafts().orphans(), {}).front());
        Document& document = session.document();
        EXPECT_TRUE(document.library_dirty() && document.path() == folder / "p.json");
        ASSERT_TRUE(session.files().save_as(document.path()));
        session.update(0);
    }
    const Preset saved = io::open_source(folder / "p.json")->preset;
    EXPECT_EQ(saved.seed, 77U);
    EXPECT_EQ(io::find_library("rooms.json", folder.path())->library->front().label, "龙");
    EXPECT_TRUE(fs::is_empty(folder / "recovery"));
}

TEST(Recovery, KeepsTheRoomsWhenTheirFilesAreGoneAndSurvivesASecondCrash) {
    const test::Scratch folder;
    abandon_edited_run(folder);
    fs::remove(folder / "rooms.json");
    for (int crash = 0; crash < 2; ++crash) {
        Session session(folder.path(), no_wake);
        ASSERT_EQ(session.drafts().orphans().size(), 1U);
        session.drafts().restore(session.drafts().orphans().front());
        EXPECT_TRUE(session.document().dirty());
        EXPECT_EQ(session.document().preset().rooms.library->front().label, "龙");
    }
}

TEST(Recovery, ADraftIsOfferedToOneEditorAndNeverWhileItsOwnRuns) {
    const test::Scratch folder;
    {
        Session first(folder.path(), no_wake);
        test::edit_on_seed(first.document(), 5);
        wait_until(first, [&] { return drafts_under(folder.path()) == 1; });
        Session second(folder.path(), no_wake);
        EXPECT_TRUE(second.drafts().orphans().empty());
        test::edit_on_seed(second.document(), 6);
        wait_until(second, [&] { return drafts_under(folder.path()) == 2; });
        second.close();
        second.questions().pending_loss->proceed();
        second.update(0);
    }
    Session third(folder.path(), no_wake);
    ASSERT_EQ(third.drafts().orphans().size(), 1U);
    EXPECT_EQ(third.drafts().orphans().front().draft->preset.seed, 5U);
    EXPECT_TRUE(Session(folder.path(), no_wake).drafts().orphans().empty());
}

TEST(Recovery, ADraftIsAlsoAnOrdinaryPresetAndADamagedOneIsKept) {
    const test::Scratch folder;
    abandon_edited_run(folder);
    const io::Path file = claim_orphans(folder / "recovery").at(0).file;
    EXPECT_EQ(io::open_source(file)->preset.seed, 77U);
    ASSERT_TRUE(io::save_file(file, io::read_file(file)->substr(0, 400)));
    EXPECT_THAT(test::error_of(claim_orphans(folder / "recovery").at(0).draft), HasSubstr("cut off"));
    EXPECT_TRUE(fs::exists(file));
}

TEST(Recovery, SaysWhenDraftsCannotBeKept) {
    const test::Scratch folder;
    ASSERT_TRUE(io::save_file(folder / "recovery", "a file in the folder's way"));
    Session session(folder.path(), no_wake);
    test::edit_on_seed(session.document(), 5);
    wait_until(session, [&] { return session.messages().notice.has_value(); });
    EXPECT_THAT(session.messages().notice->message, HasSubstr("would not survive a crash"));
    fs::remove(folder / "recovery");
    wait_until(session, [&] { return drafts_under(folder.path()) == 1; });
}

TEST(Recovery, RoomsThatWereNotEditedComeFromTheirFile) {
    const test::Scratch folder;
    {
        Session session(folder.path(), no_wake);
        open_saved_run(session, folder);
        test::edit_on_seed(session.document(), 77);
        session.update(0);
    }
    ASSERT_TRUE(io::save_file(folder / "rooms.json", io::library_json({})));
    const Document document = restored(*claim_orphans(folder / "recovery").at(0).draft);
    EXPECT_TRUE(document.preset().seed == 77 && document.preset().rooms.library->empty() && !document.library_dirty());
}

TEST(Questions, HoldBackFilesThatArriveWhileTheyAreOpen) {
    const test::Scratch folder;
    ASSERT_TRUE(io::save_preset(folder / "rings.json", preset("rings")));
    Session session({}, no_wake);
    session.files().open_file(folder / "rings.json");
    session.update(0);
    session.questions().dialog_open = true;
    test::settle(session);
    EXPECT_EQ(session.workspace().generator().key, "dungeon");
    session.questions().dialog_open = false;
    test::settle(session);
    EXPECT_EQ(session.workspace().generator().key, "rings");
}

TEST(Questions, APresetThatSharesTheLibraryGetsWhatTheAnswerSaved) {
    const test::Scratch folder;
    Session session({}, no_wake);
    open_saved_run(session, folder);
    fs::copy_file(folder / "p.json", folder / "other.json");
    rename_first_room(session.document(), "Mine");
    session.files().open_file(folder / "other.json");
    test::settle(session);
    ASSERT_TRUE(session.questions().pending_loss && session.files().save_as(folder / "p.json"));
    session.questions().pending_loss->proceed();
    EXPECT_EQ(session.document().preset().rooms.library->front().label, "Mine");
}

TEST(Questions, AnEditWhileQuittingWaitsCallsItOff) {
    Session session({}, no_wake);
    session.close();
    test::edit_on_seed(session.document(), 5);
    session.update(0);
    EXPECT_FALSE(session.closed());
}

TEST(OutsideChanges, AreNotSavedOverUntilAnsweredAndReloadingCanBeUndone) {
    const test::Scratch folder;
    Session session({}, no_wake);
    open_saved_run(session, folder);
    Document& document = session.document();
    Preset theirs = document.preset();
    theirs.seed = 200;
    document.set_seed(100);
    rename_first_room(document, "Mine");
    ASSERT_TRUE(io::save_preset(folder / "p.json", theirs));
    EXPECT_THAT(test::error_of(document.save_as(folder / "p.json")), HasSubstr("changed on disk"));

    wait_until(session, [&] { return !session.outside_changes().unanswered().empty(); });
    session.outside_changes().reload(session.outside_changes().unanswered().front());
    EXPECT_EQ(document.preset().seed, 200U);
    EXPECT_EQ(document.preset().rooms.library->front().label, "Mine");
    document.undo();
    EXPECT_EQ(document.preset().seed, 100U);
    EXPECT_TRUE(document.save_as(folder / "p.json"));
    for (const io::Path& file : document.files()) EXPECT_EQ(document.compare_with_disk(file), OnDisk::Same);
}

TEST(OutsideChanges, ALibraryIsReloadedOrKeptAndABrokenOneChangesNothing) {
    const test::Scratch folder;
    Session session({}, no_wake);
    open_saved_run(session, folder);
    Document& document = session.document();
    ASSERT_TRUE(io::save_file(folder / "rooms.json", io::library_json({document.preset().rooms.library->front()})));
    wait_until(session, [&] { return !session.outside_changes().unanswered().empty(); });
    const OutsideChange change = session.outside_changes().unanswered().front();
    session.outside_changes().reload(change);
    EXPECT_TRUE(document.preset().rooms.library->size() == 1 && !document.dirty());

    ASSERT_TRUE(io::save_file(folder / "rooms.json", "<<<<<<< theirs"));
    session.outside_changes().reload(change);
    EXPECT_TRUE(session.messages().error && document.preset().rooms.library->size() == 1);
    ASSERT_TRUE(document.dirty() && document.save_as(folder / "p.json"));
    EXPECT_EQ(io::find_library("rooms.json", folder.path())->library->size(), 1U);
}

TEST(OutsideChanges, ADeletedFileMakesItsDocumentUnsaved) {
    const test::Scratch folder;
    Session session({}, no_wake);
    ASSERT_TRUE(session.files().save_as(folder / "p.json"));
    fs::remove(folder / "p.json");
    wait_until(session, [&] { return session.document().dirty(); });
    EXPECT_THAT(session.messages().notice->message, HasSubstr("no longer there"));
}

}  // namespace
}  // namespace stagesmith::editor
