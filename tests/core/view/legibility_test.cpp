#include "support.hpp"

#include <stagesmith/trace/element_roles.hpp>
#include <stagesmith/view/picture.hpp>

#include <set>

namespace stagesmith::view {
namespace {

/// Keeps the words and the image, in a font of 6 by 12 pixels.
struct WordRecorder final : Painter {
    void box(Box /*area*/, Colour /*colour*/) override {}
    void disc(Vec /*centre*/, float /*radius*/, Colour /*colour*/) override {}
    void polygon(std::span<const Vec> /*corners*/, Colour /*colour*/) override {}
    void line(std::span<const Vec> /*points*/, float /*width*/, Colour /*colour*/) override {}
    void image(const Image& pixels, Box /*area*/) override { cells = pixels; }
    void text(Vec corner, std::string_view words, Colour /*colour*/) override {
        written.emplace_back(words, Box::at(corner, text_size(words)));
    }
    Vec text_size(std::string_view words) override { return {6 * static_cast<float>(words.size()), 12}; }

    std::vector<std::pair<std::string, Box>> written;
    Image cells;
};

bool overlap(Box a, Box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

View fitted_view(const Trace& trace, LayerSet layers, float pixels_per_cell) {
    View view;
    view.layers = layers;
    const Point size = trace.bounds().end();
    view.camera.set_viewport(
        {{}, Vec{static_cast<float>(size.x), static_cast<float>(size.y)} * (pixels_per_cell / one)});
    view.camera.fit(trace.bounds(), 0);
    return view;
}

std::shared_ptr<Trace> empty_grid(std::int32_t side) {
    auto trace = std::make_shared<Trace>();
    trace->set_bounds(Rect{0, 0, side, side}.scaled(one));
    trace->step("rock");
    trace->fill({0, Role::Rock}, {0, 0, side, side});
    return trace;
}

std::shared_ptr<Trace> traced(const Preset& preset) {
    auto trace = std::make_shared<Trace>();
    Context context{.trace = trace.get()};
    generate(preset, context);
    return trace;
}

void expect_labels_clear_of_entities(const Preset& preset) {
    const Scene scene(traced(preset));
    const View view = fitted_view(scene.trace(), preset.generator->default_layers(), 16);
    WordRecorder recorder;
    paint_scene(scene, view, recorder);
    ASSERT_GE(recorder.written.size(), 8U);
    const std::set<Role> in_play{Role::Enemy, Role::Chest, Role::Boss, Role::Key, Role::Player, Role::Trap};
    for (const Mark* mark : scene.marks_in(scene.trace().bounds(), view)) {
        if (!in_play.contains(mark->role)) continue;
        for (const auto& [words, area] : recorder.written) {
            // The number of a lock or a key has a fixed place above it.
            const bool may_be_a_lock = words.size() == 1 && preset.generator->key == "flow";
            EXPECT_TRUE(may_be_a_lock || !overlap(area.grown(-1), view.camera.to_screen(mark->bounds())))
                << preset.name << ", seed " << preset.seed << ": " << words;
        }
    }
}

TEST(EnemyClasses, AreNamedInACloseViewAloneAndNeverOverOtherWords) {
    const Preset preset = test::preset("dungeon/crypt@2", R"(encounters=[{"class":"Skeleton"}])");
    const Scene scene(traced(preset));
    for (const float pixels_per_cell : {12.F, 24.F}) {
        WordRecorder recorder;
        paint_scene(scene, fitted_view(scene.trace(), preset.generator->default_layers(), pixels_per_cell), recorder);
        auto names = recorder.written;
        std::erase_if(names, [](const auto& each) { return each.first != "Skeleton"; });
        EXPECT_EQ(names.size() > 3, pixels_per_cell > 20);
        for (const auto& name : names) {
            const auto meets_it = [&](const auto& other) { return overlap(name.second, other.second); };
            EXPECT_EQ(std::ranges::count_if(recorder.written, meets_it), 1);
        }
    }
}

TEST(RoomLabels, KeepClearOfEntities) {
    for (Preset preset : {test::preset("dungeon/warren@2", "lock_count=0"), test::preset("flow/temple")}) {
        for (preset.seed = 0; preset.seed < 5; ++preset.seed) expect_labels_clear_of_entities(preset);
    }
}

TEST(RoomLabels, ANarrowRoomKeepsItsNameAndATinyOneHasNone) {
    const std::shared_ptr<Trace> trace = empty_grid(30);
    trace->label(trace->box({0, Role::SpecialRoom}, Rect{10, 5, 3, 12}.scaled(one)), "7 Antechamber");
    WordRecorder near;
    paint_scene(Scene(trace), fitted_view(*trace, layer_set(0), 10), near);
    ASSERT_EQ(near.written.size(), 1U);
    EXPECT_EQ(near.written[0].first, "7 Antechamber");
    WordRecorder far;
    paint_scene(Scene(trace), fitted_view(*trace, layer_set(0), 1), far);
    EXPECT_TRUE(far.written.empty());
}

TEST(RoomLabels, NeverLieOverEachOther) {
    const Preset preset = test::preset("flow/citadel");
    const Scene scene(traced(preset));
    for (const float pixels_per_cell : {3.F, 5.F, 8.F}) {
        WordRecorder recorder;
        const LayerSet names = layer_set(find_key(preset.generator->layers, "names"));
        paint_scene(scene, fitted_view(scene.trace(), names, pixels_per_cell), recorder);
        ASSERT_GE(recorder.written.size(), 20U);
        for (std::size_t a = 0; a < recorder.written.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b)
                EXPECT_FALSE(overlap(recorder.written[a].second, recorder.written[b].second));
        }
    }
}

TEST(RoomColours, EachOfADesignersTypesHasItsOwn) {
    const std::vector<std::string> types{"start", "a", "shop", "b",    "c",        "d",      "e",
                                         "f",     "g", "h",    "boss", "treasure", "puzzle", "normal"};
    std::set<std::tuple<int, int, int>> colours;
    for (const std::string& type : types) {
        const Colour colour = style_of(grid::role_of_room_type(type, types)).colour;
        EXPECT_TRUE(colours.emplace(colour.red, colour.green, colour.blue).second) << type;
    }
    for (const char* name : {"dungeon/castle@2", "flow/temple"}) {
        const Scene scene(traced(test::preset(name)));
        const auto is_own = [](const Mark& mark) {
            return std::ranges::count(grid::own_room_type_roles, mark.role) > 0;
        };
        std::set<Role> roles;
        for (const Mark& mark : scene.trace().marks()) {
            if (is_own(mark)) roles.insert(mark.role);
        }
        EXPECT_GE(roles.size(), 2U) << name;
        EXPECT_EQ(std::ranges::count_if(scene.samples(~LayerSet{0}), is_own), 1) << name;
    }
}

TEST(DistantCells, AreBlendedAndNotPicked) {
    const std::shared_ptr<Trace> trace = empty_grid(60);
    for (std::int32_t x = 0; x < 60; x += 2) trace->fill({0, Role::Wall}, {x, 0, 1, 60});
    WordRecorder recorder;
    paint_scene(Scene(trace), fitted_view(*trace, layer_set(0), 0.5F), recorder);
    const Colour mean = mix(style_of(Role::Rock).colour, style_of(Role::Wall).colour, 0.5F);
    ASSERT_EQ(recorder.cells.width(), 30);
    for (const Colour pixel : recorder.cells.cells()) {
        ASSERT_NEAR(pixel.blue, mean.blue, 1);
        ASSERT_EQ(pixel.alpha, 255);
    }
}

}  // namespace
}  // namespace stagesmith::view
