#include "base/enum_table.hpp"
#include "io/formats/built_in_presets.hpp"
#include "support.hpp"

#include <stagesmith/dungeon.hpp>
#include <stagesmith/io/level_exporter.hpp>
#include <stagesmith/rings.hpp>
#include <stagesmith/upgrade.hpp>

#include <gmock/gmock.h>

namespace stagesmith {
namespace {

TEST(Versions, AnUpgradeMatchesATablesColumnsByTheirKeys) {
    Preset old = test::preset("halls");
    ASSERT_TRUE(io::apply_setting(old, R"(lights=[{"class": "Torch"}, {"class": "Candle"}])"));
    const Preset upgraded = upgrade(old, {})->preset;
    const Value& lights = upgraded.params[find_key(upgraded.generator->params, "lights")];
    EXPECT_EQ(lights.rows, (std::vector<Values>{{{one}, {0, "Torch"}}, {{one}, {0, "Candle"}}}));

    ASSERT_TRUE(io::apply_setting(old, R"(lights=[{"class": "Torch", "count": 2}])"));
    EXPECT_THAT(test::error_of(upgrade(old, {})), testing::HasSubstr("lights: count: this column is gone"));
}

TEST(Versions, ABuiltInPresetOfALaterVersionHasItInItsName) {
    const std::array files{Asset{"presets/halls/long.json", R"({"generator": "halls"})"},
                           Asset{"presets/halls/long@2.json", R"({"generator": "halls", "generator_version": 2})"},
                           Asset{"presets/halls/new@2.json", R"({"generator": "halls", "generator_version": 2})"}};
    const std::vector<io::BuiltInPreset> presets = io::read_built_in_presets(files);
    EXPECT_THAT(keys_of(presets), testing::ElementsAre("halls/long", "halls/long@2", "halls/new@2"));
    for (const auto& [name, version] : {std::pair("halls/long", 1), {"halls/long@1", 1}, {"Halls/Long@2", 2}})
        EXPECT_EQ(io::find_built_in_preset(presets, name)->generator->version, version) << name;
    for (const auto& [name, version] : {std::pair("halls", 1), {"halls@2", 2}})
        EXPECT_EQ(io::find_source(name)->preset.generator->version, version) << name;
    EXPECT_THAT(test::error_of(io::find_built_in_preset(presets, "halls/new")), testing::HasSubstr("halls/new@2"));
    EXPECT_THAT(test::error_of(io::find_built_in_preset(presets, "halls/long@3")), testing::HasSubstr("newer"));
    EXPECT_THAT(test::error_of(io::find_built_in_preset(presets, "halls@0")), testing::HasSubstr("from 1 up"));
    EXPECT_THROW(io::read_built_in_presets(std::array{Asset{"presets/halls/wrong@2.json", files[0].bytes}}),
                 std::logic_error);
}

TEST(Versions, AnUpgradeKeepsWhatTheDesignerChangedAndSaysWhatElseChanges) {
    Preset old = test::preset("halls", "radius=5");
    old.requirements = *parse_conditions("chest_count>=1", *old.generator);
    const Result<Upgrade> upgraded = upgrade(old);
    ASSERT_TRUE(upgraded);
    EXPECT_EQ(upgraded->preset.params, test::preset("halls@2", "radius=5").params);
    EXPECT_EQ(conditions_text(upgraded->preset.requirements, *upgraded->preset.generator), "chest_count>=1");
    std::vector<std::string> changes;
    for (const Upgrade::Change& change : upgraded->changes) changes.push_back(text("{} {}", change.key, change.what));
    EXPECT_THAT(changes, testing::ElementsAre("room_count takes its new default: 6, where it was 4",
                                              "locks_last_room is new, and is true"));
    EXPECT_THAT(test::error_of(upgrade(upgraded->preset)), testing::HasSubstr("newest"));
    EXPECT_THAT(test::error_of(upgrade(test::preset("halls", "radius=12"))),
                testing::HasSubstr("radius: 12 is out of range"));
}

TEST(Versions, WithItsNewParameterOffVersionTwoGivesVersionOnesLevel) {
    EXPECT_EQ(generate(test::preset("halls@2", "locks_last_room=false room_count=4"))->report().hash,
              generate(test::preset("halls"))->report().hash);
}

TEST(Types, ValuesAreRefusedForAnotherStructOrInTooSmallANumber) {
    const Preset preset = test::preset("dungeon");
    EXPECT_THROW(from_values<rings::Params>(preset.generator->params, preset.params), std::invalid_argument);
    EXPECT_THROW(to_values(preset.generator->params, rings::Params{}), std::invalid_argument);
    EXPECT_THROW(from_values<dungeon::Params>(preset.generator->params, {}), std::invalid_argument);
}

TEST(Types, AnEnumTableRefusesAMissingOrMisplacedRow) {
    using Table = EnumTable<dungeon::Graph::Nearest, int>;
    EXPECT_EQ((Table{{dungeon::Graph::Delaunay, 5}, {dungeon::Graph::Nearest, 7}}[dungeon::Graph::Nearest]), 7);
    EXPECT_THROW((Table{{dungeon::Graph::Delaunay, 5}}), std::logic_error);
    EXPECT_THROW((Table{{dungeon::Graph::Nearest, 7}, {dungeon::Graph::Delaunay, 5}}), std::logic_error);
}

TEST(Exports, EveryFormatGeneratesOnceAndSavesNothingWhenCancelledAtAnyMoment) {
    for (const Generator* generator : generators()) {
        for (const io::ExportFormat& format : io::export_formats()) {
            if (format.needs == io::ExportFormat::Needs::Trace && generator->key != "halls") continue;  // For speed.
            const bool needs_grid = format.key == "ldtk" || format.key == "tiles";
            if (needs_grid && !generate(io::default_preset(*generator))->grid_view()) continue;
            const test::Scratch folder;
            int moments = 0;
            int levels_begun = 0;
            const auto export_until = [&](int moment) {
                moments = 0;
                const Context context{nullptr, [&] { return ++moments > moment; },
                                      [&](int stage) { levels_begun += stage == 0 ? 1 : 0; }};
                return io::LevelExporter(io::default_preset(*generator), folder.path(), {&format}, context)
                    .export_seed(1, "level" + format.extension);
            };
            ASSERT_FALSE(export_until(INT32_MAX).files.empty()) << generator->key << ' ' << format.key;
            EXPECT_EQ(levels_begun, 1);
            std::filesystem::remove_all(folder.path());
            std::filesystem::create_directory(folder.path());
            for (const int moment : {moments - 1, moments - 2, moments - 3}) {
                EXPECT_TRUE(export_until(moment).files.empty());
                EXPECT_TRUE(std::filesystem::is_empty(folder.path())) << generator->key << ' ' << format.key;
            }
        }
    }
}

}  // namespace
}  // namespace stagesmith
