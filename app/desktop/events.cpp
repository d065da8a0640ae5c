#include "desktop/events.hpp"

#include "widgets/imgui_compat.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cmath>

namespace stagesmith::desktop {
namespace {

/// Shortcuts are read from SDL, whose keys are the same under every version of ImGui.
editor::Key key_of(const SDL_Keysym& key) {
    const bool command = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    switch (key.sym) {
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return {"Enter"};
        case SDLK_ESCAPE: return {"Esc"};
        // Whether these need Shift depends on the keyboard's layout.
        case SDLK_EQUALS:
        case SDLK_PLUS:
        case SDLK_KP_PLUS: return {"+"};
        case SDLK_MINUS:
        case SDLK_KP_MINUS: return {"-"};
        default: return {SDL_GetKeyName(key.sym), command, (key.mod & KMOD_SHIFT) != 0};
    }
}

/// Returns whether the frame's events must end here: older versions of ImGui see one state of each key a frame, and
/// would lose a press and release that came together.
bool take(const SDL_Event& event, Events& events) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    events.any = true;
    switch (event.type) {
        case SDL_QUIT: events.close = true; return true;
        case SDL_DROPFILE:
            events.dropped.push_back(io::path_of(event.drop.file));
            SDL_free(event.drop.file);
            return false;
        case SDL_KEYDOWN:
            if ((event.key.keysym.mod & KMOD_ALT) == 0) events.keys.push_back(key_of(event.key.keysym));
            return true;
        case SDL_KEYUP:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return true;
        default: return false;
    }
}

}  // namespace

Events wait_for_events(double seconds) {
    Events events;
    SDL_Event event;
    bool waiting = std::isinf(seconds) ? SDL_WaitEvent(&event)
                                       : SDL_WaitEventTimeout(&event, static_cast<int>(std::ceil(seconds * 1000)));
    while (waiting && !take(event, events)) waiting = SDL_PollEvent(&event);
    return events;
}

void wake() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

}  // namespace stagesmith::desktop
