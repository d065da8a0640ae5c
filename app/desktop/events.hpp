#pragma once

#include "panels/commands.hpp"
#include "widgets/imgui_compat.hpp"

namespace stagesmith::desktop {

/// What happened since the last frame.
struct Events {
    bool any = false;
    bool close = false;
    std::vector<editor::Key> keys;
    std::vector<io::Path> dropped;
};

/// Sleeps until there is an event, or for `seconds`, which may be infinity. ImGui hears of the events too.
Events wait_for_events(double seconds, editor::compat::InputState& input);

/// Ends a wait. Any thread may call it.
void wake();

}  // namespace stagesmith::desktop
