#include "model/graph/flow_graph.hpp"
#include "model/templates/template_edits.hpp"
#include "model/templates/template_model.hpp"
#include "properties.hpp"
#include "support.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace stagesmith::editor {
namespace {

using Rows = std::vector<std::string>;

TEST(TemplateEdits, WallsFollowTheFloorAndDoorsFollowTheirWalls) {
    RoomTemplate room{.id = "a",
                      .cells = {"#####", "#...#", "#...#", "#####"},
                      .doors = {{2, 0, 1, 1, 1, "pipe"}},
                      .entities = {{.x = 3, .y = 2}}};
    EXPECT_EQ(*paint_cells(room, std::array{Rect{1, -1, 2, 2}}, '.'), (Point{0, -2}));
    EXPECT_EQ(room.cells, (Rows{"#### ", "#..# ", "#..##", "#...#", "#...#", "#####"}));
    EXPECT_EQ(room.doors, (std::vector<TemplateDoor>{{2, 0, 1, 1, 1, "pipe"}}));
    EXPECT_EQ(room.entities.at(0).cell(), (Point{3, 4}));

    ASSERT_TRUE(paint_cells(room, std::array{Rect{3, 3, 1, 2}}, ' '));
    EXPECT_EQ(room.cells, (Rows{"####", "#..#", "#..#", "#..#", "#..#", "####"}));
    EXPECT_TRUE(room.entities.empty());

    const RoomTemplate before = room;
    EXPECT_EQ(test::error_of(paint_cells(room, std::array{Rect{300, 0, 1, 1}}, '.')),
              "A template may have 256 cells a side.");
    EXPECT_EQ(room, before);
}

RC_GTEST_PROP(TemplateEdits, NoPaintingLeavesAHoleInTheWallsOrADoorOutOfPlace, ()) {
    using test::any_between;
    RoomTemplate room = new_template("a");
    for (int stroke = any_between(1, 8); stroke > 0; --stroke) {
        const Rect area{any_between(-3, 12), any_between(-3, 12), any_between(1, 6), any_between(1, 6)};
        RC_ASSERT(static_cast<bool>(paint_cells(room, std::array{area}, ".~# "[any_between(0, 3)])));
    }
    RoomTemplate walled = room;
    reframe(walled, Rect::between({}, room.size()).grown(1));
    const Rows cells = walled.cells;
    add_missing_walls(walled);
    RC_ASSERT(walled.cells == cells);
    for (const TemplateDoor& door : room.doors)
        RC_ASSERT(std::ranges::any_of(door_walls(room), [&](Rect wall) { return wall.contains(door.area()); }));
}

TEST(TemplateEdits, ADoorSnapsToItsWallAndGrowsWithItsOpening) {
    RoomTemplate room = new_template("a");
    room.doors.clear();
    EXPECT_FALSE(add_door(room, door_stretch(room, {5, 4}, {5, 4})));
    EXPECT_EQ(door_stretch(room, {3, 1}, {40, 3}), (Rect{3, 0, 7, 1}));
    ASSERT_EQ(*add_door(room, door_stretch(room, {9, 0}, {9, 0})), 0);
    set_opening(room, 0, 3);
    EXPECT_EQ(room.doors[0].area(), (Rect{7, 0, 3, 1}));
    move_door(room, 0, {0, 4});
    EXPECT_EQ(room.doors[0].area(), (Rect{0, 3, 1, 3}));
    EXPECT_TRUE(flow::check_template(room, 0).empty());
}

TEST(TemplateModel, EditsTravelWithThePresetUntilTheLibraryHasAFile) {
    const test::Scratch folder;
    Workspace workspace(Document(test::preset("flow")), [] {});
    Document& document = workspace.document;
    TemplateModel model;
    model.update(workspace);
    const std::size_t count = model.templates().size();
    ASSERT_TRUE(model.add() && document.save_as(folder / "p.json"));
    EXPECT_EQ(model.selected_template()->id, "new_room");
    EXPECT_EQ(io::open_source(folder / "p.json")->preset.rooms.templates->size(), count + 1);

    ASSERT_TRUE(document.save_library_as(folder / "templates.json") && model.duplicate());
    ASSERT_TRUE(document.library_dirty() && document.save_as(folder / "p.json"));
    EXPECT_EQ(io::find_library(io::template_library_kind(), "templates.json", folder.path())->templates->size(),
              count + 2);
    EXPECT_EQ(io::read_file(folder / "p.json")->find("library_templates"), std::string::npos);
}

TEST(TemplateModel, NodesAndPinsFollowANewIdInOneUndoEntry) {
    Workspace workspace(Document(test::preset("flow")), [] {});
    FlowGraph graph = graph_of(workspace.document.preset());
    graph.nodes[0].tags = "landing, gatehouse";
    graph.pins = {{.node = "Entrance", .template_id = "gatehouse"}};
    set_graph(workspace.document, "Graph", graph);
    const Preset before = workspace.document.preset();
    TemplateModel model;
    model.update(workspace);
    EXPECT_FALSE(model.rename("Landing"));
    ASSERT_TRUE(model.rename("porch"));
    EXPECT_EQ(graph_of(workspace.document.preset()).nodes[0].tags, "landing, porch");
    EXPECT_EQ(graph_of(workspace.document.preset()).pins[0].template_id, "porch");
    workspace.document.undo();
    EXPECT_EQ(workspace.document.preset(), before);
}

}  // namespace
}  // namespace stagesmith::editor
