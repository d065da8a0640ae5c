#include "desktop/gamepads.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace stagesmith::desktop {
namespace {

/// How far a stick must lean, of 32,767. Up and down need more, so that a run does not grab a ladder.
constexpr int sideways_lean = 12'000;
constexpr int upright_lean = 18'000;

}  // namespace

Gamepads::Gamepads() : has_subsystem_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
    for (int device = 0; has_subsystem_ && device < SDL_NumJoysticks(); ++device) open(device);
}

Gamepads::~Gamepads() {
    for (const SDL_JoystickID id : open_) SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    if (has_subsystem_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::open(int device) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (std::ranges::count(open_, id) == 0 && SDL_GameControllerOpen(device)) open_.push_back(id);
}

bool Gamepads::is_their_event(const SDL_Event& event) {
    return event.type >= SDL_JOYAXISMOTION && event.type < SDL_FINGERDOWN;
}

std::optional<editor::Key> Gamepads::take(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) open(event.cdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED && std::erase(open_, event.cdevice.which) > 0)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    if (event.type != SDL_CONTROLLERBUTTONDOWN) return std::nullopt;
    if (event.cbutton.button == SDL_CONTROLLER_BUTTON_Y) return editor::Key{"R"};
    if (event.cbutton.button == SDL_CONTROLLER_BUTTON_START) return editor::Key{"Enter"};
    if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) pressed_ |= 1U << event.cbutton.button;
    return std::nullopt;
}

void Gamepads::add_held(play::Buttons& held) {
    for (const SDL_JoystickID id : open_) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        const auto is_down = [&](SDL_GameControllerButton button) {
            return SDL_GameControllerGetButton(pad, button) != 0 || (pressed_ >> button & 1) != 0;
        };
        const int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
        const int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
        held.left = held.left || x < -sideways_lean || is_down(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        held.right = held.right || x > sideways_lean || is_down(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        held.up = held.up || y < -upright_lean || is_down(SDL_CONTROLLER_BUTTON_DPAD_UP);
        held.down = held.down || y > upright_lean || is_down(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        held.jump = held.jump || is_down(SDL_CONTROLLER_BUTTON_A);
        held.dash = held.dash || is_down(SDL_CONTROLLER_BUTTON_X) || is_down(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    }
    pressed_ = 0;
}

}  // namespace stagesmith::desktop
