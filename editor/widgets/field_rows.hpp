#pragma once

#include "widgets/param_control.hpp"

// Rows for the fields of one selected thing. A control's name is `prefix`, a dot and its spec's key.
namespace stagesmith::editor {

/// Draws a spec's label with its help, and leaves the cursor where its control goes. Returns the control's width.
float field_label(Ui& ui, const ParamSpec& spec);
/// Returns whether it changed `values`. A spec that has no row now draws nothing.
bool field_row(Ui& ui, std::string_view prefix, Specs specs, int position, Values& values);

/// A row for each of a struct's specs that `keys` names, or for all. Returns the label of the one that changed, or
/// nothing.
template <class Typed>
std::string field_rows(Ui& ui, std::string_view prefix, Specs specs, Typed& typed,
                       std::initializer_list<std::string_view> keys = {}) {
    Values values = to_values(specs, typed);
    std::string changed;
    for (int position = 0; position < count_of(specs); ++position) {
        if (keys.size() > 0 && std::ranges::find(keys, specs[position].key) == keys.end()) continue;
        if (!field_row(ui, prefix, specs, position, values)) continue;
        for (int end = position; end <= position + (specs[position].opens_range ? 1 : 0); ++end)
            specs[end].member.write(&typed, specs[end], values[end]);
        changed = specs[position].label;
    }
    return changed;
}

struct Suggestions {
    const char* hint = "";  ///< Shown while the field is empty.
    std::function<std::vector<Choice>()> choices;
    bool is_a_list = false;  ///< The text has commas between its names, and a choice adds or removes one.
};

/// A row with a text field, and a list of names beside it. Returns whether it changed `value`.
bool suggesting_row(Ui& ui, std::string_view prefix, const ParamSpec& spec, std::string& value,
                    const Suggestions& suggestions);

}  // namespace stagesmith::editor
