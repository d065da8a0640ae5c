#include "editor/editing.hpp"
#include "editor/waiting.hpp"
#include "model/edits/grid_edits.hpp"
#include "model/edits/ring_edits.hpp"
#include "model/lab/condition_draft.hpp"
#include "properties.hpp"
#include "support.hpp"

#include <gmock/gmock.h>

namespace stagesmith::editor {
namespace {

using grid::EditAction;
using grid::EntityType;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(HandEdits, EntitiesAreMovedAddedAndDeletedForOneSeedAndSurviveASlider) {
    for (const char* name : {"dungeon/crypt", "dungeon/castle@2", "flow/temple"}) {
        Editing editing(test::preset(name));
        const std::uint64_t unedited = editing.report().hash;
        const std::int32_t room = editing.entity(EntityType::Boss).room;
        editing.apply(editing.on_grid().move_entity(editing.entity(EntityType::Boss), editing.free_cell(room)));
        const Point target = editing.free_cell(room);
        editing.apply(editing.on_grid().move_entity(editing.entity(EntityType::Boss), target));
        EXPECT_EQ(editing.row_count(), 1U) << name;
        editing.apply(editing.on_grid().add_entity(EntityType::Light, editing.free_cell(room)));
        editing.apply(editing.on_grid().set_class(editing.floor().entities.back(), "Lantern"));
        const grid::Entity chest = editing.entity(EntityType::Chest);
        editing.apply(editing.on_grid().delete_entity(chest));
        editing.set("tile_size=2");

        EXPECT_TRUE(editing.report().passed()) << name;
        EXPECT_EQ(editing.entity(EntityType::Boss).cell, target);
        EXPECT_EQ(editing.floor().entities.back().class_name, "Lantern");
        EXPECT_TRUE(editing.on_grid().can_stand(EntityType::Chest, chest.cell));
        Preset other = editing.workspace.document.preset();
        EXPECT_EQ(generate(io::read_source(io::preset_json(other), {})->preset)->report().hash, editing.report().hash);
        Preset plain = test::preset(name);
        plain.seed = ++other.seed;
        EXPECT_EQ(generate(other)->report().hash, generate(plain)->report().hash);

        while (editing.workspace.document.can_undo()) editing.workspace.document.undo();
        editing.settle();
        EXPECT_EQ(editing.report().hash, unedited);
    }
}

TEST(HandEdits, OneThatNoLongerAppliesIsFlaggedKeptAndComesBack) {
    Editing editing(test::preset("dungeon@2"));
    editing.apply(editing.on_grid().delete_entity(editing.entity(EntityType::Enemy)));
    const std::uint64_t edited = editing.report().hash;
    editing.set("enemy_chance=0");
    EXPECT_THAT(editing.rules(), ElementsAre("edit-unused"));
    EXPECT_THAT(editing.report().problems.front().message, HasSubstr("Hand edit 1 (delete an enemy at"));
    editing.set("enemy_chance=0.6");
    EXPECT_EQ(editing.report().hash, edited);
}

TEST(HandEdits, ALockNeedsItsKeyBeforeIt) {
    for (const char* name : {"dungeon@2", "flow"}) {
        Editing editing(test::preset(name, std::string_view(name) == "flow" ? "" : "loop_chance=0"));
        const std::int32_t start = editing.entity(EntityType::PlayerStart).room;
        const grid::Floor before = editing.floor();
        const grid::NamedDoorway door = *std::ranges::find_if(
            before.doorways, [&](const grid::Doorway& each) { return each.room == start || each.beyond == start; });
        editing.apply(editing.on_grid().lock(door));
        EXPECT_THAT(editing.rules(), ElementsAre("key")) << name;
        EXPECT_THAT(editing.report().first_error()->params, ElementsAre("edits"));
        EXPECT_EQ(editing.report().attempt, 1);

        const std::int32_t lock = editing.workspace.placing->lock;
        editing.apply(editing.on_grid().add_entity(EntityType::Key,
                                                   editing.free_cell(editing.entity(EntityType::Boss).room), lock));
        EXPECT_THAT(editing.rules(), ElementsAre("play")) << name;
        editing.apply(editing.on_grid().move_entity(editing.floor().entities.back(), editing.free_cell(start)));
        EXPECT_THAT(editing.rules(), ElementsAre()) << name;
        EXPECT_GT(editing.floor().rooms[editing.entity(EntityType::Boss).room].zone, 0);
        editing.apply(editing.on_grid().change_door(door, EditAction::RemoveDoor));
        EXPECT_THAT(editing.rules(), ElementsAre("key-unused")) << name;
    }
}

TEST(HandEdits, CorridorsComeAndGoAndACutLevelSaysSo) {
    Editing editing(test::preset("dungeon@2", "loop_chance=0 room_types=[] special_items=[] safe_distance=0"));
    const std::int32_t boss = editing.entity(EntityType::Boss).room;
    const std::vector<dungeon::Edge> edges = editing.dungeon_floor().edges;
    const auto found =
        std::ranges::find_if(edges, [&](const dungeon::Edge& each) { return each.a == boss || each.b == boss; });
    const dungeon::Edge edge = *found;
    editing.apply(editing.on_grid().remove_corridor(static_cast<std::int32_t>(found - edges.begin())));
    EXPECT_THAT(editing.rules(), ElementsAre("unreachable"));
    EXPECT_THAT(editing.report().first_error()->message, HasSubstr("a boss room"));
    editing.apply(editing.on_grid().add_corridor(edge.a, edge.b));
    EXPECT_THAT(editing.rules(), ElementsAre());
    EXPECT_THAT(test::error_of(editing.on_grid().add_corridor(edge.b, edge.a)), HasSubstr("already"));

    Editing merged(test::preset("dungeon"));
    EXPECT_THAT(test::error_of(merged.on_grid().remove_corridor(0)), HasSubstr("Corridors apart"));
}

TEST(HandEdits, EveryCorridorAndFloorCellOfAFlowIsFound) {
    for (const char* name : {"flow", "flow/temple", "flow/cave"}) {
        Editing editing(test::preset(name));
        const flow::Flow& made = *editing.workspace.shown()->level->content<flow::Flow>();
        const grid::Floor floor = editing.floor();
        for (const grid::NamedEntity& entity : floor.entities) {
            if (grid::is_blocking(entity.type)) continue;
            EXPECT_EQ(editing.on_grid().room_at(entity.cell), entity.room) << name;
        }
        for (std::int32_t id = 0; id < count_of(made.doorways); ++id) {
            const grid::Doorway& doorway = made.doorways[id];
            const Point step = grid::step_towards(doorway.facing);
            Point outside = doorway.area.origin();
            while (doorway.area.contains(outside)) outside = outside + step;
            if (floor.cells[outside] == grid::Cell::Corridor) {
                EXPECT_EQ(editing.on_grid().corridor_at(outside),
                          subject(flow::SubjectKind::Edge, made.doorway_edges[id]));
            } else if (floor.cells[outside] == grid::Cell::Floor) {
                EXPECT_EQ(editing.on_grid().room_at(outside), floor.room_ids[outside]) << name;
            }
        }
        EXPECT_FALSE(editing.on_grid().corridor_at({-1, 0}));
        EXPECT_EQ(editing.on_grid().room_at({0, 0}), -1);
    }
}

TEST(HandEdits, AFlowsCorridorIsALinkOfItsGraph) {
    Editing editing(test::preset(
        "flow",
        R"(nodes=[{"name":"In","type":"start"},{"name":"Wing","count_min":3,"count_max":3},{"name":"End","type":"boss"}] links=[{"a":"In","b":"Wing"},{"a":"Wing","b":"End"}])"));
    const auto edges = [&] { return editing.workspace.shown()->level->content<flow::Flow>()->edges; };
    const auto edge_of_link = [&](std::int32_t link) {
        const std::vector<flow::Edge> all = edges();
        return static_cast<std::int32_t>(std::ranges::find(all, link, &flow::Edge::link) - all.begin());
    };
    EXPECT_THAT(test::error_of(editing.on_grid().add_corridor(2, 4)), HasSubstr("a node of its own"));
    EXPECT_THAT(test::error_of(editing.on_grid().add_corridor(1, 0)), HasSubstr("linked already"));
    EXPECT_THAT(test::error_of(editing.on_grid().remove_corridor(edge_of_link(-1))), HasSubstr("“Wing”"));

    editing.apply(editing.on_grid().add_corridor(0, 4));
    ASSERT_EQ(edges().size(), 5U);
    EXPECT_EQ(edges()[edge_of_link(2)].b, 4);
    editing.apply(editing.on_grid().remove_corridor(edge_of_link(1)));
    EXPECT_EQ(edges().size(), 4U);
    EXPECT_THAT(editing.rules(), ElementsAre());
    EXPECT_EQ(editing.row_count(), 0U);
}

TEST(HandEdits, ALaterAttemptKeepsItsEdits) {
    Preset preset = test::preset("dungeon@2");
    preset.requirements = *parse_conditions("boss_distance>=9", *preset.generator);
    preset.attempts = 200;
    Editing editing(preset);
    const std::int32_t attempt = editing.report().attempt;
    ASSERT_GT(attempt, 1);
    editing.apply(editing.on_grid().delete_entity(editing.entity(EntityType::Boss)));
    EXPECT_EQ(editing.report().attempt, attempt);
    EXPECT_EQ(editing.rules().front(), "start-and-boss");
}

/// Whether a player who picks up keys can reach the boss, or the stairs down, by the cells alone.
bool can_be_finished(const grid::Floor& floor) {
    Grid<int> needs(floor.cells.width(), floor.cells.height());
    for (const grid::Doorway& doorway : floor.doorways) needs.fill(doorway.area, doorway.lock);
    std::vector<Point> reached;
    for (const grid::Entity& entity : floor.entities) {
        if (is_blocking(entity.type)) needs[entity.cell] = -1;
        if (entity.type == EntityType::PlayerStart) reached.push_back(entity.cell);
    }
    std::set<int> keys{0};
    Grid<int> is_reached(floor.cells.width(), floor.cells.height());
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Point step : {Point{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Point cell = reached[next] + step;
            if (is_open(floor.cells[cell]) && keys.contains(needs[cell]) && std::exchange(is_reached[cell], 1) == 0)
                reached.push_back(cell);
        }
        const auto entity = std::ranges::find(floor.entities, reached[next], &grid::Entity::cell);
        if (entity == floor.entities.end()) continue;
        if (entity->type == EntityType::Boss) return true;
        if (entity->type == EntityType::Key && keys.insert(entity->lock).second) next = std::size_t{0} - 1;
    }
    return false;
}

RC_GTEST_PROP(HandEdits, NoLevelThatPassesAfterRandomEditsIsUnplayable, ()) {
    static const std::array presets{test::preset("dungeon/crypt"), test::preset("dungeon/crypt@2"),
                                    test::preset("dungeon/castle@2"), test::preset("flow")};
    Preset preset = presets[test::any_between(0, 3)];
    preset.seed = static_cast<Seed>(test::any_between(0, 1 << 30));
    const ParamSpec& spec = preset.generator->params[preset.generator->edits_param];
    Rng rng(preset.seed, "edits");
    grid::Floor floor = generate(preset)->grid_view()->floor(0);
    for (int round = 0; round < 8; ++round) {
        const grid::Entity& entity = floor.entities[rng.below(count_of(floor.entities))];
        const Point door = floor.doorways[rng.below(count_of(floor.doorways))].area.origin();
        const auto any_centre = [&] { return floor.rooms[rng.below(count_of(floor.rooms))].bounds.centre(); };
        grid::Edit edit{std::to_string(preset.seed),
                        static_cast<EditAction>(rng.below(count_of(spec.columns[1].choices))), 0, entity.type};
        const Point near_door{std::max(0, door.x + rng.between(-2, 2)), std::max(0, door.y + rng.between(-2, 2))};
        Point cell = edit.is_for_a_corridor() ? any_centre() : door;
        if (edit.is_for_an_entity()) cell = edit.action == EditAction::AddEntity ? near_door : entity.cell;
        const Point to = edit.is_for_a_corridor() ? any_centre() : near_door;
        std::tie(edit.x, edit.y, edit.to_x, edit.to_y) = std::tie(cell.x, cell.y, to.x, to.y);
        edit.lock = rng.between(1, 2);
        std::vector<Values>& rows = preset.params[preset.generator->edits_param].rows;
        rows.push_back(to_values(spec.columns, edit));

        Trace trace;
        Context context{.trace = round == 7 ? &trace : nullptr};  // The last round has the most edits to draw.
        const std::unique_ptr<Level> level = generate(preset, context);
        RC_ASSERT(level->report().finished);
        if (level->report().passed()) {
            floor = level->grid_view()->floor(0);
            RC_ASSERT(can_be_finished(floor));
        } else {
            RC_ASSERT(level->report().first_error()->params == std::vector<std::string>{"edits"});
            rows.pop_back();
        }
    }
}

TEST(HandEdits, ARingsElementIsMovedRetypedNamedAndDeleted) {
    Editing editing(test::preset("rings/tower_defence@2"));
    const auto on_rings = [&] { return RingEdits(editing.workspace); };
    const std::size_t count = editing.layout().elements.size();
    const std::size_t lanes = editing.layout().paths.size();
    const auto outer_site = [&]() -> const rings::Element& {
        return *std::ranges::find_if(editing.layout().elements, [](const rings::Element& each) {
            return each.ring == 4 && each.generated_type == 0;
        });
    };
    editing.apply(on_rings().remove(editing.layout().elements[1]));
    const Point further = polar(470 * one, outer_site().angle);
    editing.apply(on_rings().move(outer_site(), further));
    editing.apply(on_rings().retype(outer_site(), "portal"));
    editing.apply(on_rings().rename(outer_site(), "North gate"));
    editing.set("health_base=50");

    EXPECT_THAT(editing.rules(), ElementsAre());
    EXPECT_EQ(editing.layout().elements.size(), count - 1);
    EXPECT_EQ(on_rings().name_of(outer_site()), "North gate");
    EXPECT_NEAR(outer_site().radius, 470 * one, 2);
    ASSERT_EQ(editing.layout().paths.size(), lanes + 1);
    EXPECT_TRUE(std::ranges::any_of(editing.layout().paths,
                                    [&](const std::vector<Point>& lane) { return lane.front() == further; }));

    editing.apply(on_rings().move(editing.layout().elements[2], editing.layout().elements[3].position));
    EXPECT_THAT(editing.rules(), ElementsAre("spacing"));
}

TEST(ConditionDrafts, GiveOneOrTwoEndsAndSayWhatIsWrong) {
    const Generator& generator = dungeon::version_2();
    const auto picked = [&](const char* least, const char* most) {
        const Result<Condition> condition = ConditionDraft{3, least, most}.condition();
        return condition ? condition_label(*condition, generator) : condition.error().message;
    };
    EXPECT_EQ(picked("6", " 8"), "Boss distance: 6 to 8");
    EXPECT_EQ(picked("6", ""), "Boss distance: at least 6");
    EXPECT_EQ(picked("", "2,5"), "Boss distance: at most 2.5");
    EXPECT_EQ(picked("6", "6"), "Boss distance: exactly 6");
    EXPECT_EQ(picked("8", "6"), "The least value is above the greatest.");
    EXPECT_THAT(picked("six", ""), HasSubstr("no number"));
}

}  // namespace
}  // namespace stagesmith::editor
