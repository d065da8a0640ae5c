#include "editor/waiting.hpp"
#include "model/graph/graph_edits.hpp"
#include "model/graph/graph_layout.hpp"
#include "model/graph/graph_model.hpp"
#include "model/graph/room_pins.hpp"
#include "support.hpp"

#include <gtest/gtest.h>

namespace stagesmith::editor {
namespace {

class GraphEditor : public testing::Test {
protected:
    void open(std::string_view name) {
        session_.workspaces().activate(session_.workspaces().of(flow::generator()));
        session_.workspace().replace(Document(test::preset(name)));
        level();
    }
    /// The level of the graph as it now stands.
    const Report& level() {
        test::settle(session_);
        model_.update(session_.workspace(), session_.messages());
        return session_.workspace().latest()->report();
    }
    int row_of(std::string_view name) const {
        const std::vector<flow::Node>& nodes = model_.graph().nodes;
        return static_cast<int>(std::ranges::find(nodes, name, &flow::Node::name) - nodes.begin());
    }

    test::Scratch folder_;
    Session session_{folder_.path(), [] {}};
    GraphModel model_;
};

TEST_F(GraphEditor, EveryPatternGivesALevelAndIsOneUndoEntry) {
    for (const GraphPattern& pattern : graph_patterns("red")) {
        open("flow");
        const Preset before = session_.document().preset();
        for (const char* anchor : {"Crossing", "Key room"}) {
            model_.select({{row_of(anchor)}});
            model_.insert_pattern(pattern);
        }
        EXPECT_EQ(model_.graph().nodes.size(), 7 + 2 * pattern.part.nodes.size());
        EXPECT_EQ(crossing_count(model_.graph()), 0) << pattern.name;
        for (Preset preset = session_.document().preset(); preset.seed < 100; ++preset.seed)
            ASSERT_TRUE(generate(preset)->report().problems.empty()) << pattern.name << ", seed " << preset.seed;
        session_.document().undo();
        session_.document().undo();
        EXPECT_EQ(session_.document().preset(), before);
    }
}

TEST_F(GraphEditor, AnAddedRoomIsLinkedWhateverIsSelected) {
    for (const GraphSelection& selection : {GraphSelection{}, {.nodes = {2}}, {.links = {0}}}) {
        open("flow");
        model_.select(selection);
        model_.add_node_beside_selection({});
        EXPECT_TRUE(level().passed());
        EXPECT_EQ(model_.graph().nodes.size(), 8U);
        EXPECT_EQ(model_.graph().links.front().b, selection.links.empty() ? "Halls" : "Room");
    }
}

TEST_F(GraphEditor, AdviceSelectsItsRoomInTheFinishedLevel) {
    open("flow");
    session_.document().edit("Enemies", test::preset("flow", R"(encounters=[{"class":"Bat"}])"));
    const Problem advice = level().problems.at(0);
    ASSERT_EQ(advice.rule, "early-peak");
    session_.workspace().show(advice);
    EXPECT_TRUE(session_.workspace().playback.finished());
    EXPECT_TRUE(session_.workspace()
                    .shown()
                    ->level->describe(session_.workspace().selection, 0)
                    .title.starts_with("Side wing"));
}

TEST_F(GraphEditor, MovingAndTidyingKeepTheLevelAndTheLabsResults) {
    for (const char* name : {"flow/temple", "flow/loops", "flow/cave"}) {
        open(name);
        const std::uint64_t hash = level().hash;
        const Preset before = session_.document().preset();
        model_.select({{0, 1}});
        model_.move_selection(FlowGraph(model_.graph()), {300, -200});
        model_.tidy();
        EXPECT_EQ(crossing_count(model_.graph()), 0) << name;
        EXPECT_NE(session_.document().preset(), before);
        EXPECT_TRUE(same_levels(session_.document().preset(), before));
        EXPECT_EQ(level().hash, hash);
    }
}

TEST_F(GraphEditor, LinksPinsAndLocksFollowANewName) {
    open("flow");
    RoomPins(session_.workspace()).pin_all();
    level();
    const int row = row_of("Key room");
    flow::Node node = model_.graph().nodes[row];
    node.name = "SHOP";
    model_.change_node("Name", row, node);
    EXPECT_EQ(model_.graph().nodes[row].name, "Key room");
    node.name = "Armoury";
    node.key = "iron";
    model_.change_node("Name", row, node);
    EXPECT_EQ(model_.graph().links.back().lock, "iron");
    EXPECT_TRUE(level().passed());
}

TEST_F(GraphEditor, ACopyHasItsOwnNamesAndKeyAndNoSecondStart) {
    open("flow");
    model_.select_all();
    model_.copy();
    model_.paste();
    EXPECT_EQ(key_names(model_.graph()), (std::vector<std::string>{"gold", "gold 2"}));
    EXPECT_EQ(model_.graph().nodes[row_of("Entrance 2")].type, "normal");
    EXPECT_EQ(level().first_error()->rule, "unreachable");
    EXPECT_FALSE(model_.problems().empty());
    model_.connect(row_of("Crossing"), row_of("Entrance 2"));
    EXPECT_TRUE(level().passed());
    model_.select({{row_of("Crossing 2")}});
    model_.remove_selection();
    EXPECT_EQ(model_.graph().links.size(), 9U);
}

TEST_F(GraphEditor, SelectionIsLinkedBothWays) {
    open("flow");
    const flow::Flow& shown = *shown_flow(session_.workspace());
    model_.select({{row_of("Side wing")}});
    const std::vector<Subject> lit = model_.selected_in_level();
    ASSERT_EQ(count_of(lit), std::ranges::count(shown.rooms, row_of("Side wing"), &flow::Room::node));
    model_.select({});
    session_.workspace().select(lit.back());
    level();
    EXPECT_EQ(model_.only_node(), row_of("Side wing"));
    const auto lock = std::ranges::find(shown.doorways, 1, &grid::Doorway::lock);
    session_.workspace().select(subject(flow::SubjectKind::Doorway, static_cast<int>(lock - shown.doorways.begin())));
    level();
    EXPECT_EQ(model_.graph().links.at(model_.only_link()).lock, "gold");
}

TEST_F(GraphEditor, PinningAllKeepsTheLevelAndItsRoomsOnOtherSeeds) {
    for (const char* name : {"flow/temple", "flow/loops", "flow/cave", "flow/citadel"}) {
        open(name);
        const flow::Flow before = *shown_flow(session_.workspace());
        RoomPins(session_.workspace()).pin_all();
        level();
        EXPECT_TRUE(shown_flow(session_.workspace())->cells == before.cells);
        for (Seed seed = 100; seed < 110; ++seed) {
            session_.document().set_seed(seed);
            ASSERT_TRUE(level().passed()) << name << ": " << level().first_error()->message;
            const flow::Flow& now = *shown_flow(session_.workspace());
            EXPECT_TRUE(std::ranges::equal(now.rooms, before.rooms, {}, &flow::Room::area, &flow::Room::area));
            EXPECT_EQ(now.edges.size(), before.edges.size());
        }
    }
}

}  // namespace
}  // namespace stagesmith::editor
