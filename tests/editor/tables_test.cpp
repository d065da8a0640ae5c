#include "model/document/table_names.hpp"
#include "support.hpp"

namespace stagesmith::editor {
namespace {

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

}  // namespace
}  // namespace stagesmith::editor
