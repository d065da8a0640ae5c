#include "monkey/editor_driver.hpp"
#include "support.hpp"

#include <stagesmith/io/png.hpp>

#include <malloc.h>

#include <cmath>
#include <cstdlib>

namespace stagesmith::test {
namespace {

using view::Box;
using view::Vec;

constexpr int actions_a_seed = 2500;

constexpr std::array plain_keys{"Left", "Right", "Up", "Down", "Space", "Home",   "End",    "PageUp", "PageDown",
                                "[",    "]",     "F",  "L",    "K",     "D",      "V",      "P",      "1",
                                "2",    "3",     "4",  "+",    "-",     "Delete", "Escape", "Return", "Tab"};
constexpr std::array play_keys{"Left", "Right", "Right", "Up", "Down", "Space", "X", "G", "R", "Return"};
constexpr std::array ctrl_keys{"Z", "Z", "Z", "Y", "1", "1", "2", "2", "3", "4", "4", "D",
                               "E", "S", "O", "N", "I", "A", "C", "C", "V", "V", "F", "K"};

/// The clicks that lead to a page, and a control that only that page has.
struct Stop {
    const char* clicks;
    const char* sign;
};
constexpr std::array tour{Stop{"generator.flow,page.Design", "graph"},
                          Stop{"generator.flow,page.Templates", "template list"},
                          Stop{"generator.run,page.Rooms", "room list"},
                          Stop{"generator.dungeon,page.3D", "3d tools"},
                          Stop{"generator.dungeon,page.Seed lab,mode.Tune", "tune.charts"},
                          Stop{"generator.rings,page.Seed lab,mode.Influence", "influence"},
                          Stop{"generator.run,page.Seed lab,mode.Compare", "compare.side"},
                          Stop{"generator.rings,page.Seed lab,mode.Check,lab.run", "plots"},
                          Stop{"generator.flow,page.Seed lab,mode.Search", "search"},
                          Stop{"menu.File,item.New from a preset…", "dialog.presets"},
                          Stop{"menu.Help,item.Find a command…", "dialog.commands"}};
constexpr int actions_a_stop = 100;

constexpr std::array typings{"0",
                             "1",
                             "3",
                             "12",
                             "-1",
                             "0,5",
                             "35%",
                             "4-9",
                             "1e99",
                             "",
                             " ",
                             "龙",
                             "boss",
                             "a{}##%s",
                             "99999999999999999999",
                             "room_count>=12",
                             "element_count>70"};
constexpr std::array file_names{"a.json", "a.json", "龙 b", "map.tmx", "cut.json", "art.png"};

constexpr const char* small_map = R"(<map width="8" height="5" tilewidth="1" tileheight="1"><objectgroup name="Ground">
<object x="0" y="4" width="8" height="1"/><object type="Ladder" x="3" y="1" width="1" height="3"/></objectgroup></map>)";

class Monkey {
public:
    Monkey(Seed seed, const Scratch& folder) : driver(folder / "data"), random_(seed), folder_(folder) {
        driver.session().settings().folder = folder.path();
    }

    void act() {
        const unsigned lot = below(100);
        if (driver.controls().contains("dialog.files")) {
            choose_a_file();
        } else if (driver.is_playing() && below(3) == 0) {
            // Outside Play, R would draw a seed by a chance that is not the monkey's.
            driver.hold(any_of(play_keys), 1 + static_cast<int>(below(8)));
        } else if (below(driver.is_playing() ? 12 : 40) == 0) {
            driver.press("F6", false, below(3) == 0);
        } else if (lot < 50) {
            driver.modifiers(false, lot >= 45);
            driver.click(place(), lot < 5 ? 3 : 1);
            driver.modifiers(false, false);
        } else if (lot < 64) {
            drag();
        } else if (lot < 72) {
            type_into_something();
        } else if (lot < 80) {
            driver.move(place());
            driver.wheel(static_cast<int>(below(9)) - 5);
        } else if (lot < 90) {
            driver.press(any_of(plain_keys), false, below(6) == 0);
        } else if (lot < 99) {
            driver.press(any_of(ctrl_keys), true);
        } else {
            driver.drop(folder_ / any_of(file_names));
        }
        driver.settle();
    }

    /// Returns whether it got there. An error or a question may be in the way.
    bool visit(const Stop& stop) {
        for (int press = 0; press < 4; ++press) driver.press("Escape");
        driver.session().settings().scale_percent = 0;
        for (const std::string& name : split(stop.clicks, ',')) {
            driver.settle();
            if (driver.controls().contains(name)) driver.click(driver.controls().at(name).centre());
        }
        driver.settle();
        return driver.controls().contains(stop.sign);
    }

    EditorDriver driver;

private:
    unsigned below(std::size_t end) { return static_cast<unsigned>(random_() % end); }
    float share() { return static_cast<float>(below(1000)) / 1000; }

    template <std::size_t count>
    const char* any_of(const std::array<const char*, count>& words) {
        return words[below(count)];
    }

    /// Mostly on a control, and on an open list or dialog when there is one.
    Vec place() {
        const auto& controls = driver.controls();
        const auto dialog = controls.lower_bound("dialog.");
        const bool in_dialog = dialog != controls.end() && dialog->first.starts_with("dialog.");
        std::vector<Box> items;
        std::vector<Box> others;
        for (const auto& [name, box] : controls) {
            // These draw on chance that is not the monkey's.
            if (name == "seed.random" || name.ends_with(".Random seed")) continue;
            if (name.starts_with("item.")) items.push_back(box);
            if (!in_dialog || dialog->second.contains(box.centre())) others.push_back(box);
        }
        const std::vector<Box>& boxes = items.empty() ? others : items;
        Box box = boxes[below(boxes.size())];
        if (below(6) == 0) box = controls.contains("canvas") ? controls.at("canvas") : Box{{}, {1280, 720}};
        const float across = share();
        return box.min + Vec{box.width() * across, box.height() * share()};
    }

    /// Keys come in the middle of a drag too.
    void drag() {
        const Vec start = place();
        const int which = below(5) == 0 ? 2 : 1;
        driver.move(start);
        driver.button(which, true);
        for (int step = 0; step < 3; ++step) {
            const float across = share() * 300 - 150;
            driver.move(start + Vec{across, share() * 200 - 100});
            if (below(12) == 0) driver.press(below(2) == 0 ? "Z" : "Delete", below(2) == 0);
        }
        driver.button(which, false);
    }

    void type_into_something() {
        driver.modifiers(true, false);
        driver.click(place());
        driver.modifiers(false, false);
        driver.settle();
        if (driver.controls().contains("dialog.files")) return;
        driver.type(any_of(typings));
        driver.press("Return");
    }

    /// Random clicks could lead the browser out of the monkey's own folder, so it only ever types a name.
    void choose_a_file() {
        // A large interface can push the name out of a small window.
        if (below(4) == 0 || !driver.controls().contains("files.name")) {
            driver.press("Escape");
            return;
        }
        driver.click(driver.controls().at("files.name").centre());
        driver.press("A", true);
        driver.type(any_of(file_names));
        driver.press("Return");
    }

    std::mt19937 random_;
    const Scratch& folder_;
};

/// Whatever was done, the preset can be saved and read back, and the picture is of it.
void expect_sound(editor::Session& session) {
    const Preset& preset = session.document().preset();
    const std::string saved = io::preset_json(preset);
    const Result<io::Source> read = io::read_source(saved);
    ASSERT_TRUE(read) << error_of(read);
    EXPECT_EQ(io::preset_json(read->preset), saved);
    const Report& shown = session.workspace().latest()->report();
    if (!shown.cancelled()) {
        EXPECT_EQ(shown.hash, generate(read->preset)->report().hash);
    }
}

void run_monkey(Seed seed) {
    const Scratch folder;
    ASSERT_TRUE(io::save_file(folder / "map.tmx", small_map) && io::save_file(folder / "cut.json", "{\"gen"));
    ASSERT_TRUE(io::save_file(folder / "art.png", *io::encode_png(view::Image(48, 16, view::palette::loot))));
    Monkey monkey(seed, folder);
    editor::Session& session = monkey.driver.session();
    std::set<std::pair<std::string, editor::PageId>> views;
    std::set<std::pair<std::string, editor::PageId>> played;
    std::set<std::string> visited;
    int edits = 0;
    for (int action = 0; action < actions_a_seed && !testing::Test::HasFailure(); ++action) {
        SCOPED_TRACE(text("seed {}, action {}", seed, action));
        const Stop& stop = tour[static_cast<std::size_t>(action / actions_a_stop) % tour.size()];
        if (action % actions_a_stop == 0 && monkey.visit(stop)) visited.insert(stop.sign);
        const Preset before = session.document().preset();
        monkey.act();
        views.emplace(session.workspace().generator().key, session.workspaces().page);
        if (monkey.driver.is_playing()) played.emplace(session.workspace().generator().key, session.workspaces().page);
        if (before == session.document().preset()) continue;
        ++edits;
        if (!session.workspace().busy()) expect_sound(session);
    }
    std::printf("seed %u: %d actions, %d edits, %zu views, %zu played\n", seed, actions_a_seed, edits, views.size(),
                played.size());
    EXPECT_GT(edits, 100);
    for (const Stop& stop : tour) EXPECT_TRUE(visited.contains(stop.sign)) << stop.sign;
    EXPECT_GE(played.size(), 2U);
}

TEST(Monkey, LeavesTheEditorRunningAndEveryPresetSound) {
    const char* chosen = std::getenv("STAGESMITH_MONKEY_SEEDS");
    for (const std::string& seed : split(chosen ? chosen : "1 2", ' ')) run_monkey(std::stoi(seed));
}

double megabytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

TEST(Endurance, RegeneratingAndSwitchingViewsLeavesMemoryFlat) {
    const Scratch folder;
    EditorDriver driver(folder / "data");
    const auto cycle = [&](int count) {
        for (int turn = 0; turn < count; ++turn) {
            const std::string generator = std::array{"dungeon", "flow", "run", "rings"}[turn % 4];
            driver.click(driver.controls().at("generator." + generator).centre());
            driver.press(std::array{"1", "2", "3"}[turn % 3], true);
            const Seed before = driver.session().document().preset().seed;
            driver.press("]");
            driver.settle();
            ASSERT_EQ(driver.session().workspace().shown()->preset.seed, before + 1);
        }
    };
    // Undo keeps a bounded history by design, so it is filled first.
    for (const auto& workspace : driver.session().workspaces().all()) {
        for (Seed seed = 100; seed < 1100; ++seed) workspace->document.set_seed(seed);
    }
    // The driver frees textures some frames late, so the least of several readings counts.
    const auto steady_use = [&] {
        double least = HUGE_VAL;
        for (int reading = 0; reading < 10; ++reading) {
            cycle(12);
            driver.show();
            least = std::min(least, megabytes_in_use());
        }
        return least;
    };
    cycle(60);
    const double before = steady_use();
    cycle(2004);
    const double after = steady_use();
    std::printf("%.2f MB in use before, and %.2f MB after\n", before, after);
    EXPECT_LT(after - before, 2);
}

}  // namespace
}  // namespace stagesmith::test
