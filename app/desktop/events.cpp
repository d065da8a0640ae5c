#include "desktop/events.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cmath>

namespace stagesmith::desktop {
namespace {

void follow(const SDL_Event& event, editor::compat::InputState& input) {
    if (event.type == SDL_MOUSEMOTION)
        input.pointer = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        constexpr std::array<Uint8, 3> buttons{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
        input.pointer = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            if (event.button.button == buttons[i]) input.buttons[i] = event.type == SDL_MOUSEBUTTONDOWN;
        }
    }
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        input.ctrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        input.shift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
        input.super = (event.key.keysym.mod & KMOD_GUI) != 0;
    }
    const bool dragging = input.buttons != std::array<bool, 3>{};
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE && !dragging)
        input.pointer = {-FLT_MAX, -FLT_MAX};
}

/// A move must have its own frame before a button changes, or a quick drag would end short of where it was let go.
bool button_is_next() {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_MOUSEMOTION, SDL_MOUSEBUTTONUP) > 0 &&
           next.type != SDL_MOUSEMOTION;
}

/// Returns whether the frame's events must end here: older versions of ImGui see one state of each key a frame, and
/// would lose a press and release that came together.
bool pass_on(const SDL_Event& event, Events& events) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    events.any = true;
    switch (event.type) {
        case SDL_QUIT: events.close = true; return true;
        case SDL_DROPFILE:
            events.dropped.push_back(io::path_of(event.drop.file));
            SDL_free(event.drop.file);
            return false;
        case SDL_DISPLAYEVENT:
        case SDL_WINDOWEVENT: events.window_changed = true; return false;
        case SDL_MOUSEMOTION: return button_is_next();
        case SDL_KEYDOWN:
        case SDL_KEYUP:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return true;
        default: return false;
    }
}

}  // namespace

void EventReader::set_playing(bool is_playing) {
    if (!is_playing) gamepads_.reset();
    if (!is_playing || gamepads_) return;
    gamepads_.emplace();
    play_keys_ = {};  // The Shift of the shortcut that started Play must not be a dash.
}

bool EventReader::take(SDL_Event& event, Events& events) {
    // ImGui must not hear of gamepads: some versions would open them, and keep them after Play has closed them.
    if (Gamepads::is_their_event(event)) {
        if (!gamepads_) return false;
        events.any = true;
        if (std::optional<editor::Key> key = gamepads_->take(event)) events.keys.push_back(std::move(*key));
        return false;
    }
    const bool moves_the_player = play_keys_.take(event) && gamepads_;
    // Each repeat would take a frame of its own, and on a slow machine the release would wait behind them.
    if (moves_the_player && event.key.repeat != 0) return false;
    normalise_key(event);
    follow(event, input_);
    if (std::optional<editor::Key> key = shortcuts_.take(event); key && !moves_the_player)
        events.keys.push_back(std::move(*key));
    return pass_on(event, events);
}

Events EventReader::wait(double seconds) {
    Events events;
    SDL_Event event;
    bool waiting = std::isinf(seconds) ? SDL_WaitEvent(&event)
                                       : SDL_WaitEventTimeout(&event, static_cast<int>(std::ceil(seconds * 1000)));
    while (waiting && !take(event, events)) waiting = SDL_PollEvent(&event);
    if (!gamepads_) return events;  // Not even the frame that starts Play has keys for it.
    events.play = {play_keys_.held(), gamepads_->any()};
    gamepads_->add_held(events.play.held);
    return events;
}

void wake() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

}  // namespace stagesmith::desktop
