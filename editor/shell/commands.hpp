#pragma once

#include "panels/dialogs.hpp"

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

/// Such as "Ctrl+Shift+S".
std::string key_text(const Key& key);

void run_key(std::span<const Command> commands, const Key& key);

/// Returns the bar's height.
float draw_menu_bar(Ui& ui, std::span<const Command> commands);

DialogFunction keys_dialog(std::vector<Command> commands);

}  // namespace stagesmith::editor
