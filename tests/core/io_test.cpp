#include "support.hpp"

#include <stagesmith/io/file_lock.hpp>
#include <stagesmith/io/level_file.hpp>

#include <gmock/gmock.h>

namespace stagesmith::io {
namespace {

namespace fs = std::filesystem;
using test::error_of;
using testing::HasSubstr;

std::string replaced(std::string words, std::string_view old, std::string_view now) {
    return words.replace(words.find(old), old.size(), now);
}

std::string sample() {
    return R"({"generator": "dungeon", "name": "a, } // \" b", "seed": 5, "params": {"width": 50, "loop_chance": 0.25}})";
}

TEST(PresetFile, EveryBuiltInSurvivesSaving) {
    for (const auto& [key, preset] : built_in_presets()) {
        const Result<Source> read = read_source(preset_json(preset));
        ASSERT_TRUE(read) << key << ": " << read.error().message;
        EXPECT_TRUE(read->preset == preset) << key;
    }
}

TEST(PresetFile, ReadsFilesAsPeopleSaveThem) {
    Preset expected = test::preset("dungeon", "width=50 loop_chance=0.25");
    expected.name = "a, } // \" b";
    expected.seed = 5;
    std::string utf16 = "\xFF\xFE";
    for (const char letter : sample()) utf16 += {letter, '\0'};
    for (const std::string& form :
         {sample(), "\xEF\xBB\xBF" + sample(), utf16, "// act 1\r\n" + sample(),
          replaced(sample(), "25}}", "25, /* x */ },}"), replaced(sample(), "50", "\"50.0\""),
          replaced(sample(), "0.25", "\"25%\""), replaced(sample(), "5,", "5.0,"),
          replaced(sample(), "\"width\"", "\" Width\""), replaced(sample(), "dungeon", "Dungeon")}) {
        const Result<Source> read = read_source(form);
        ASSERT_TRUE(read) << form << ": " << read.error().message;
        EXPECT_TRUE(read->preset == expected) << form;
    }
}

TEST(PresetFile, BadFilesNameThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {replaced(sample(), "width", "widht"), "params: unknown key 'widht'; did you mean 'width'?"},
        {replaced(sample(), "50", "50.5"), "params: width: 50.5 is not a whole number"},
        {replaced(sample(), "50", "5000"), "width: 5000 is out of range; it takes 3 to 4096"},
        {replaced(sample(), "50", "[50]"), "width: this should be a single value"},
        {replaced(sample(), "50", "50, \"width\": 60"), "params: the key 'width' is given twice"},
        {replaced(sample(), "0.25", "25"), "write 25% for a percentage"},
        {replaced(sample(), "5,", "1.5,"), "seed: 1.5 is not a whole number"},
        {replaced(sample(), "\"seed\"", R"("format_version": 2, "seed")"), "newer"},
        {replaced(sample(), "\"seed\"", R"("generator_version": 99, "future": 1, "seed")"), "newer"},
        {"\n\n" + sample().substr(0, 30), "line 3: the file ends"},
        {"{\n  \"a\" 1}", "line 2, column 7"},
        {" \n", "empty"},
        {"[1]", "not a preset"},
        {"{}", "no 'generator'"},
        {std::string(100'000, '['), "nested"}};
    for (const auto& [bytes, expected] : cases) EXPECT_THAT(error_of(read_source(bytes)), HasSubstr(expected));
}

TEST(LevelFile, VerifyComparesEveryField) {
    const Preset preset = test::preset("dungeon/crypt");
    const std::string json = level_json(preset, *generate(preset));
    const auto verdict = [](const std::string& bytes) {
        const Result<Source> source = read_source(bytes);
        return verify_level(source->preset, *source->level).value_or("same");
    };
    EXPECT_EQ(verdict(json), "same");
    EXPECT_EQ(verdict(replaced(json, ", \"theme\": \"stone\"", "")), "dungeon.floors[0].rooms[0].theme is missing");
    EXPECT_THAT(verdict(replaced(json, "\"kind\": \"tree\"", "\"kind\": \"loop\"")),
                HasSubstr("dungeon.floors[0].edges[0].kind is \"loop\""));
    EXPECT_THAT(verdict(replaced(json, "\"hash\": \"", "\"hash\": \"0")), HasSubstr("hash is"));
}

TEST(LevelFile, APictureCarriesItsPreset) {
    Preset preset = test::preset("dungeon/warren");
    preset.name = "地牢";
    const auto trace = std::make_shared<Trace>();
    Context context{.trace = trace.get()};
    const std::string png = *level_png(preset, *generate(preset, context), trace, {one, {}, {}});
    EXPECT_TRUE(read_source(png)->preset == preset);
    EXPECT_THAT(error_of(read_source(png.substr(0, 200))), HasSubstr("cut off"));
    EXPECT_THAT(error_of(read_source(replaced(png, "\"seed\": 7", "\"seed\": 8"))), HasSubstr("damaged"));
    EXPECT_THAT(error_of(read_source(replaced(png, "iTXt", "tEXt"))), HasSubstr("carries no preset"));
}

TEST(Files, AStemIsCutAtAWholeCharacterAndStaysDistinct) {
    std::string name;
    for (int i = 0; i < 100; ++i) name += "龙";
    const std::string stem = file_stem(name);
    EXPECT_EQ(stem.substr(0, stem.size() - 9), name.substr(0, 189));
    EXPECT_NE(file_stem(name + "2"), stem);
    EXPECT_EQ(file_stem(std::string(200, 'a')), std::string(200, 'a'));
}

TEST(Files, AnUpdateLockKeepsOthersOutAndLeavesNothingBehind) {
    const test::Scratch folder;
    ASSERT_TRUE(save_file(folder / "rooms.json", ""));
    fs::create_symlink("rooms.json", folder / "link.json");
    {
        const auto lock = lock_for_update(folder / "rooms.json", {});
        ASSERT_TRUE(lock && lock_for_update(folder / "other.json", {}));
        EXPECT_THAT(error_of(lock_for_update(folder / "link.json", {})),
                    HasSubstr("another Stagesmith is changing it"));
    }
    EXPECT_TRUE(lock_for_update(folder / "link.json", {}));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, SavingReplacesTheWholeFileAndLeavesNothingElse) {
    const test::Scratch folder;
    ASSERT_TRUE(save_file(folder / "é 龙.json", "old and longer"));
    fs::create_symlink(folder / "é 龙.json", folder / "link.json");
    ASSERT_TRUE(save_file(folder / "link.json", "new"));
    EXPECT_EQ(*read_file(folder / "é 龙.json"), "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link.json"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, AFailedSaveSaysWhyAndKeepsTheOldFile) {
    const test::Scratch folder;
    ASSERT_TRUE(save_file(folder / "a.json", "kept"));
    fs::permissions(folder / "a.json", fs::perms::owner_read);
    EXPECT_THAT(error_of(save_file(folder / "a.json", "new")), HasSubstr("read-only"));
    EXPECT_EQ(*read_file(folder / "a.json"), "kept");
    EXPECT_THAT(error_of(save_file(folder / "missing/a.json", "new")), HasSubstr("does not exist"));
    EXPECT_THAT(error_of(save_file(folder.path(), "new")), HasSubstr("a folder"));
}

}  // namespace
}  // namespace stagesmith::io
