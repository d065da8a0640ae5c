#include "model/document/table_names.hpp"
#include "support.hpp"

#include <stagesmith/lab/tunable.hpp>

namespace stagesmith::editor {
namespace {

TEST(HandEditRows, HaveALockOnlyForAKeyOrALockedDoor) {
    for (const char* name : {"dungeon/crypt", "flow/temple"}) {
        const Preset preset = test::preset(name, R"(edits=[{"action":"add_entity","type":"enemy"},)"
                                                 R"({"action":"add_entity","type":"key"},{"action":"lock_door"}])");
        const int edits = find_key(preset.generator->params, "edits");
        const Specs columns = preset.generator->params[edits].columns;
        std::vector<bool> has_one;
        for (const Values& row : preset.params[edits].rows)
            has_one.push_back(lab::is_in_use(columns, find_key(columns, "lock"), row));
        EXPECT_EQ(has_one, (std::vector{false, true, true}));
    }
}

TEST(TableNames, ARenameCarriesOverAndANewRowGetsAFreeName) {
    Preset preset = test::preset("dungeon/castle");
    const Specs specs = preset.generator->params;
    const int types = find_key(specs, "room_types");
    preset.params[types].rows[3][0].text = "bazaar";
    follow_rename(specs, preset.params, "room_types", "shop", "bazaar");
    for (int added = 0; added < 2; ++added) preset.params[types].rows.push_back(new_row(specs, preset.params, types));
    const int weights = find_key(specs, "theme_weights");
    preset.params[weights].rows.push_back(new_row(specs, preset.params, weights));

    EXPECT_EQ(preset.params[weights].rows[0][0].text, "bazaar");
    EXPECT_EQ(preset.params[types].rows.back()[0].text, "library_2");
    EXPECT_EQ(test::rules_of(generate(preset)->report().problems), std::vector<std::string>());
}

TEST(TableNames, RemovingATypeDealsWithWhatNamesIt) {
    const auto without = [](Preset preset, std::string_view table, std::string_view name) {
        const int position = find_key(preset.generator->params, table);
        const std::vector<Values>& rows = preset.params[position].rows;
        const auto row = std::ranges::find(rows, name, [](const Values& each) { return each.front().text; });
        remove_row(preset.generator->params, preset.params, position, static_cast<int>(row - rows.begin()));
        return preset;
    };
    const auto rows_of = [](const Preset& preset, std::string_view table) {
        return preset.params[find_key(preset.generator->params, table)].rows;
    };

    const Preset crypt =
        without(test::preset("dungeon/crypt@2", R"(pins=[{"x":3,"y":3,"type":"treasure"}])"), "room_types", "treasure");
    EXPECT_EQ(rows_of(crypt, "special_items").size(), 1U);
    EXPECT_EQ(rows_of(crypt, "loot").size(), 2U);
    EXPECT_EQ(rows_of(crypt, "pins").size(), 1U);
    EXPECT_EQ(test::rules_of(generate(crypt)->report().problems), std::vector<std::string>());
    // These types exist without their rows.
    EXPECT_EQ(rows_of(without(crypt, "room_types", "boss"), "theme_weights").size(), 1U);
    EXPECT_EQ(rows_of(without(test::preset("flow"), "room_types", "shop"), "special_items").size(), 5U);
    EXPECT_TRUE(generate(without(test::preset("rings/tower_defence@2"), "types", "portal"))->report().passed());
}

}  // namespace
}  // namespace stagesmith::editor
