#include "model/document/typed_values.hpp"
#include "model/session/word_search.hpp"
#include "pages/art/art.hpp"
#include "pages/panels.hpp"
#include "widgets/param_control.hpp"

#include <stagesmith/upgrade.hpp>

namespace stagesmith::editor {
namespace {

/// The colour of the worst problem that names the parameter, or a clear one.
Colour flag_of(const Workspace& workspace, int position) {
    if (!workspace.latest()) return {};
    const Specs specs = workspace.generator().params;
    const int last = specs[position].opens_range ? position + 1 : position;
    std::optional<Severity> worst;
    for (const Problem& problem : workspace.latest()->report().problems) {
        const auto is_named = [&](const std::string& key) {
            return key == specs[position].key || key == specs[last].key;
        };
        if (std::any_of(problem.params.begin(), problem.params.end(), is_named))
            worst = std::min(worst.value_or(problem.severity), problem.severity);
    }
    return worst ? colour_of(*worst) : Colour{};
}

void draw_actions(Ui& ui, Workspace& workspace, const std::string& group) {
    Document& document = workspace.document;
    for (const ActionSpec& action : workspace.generator().actions) {
        if (action.group != group) continue;
        Preset changed = document.preset();
        if (action_button(ui, action, changed.params, width_left()))
            document.edit(action.label_for(document.preset().params), std::move(changed));
    }
}

void draw_about(Ui& ui, Document& document) {
    gap(ui, 10);
    if (!section(ui, "About this preset", false)) return;
    const auto field = [&](const char* name, const char* words, std::string Preset::* member) {
        const float width = row_label(ui, words);
        if (const std::optional<std::string> typed = text_field(ui, name, document.preset().*member, width)) {
            Preset changed = document.preset();
            changed.*member = trimmed(*typed);
            document.edit(words, std::move(changed));
        }
        if (!ImGui::IsItemActive()) tooltip(ui, document.preset().*member);
    };
    field("preset.name", "Name", &Preset::name);
    field("preset.description", "Description", &Preset::description);
    const Generator& generator = *document.preset().generator;
    paragraph(ui, text("It is for version {} of the {} generator.", generator.version, generator.label),
              palette::muted);
}

void draw_upgrade_offer(Ui& ui, Session& session) {
    const Generator& generator = session.workspace().generator();
    const Generator* next = next_version(generator);
    if (!next) return;
    paragraph(ui, text("This preset is for version {}, and its levels stay as they are.", generator.version),
              palette::muted);
    if (button(ui, "preset.upgrade", text("Open a copy for version {}", next->version), {.width = width_left()}))
        session.questions().when_free([&session] { session.files().open_upgrade(); });
    tooltip(
        ui,
        "Values that you have changed are kept, and the rest take the new defaults. Its seeds may give other levels.");
    gap(ui, 10);
}

void draw_row(Ui& ui, Session& session, int position) {
    Workspace& workspace = session.workspace();
    if (position != workspace.generator().library_param) {
        draw_parameter(ui, workspace, position);
        return;
    }
    const float width = row_label(ui, workspace.generator().params[position].label);
    if (button(ui, "param.library", workspace.document.library_title(), {.width = width}))
        session.workspaces().page = PageId::Library;
    tooltip(ui, text("Go to the {} view, to edit these or open others.", title_of(workspace.generator().library_kind)));
}

void draw_groups(Ui& ui, Session& session) {
    Workspace& workspace = session.workspace();
    const Specs specs = workspace.generator().params;
    for (int first = 0, end = 0; first < count_of(specs); first = end) {
        Colour flag;
        for (end = first; end < count_of(specs) && specs[end].group == specs[first].group; ++end) {
            if (flag.alpha == 0) flag = flag_of(workspace, end);
        }
        if (first > 0) gap(ui, 10);
        if (!section(ui, specs[first].group, !specs[first].folded, flag)) continue;
        for (int position = first; position < end; ++position) draw_row(ui, session, position);
        draw_actions(ui, workspace, specs[first].group);
    }
}

void draw_matches(Ui& ui, Session& session) {
    const Preset& preset = session.document().preset();
    const Specs specs = preset.generator->params;
    const std::vector<int> found = find_params(specs, ui.param_search);
    if (found.empty()) paragraph(ui, "No parameter has these words.", palette::muted);
    std::string_view group;
    for (const int position : found) {
        const ParamSpec& spec = specs[position];
        if (std::exchange(group, spec.group) != spec.group) label(ui, spec.group, palette::text, Font::Bold);
        if (has_row(specs, position, preset.params)) {
            draw_row(ui, session, position);
        } else {
            paragraph(ui,
                      text("“{}” is not in use while “{}” {} {}.", spec.label, specs[spec.shown_with].label,
                           specs[spec.shown_with].kind == ParamKind::Table ? "has" : "is",
                           shown_value(specs, spec.shown_with, preset.params)),
                      palette::muted);
        }
    }
}

}  // namespace

void draw_parameter(Ui& ui, Workspace& workspace, int position, const Values* proposal) {
    Document& document = workspace.document;
    const Specs specs = workspace.generator().params;
    if (!has_row(specs, position, document.preset().params)) return;
    Values values = document.preset().params;
    const RowExtras extras{flag_of(workspace, position), proposal,
                           [&] { draw_influence_tip(ui, workspace, position); }};
    if (!param_row(ui, specs, position, values, document.saved().params, extras)) return;
    if (is_dragging_a_control()) document.begin_gesture();
    document.set_params(position, std::move(values));
}

void draw_parameter_search(Ui& ui) {
    if (std::exchange(ui.wants_param_search, false)) {
        ImGui::SetKeyboardFocusHere();
        ImGui::SetScrollHereY(0);
    }
    search_field(ui, "param_search", ui.param_search, "Search parameters");
}

void draw_parameters(Ui& ui, Session& session) {
    Workspace& workspace = session.workspace();
    draw_parameter_search(ui);
    const WithId id(workspace.generator().key);
    if (!trimmed(ui.param_search).empty()) {
        draw_matches(ui, session);
        return;
    }
    draw_upgrade_offer(ui, session);
    draw_groups(ui, session);
    draw_art_buttons(ui, workspace.document.preset());
    draw_about(ui, workspace.document);
}

}  // namespace stagesmith::editor
