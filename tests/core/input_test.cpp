#include "io/files/input_file.hpp"
#include "support.hpp"

#include <stagesmith/io/export.hpp>
#include <stagesmith/io/large_level.hpp>
#include <stagesmith/io/library_file.hpp>
#include <stagesmith/io/room_import.hpp>

#include <gmock/gmock.h>

#include <clocale>
#include <locale>

namespace stagesmith::io {
namespace {

using test::error_of;
using testing::HasSubstr;

TEST(Input, LimitsAreExactAndTheSameForFilesAndMemory) {
    const test::Scratch folder;
    const InputLimits limits{"a test", 10, 3, 2};
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[{,,,12345", "(no error)"}, {"[{,,,123456", "MB for a test"}, {",,,=", "3 values"}, {"[{<", "2 lists"}};
    for (const auto& [bytes, expected] : cases) {
        ASSERT_TRUE(save_file(folder / "a", bytes));
        EXPECT_THAT(error_of(read_input(folder / "a", limits)), HasSubstr(expected));
        EXPECT_THAT(error_of(check_limits(bytes, limits)), HasSubstr(expected));
    }
}

TEST(Input, TheLargestLibraryThatAFileCanHoldIsWithinTheLimits) {
    constexpr Milli longest_number = 1 - 4 * largest_room_side;
    const std::string name(200, 'n');
    Prototype room{
        .id = name, .label = name, .world = name, .asset_key = name + name, .entry = {}, .exit = {}, .platforms = {}};
    room.platforms.assign(most_platforms_in_a_room,
                          {longest_number, longest_number, longest_number, longest_number, PlatformKind::OneWay});
    Preset preset = test::preset("run");
    library_name(preset) = carried_library;
    preset.rooms = {std::make_shared<const RoomLibrary>(RoomLibrary{room}), {}};
    const std::string one_room = preset_json(preset);
    ASSERT_TRUE(read_source(one_room));
    constexpr int rooms = most_rooms_in_a_library;
    EXPECT_TRUE(check_limits(one_room, {"a share", own_json_limits.bytes / rooms, own_json_limits.commas / rooms,
                                        own_json_limits.brackets / rooms}));
}

TEST(Input, ALargeLevelIsOpenedByItsHeadAndComparedAsAStream) {
    const test::Scratch folder;
    const Path file = folder / "level.json";
    for (const Generator* generator : generators()) {
        Preset preset = default_preset(*generator);
        preset.description = std::string(200'000, 'd');  // Several pieces long.
        const std::string level = level_json(preset, *generate(preset));
        std::string with_crlf;
        for (const char letter : level) with_crlf += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
        std::string on_one_line = level;
        std::erase(on_one_line, '\n');
        for (const std::string& bytes : {level, with_crlf, on_one_line}) {
            ASSERT_TRUE(save_file(file, bytes));
            EXPECT_TRUE(read_source(**read_level_head(file))->preset == preset);
            EXPECT_EQ(content_difference(file, preset), std::nullopt);
        }
        for (const std::string& bytes : {level + "x", level.substr(0, level.size() - 3)}) {
            ASSERT_TRUE(save_file(file, bytes));
            EXPECT_THAT(error_of(*read_level_head(file)),
                        HasSubstr(bytes.ends_with('x') ? "not valid JSON" : "cut off"));
            EXPECT_THAT(content_difference(file, preset).value_or(""), HasSubstr("is not as it was exported"));
        }
        ASSERT_TRUE(save_file(file, preset_json(preset)));
        EXPECT_FALSE(read_level_head(file));
    }
}

#ifdef __GLIBC__
/// What is read and written in every format. A game that links us may have set any locale.
std::vector<std::string> everything_written(const Path& map) {
    std::vector<std::string> files;
    for (const char* json :
         {R"({"generator": "dungeon", "name": "İI", "params": {"WIDTH": 50.0, "tile_size": 1234.5}})",
          R"({"generator": "RINGS", "params": {"radius_max": 1400.25}})", R"({"generator": "run"})"}) {
        const Result<Source> source = read_source(json);
        if (!source) return {source.error().message};
        const std::unique_ptr<Level> level = generate(source->preset);
        for (const ExportFormat& format : export_formats()) {
            if (format.needs == ExportFormat::Needs::Trace) continue;
            const Result<ExportFiles> exported = format.encode({source->preset, level.get()});
            files.push_back(exported ? exported->front().bytes : exported.error().message);
        }
    }
    ImportOptions options;
    options.uses["Ground"] = MapUse::Solid;
    const Result<MapFile> read = read_map(map);
    files.push_back(read ? library_json(import_rooms(*read, options, {})->library) : read.error().message);
    return files;
}

TEST(Input, NothingDependsOnTheLocale) {
    const test::Scratch folder;
    ASSERT_TRUE(save_file(folder / "m.tmx", R"(<map width="9" height="9" tilewidth="8" tileheight="8">
        <objectgroup name="Ground"><object x="2.5" y="64" width="60.25" height="8"/></objectgroup></map>)"));
    const std::vector<std::string> expected = everything_written(folder / "m.tmx");
    ASSERT_THAT(expected.back(), HasSubstr(R"("x": 0.313)"));

    // Turkish has a decimal comma, points between thousands, and a small letter for I that is not i.
    const std::string folder_text = path_text(folder.path());
    // NOLINTNEXTLINE(bugprone-command-processor): only this program can make a locale.
    ASSERT_EQ(std::system(text("localedef -i tr_TR -f ISO-8859-9 '{}/commas'", folder_text).c_str()), 0);
    setenv("LOCPATH", folder_text.c_str(), 1);
    const bool found = std::setlocale(LC_ALL, "commas") != nullptr;
    unsetenv("LOCPATH");
    ASSERT_TRUE(found);
    ASSERT_STREQ(std::localeconv()->decimal_point, ",");
    // Streams have a locale of their own. One without a name leaves the C library's as it is.
    struct Commas : std::numpunct<char> {
    protected:
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    std::locale::global({std::locale::classic(), new Commas});
    const std::vector<std::string> in_turkish = everything_written(folder / "m.tmx");
    std::locale::global(std::locale::classic());
    EXPECT_TRUE(in_turkish == expected);
}
#endif

}  // namespace
}  // namespace stagesmith::io
