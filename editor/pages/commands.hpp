#pragma once

#include "pages/dialogs/dialogs.hpp"

namespace stagesmith::editor {

/// A key with its modifiers. `name` is an upper-case letter, a sign, or a word such as "Left", "Space" or "F1".
struct Key {
    std::string name;
    bool command = false;  ///< Ctrl, or Cmd on macOS.
    bool shift = false;

    friend bool operator==(const Key&, const Key&) = default;
};

/// Something that the designer can do. The menus, the keys and the list of keys all come from these.
struct Command {
    std::string menu;
    std::string label;
    std::vector<Key> keys;
    std::function<void()> run;
    bool enabled = true;
    bool checked = false;
    bool starts_group = false;  ///< A line stands above it in its menu.
    std::string submenu{};
};

inline Key ctrl(const char* name, bool with_shift = false) {
    return {name, true, with_shift};
}

inline Key shift(const char* name) {
    return {name, false, true};
}

/// Adds commands to one menu.
class Menu {
public:
    Menu(std::vector<Command>& list, const char* name) : list_(list), name_(name) {}

    Command& add(std::string label, std::vector<Key> keys, std::function<void()> run) {
        Command& command = list_.emplace_back(Command{name_, std::move(label), std::move(keys), std::move(run)});
        command.starts_group = std::exchange(line_, false);
        return command;
    }

    void line() { line_ = true; }

private:
    std::vector<Command>& list_;
    const char* name_;
    bool line_ = false;
};

/// Such as "Ctrl+Shift+S".
std::string key_text(const Key& key);

void run_key(std::span<const Command> commands, const Key& key);

/// Returns the bar's height. `draw_rest` draws into the bar, after the menus.
float draw_menu_bar(Ui& ui, std::span<const Command> commands, const std::function<void()>& draw_rest);

DialogFunction keys_dialog(std::vector<Command> commands);
/// `commands` gives them as they stand on each frame.
DialogFunction command_search_dialog(std::function<std::vector<Command>()> commands);

}  // namespace stagesmith::editor
