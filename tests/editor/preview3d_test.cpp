#include "editor/waiting.hpp"
#include "model/preview3d/first_person.hpp"
#include "model/preview3d/scene_follower.hpp"
#include "support.hpp"

namespace stagesmith::editor {
namespace {

constexpr view::Box test_viewport{{100, 50}, {900, 650}};

bool any_node(const Scene3d::Node& /*node*/) {
    return true;
}

class Preview3d : public testing::Test {
protected:
    void open(std::string_view name, std::string_view settings = {}) {
        Preset preset = test::preset(name, settings);
        session.workspaces().activate(session.workspaces().of(*preset.generator));
        session.workspace().replace(Document(std::move(preset)));
        follow();
    }

    void follow() {
        for (int part = 0; part < 2; ++part) {
            test::settle(session);
            follower.update(session.tasks(), session.workspace(), {});
        }
    }

    const Scene3d& scene() const { return *follower.scene(); }

    Subject click(Ray ray) { return subject_of(scene(), *scene().pick(ray, any_node), ray, session.workspace()); }

    Session session{{}, [] {}};
    SceneFollower follower;
};

TEST_F(Preview3d, TheFittedCameraShowsAllAndZoomKeepsItsAnchor) {
    for (const char* name : {"dungeon/castle@2", "run@2", "rings@2"}) {
        open(name);
        const std::vector<view::Vec3> points = scene().outline_of(any_node);
        OrbitCamera camera;
        camera.fit(points, test_viewport, scene().blockout().is_seen_from_side);
        const Viewpoint from = camera.viewpoint(test_viewport);
        const auto is_within = [&](view::Box box) {
            return std::ranges::all_of(points, [&](view::Vec3 point) { return box.contains(*from.to_screen(point)); });
        };
        EXPECT_TRUE(is_within(test_viewport) && !is_within(test_viewport.grown(-40))) << name;

        view::Box3 bounds;
        for (const view::Vec3 point : points) bounds.add(point);
        const view::Vec3 anchor = bounds.centre() + view::Vec3{(bounds.max.x - bounds.min.x) / 4, 0, 0};
        camera.zoom(*from.to_screen(anchor), 3, test_viewport);
        EXPECT_LT(length(*camera.viewpoint(test_viewport).to_screen(anchor) - *from.to_screen(anchor)), 0.5) << name;
    }
}

TEST_F(Preview3d, AClickSelectsWhatItWouldIn2D) {
    open("dungeon/castle@2");
    const grid::Floor floor = session.workspace().shown()->level->grid_view()->floor(0);
    const auto above = [](Point cell) {
        return view::Vec3{static_cast<float>(cell.x) + 0.5F, 9, static_cast<float>(cell.y) + 0.5F};
    };
    view::View flat;
    flat.layers = layer_set(find_key(session.workspace().generator().layers, "entities"));
    for (const grid::Entity& entity : floor.entities) {
        if (entity.type == grid::EntityType::Rubble) continue;  // Its stones lie around the middle.
        const view::Vec pixel = flat.camera.to_screen(entity.cell * one + Point{500, 500});
        EXPECT_EQ(click({above(entity.cell) + view::Vec3{0.01F, 0, 0.02F}, {0, -1, 0}}),
                  session.workspace().scene()->pick(pixel, flat));
    }
    const auto title_at = [&](Ray ray) { return session.workspace().describe(click(ray)).title; };
    const Point corner = floor.rooms[2].bounds.origin();
    EXPECT_EQ(title_at({above(corner) + view::Vec3{0.45F, -7.1F, 0.45F}, {0, 0, -1}}), "Room 2") << "its wall";
    const auto corridor =
        static_cast<int>(std::ranges::find(floor.cells.cells(), grid::Cell::Corridor) - floor.cells.cells().begin());
    EXPECT_TRUE(title_at({above(floor.cells.point(corridor)) + view::Vec3{0.45F, 0, 0.4F}, {0, -1, 0}})
                    .starts_with("Corridor"));
}

TEST_F(Preview3d, TheSceneFollowsAChangeAndOutlastsAFailure) {
    open("dungeon@2");
    for (const char* setting : {"width=90", "room_count_min=900"}) {
        Preset changed = session.document().preset();
        ASSERT_TRUE(io::apply_setting(changed, setting));
        session.document().edit("Set", std::move(changed));
        follow();
        EXPECT_EQ(follower.built()->level->level->grid_view()->floor(0).cells.width(), 90) << setting;
    }
}

TEST_F(Preview3d, TheFirstPersonStepsTheWayThatItFacesAndOpensDoors) {
    open("dungeon/castle@2");
    FirstPersonWalk person(session.tasks(), session.workspace().shared_shown(), std::nullopt);
    for (int part = 0; part < 2; ++part) {
        test::settle(session);
        person.update({}, 0);
    }
    const auto press = [&](play::Buttons buttons) {
        person.update(buttons, 10);
        person.update({}, 1000);
    };
    const Point start = person.walk.walker()->location().cell;
    const grid::Facing first = person.facing();
    press({.up = true});
    EXPECT_EQ(person.walk.walker()->location().cell, start + step_towards(first));
    press({.right = true});
    EXPECT_EQ(rotation_of(person.facing()), (rotation_of(first) + 90) % 360);
    press({.right = true});
    press({.up = true});
    EXPECT_EQ(person.walk.walker()->location().cell, start);
    EXPECT_EQ(person.viewpoint(scene(), test_viewport).eye.x, static_cast<float>(start.x) + 0.5F);

    const auto closed_doors = [&] {
        return std::ranges::count_if(scene().blockout().nodes, [&](const Scene3d::Node& node) {
            return node.kind == Scene3d::Node::Kind::Door && person.shows(node);
        });
    };
    const auto before = closed_doors();
    person.walk.play_solution();
    for (int frame = 0; frame < 1000; ++frame) person.update({}, 100);
    EXPECT_TRUE(person.walk.status().finished);
    EXPECT_LT(closed_doors(), before);
}

}  // namespace
}  // namespace stagesmith::editor
