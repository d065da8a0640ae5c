#include "editor/waiting.hpp"
#include "model/files/folder.hpp"
#include "model/lab/charts.hpp"
#include "model/session/word_search.hpp"
#include "support.hpp"

#include <stagesmith/lab/tunable.hpp>

#include <gmock/gmock.h>

namespace stagesmith::editor {
namespace {

/// Runs `view` on every frame, as a page would, until the lab has nothing left to do.
void watch(Session& session, const std::function<void()>& view) {
    do {
        std::this_thread::yield();
        session.update(0);
        view();
    } while (session.workspace().lab.busy());
}

TEST(Tuning, LeavesLockedSlidersAndAppliesAsOneEntryThatTheChartsAgreeWith) {
    Session session({}, [] {});
    session.files().open(test::preset("dungeon/crypt"));
    Document& document = session.document();
    const Specs specs = document.preset().generator->params;
    TuningModel& tuning = session.workspace().lab.tuning;
    for (const int param : lab::tunable_params(*document.preset().generator)) {
        if (specs[param].key != "enemy_chance" && !tuning.is_locked(specs, param)) tuning.toggle_lock(specs, param);
    }
    tuning.set_target(*parse_condition("enemy_count>=6", *document.preset().generator));
    const lab::Batch batch{0, 60};
    tuning.start(document.preset(), batch);
    watch(session, [&] { tuning.follow(document, batch); });
    ASSERT_TRUE(tuning.has_proposal());
    EXPECT_THAT(tuning.result()->set, testing::ElementsAre(testing::StartsWith("enemy_chance=")));
    EXPECT_EQ(tuning.after()->meeting(tuning.targets()), tuning.result()->passed);
    EXPECT_EQ(tuning.before()->meeting(tuning.targets()), tuning.result()->passed_before);

    const Values proposed = tuning.result()->params;
    tuning.apply(document);
    EXPECT_EQ(document.preset().params, proposed);
    document.undo();
    EXPECT_FALSE(document.dirty() || document.can_undo());
}

TEST(Tuning, StartsWithTheHeroLocked) {
    Session session({}, [] {});
    session.files().open(test::preset("run"));
    const Specs specs = session.workspace().generator().params;
    TuningModel& tuning = session.workspace().lab.tuning;
    EXPECT_FALSE(tuning.is_locked(specs, find_key(specs, "level_count")));
    for (const char* key : {"max_gap", "air_jumps"}) {
        EXPECT_TRUE(tuning.is_locked(specs, find_key(specs, key))) << key;
        tuning.toggle_lock(specs, find_key(specs, key));
        EXPECT_FALSE(tuning.is_locked(specs, find_key(specs, key))) << key;
    }
}

TEST(Tuning, TargetsKeptAsRequirementsGetFurtherAttempts) {
    Session session({}, [] {});
    Preset preset = test::preset("flow");
    session.files().open(preset);
    for (const auto& [before, after] : {std::pair(1, 8), std::pair(3, 3)}) {
        preset.attempts = before;
        session.document().edit("Attempts", preset);
        session.workspace().lab.tuning.set_target({0, Condition::Test::AtLeast, 0});
        session.workspace().lab.tuning.keep_as_requirements(session.document());
        EXPECT_EQ(session.document().preset().attempts, after);
    }
}

TEST(Tuning, DropsAResultOnceThePresetHasChanged) {
    Session session({}, [] {});
    session.files().open(test::preset("rings"));
    TuningModel& tuning = session.workspace().lab.tuning;
    tuning.set_target({0, Condition::Test::AtLeast, 0});
    tuning.start(session.document().preset(), {0, 10});
    watch(session, [] {});
    session.document().set_seed(99);
    session.update(0);
    EXPECT_TRUE(tuning.result());
    session.document().edit("Elements", test::preset("rings", "elements_max=20"));
    session.update(0);
    EXPECT_FALSE(tuning.result());
}

TEST(InfluenceTable, IsMeasuredAgainAfterAChange) {
    Session session({}, [] {});
    session.files().open(test::preset("dungeon/crypt"));
    InfluenceModel& model = session.workspace().lab.influence;
    const std::array params{find_key(session.workspace().generator().params, "loop_chance")};
    watch(session, [&] { model.measure(params, false); });
    EXPECT_EQ(model.entry_for(params[0])->step.from, 150);
    session.document().edit("Loops", test::preset("dungeon/crypt", "loop_chance=0.5"));
    session.update(0);
    EXPECT_FALSE(model.entry_for(params[0])->is_current);
    watch(session, [&] { model.measure(params, false); });
    EXPECT_EQ(model.entry_for(params[0])->step.from, 500);
}

TEST(Charts, ADraggedBandTakesInTheBarsUnderItsEnds) {
    const Generator& generator = *test::preset("dungeon").generator;
    const Bins bins = Bins::between(10 * one, 19 * one, true, 24);
    const auto dragged = [&](float from, float to) {
        return condition_text(*target_between(0, bins.value_at(from), bins.value_at(to)), generator);
    };
    EXPECT_EQ(dragged(0.58F, 0.21F), "12<=room_count<=15");
    EXPECT_EQ(dragged(0.21F, 0.29F), "room_count==12");
    EXPECT_EQ(dragged(0.21F, 1.2F), "room_count>=12");
}

TEST(ParameterSearch, MatchesWordsInAnyOrderAndGivesARangeOnce) {
    const Specs specs = test::preset("dungeon").generator->params;
    EXPECT_THAT(find_params(specs, " MAX room_count"), testing::ElementsAre(find_key(specs, "room_count_min")));
    EXPECT_THAT(find_params(specs, "zzz"), testing::IsEmpty());
}

TEST(Document, AnotherSeedIsNoUnsavedChangeButIsSaved) {
    const test::Scratch folder;
    Document document(test::preset("dungeon"));
    document.set_seed(77);
    EXPECT_FALSE(document.dirty());
    ASSERT_TRUE(document.save_as(folder / "p.json"));
    EXPECT_EQ(io::open_source(folder / "p.json")->preset.seed, 77U);
}

TEST(SavedPresets, AreListedUnderTheirOwnNamesAtTheNextStart) {
    const test::Scratch folder;
    ASSERT_TRUE(make_folder(folder.path(), " data "));
    {
        Session session(folder / "data", [] {});
        EXPECT_TRUE(session.is_first_start());
        session.files().open(test::preset("dungeon/crypt"));
        session.document().edit("Width", test::preset("dungeon/crypt", "width=70"));
        ASSERT_TRUE(session.files().save_as(folder / "ice_tomb.json"));
        session.document().undo();
        EXPECT_EQ(session.document().preset().name, "Ice tomb");
        session.keep_settings();
    }
    Session next(folder / "data", [] {});
    EXPECT_FALSE(next.is_first_start());
    EXPECT_THAT(next.settings().presets,
                testing::ElementsAre(SavedPreset{folder / "ice_tomb.json", "Ice tomb", "dungeon"}));
    EXPECT_FALSE(make_folder(folder.path(), "ice_tomb.json") || make_folder(folder.path(), "../up"));
}

}  // namespace
}  // namespace stagesmith::editor
