#pragma once

#include "pages/commands.hpp"

#include <stagesmith/play/buttons.hpp>

#include <set>

union SDL_Event;

// Shortcuts on any keyboard layout. They are read from SDL, whose keys are the same under every version of ImGui.
namespace stagesmith::desktop {

/// Gives a letter key the same code and position on every layout, so that Ctrl+Z in a text field is the key that says
/// Z. On a layout with another alphabet, keys stand for what a US keyboard has in their place.
void normalise_key(SDL_Event& event);

/// Turns key and text events into shortcuts.
class ShortcutReader {
public:
    std::optional<editor::Key> take(const SDL_Event& event);

private:
    std::string last_pressed_;
};

/// The keys that move a player. They go by their place on the keyboard, whatever the layout.
class PlayKeys {
public:
    /// Call before normalise_key(). Returns whether the event is the press or release of such a key, without Ctrl.
    bool take(const SDL_Event& event);
    play::Buttons held() const;

private:
    std::set<int> down_;  ///< SDL's scancodes.
};

/// SDL's text input, which is off unless text is wanted: an input method would take the shortcuts' letters.
/// There is one for each window, and it must not outlive SDL.
class TextInput {
public:
    TextInput();
    ~TextInput();
    TextInput(const TextInput&) = delete;
    TextInput& operator=(const TextInput&) = delete;

    /// Call after each frame.
    void update(bool is_typing);

private:
    int frames_since_typing_ = 0;
};

}  // namespace stagesmith::desktop
