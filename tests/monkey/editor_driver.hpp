#pragma once

#include "desktop/events.hpp"
#include "desktop/window.hpp"
#include "shell/editor.hpp"

namespace stagesmith::test {

/// The real editor in its real window, moved by SDL events that are made here. Most frames are laid out but not shown,
/// which makes thousands of actions affordable on software OpenGL.
class EditorDriver {
public:
    explicit EditorDriver(const io::Path& data_folder);

    void move(view::Vec to);
    void button(int which, bool down);
    void click(view::Vec at, int which = 1);
    void wheel(int notches);
    void modifiers(bool ctrl, bool shift);

    /// `name` is SDL's, such as "Return" or "Z".
    void press(const char* name, bool ctrl = false, bool shift = false);
    /// Keeps the key down for some frames.
    void hold(const char* name, int frames);
    void type(std::string_view words);
    void drop(const io::Path& file);

    /// Draws a frame, and shows it.
    void show();

    /// Draws until the level is in, and cancels other work that takes long.
    void settle();

    const std::map<std::string, view::Box>& controls() const { return editor_.controls(); }
    bool is_playing() const { return editor_.is_playing(); }
    std::string state_json() { return editor_.state_json(false); }
    editor::Session& session() { return editor_.session(); }

private:
    void frame();

    std::unique_ptr<desktop::Window> window_;
    editor::Editor editor_;
    desktop::EventReader reader_;
    view::Vec pointer_;
    std::uint16_t modifiers_ = 0;
    int frames_ = 0;
};

}  // namespace stagesmith::test
