#include "export/share_code_parts.hpp"
#include "io/files/base64.hpp"
#include "support.hpp"

#include <stagesmith/io/library_kind.hpp>
#include <stagesmith/io/share_code.hpp>

#include <gmock/gmock.h>

namespace stagesmith::io {
namespace {

/// Codes that are in people's chats must open for good.
constexpr std::string_view castle_code =
    "stagesmith-code1:dungeon/castle:"
    "eNqrVipOTU1RsjLVUSpILErMLVayqlbKyc8viE/OSMxLTlWyMtAzra0FAAGPDP8:402d415a";

Preset castle_of_the_code() {
    Preset castle = test::preset("dungeon/castle", "loop_chance=0.5");
    castle.seed = 5;
    return castle;
}

TEST(Base64, MatchesTheVectorsOfItsStandard) {
    for (const auto& [plain, letters] : {std::pair("", ""), {"f", "Zg"}, {"fo", "Zm8"}, {"foobar", "Zm9vYmFy"}}) {
        const std::string_view view = plain;
        const std::vector<unsigned char> bytes(view.begin(), view.end());
        EXPECT_EQ(to_base64(bytes), letters);
        EXPECT_EQ(from_base64(letters), bytes);
    }
    EXPECT_FALSE(from_base64("Zm9v!"));
}

TEST(ShareCode, OpensEveryBuiltInAndEveryDefaultAsItWas) {
    std::vector<Preset> presets;
    for (const BuiltInPreset& built_in : built_in_presets()) presets.push_back(built_in.preset);
    for (const Generator* generator : generators()) presets.push_back(default_preset(*generator));
    for (Preset& preset : presets) {
        preset.seed = 4'000'000'000;
        preset.name = "龙 \"1\"";
        preset.attempts = 3;
        preset.requirements = {{0, Condition::Test::AtLeast, 1500}};
        const std::string code = *share_code(preset);
        EXPECT_TRUE(std::ranges::all_of(code, [](char letter) { return letter > ' ' && letter <= '~'; })) << code;
        EXPECT_EQ(preset_json(*read_share_code(code)), preset_json(preset));
    }
}

TEST(ShareCode, CarriesADesignersOwnRoomsButNoFavourites) {
    Preset preset = test::preset("run");
    RoomLibrary rooms = *preset.rooms.library;
    rooms.front().label = "Mine";
    preset.rooms.library = std::make_shared<const RoomLibrary>(rooms);
    library_name(preset) = "elsewhere/rooms.json";
    preset.favourites = {{7, "", "a note"}};
    const Preset opened = *read_share_code(*share_code(preset));
    EXPECT_EQ(*opened.rooms.library, rooms);
    EXPECT_TRUE(opened.favourites.empty());
    EXPECT_FALSE(share_code_warning(opened));
}

TEST(ShareCode, StaysShortWhenFewTemplatesAreTheDesignersOwn) {
    Preset preset = test::preset("flow/temple");
    TemplateLibrary templates = *preset.rooms.templates;
    templates.insert(templates.begin() + 7, templates[7])->id = "mine";
    templates.erase(templates.begin() + 20);
    std::swap(templates.front(), templates.back());
    preset.rooms.templates = std::make_shared<const TemplateLibrary>(templates);
    library_name(preset) = carried_library;
    const std::string code = *share_code(preset);
    EXPECT_LT(code.size(), 600U);
    EXPECT_EQ(preset_json(*read_share_code(code)), preset_json(preset));
}

TEST(ShareCode, RefusesRunsOfBuiltInPartsThatNameNothingOrTooMuch) {
    const auto in_full = [](const std::string& runs) {
        return with_built_in_parts_in_full(*Json::parse(R"({"library_rooms": [)" + runs + "]}"), 10'000);
    };
    EXPECT_EQ(in_full("[1, 3, 2], {}")->find("library_rooms")->size(), 3U);
    for (const char* run :
         {"[0, 0, 1]", "[99, 0, 1]", "[1, 30, 30]", "[1, -1, 1]", "[1, 0.5, 1]", "[1, 0]", "[[], 0, 1]"})
        EXPECT_THAT(test::error_of(in_full(run)), testing::HasSubstr("does not have")) << run;
    EXPECT_THAT(test::error_of(in_full("[1, 0, 30], [1, 0, 30]")), testing::HasSubstr("too many rooms"));
}

TEST(ShareCode, IsReadAsAChatLeavesIt) {
    const std::string whole(castle_code);
    for (const std::string& pasted : {whole, "try this: `" + whole + "`, it is good", " " + whole + "\r\n",
                                      whole.substr(0, 50) + "\n  " + whole.substr(50)}) {
        EXPECT_EQ(preset_json(*read_share_code(pasted)), preset_json(castle_of_the_code())) << pasted;
    }
}

TEST(ShareCode, IsRefusedWhenCutOrChangedAnywhere) {
    for (std::size_t at = 0; at < castle_code.size(); ++at) {
        std::string changed(castle_code);
        changed[at] = changed[at] == 'x' ? 'y' : 'x';
        EXPECT_FALSE(read_share_code(changed)) << changed;
        EXPECT_FALSE(read_share_code(castle_code.substr(0, at))) << at;
    }
    EXPECT_THAT(test::error_of(read_share_code(castle_code.substr(0, 60))), testing::HasSubstr("cut short"));
    EXPECT_THAT(test::error_of(read_share_code("stagesmith-code2:::")), testing::HasSubstr("newer"));
}

TEST(ShareCode, NamesTheArtThatItCannotCarry) {
    Preset preset = castle_of_the_code();
    preset.sprites = {{"Bat", "art/bat.png"}};
    EXPECT_THAT(share_code_warning(*read_share_code(*share_code(preset)))->message, testing::HasSubstr("bat.png"));
}

}  // namespace
}  // namespace stagesmith::io
