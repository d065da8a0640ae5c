#include "monkey/editor_driver.hpp"

#include "desktop/events.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace stagesmith::test {
namespace {

constexpr int frames_between_showings = 64;
constexpr int frames_for_other_work = 200;

std::unique_ptr<desktop::Window> open_window() {
    Result<std::unique_ptr<desktop::Window>> window = desktop::Window::open(Point{1280, 720}, 1);
    if (!window) throw std::runtime_error(window.error().message);
    return std::move(*window);
}

SDL_Event event_of(SDL_EventType type) {
    SDL_Event event{};
    event.type = type;
    event.window.windowID = SDL_GetWindowID(SDL_GL_GetCurrentWindow());  // Every input event has it in this place.
    return event;
}

void push_key(const char* name, bool down, std::uint16_t modifiers) {
    SDL_Event event = event_of(down ? SDL_KEYDOWN : SDL_KEYUP);
    event.key.keysym = {SDL_GetScancodeFromName(name), SDL_GetKeyFromName(name), modifiers, 0};
    SDL_PushEvent(&event);
}

}  // namespace

EditorDriver::EditorDriver(const io::Path& data_folder)
    : window_(open_window()), editor_(*window_, data_folder, [] {}) {
    editor_.name_controls();
    settle();
}

void EditorDriver::frame() {
    desktop::Events events = reader_.wait(0);
    // SDL ends each round of polling with an empty answer, which must not leave the event for the next frame.
    if (!events.any) events = reader_.wait(0);
    for (const io::Path& file : events.dropped) editor_.open_file(file);
    editor_.prepare(window_->scale());
    desktop::Window::begin_frame(reader_.input());
    editor_.draw(events.keys, events.play);
    reader_.set_playing(editor_.is_playing());
    if (++frames_ % frames_between_showings == 0) {
        window_->end_frame();
    } else {
        ImGui::Render();
    }
}

void EditorDriver::show() {
    frames_ = frames_between_showings - 1;
    frame();
}

void EditorDriver::settle() {
    frame();
    for (int waited = 0; session().workspace().busy() || !session().idle(); ++waited) {
        if (waited == frames_for_other_work) session().tasks().cancel_all();
        SDL_Delay(1);
        frame();
    }
    frame();
}

void EditorDriver::move(view::Vec to) {
    pointer_ = to;
    SDL_Event event = event_of(SDL_MOUSEMOTION);
    event.motion.x = static_cast<int>(to.x);
    event.motion.y = static_cast<int>(to.y);
    SDL_PushEvent(&event);
    frame();
}

void EditorDriver::button(int which, bool down) {
    SDL_Event event = event_of(down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP);
    event.button.button = static_cast<Uint8>(which);
    event.button.x = static_cast<int>(pointer_.x);
    event.button.y = static_cast<int>(pointer_.y);
    SDL_PushEvent(&event);
    frame();
}

void EditorDriver::click(view::Vec at, int which) {
    move(at);
    button(which, true);
    button(which, false);
}

void EditorDriver::wheel(int notches) {
    SDL_Event event = event_of(SDL_MOUSEWHEEL);
    event.wheel.y = notches;
    event.wheel.preciseY = static_cast<float>(notches);
    SDL_PushEvent(&event);
    frame();
}

void EditorDriver::modifiers(bool ctrl, bool shift) {
    const auto wanted = static_cast<std::uint16_t>((ctrl ? KMOD_LCTRL : 0) | (shift ? KMOD_LSHIFT : 0));
    if (std::exchange(modifiers_, wanted) == wanted) return;
    push_key("Left Ctrl", ctrl, modifiers_);
    frame();
}

void EditorDriver::press(const char* name, bool ctrl, bool shift) {
    modifiers(ctrl, shift);
    for (const bool down : {true, false}) {
        push_key(name, down, modifiers_);
        frame();
    }
    modifiers(false, false);
}

void EditorDriver::hold(const char* name, int frames) {
    push_key(name, true, modifiers_);
    for (; frames > 0; --frames) frame();
    push_key(name, false, modifiers_);
    frame();
}

void EditorDriver::type(std::string_view words) {
    SDL_Event event = event_of(SDL_TEXTINPUT);
    words.copy(event.text.text, sizeof event.text.text - 1);
    frame();  // A field takes the keyboard a frame after it is chosen.
    SDL_PushEvent(&event);
    frame();
}

void EditorDriver::drop(const io::Path& file) {
    SDL_Event event{};
    event.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(io::path_text(file).c_str());
    SDL_PushEvent(&event);
    frame();
}

}  // namespace stagesmith::test
