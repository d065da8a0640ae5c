#include "widgets/field_rows.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

/// Returns the text that a click on one of them gives.
std::optional<std::string> draw_suggestions(Ui& ui, const std::string& value, const Suggestions& suggestions) {
    std::optional<std::string> chosen;
    for (const Choice& choice : suggestions.choices()) {
        std::vector<std::string> names = suggestions.is_a_list ? split(value, ',') : std::vector{value};
        const bool has_it =
            std::erase_if(names, [&](const std::string& name) { return same_name(name, choice.key); }) > 0;
        if (!list_item(ui, choice.label, has_it)) continue;
        if (!has_it) names.push_back(choice.key);
        chosen = suggestions.is_a_list ? joined(names) : choice.key;
    }
    return chosen;
}

}  // namespace

float field_label(Ui& ui, const ParamSpec& spec) {
    return row_label(ui, spec.label, palette::muted, [&] { label(ui, spec.help); });
}

bool field_row(Ui& ui, std::string_view prefix, Specs specs, int position, Values& values) {
    if (!has_row(specs, position, values)) return false;
    const ParamSpec& spec = specs[position];
    // Text has no default that is worth going back to.
    Values defaults = initial_values(specs);
    if (spec.kind == ParamKind::Text) defaults[position] = values[position];
    const float width = field_label(ui, spec);
    const bool changed = param_control(ui, text("{}.{}", prefix, spec.key), specs, position, values, defaults, width);
    if (!ImGui::IsItemActive()) tooltip(ui, spec.help);
    return changed;
}

bool suggesting_row(Ui& ui, std::string_view prefix, const ParamSpec& spec, std::string& value,
                    const Suggestions& suggestions) {
    const std::string name = text("{}.{}", prefix, spec.key);
    const float list_width = ui.px(26);
    const float width = field_label(ui, spec) - list_width - ui.px(2);
    std::optional<std::string> typed = text_field(ui, name, value, width, suggestions.hint);
    if (!ImGui::IsItemActive()) tooltip(ui, spec.help);
    ImGui::SameLine(0, ui.px(2));
    if (begin_dropdown(ui, name + ".list", "", list_width)) {
        if (std::optional<std::string> chosen = draw_suggestions(ui, value, suggestions)) typed = std::move(chosen);
        end_dropdown();
    }
    if (!typed) return false;
    const Result<Value> parsed = parse_value(spec, trimmed(*typed));
    if (!parsed) ui.error_text = parsed.error().at(spec.label).message;
    return parsed && std::exchange(value, parsed->text) != parsed->text;
}

}  // namespace stagesmith::editor
