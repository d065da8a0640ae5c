#include "monkey/editor_driver.hpp"
#include "support.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace stagesmith::test {
namespace {

TEST(Gamepad, ItIsReadOnlyDuringPlayWhereItWalksAndRestarts) {
    // Without a window manager the window may never get the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const Scratch folder;
    EditorDriver driver(folder / "data");
    const auto has_walked_becomes = [&](bool expected) {
        for (int frames = 0; frames < 2000; ++frames) {
            driver.settle();
            const std::string state = driver.state_json();
            if (state.find(R"("Steps": )") == std::string::npos) continue;
            if (expected == (state.find(R"("Steps": "0")") == std::string::npos)) return true;
        }
        return false;
    };
    EXPECT_EQ(SDL_WasInit(SDL_INIT_JOYSTICK), 0U);
    driver.press("F6");
    ASSERT_TRUE(has_walked_becomes(false));

    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    ASSERT_TRUE(pad) << SDL_GetError();
    driver.settle();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_PRESSED);
    EXPECT_TRUE(has_walked_becomes(true));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_RELEASED);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
    EXPECT_TRUE(has_walked_becomes(false));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    EXPECT_TRUE(has_walked_becomes(true));

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    driver.settle();
    driver.press("F6");
    EXPECT_EQ(SDL_WasInit(SDL_INIT_JOYSTICK), 0U);
}

}  // namespace
}  // namespace stagesmith::test
