#pragma once

#include "pages/commands.hpp"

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
