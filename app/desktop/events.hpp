#pragma once

#include "desktop/gamepads.hpp"
#include "desktop/keyboard.hpp"
#include "pages/play/play_input.hpp"
#include "widgets/imgui_compat.hpp"

namespace stagesmith::desktop {

/// What happened since the last frame.
struct Events {
    bool any = false;
    bool close = false;
    bool window_changed = false;  ///< It may be on another display now.
    std::vector<editor::Key> keys;
    std::vector<io::Path> dropped;
    editor::PlayInput play;
};

class EventReader {
public:
    /// Sleeps until there is an event, or for `seconds`, which may be infinity. ImGui hears of the events too.
    Events wait(double seconds);

    /// During Play the gamepads are read, and the keys that move the player are no shortcuts.
    void set_playing(bool is_playing);

    const editor::compat::InputState& input() const { return input_; }

private:
    /// Returns whether the frame's events must end here.
    bool take(SDL_Event& event, Events& events);

    editor::compat::InputState input_;
    ShortcutReader shortcuts_;
    PlayKeys play_keys_;
    std::optional<Gamepads> gamepads_;  ///< Only during Play.
};

/// Ends a wait. Any thread may call it.
void wake();

}  // namespace stagesmith::desktop
