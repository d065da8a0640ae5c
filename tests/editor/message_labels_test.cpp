#include "model/document/message_labels.hpp"
#include "model/workspace/regenerator.hpp"
#include "support.hpp"

#include <gmock/gmock.h>
#include "model/lab/condition_draft.hpp"

namespace stagesmith::editor {
namespace {

std::vector<Problem> problems_shown_for(const Preset& preset) {
    Context context;
    io::TilesetCache cache;
    return generate_for_display(preset, context, cache)->report().problems;
}

Value& cell_in_first_row(Preset& preset, std::string_view table, std::string_view column) {
    const int position = find_key(preset.generator->params, table);
    return preset.params[position].rows.front()[find_key(preset.generator->params[position].columns, column)];
}

TEST(MessageLabels, NameATableAndItsColumns) {
    Preset preset = test::preset("dungeon@2");
    preset.attempts = 1;
    cell_in_first_row(preset, "special_items", "count_min").number = 5;
    const Problem problem = problems_shown_for(preset).front();
    EXPECT_EQ(problem.message,
              "In row 1 of “Special items”, the low end of “Count per room” (5) is above the high end of “Count per "
              "room” (1).");
    EXPECT_EQ(problem.rule, "range-order");
    EXPECT_THAT(problem.params, testing::ElementsAre("special_items"));
    EXPECT_EQ(rule_label(problem.rule, *preset.generator), "Range order");
    EXPECT_THAT(generate(preset)->report().first_error()->message, testing::HasSubstr("special_items"));
}

TEST(MessageLabels, TellAOneWordKeyFromAnOrdinaryWord) {
    Preset preset = test::preset("dungeon");
    preset.params[find_key(preset.generator->params, "width")].number = 1;
    EXPECT_EQ(problems_shown_for(preset).front().message, "“Grid width” cannot be '1'.");
    EXPECT_THAT(problems_shown_for(test::preset("dungeon", "width=4")).front().message,
                testing::HasSubstr("a grid width of 4"));
    preset = test::preset("dungeon");
    cell_in_first_row(preset, "themes", "tileset").text = "no such themes.png";
    EXPECT_THAT(problems_shown_for(preset).back().message,
                testing::StartsWith("The tileset in row 1 of “Themes” cannot"));
}

TEST(MessageLabels, LeaveADesignersTextAndDropFlags) {
    const Problem problem =
        with_labels({.message = "The room's type 'Bob's room_types' in room_types is a lock_count room.",
                     .remedy = "Turn on tile shapes (--tile-shapes) to use them.",
                     .params = {"room_types"}},
                    *test::preset("dungeon").generator);
    EXPECT_EQ(problem.message, "The room's type 'Bob's room_types' in “Room types” is a lock_count room.");
    EXPECT_EQ(problem.remedy, "Turn on tile shapes to use them.");
}

TEST(MessageLabels, NameARequirementAsTheLabDoes) {
    Preset preset = test::preset("dungeon", "room_count_min=6 room_count_max=6");
    preset.requirements = {*parse_condition("7<=room_count<=9", *preset.generator)};
    const Problem problem = problems_shown_for(preset).back();
    EXPECT_EQ(problem.message, "“Rooms” is 6, and the preset requires “Rooms: 7 to 9”.");
    EXPECT_EQ(failed_requirement(problem, *preset.generator), preset.requirements.front());
    EXPECT_EQ(rule_label(problem.rule, *preset.generator), "Rooms: 7 to 9");
}

TEST(MessageLabels, NameTheChoicesOfAnUpgrade) {
    const Result<Upgrade> upgraded = upgrade(test::preset("run"), {});
    std::vector<std::string> changes;
    for (const Upgrade::Change& change : upgraded->changes)
        changes.push_back(with_labels(change, *upgraded->preset.generator).what);
    EXPECT_THAT(changes,
                testing::IsSupersetOf({"takes its new default: “Not in a row”, where it was “Least used first”",
                                       "takes its new default: on, where it was off"}));
}

void expect_no_key_shown(const Preset& preset) {
    const std::vector<Problem> problems = problems_shown_for(preset);
    ASSERT_FALSE(problems.empty());
    EXPECT_THAT(problems.front().message, testing::Not(testing::ContainsRegex("_|(^| )[a-z]+ cannot be '")));
}

TEST(MessageLabels, NoNumberOutOfRangeShowsItsKey) {
    for (const Generator* generator : generators()) {
        if (generator->key == "halls") continue;  // It does not check its parameters.
        for (std::size_t param = 0; param < generator->params.size(); ++param) {
            const ParamSpec& spec = generator->params[param];
            SCOPED_TRACE(spec.key);
            Preset preset = io::default_preset(*generator);
            preset.attempts = 1;
            if (spec.is_number()) {
                preset.params[param].number = spec.limits.min - 1;
                expect_no_key_shown(preset);
            }
            for (std::size_t column = 0; column < spec.columns.size(); ++column) {
                if (!spec.columns[column].is_number()) continue;
                preset.params[param].rows = {initial_values(spec.columns)};
                preset.params[param].rows.front()[column].number = spec.columns[column].limits.min - 1;
                expect_no_key_shown(preset);
            }
        }
    }
}

}  // namespace
}  // namespace stagesmith::editor
