#include "support.hpp"

#include <stagesmith/view/picture.hpp>

#include <gmock/gmock.h>

namespace stagesmith::view {
namespace {

std::shared_ptr<Trace> trace_of(const Preset& preset) {
    auto trace = std::make_shared<Trace>();
    Context context{.trace = trace.get()};
    generate(preset, context);
    return trace;
}

TEST(Scene, SeekingGivesOnePictureWhicheverWayItCame) {
    const std::shared_ptr<Trace> trace = trace_of(test::preset("dungeon", "width=20 height=20 room_count_min=6"));
    Scene wandering(trace);
    Rng rng(1);
    for (int hop = 0; hop < 200; ++hop) {
        const std::int32_t step = rng.below(trace->step_count());
        wandering.seek(step);
        for (std::size_t plane = 0; plane < trace->planes().size(); ++plane) {
            PlaneCursor fresh(trace->planes()[plane], trace->bounds());
            fresh.seek(step);
            ASSERT_TRUE(wandering.cells(plane) == fresh.cells()) << step;
        }
    }
}

TEST(Scene, PicksASymbolBeforeTheBoxUnderItAndOnlyWhatIsShown) {
    const auto trace = std::make_shared<Trace>();
    trace->set_bounds({0, 0, 10'000, 10'000});
    trace->step("box");
    trace->box({0, Role::Room, {1, 4}}, {0, 0, 8000, 8000});
    trace->step("symbol");
    trace->symbol({1, Role::Chest, {2, 9}}, {5000, 5000}, 1000);
    Scene scene(trace);
    View view;
    view.layers = layer_set(0, 1);
    view.camera.set_viewport({{}, {200, 200}});
    view.camera.fit(trace->bounds(), 0);
    EXPECT_EQ(scene.pick({100, 100}, view), (Subject{2, 9}));
    EXPECT_EQ(scene.pick({20, 20}, view), (Subject{1, 4}));
    EXPECT_EQ(scene.pick({190, 190}, view), Subject{});
    scene.seek(0);
    EXPECT_EQ(scene.pick({100, 100}, view), (Subject{1, 4}));
}

TEST(Camera, ZoomKeepsThePointUnderThePointer) {
    Camera camera;
    camera.set_viewport({{300, 60}, {1000, 600}});
    camera.fit({0, 0, 52'000, 40'000}, 16);
    const Point under = camera.to_world(Vec{420, 130});
    camera.zoom_at({420, 130}, 80);
    EXPECT_LT(length(camera.to_screen(under) - Vec{420, 130}), 0.2F);
}

TEST(Picture, LinesUpWithTheCells) {
    const Preset preset = test::preset("dungeon");
    const std::shared_ptr<Trace> trace = trace_of(preset);
    const Scene scene(trace);
    const Result<Image> image =
        draw_picture(trace, *preset.generator, {3 * one, layer_set(find_key(preset.generator->layers, "tiles")), {}});
    ASSERT_TRUE(image);
    ASSERT_EQ(image->bounds(), scene.cells(0).bounds().scaled(3));
    for (int pixel = 0; pixel < image->bounds().area(); ++pixel) {
        const Point cell{image->point(pixel).x / 3, image->point(pixel).y / 3};
        ASSERT_EQ((*image)[pixel], style_of(static_cast<Role>(scene.cells(0)[cell])).colour)
            << cell.x << ", " << cell.y;
    }
}

TEST(Picture, AHugeGridGetsASmallerDefaultAndRefusesALargeChoice) {
    const Generator& generator = *test::preset("dungeon").generator;
    const Rect huge = Rect{0, 0, 4096, 4096}.scaled(one);
    EXPECT_EQ(*picture_size(huge, generator, {}), (Point{8192, 8192}));
    EXPECT_THAT(test::error_of(picture_size(huge, generator, {16 * one, {}, {}})),
                testing::HasSubstr("lower the cell size"));
}

}  // namespace
}  // namespace stagesmith::view
