#pragma once

#include "pages/commands.hpp"

// The team's own tilesets and sprites.
namespace stagesmith::editor {

/// The position of the generator's table of themes, or -1.
int themes_param(const Generator& generator);

/// The section of the parameters that leads to both dialogs.
void draw_art_buttons(Ui& ui, const Preset& preset);
void add_art_commands(Session& session, Dialogs& dialogs, Menu& menu);
/// Opens the dialog that a control has asked for.
void open_wanted_art(Ui& ui, Session& session, Dialogs& dialogs);

/// With `asks_for_file`, a file browser opens over it at once.
void open_tileset_dialog(Session& session, Dialogs& dialogs, int theme, bool asks_for_file);
void open_sprite_dialog(Session& session, Dialogs& dialogs);

/// Opens a browser, and passes on the chosen file's path from the preset's folder.
void browse_for_art(Session& session, Dialogs& dialogs, std::string title, std::vector<std::string> extensions,
                    const std::function<void(std::string)>& use);

}  // namespace stagesmith::editor
