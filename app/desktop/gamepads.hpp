#pragma once

#include "pages/commands.hpp"

#include <stagesmith/play/buttons.hpp>

union SDL_Event;

namespace stagesmith::desktop {

/// Every game controller that is plugged in. While one of these exists SDL polls the devices, and so never sleeps for
/// long. It must not outlive SDL.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    static bool is_their_event(const SDL_Event& event);

    /// Returns the key that a button stands for, if it stands for one.
    std::optional<editor::Key> take(const SDL_Event& event);

    bool any() const { return !open_.empty(); }

    /// Adds what is held, and what has been pressed and let go since the last call.
    void add_held(play::Buttons& held);

private:
    void open(int device);

    bool has_subsystem_;
    std::vector<std::int32_t> open_;  ///< SDL's instance ids.
    std::uint32_t pressed_ = 0;       ///< A bit for each of SDL's buttons.
};

}  // namespace stagesmith::desktop
