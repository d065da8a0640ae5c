#include "support.hpp"

#include <stagesmith/flow.hpp>
#include <stagesmith/lab/summary.hpp>
#include <stagesmith/lab/tunable.hpp>

#include <gmock/gmock.h>

namespace stagesmith::grid {
namespace {

constexpr const char* paced_settings =
    R"(encounters=[{"class":"Rat","to":0.6},{"class":"Knight","cost":4,"from":0.5},{"class":"Warden","cost":2,"room_type":"treasure"}] )"
    R"(loot=[{"class":"Coin","to":0.5},{"class":"Crown","from":0.501}] )"
    "budget_start=2 budget_end=12 safe_distance=1 enemy_chance=1 chest_chance=1";

std::int64_t metric_of(const Preset& preset, const Level& level, std::string_view key) {
    return level.report().metrics[find_key(preset.generator->metrics, key)];
}

TEST(Pacing, TablesAndBudgetsFollowProgressInDungeonsAndFlows) {
    const std::map<std::string, int> costs{{"Rat", 1}, {"Knight", 4}, {"Warden", 2}};
    for (const char* name : {"dungeon", "dungeon@2", "flow"}) {
        Preset preset = test::preset(name, paced_settings);
        std::set<std::string> seen;
        for (preset.seed = 0; preset.seed < 40; ++preset.seed) {
            const std::unique_ptr<Level> level = generate(preset);
            ASSERT_TRUE(level->report().passed()) << name << preset.seed;
            const Floor floor = level->grid_view()->floor(0);
            const auto boss_distance = static_cast<int>(metric_of(preset, *level, "boss_distance") / one);
            const auto progress_in = [&](int room) {
                return std::min(one, floor.rooms[room].distance * one / boss_distance);
            };
            std::vector<int> spent(floor.rooms.size());
            for (const NamedEntity& entity : floor.entities) {
                if (entity.room == no_room) continue;
                const Milli progress = progress_in(entity.room);
                EXPECT_EQ(entity.loot_class, entity.type != EntityType::Chest ? ""
                                             : progress <= 500                ? "Coin"
                                                                              : "Crown");
                EXPECT_TRUE((entity.type != EntityType::Enemy && entity.type != EntityType::Trap) ||
                            floor.rooms[entity.room].distance > 1);
                EXPECT_NE(entity.class_name, "Enemy");
                if (entity.encounter == 0) continue;
                seen.insert(entity.class_name);
                spent[entity.room] += costs.at(entity.class_name);
                EXPECT_LE(spent[entity.room] * one, 2 * one + 10 * progress);
                EXPECT_TRUE(entity.class_name == "Rat"      ? progress <= 600
                            : entity.class_name == "Knight" ? progress >= 500
                                                            : floor.rooms[entity.room].type == "treasure");
            }
        }
        EXPECT_EQ(seen.size(), costs.size()) << name;
    }
}

TEST(Pacing, AFlowsProgressCanFollowTheOrderOfPlay) {
    const auto progress_of = [](const std::string& progress_by) {
        flow::Params params;
        params.nodes = {{"Gate", "start"}, {"Hub"}, {"Wing"}, {"Cellar"}, {"Closet"}, {"Throne", "boss"}};
        params.nodes[3].key = "gold";
        params.links = {{"Gate", "Hub"}, {"Hub", "Wing"}, {"Wing", "Cellar"}, {"Gate", "Closet"}, {"Hub", "Throne"}};
        params.links.back().lock = "gold";
        params.encounters = {{"Rat"}};
        Preset preset = test::preset("flow");
        preset.params = to_values(preset.generator->params, params);
        const int position = find_key(preset.generator->params, "progress_by");
        preset.params[position] = *parse_value(preset.generator->params[position], progress_by);
        const std::unique_ptr<Level> level = generate(preset);
        std::vector<std::string> found;
        for (const flow::Room& room : level->content<flow::Flow>()->rooms)
            found.push_back(decimal_text({room.progress}));
        for (const Problem& problem : level->report().problems) found.push_back(problem.rule);
        return joined(found, " ");
    };
    EXPECT_EQ(progress_of("distance"), "0 0.5 1 1 0.5 1 early-peak");
    EXPECT_EQ(progress_of("play_order"), "0 0.25 0.5 0.75 0.25 1");
}

TEST(Pacing, EncountersTakeThePlaceOfTheEnemyCountAndBringInTheBudgets) {
    for (const char* name : {"dungeon", "dungeon@2", "flow"}) {
        for (const bool has_rows : {false, true}) {
            const Preset preset = test::preset(name, has_rows ? paced_settings : "");
            const Specs specs = preset.generator->params;
            for (const char* key : {"budget_start", "budget_end"})
                EXPECT_EQ(lab::is_in_use(specs, find_key(specs, key), preset.params), has_rows) << name;
            for (const char* key : {"enemy_count_min", "enemy_count_max"})
                EXPECT_EQ(lab::is_in_use(specs, find_key(specs, key), preset.params), !has_rows) << name;
        }
    }
}

TEST(Pacing, TheSolutionFetchesEveryKeyAndItsMetricsAgree) {
    for (const char* name : {"dungeon/depths@2", "flow/temple"}) {
        const Preset preset = test::preset(name);
        const std::unique_ptr<Level> level = generate(preset);
        const View view = *level->grid_view();
        std::set<std::pair<int, int>> visited;
        std::int64_t revisits = 0;
        std::int64_t keys = 0;
        for (const SolutionStep& step : level->solution()) {
            const Floor floor = view.floor(step.floor);
            EXPECT_LE(floor.rooms[step.room].zone, keys) << name;
            EXPECT_EQ(visited.emplace(step.floor, step.room).second, !step.is_revisit);
            EXPECT_LE(step.difficulty, metric_of(preset, *level, "peak_difficulty"));
            revisits += step.is_revisit ? 1 : 0;
            keys += std::ranges::count_if(floor.entities, [&](const Entity& entity) {
                return !step.is_revisit && entity.room == step.room && entity.type == EntityType::Key;
            });
        }
        const std::int64_t length = count_of(level->solution()) - 1;
        EXPECT_GT(revisits, 0) << name;
        EXPECT_EQ(metric_of(preset, *level, "backtracking"), revisits * one);
        EXPECT_EQ(metric_of(preset, *level, "solution_length"), length * one);
        EXPECT_EQ(metric_of(preset, *level, "key_detour"), length * one - metric_of(preset, *level, "boss_distance"));
    }
}

TEST(Pacing, TheLabsBandRisesWithTheBudget) {
    const lab::Summary summary = lab::check(test::preset("dungeon@2", paced_settings), {0, 200});
    ASSERT_EQ(summary.curve.size(), 10U);
    EXPECT_EQ(summary.curve.at(0).max, 0);
    EXPECT_GT(summary.curve.at(9).mean(), 2 * summary.curve.at(4).mean());
    EXPECT_THAT(summary.uses, testing::Each(testing::Gt(0)));
}

}  // namespace
}  // namespace stagesmith::grid
