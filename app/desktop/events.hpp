#pragma once

#include "desktop/keyboard.hpp"
#include "widgets/imgui_compat.hpp"

namespace stagesmith::desktop {

/// What happened since the last frame.
struct Events {
    bool any = false;
    bool close = false;
    bool window_changed = false;  ///< It may be on another display now.
    std::vector<editor::Key> keys;
    std::vector<io::Path> dropped;
};

class EventReader {
public:
    /// Sleeps until there is an event, or for `seconds`, which may be infinity. ImGui hears of the events too.
    Events wait(double seconds);

    const editor::compat::InputState& input() const { return input_; }

private:
    editor::compat::InputState input_;
    ShortcutReader shortcuts_;
};

/// Ends a wait. Any thread may call it.
void wake();

}  // namespace stagesmith::desktop
