#include "editor/editing.hpp"
#include "model/document/pins.hpp"
#include "model/edits/gestures.hpp"
#include "model/edits/level_selection.hpp"
#include "model/graph/flow_graph.hpp"
#include "model/rooms/room_editor_model.hpp"
#include "model/templates/template_edits.hpp"
#include "model/templates/template_model.hpp"

#include <gmock/gmock.h>

namespace stagesmith::editor {
namespace {

LevelSelection selection_of(Editing& editing) {
    return LevelSelection(editing.workspace);
}

void select_everything(Editing& editing) {
    editing.workspace.select_many(taken_by_a_box(editing.workspace, editing.workspace.scene()->trace().bounds()));
}

std::vector<Point> selected_cells(Editing& editing) {
    const LevelSelection selection = selection_of(editing);
    std::vector<Point> cells;
    for (const grid::Entity* entity : selection.entities()) cells.push_back(entity->cell);
    return cells;
}

bool every_edit_applies(const Editing& editing) {
    return std::ranges::count(editing.rules(), "edit-unused") == 0;
}

/// Undoes one entry, and expects that to give `before`.
void expect_one_entry_since(Editing& editing, const Preset& before) {
    EXPECT_FALSE(editing.workspace.document.preset() == before);
    editing.workspace.document.undo();
    editing.settle();
    EXPECT_TRUE(editing.workspace.document.preset() == before);
}

TEST(LevelSelection, ItStaysOnItsEntityWhenAParameterRenumbersThem) {
    for (const char* name : {"dungeon@2", "flow"}) {
        Editing editing(test::preset(name, "enemy_chance=0 light_chance=0"));
        editing.set("special_items=[]");
        const auto select_first = [&](grid::EntityType type) {
            const grid::Floor floor = editing.floor();
            const auto index = std::ranges::find(floor.entities, type, &grid::Entity::type) - floor.entities.begin();
            for (const Subject thing : taken_by_a_box(editing.workspace, editing.workspace.scene()->trace().bounds())) {
                if (thing.index == index) editing.workspace.select(thing);
            }
        };
        select_first(grid::EntityType::Boss);
        const Subject before = editing.workspace.selection;
        editing.set("enemy_chance=1");
        EXPECT_NE(editing.workspace.selection, before) << name;
        EXPECT_THAT(selected_cells(editing), testing::ElementsAre(editing.entity(grid::EntityType::Boss).cell)) << name;

        select_first(grid::EntityType::Enemy);
        editing.set("enemy_chance=0");
        EXPECT_TRUE(editing.workspace.selected().empty()) << name;
    }
}

TEST(LevelSelection, AFailedRequirementSelectsAllThatItCounts) {
    Preset preset = test::preset("dungeon/crypt@2");
    preset.attempts = 1;
    preset.requirements = {*parse_condition("enemy_count<=1", *preset.generator)};
    Editing editing(preset);
    editing.workspace.show(*editing.report().first_error());
    const LevelSelection selection = selection_of(editing);
    const std::int64_t enemies = editing.report().metrics[preset.requirements.front().metric] / one;
    ASSERT_GT(enemies, 1);
    EXPECT_EQ(count_of(selection.entities()), enemies);
    for (const grid::Entity* entity : selection.entities()) EXPECT_EQ(entity->type, grid::EntityType::Enemy);
}

TEST(LevelSelection, EntitiesArePastedMovedInARowAndDeletedAsOneEntryEach) {
    for (const char* name : {"dungeon/castle@2", "flow/temple"}) {
        Editing editing(test::preset(name));
        const Point boss = editing.entity(grid::EntityType::Boss).cell;
        const std::size_t generated = editing.floor().entities.size();
        const Preset unedited = editing.workspace.document.preset();
        editing.workspace.clipboard.entities = {{grid::EntityType::Light, {0, 0}, "Lantern"},
                                                {grid::EntityType::Light, {1, 0}}};
        editing.apply(selection_of(editing).paste((boss + Point{0, 1}) * one));
        ASSERT_THAT(selected_cells(editing), testing::ElementsAre(boss + Point{0, 1}, boss + Point{1, 1})) << name;

        // The first takes the cell that the second leaves.
        const Preset pasted = editing.workspace.document.preset();
        editing.apply(selection_of(editing).move({1, 0}));
        EXPECT_THAT(selected_cells(editing), testing::ElementsAre(boss + Point{1, 1}, boss + Point{2, 1}));
        EXPECT_TRUE(every_edit_applies(editing));
        expect_one_entry_since(editing, pasted);
        EXPECT_THAT(test::error_of(selection_of(editing).move({0, -1})), testing::HasSubstr("taken by the boss"));

        editing.apply(selection_of(editing).duplicate());
        EXPECT_EQ(editing.floor().entities.at(generated + 2).class_name, "Lantern");
        EXPECT_TRUE(every_edit_applies(editing));
        const Preset duplicated = editing.workspace.document.preset();
        editing.apply(selection_of(editing).remove());
        EXPECT_EQ(editing.floor().entities.size(), generated + 2);
        expect_one_entry_since(editing, duplicated);
        expect_one_entry_since(editing, pasted);
        expect_one_entry_since(editing, unedited);
    }
}

TEST(LevelSelection, ABoxTakesEntitiesAndWhatCannotBeCopiedSaysWhy) {
    Editing editing(test::preset("dungeon/castle@2"));
    select_everything(editing);
    EXPECT_EQ(editing.workspace.selected().count(), count_of(editing.floor().entities));
    EXPECT_THAT(test::error_of(selection_of(editing).copy()), testing::HasSubstr("the boss"));
    EXPECT_FALSE(editing.workspace.clipboard.empty());
    EXPECT_THAT(test::error_of(selection_of(editing).paste(Point{900 * one, 0})), testing::HasSubstr("free floor"));
    EXPECT_FALSE(editing.workspace.document.can_undo());

    Editing run(test::preset("run"));
    select_everything(run);
    EXPECT_GT(run.workspace.selected().count(), 1);
    EXPECT_THAT(test::error_of(selection_of(run).remove()), testing::HasSubstr("Rooms view"));
}

TEST(LevelSelection, RoomsArePinnedCopiedAndUnpinnedTogether) {
    Editing editing(test::preset("dungeon"));
    const Pins pins(editing.workspace);
    const Preset unpinned = editing.workspace.document.preset();
    editing.workspace.select_many({subject(flow::SubjectKind::Room, 0), subject(flow::SubjectKind::Room, 1)});
    editing.apply(selection_of(editing).toggle_pins());
    EXPECT_EQ(pins.rows().size(), 2U);
    editing.apply(selection_of(editing).copy());
    editing.apply(selection_of(editing).remove());
    EXPECT_TRUE(pins.rows().empty());
    editing.workspace.document.undo();
    editing.settle();

    const Preset pinned = editing.workspace.document.preset();
    editing.apply(selection_of(editing).paste(std::nullopt));
    ASSERT_EQ(pins.rows().size(), 4U);
    EXPECT_EQ(pins.area_of(2).area(), pins.area_of(0).area());
    EXPECT_TRUE(editing.report().passed()) << testing::PrintToString(editing.rules());
    expect_one_entry_since(editing, pinned);
    expect_one_entry_since(editing, unpinned);
}

TEST(LevelSelection, SeveralCorridorsOfAFlowGoWithTheirOwnLinks) {
    Editing editing(test::preset("flow/temple"));
    const Preset before = editing.workspace.document.preset();
    const std::vector<flow::Edge>& edges = editing.workspace.shown()->level->content<flow::Flow>()->edges;
    std::vector<flow::NodeLink> links = graph_of(before).links;
    for (int edge = 0; edge < count_of(edges); ++edge) {
        if (edges[edge].link == 0 || edges[edge].link == 1)
            editing.workspace.toggle_selected(subject(flow::SubjectKind::Edge, edge));
    }
    editing.apply(selection_of(editing).remove());
    links.erase(links.begin(), links.begin() + 2);
    EXPECT_TRUE(graph_of(editing.workspace.document.preset()).links == links);
    expect_one_entry_since(editing, before);
}

TEST(LevelSelection, RingElementsMoveTogetherAndEachRingKeepsOne) {
    Editing editing(test::preset("rings"));
    const rings::Layout before = editing.layout();
    select_everything(editing);
    editing.apply(selection_of(editing).move({one, 0}));
    for (std::size_t id = 1; id < before.elements.size(); ++id)
        EXPECT_EQ(editing.layout().elements[id].position, (before.elements[id].position + Point{one, 0}));

    const Preset moved = editing.workspace.document.preset();
    EXPECT_EQ(test::error_of(selection_of(editing).remove()), "A ring keeps at least one element.");
    editing.settle();
    EXPECT_EQ(editing.layout().elements.size(), 1 + before.radii.size());
    EXPECT_TRUE(every_edit_applies(editing));
    expect_one_entry_since(editing, moved);
}

TEST(LevelSelection, RingElementsAreCopiedToFreePlacesAndCanThenBeEdited) {
    Editing editing(test::preset("rings"));
    editing.set("cluster_chance=0.2");
    editing.set("links=true");
    const Preset unedited = editing.workspace.document.preset();
    const rings::Layout before = editing.layout();
    const auto outer = static_cast<std::int32_t>(
        std::ranges::find(before.elements, count_of(before.radii) - 1, &rings::Element::ring) -
        before.elements.begin());
    editing.workspace.select_many(
        {subject(rings::SubjectKind::Element, outer), subject(rings::SubjectKind::Element, 1)});
    editing.apply(selection_of(editing).copy());
    editing.apply(selection_of(editing).duplicate());
    EXPECT_TRUE(editing.report().passed()) << testing::PrintToString(editing.rules());
    EXPECT_EQ(editing.layout().elements.size(), before.elements.size() + 2);
    std::vector<std::int32_t> types;
    for (const Subject copy : editing.workspace.selected().all()) {
        EXPECT_GE(editing.layout().elements[copy.index].slot, rings::first_added_slot);
        types.push_back(editing.layout().elements[copy.index].type);
    }
    EXPECT_THAT(types, testing::ElementsAre(before.elements[1].type, before.elements[outer].type));
    const auto cluster_centres = [](const rings::Layout& layout) {
        std::vector<Point> centres;
        for (const rings::Element& each : layout.elements) {
            if (each.parent >= 0) centres.push_back(layout.elements[each.parent].position);
        }
        return centres;
    };
    ASSERT_FALSE(cluster_centres(before).empty());
    EXPECT_EQ(cluster_centres(editing.layout()), cluster_centres(before));
    expect_one_entry_since(editing, unedited);

    editing.apply(selection_of(editing).paste(Point{0, 2000 * one}));
    editing.apply(selection_of(editing).move({one, 0}));
    editing.apply(selection_of(editing).remove());
    EXPECT_TRUE(every_edit_applies(editing));
    EXPECT_EQ(editing.layout().elements.size(), before.elements.size());
}

TEST(LevelSelection, AnAddedRingElementSaysWhyItDoesNotApply) {
    const rings::Edit fine{.action = rings::EditAction::Add, .slot = 10'000, .x = 900 * one, .new_type = "boss"};
    rings::Params params;
    params.edits.assign(5, fine);
    params.edits[2].slot = 500;
    params.edits[3].ring = params.ring_count;
    params.edits[4].slot = 10'001;
    params.edits[4].new_type = "";
    std::string messages;
    for (const Problem& problem : rings::generate(params, 1).report.problems) {
        EXPECT_EQ(problem.rule, "edit-unused");
        messages += problem.message;
    }
    EXPECT_THAT(messages, testing::ContainsRegex("has its slot.*10,000 or more.*no such ring.*no type is called"));
}

TEST(Gestures, OneThatIsCancelledLeavesTheHistoryAsItWas) {
    Document document(test::preset("dungeon"));
    document.set_seed(500);
    document.undo();
    const Preset before = document.preset();
    document.begin_gesture();
    document.set_seed(501);
    cancel_gesture(document, before);
    EXPECT_TRUE(document.preset() == before && !document.can_undo());
    document.redo();
    EXPECT_EQ(document.preset().seed, 500U);
}

TEST(RoomParts, StopTogetherAtTheEdgeAndArePastedIntoAnotherRoom) {
    Document document(test::preset("run"));
    RoomEditorModel model;
    model.update(document);
    model.add_room();
    Prototype room = *model.room();
    room.platforms.push_back({2000, 3000, 2000, 500, PlatformKind::OneWay});
    room.markers = {{MarkerType::Pickup, "Coin", 5000, 4000}};
    model.parts.set_all(parts_within(room, {1500, 2000, 5000, 5000}));
    move_parts(room, model.parts.all(), {-9000, 0});
    EXPECT_EQ(std::pair(room.platforms[1].x, room.markers[0].x), std::pair(0, 3000));
    model.change("Add", room);
    model.parts.toggle(subject(run::Part::Exit, 0));
    EXPECT_THAT(test::error_of(model.copy_parts()), testing::HasSubstr("one exit"));

    model.add_room();
    ASSERT_TRUE(model.paste_parts(Point{11500, 6500}, 250));
    EXPECT_EQ(document.undo_label(), "Paste 2 parts");
    EXPECT_EQ(model.room()->platforms.at(1).area(), (Rect{10000, 6000, 2000, 500}));
    EXPECT_EQ(model.room()->markers, (std::vector<Marker>{{MarkerType::Pickup, "Coin", 13000, 7000}}));
    ASSERT_TRUE(model.delete_parts());
    EXPECT_TRUE(model.room()->platforms.size() == 1 && model.room()->markers.empty());

    Prototype narrow = room;
    narrow.width = 2000;
    EXPECT_THAT(test::error_of(add_parts(narrow, copy_parts(room, platforms_and_markers(room)), {}, 1)),
                testing::HasSubstr("smaller"));
}

TEST(TemplateParts, MoveTogetherAndArePastedOnFreeFloorAndWall) {
    Editing editing(test::preset("flow"));
    TemplateModel model;
    model.update(editing.workspace);
    ASSERT_TRUE(model.add());
    RoomTemplate room = *model.selected_template();
    room.doors = {{2, 0, 1, 1, 1, "pipe"}};
    room.entities = {{.x = 1, .y = 1}, {.x = 2, .y = 1}};
    model.parts.set_all(parts_within(room, {0, 0, 4, 4}));
    const RoomTemplate before = room;
    move_parts(room, model.parts.all(), {-1, 0});
    EXPECT_EQ(room, before);
    move_parts(room, model.parts.all(), {1, 0});
    EXPECT_EQ(std::tuple(room.doors[0].x, room.entities[0].x, room.entities[1].x), std::tuple(3, 2, 3));
    ASSERT_TRUE(model.change("Add", room));
    model.update(editing.workspace);
    model.copy_parts();

    ASSERT_TRUE(model.duplicate_parts());
    EXPECT_EQ(model.selected_template()->doors.at(1).socket, "pipe");
    EXPECT_TRUE(flow::check_template(*model.selected_template(), 0).empty());
    model.delete_parts();
    model.update(editing.workspace);
    EXPECT_EQ(*model.selected_template(), room);

    ASSERT_TRUE(model.add());
    RoomTemplate all_doors = *model.selected_template();
    all_doors.doors.clear();
    for (const Rect wall : door_walls(all_doors)) ASSERT_TRUE(add_door(all_doors, wall));
    ASSERT_TRUE(model.change("Doors", all_doors));
    model.update(editing.workspace);
    EXPECT_THAT(test::error_of(model.paste_parts(Point{5, 5})), testing::HasSubstr("no space for 1 of the 3"));
    EXPECT_EQ(model.selected_template()->entities.size(), 2U);
}

}  // namespace
}  // namespace stagesmith::editor
