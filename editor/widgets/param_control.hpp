#pragma once

#include "widgets/controls.hpp"

namespace stagesmith::editor {

/// The control for the spec at `position`: a slider, a range slider, a list, a tick or a text field.
/// It changes `values`, and returns whether it did. A right click opens a menu, whose Reset goes back to `defaults`.
/// A typed value that is refused sets the Ui's `error_text`.
bool param_control(Ui& ui, std::string_view name, Specs specs, int position, Values& values, const Values& defaults,
                   float width);

struct RowExtras {
    Colour flag{};                     ///< One that is not clear marks the row as being at fault.
    const Values* proposal = nullptr;  ///< Where these differ, the row shows both.
    std::function<void()> draw_more_help{};
};

/// A label with a tooltip, and the control beside or under it.
bool param_row(Ui& ui, Specs specs, int position, Values& values, const Values& defaults, const RowExtras& extras = {});

/// A button that applies the action to `values`, and returns whether it did. While it cannot, its tooltip says why.
bool action_button(Ui& ui, const ActionSpec& action, Values& values, float width);

/// Whether a change that a control has just made is one of many in a drag, which should be one undo entry.
bool is_dragging_a_control();

/// Fills the current region with the rows of the table at `position`. Renaming a row changes those that name it too.
/// Returns whether Done was clicked.
bool table_editor(Ui& ui, Specs specs, int position, Values& values);
/// What table_editor() needs to show every row.
float table_editor_height(const Ui& ui, int rows);

/// A list of the names that a column may hold. Returns whether the designer asked to choose a file instead.
bool name_control(Ui& ui, std::string_view name, const ParamSpec& spec, std::span<const Choice> names, Value& value,
                  float width);

/// Whether the spec has a row of its own now: not the upper end of a range, and not hidden by another value.
bool has_row(Specs specs, int position, const Values& values);

}  // namespace stagesmith::editor
