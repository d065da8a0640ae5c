// How a level leads from a metric, a failed requirement, a lock or a key to the things that it is about.
#include "support.hpp"

#include <stagesmith/io/level_file.hpp>
#include <stagesmith/rings.hpp>
#include <stagesmith/trace/trace.hpp>

#include <gmock/gmock.h>

#include <set>

namespace stagesmith {
namespace {

/// Checks that each is drawn and described, and that no page lists one twice.
std::int64_t count_measured(const Level& level, int metric, const Trace& trace) {
    std::int64_t count = 0;
    for (int page = 0; page < trace.page_count(); ++page) {
        std::set<std::pair<int, int>> seen;
        for (const Subject thing : level.measured_by(metric, page)) {
            EXPECT_NE(level.describe(thing, page).title, "");
            EXPECT_GE(trace.page(page).step_of(thing, trace.page(page).last_step()), 0);
            EXPECT_TRUE(seen.emplace(thing.kind, thing.index).second);
            ++count;
        }
    }
    return count;
}

void expect_subjects_match_metrics(const Preset& preset) {
    Trace trace;
    Context context{.trace = &trace};
    const std::unique_ptr<Level> level = generate(preset, context);
    const std::vector<MetricSpec>& metrics = preset.generator->metrics;
    for (int metric = 0; metric < count_of(metrics); ++metric) {
        const std::string& key = metrics[metric].key;
        SCOPED_TRACE(text("{}, seed {}, {}", preset.name, preset.seed, key));
        const std::int64_t count = count_measured(*level, metric, trace);
        const std::int64_t value = level->report().metrics[metric];
        // A flow's loop has one or two doorways, and repair may take an element away.
        const bool is_one_for_one = key.ends_with("_count") && key != "repair_count" && key != "step_back_count" &&
                                    !(key == "loop_count" && preset.generator->key == "flow");
        if (is_one_for_one) {
            EXPECT_EQ(count * one, value);
        } else if (key == "repair_count") {
            EXPECT_LE(count * one, value);
        } else {
            EXPECT_TRUE(count > 0 || value == 0);
        }
        EXPECT_TRUE(level->measured_by(metric, -1).empty() && level->measured_by(metric, trace.page_count()).empty());
    }
    EXPECT_TRUE(level->measured_by(-1, 0).empty() && level->measured_by(count_of(metrics), 0).empty());
}

TEST(Subjects, AMetricListsWhatItCounts) {
    for (const io::BuiltInPreset& built_in : io::built_in_presets()) {
        Preset preset = built_in.preset;
        for (preset.seed = 0; preset.seed < 4; ++preset.seed) expect_subjects_match_metrics(preset);
    }
}

TEST(Subjects, ALevelThatStoppedEarlyMeasuresNothing) {
    EXPECT_TRUE(generate(test::preset("dungeon", "width=12 height=12 room_count_min=40 room_count_max=40"))
                    ->measured_by(0, 0)
                    .empty());
}

TEST(Subjects, RingsListTheClosestPairAndWhatRepairMoved) {
    const Preset preset = test::preset("rings", "angle_jitter=0.9 elements_min=8 elements_max=8 min_angle=30");
    const std::unique_ptr<Level> level = generate(preset);
    const int closest = find_key(preset.generator->metrics, "closest_pair");
    const std::vector<Subject> pair = level->measured_by(closest, 0);
    ASSERT_EQ(pair.size(), 2U);
    const std::vector<rings::Element>& elements = level->content<rings::Layout>()->elements;
    EXPECT_EQ(square_root(distance_squared(elements[pair[0].index].position, elements[pair[1].index].position)),
              level->report().metrics[closest]);
    const int repairs = find_key(preset.generator->metrics, "repair_count");
    ASSERT_GT(level->report().metrics[repairs], 0);
    EXPECT_EQ(count_of(level->measured_by(repairs, 0)) * one, level->report().metrics[repairs]);
}

TEST(Subjects, AFailedRequirementLeadsToAThingOnItsPage) {
    for (const auto& [name, requirement, title] :
         {std::tuple("dungeon/depths@2", "boss_distance>=900", "Room"),
          std::tuple("flow/temple", "enemy_count<1", "Enemy"), std::tuple("run", "elite_count>90", "Level"),
          std::tuple("rings", "hostile_count<1", "")}) {
        Preset preset = test::preset(name);
        preset.requirements = {*parse_condition(requirement, *preset.generator)};
        Trace trace;
        Context context{.trace = &trace};
        const std::unique_ptr<Level> level = generate(preset, context);
        const Problem* problem = level->report().first_error();
        ASSERT_TRUE(problem && problem->subject) << name;
        EXPECT_THAT(level->describe(problem->subject, problem->page).title, testing::StartsWith(title));
        EXPECT_GE(trace.page(problem->page).step_of(problem->subject, problem->step), 0) << name;
        EXPECT_THAT(trace.page(problem->page).caption(problem->step),
                    testing::HasSubstr(preset.generator->metrics[preset.requirements[0].metric].label));
        EXPECT_EQ(io::level_json(preset, *level), io::level_json(preset, *generate(preset)));
    }
}

TEST(Subjects, AFailedRequirementTurnsToTheFloorThatHasTheThing) {
    Preset preset = test::preset("dungeon@2", "floor_count=3 enemy_chance=1 enemy_count_min=1 enemy_count_max=1");
    preset.attempts = 1;
    preset.requirements = {*parse_condition("peak_difficulty<0.001", *preset.generator)};
    std::set<int> pages;
    for (preset.seed = 0; preset.seed < 30; ++preset.seed) {
        Trace trace;
        Context context{.trace = &trace};
        const std::unique_ptr<Level> level = generate(preset, context);
        const Problem& problem = *level->report().first_error();
        EXPECT_THAT(level->measured_by(preset.requirements[0].metric, problem.page),
                    testing::Contains(problem.subject));
        EXPECT_EQ(problem.step, trace.page(problem.page).last_step());
        pages.insert(problem.page);
    }
    EXPECT_GT(pages.size(), 1U);
}

std::string fact_of(const Description& description, std::string_view label) {
    const auto fact = std::ranges::find(description.facts, label, &Description::Fact::label);
    return fact == description.facts.end() ? "" : fact->value;
}

TEST(Subjects, ALockAndItsKeyEachSayWhereTheOtherIs) {
    for (const char* name : {"dungeon/castle@2", "flow/temple"}) {
        const std::unique_ptr<Level> level = generate(test::preset(name));
        const grid::View view = *level->grid_view();
        const grid::Floor floor = view.floor(0);
        const auto door = std::ranges::find(floor.doorways, 1, &grid::Doorway::lock);
        const auto key = std::ranges::find(floor.entities, 1, &grid::Entity::lock);
        ASSERT_TRUE(door != floor.doorways.end() && key != floor.entities.end()) << name;
        const Subject its_door{view.doorway_kind, static_cast<std::int32_t>(door - floor.doorways.begin())};
        const Subject its_key{view.entity_kind, static_cast<std::int32_t>(key - floor.entities.begin())};
        EXPECT_EQ(lower_case(fact_of(level->describe(its_door, 0), "Its key is in")),
                  lower_case(text("{}, at {}, {}", level->describe({view.room_kind, key->room}, 0).title, key->cell.x,
                                  key->cell.y)));
        EXPECT_THAT(fact_of(level->describe(its_key, 0), "Opens a door of"),
                    testing::EndsWith(text("at {}, {}", door->area.x, door->area.y)));
    }
}

}  // namespace
}  // namespace stagesmith
