#include "console/console.hpp"
#include "desktop/error_box.hpp"
#include "desktop/events.hpp"
#include "desktop/window.hpp"
#include "shell/editor.hpp"

#include <stagesmith/base/parse.hpp>

#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace stagesmith::desktop {
namespace {

constexpr const char* usage =
    R"(Usage: stagesmith-editor [FILE] [--size WIDTHxHEIGHT] [--scale FACTOR] [--state-file FILE]

  FILE          A preset, a room library, a level exported as JSON or PNG, or a map to import
  --size        The window's size in pixels
  --scale       The interface's size, from 0.5 to 4; by default it follows the display
  --state-file  After each frame, write what is on screen and where, as JSON, for scripts that drive the editor
)";

/// ImGui lays some things out from the frame before, so an event takes a few frames to settle.
constexpr int frames_after_an_event = 3;

struct Options {
    bool help = false;
    io::Path file;
    io::Path state_file;
    std::optional<Point> size;
    std::optional<float> scale;
};

Result<Options> parse_options(std::span<const std::string> words) {
    Options options;
    const auto number = [](std::string_view typed, std::int64_t least, std::int64_t greatest) {
        const Result<std::int64_t> value = parse_decimal(typed);
        return value && *value >= least && *value <= greatest ? static_cast<std::int32_t>(*value) : 0;
    };
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = words[i];
        const bool has_value = i + 1 < words.size();
        if (word == "--help" || word == "-h") {
            options.help = true;
        } else if (word == "--state-file" && has_value) {
            options.state_file = io::path_of(words[++i]);
        } else if (word == "--scale" && has_value) {
            options.scale = static_cast<float>(number(words[++i], one / 2, 4 * one)) / one;
            if (options.scale == 0) return Error{"--scale takes a number from 0.5 to 4"};
        } else if (word == "--size" && has_value) {
            std::vector<std::string> sides = split(words[++i], 'x');
            sides.resize(2);
            options.size = {number(sides[0], 320 * one, 16'384 * one) / one,
                            number(sides[1], 240 * one, 16'384 * one) / one};
            if (options.size->x == 0 || options.size->y == 0) return Error{"--size takes pixels, such as 1280x720"};
        } else if (word.starts_with('-') || !options.file.empty()) {
            return Error{text("'{}' is not expected here\n\n{}", word, usage)};
        } else {
            options.file = io::path_of(word);
        }
    }
    return options;
}

Status edit(Window& window, const Options& options) {
    editor::Editor editor(window, Window::settings_folder(), wake);
    if (!options.file.empty()) editor.open_file(options.file);
    if (!options.state_file.empty()) editor.name_controls();

    int frames_owed = frames_after_an_event;
    double idle_seconds = 0;
    EventReader reader;
    while (!editor.closed()) {
        const Events events = reader.wait(frames_owed > 0 ? 0 : idle_seconds);
        // A frame that the editor slept until may show something new, such as a tooltip, which needs one more.
        const bool slept = frames_owed == 0 && idle_seconds > 0;
        frames_owed = std::max(frames_owed - 1, slept ? 1 : 0);
        if (events.any) frames_owed = frames_after_an_event;
        if (events.window_changed) window.follow_display();
        if (events.close) editor.ask_to_close();
        for (const io::Path& file : events.dropped) editor.open_file(file);

        const auto began = std::chrono::steady_clock::now();
        editor.prepare(window.scale());
        Window::begin_frame(reader.input());
        idle_seconds = editor.draw(events.keys);
        window.set_title(editor.title());
        window.end_frame();
        if (options.state_file.empty()) continue;
        editor.note_frame(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
        if (Status saved = io::save_file(options.state_file, editor.state_json(frames_owed <= 1 && idle_seconds > 0));
            !saved)
            return saved;
    }
    return Done{};
}

int fail(const Error& error) {
    console::show(stderr, text("error: {}\n", error.message));
    return 2;
}

/// Returns the exit code.
int run(std::span<const std::string> words) {
    const Result<Options> options = parse_options(words);
    if (!options) return fail(options.error());
    if (options->help) {
        console::show(stdout, usage);
        return 0;
    }
    const Result<std::unique_ptr<Window>> window = Window::open(options->size, options->scale);
    if (!window) {
        const int code = fail(window.error());
#ifndef _WIN32  // There, console::show() makes the box.
        show_error_box(window.error());
#endif
        return code;
    }
    const Status edited = edit(**window, *options);
    return edited ? 0 : fail(edited.error());
}

}  // namespace
}  // namespace stagesmith::desktop

int main(int count, char** words) {
    using namespace stagesmith;
    console::survive_file_size_limit();
    return desktop::run(console::arguments(count, words));
}
