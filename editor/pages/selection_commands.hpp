#pragma once

#include "canvas/canvas_pointer.hpp"
#include "model/session/messages.hpp"
#include "pages/commands.hpp"

// The commands and the right-click menu that every canvas has.
namespace stagesmith::editor {

/// Shows the error as a notice. A success takes an earlier error's notice away.
void tell_if_refused(Messages& messages, const Status& done);

/// What a canvas does with its selection. An error says why something was not done.
struct SelectionActions {
    bool has_selection = false;
    bool can_paste = false;
    std::function<Status()> copy;
    std::function<Status()> paste;
    std::function<Status()> duplicate;
    std::function<Status()> remove;
    std::function<void()> select_all;
};

/// An action that is never refused.
std::function<Status()> never_refused(std::function<void()> action);

/// Adds Copy, Paste, Duplicate, Delete and Select all to the end of the list's Edit menu, or else of the list.
void add_selection_commands(Messages& messages, const SelectionActions& actions, std::vector<Command>& list);

struct EscapeStep {
    bool applies = false;
    std::string label;
    std::function<void()> run;
};

/// Gives Escape to the first of the steps that applies, so list the innermost first. It goes in the Edit menu.
void add_escape_command(std::vector<EscapeStep> steps, std::vector<Command>& list);

/// A canvas's right-click menu.
class ContextMenu {
public:
    /// Once a frame, in the canvas's region. `add_commands` is called only while the menu is open.
    void draw(Ui& ui, const PointerInput& input, const std::function<void(std::vector<Command>&)>& add_commands);

    /// The pixel that a command acts at: where the menu was opened, or else the pointer if it is over the canvas.
    std::optional<Vec> place() const { return place_; }

private:
    std::optional<Vec> place_;
};

}  // namespace stagesmith::editor
