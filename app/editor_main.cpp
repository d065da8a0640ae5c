#include "console/arguments.hpp"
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

/// ImGui lays some things out from the frame before, so an event takes a few frames to settle.
constexpr int frames_after_an_event = 3;

struct Options {
    std::string help;  ///< Not empty when it was asked for.
    io::Path file;
    io::Path state_file;
    std::optional<Point> size;
    std::optional<float> scale;
};

/// In thousandths; 0 when it is no number, or out of the range.
std::int32_t number_within(std::string_view typed, std::int64_t least, std::int64_t greatest) {
    const Result<std::int64_t> value = parse_decimal(typed);
    return value && *value >= least && *value <= greatest ? static_cast<std::int32_t>(*value) : 0;
}

Result<Options> parse_options(std::span<const std::string> words) {
    const console::Command program{
        "stagesmith-editor",
        "Stagesmith's editor for procedural levels.",
        {{"FILE", "",
          "A preset, a share code, a room library, a level exported as JSON, PNG or glTF, or a map to import"},
         {"--size", "WIDTHxHEIGHT", "The window's size in pixels", console::Option::Takes::Many},
         {"--scale", "FACTOR", "The interface's size, from 0.5 to 4; by default it follows the display",
          console::Option::Takes::Many},
         {"--state-file", "FILE",
          "After each frame, write what is on screen and where, as JSON, for scripts that drive the editor",
          console::Option::Takes::Many}}};
    const Result<console::Parsed> parsed = console::parse_arguments({program}, words);
    if (!parsed) return parsed.error();
    const console::Arguments& arguments = parsed->arguments;
    Options options{
        parsed->reply, io::path_of(arguments.one("FILE")), io::path_of(arguments.one("--state-file")), {}, {}};
    if (arguments.has("--scale")) {
        options.scale = static_cast<float>(number_within(arguments.one("--scale"), one / 2, 4 * one)) / one;
        if (options.scale == 0) return Error{"--scale takes a number from 0.5 to 4"};
    }
    if (arguments.has("--size")) {
        std::vector<std::string> sides = split(arguments.one("--size"), 'x');
        sides.resize(2);
        options.size = {number_within(sides[0], 320 * one, 16'384 * one) / one,
                        number_within(sides[1], 240 * one, 16'384 * one) / one};
        if (options.size->x == 0 || options.size->y == 0) return Error{"--size takes pixels, such as 1280x720"};
    }
    return options;
}

Status edit(Window& window, const Options& options) {
    editor::Editor editor(window, Window::settings_folder(), wake);
    options.file.empty() ? editor.offer_presets_on_first_start() : editor.open_file(options.file);
    if (!options.state_file.empty()) editor.name_controls();

    int frames_pending = frames_after_an_event;
    double idle_seconds = 0;
    EventReader reader;
    while (!editor.closed()) {
        const Events events = reader.wait(frames_pending > 0 ? 0 : idle_seconds);
        // A frame that the editor slept until may show something new, such as a tooltip, which needs one more.
        const bool slept = frames_pending == 0 && idle_seconds > 0;
        frames_pending = std::max(frames_pending - 1, slept ? 1 : 0);
        if (events.any) frames_pending = frames_after_an_event;
        if (events.window_changed) window.follow_display();
        if (events.close) editor.ask_to_close();
        for (const io::Path& file : events.dropped) editor.open_file(file);

        const auto began = std::chrono::steady_clock::now();
        editor.prepare(window.scale());
        Window::begin_frame(reader.input());
        idle_seconds = editor.draw(events.keys, events.play);
        reader.set_playing(editor.is_playing());
        window.set_title(editor.title());
        window.end_frame();
        if (options.state_file.empty()) continue;
        editor.note_frame(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
        if (Status saved =
                io::save_file(options.state_file, editor.state_json(frames_pending <= 1 && idle_seconds > 0));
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
    if (!options->help.empty()) {
        console::show(stdout, options->help);
        return 0;
    }
    const Result<std::unique_ptr<Window>> window = Window::open(options->size, options->scale);
    if (!window) {
        const int code = fail(window.error());
#ifndef _WIN32  // There, console::show() makes the box.
        // A script that drives the editor could not answer a box.
        if (options->state_file.empty()) show_error_box(window.error());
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
