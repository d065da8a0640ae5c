// The panel of what is selected in the level.
#include "model/document/pins.hpp"
#include "model/document/table_names.hpp"
#include "model/edits/level_selection.hpp"
#include "pages/design/edit_tool.hpp"
#include "pages/design/level_commands.hpp"
#include "pages/panels.hpp"
#include "widgets/param_control.hpp"

namespace stagesmith::editor {
namespace {

/// To describe more than this, in every frame, would slow the frames down.
constexpr int most_things_tallied = 500;

/// The selected pin's choices that the canvas cannot make.
void draw_pin_fields(Ui& ui, Workspace& workspace) {
    Pins pins(workspace);
    const Specs columns = pins.table().columns;
    Values row = pins.rows()[workspace.selected_pin()];
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const ParamSpec& spec = columns[column];
        if (spec.use != ParamUse::Name) continue;
        const float width = row_label(ui, "Pinned " + lower_case(spec.label));
        name_control(ui, "pin." + spec.key, spec,
                     names_for(spec, workspace.generator().params, workspace.document.preset().params), row[column],
                     width);
    }
    if (row != pins.rows()[workspace.selected_pin()]) pins.change(workspace.selected_pin(), std::move(row));
}

void draw_selection_heading(Ui& ui, Workspace& workspace, const std::string& heading) {
    const float side = ImGui::GetFrameHeight();
    ImGui::Dummy({width_left() - side - ui.px(3), side});
    ui.name_item("selection");
    ui.name_area(text("selected.{}", workspace.selected().count()), last_item_box());
    {
        const WithFont bold(ui, Font::Bold);
        draw_text(ui, last_item_box(), heading, palette::text);
    }
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "selection.clear", "×", {Look::Quiet, side})) workspace.select({});
    tooltip(ui, "Deselect (Esc)");
}

void draw_selection_buttons(Ui& ui, Workspace& workspace) {
    LevelSelection selection(workspace);
    const bool is_alone = workspace.selected().count() <= 1;
    // A flow has its button above the canvas.
    if (!workspace.uses_templates() && selection.room_count() > 0) {
        const bool pinned = selection.rooms_are_pinned();
        if (button(ui, "selection.pin", pinned ? "Unpin" : "Pin",
                   {pinned ? Look::Plain : Look::Primary, is_alone ? ui.px(64) : width_left()}))
            show_if_refused(ui, selection.toggle_pins());
        tooltip(ui, pinned ? "Leave it to the generator again. (K)"
                           : "Keep it here whatever the seed, and drag or resize it. (K)");
        if (is_alone) ImGui::SameLine(0, ui.px(3));
    }
    if (!is_alone) return;
    if (button(ui, "selection.step", "Show in timeline", {.width = width_left()}))
        workspace.go_to_step_of(workspace.selection);
    tooltip(ui, "Goes back to the step of generation that placed it.");
}

/// How many there are of each kind, by the first word or words of their titles.
void draw_tally(Ui& ui, const Workspace& workspace) {
    if (workspace.selected().count() > most_things_tallied) return;
    std::map<std::string, int> counts;
    for (const Subject thing : workspace.selected().all()) {
        const std::string title = workspace.describe(thing).title;
        ++counts[std::string(trimmed(std::string_view(title).substr(0, title.find_first_of("0123456789,:"))))];
    }
    for (const auto& [kind, count] : counts) {
        if (!kind.empty()) fact_row(ui, kind, grouped(count));
    }
}

}  // namespace

void draw_selection(Ui& ui, Workspace& workspace) {
    const std::string heading = selection_heading(workspace);
    if (heading.empty()) return;
    draw_selection_heading(ui, workspace, heading);
    // The buttons come first, where a low window cannot push them out of sight.
    draw_selection_buttons(ui, workspace);
    draw_selection_edits(ui, workspace);
    if (workspace.selected().count() > 1) {
        draw_tally(ui, workspace);
    } else if (workspace.selected_pin() < 0 || !workspace.stale()) {
        for (const auto& [name, value] : workspace.describe(workspace.selection).facts) {
            fact_row(ui, name, value);
            if (text_width(name) + text_width(value) + ui.px(10) > last_item_box().width()) tooltip(ui, value);
        }
    }
    if (workspace.selected_pin() >= 0) draw_pin_fields(ui, workspace);
}

}  // namespace stagesmith::editor
