#include "model/document/pins.hpp"
#include "model/document/table_names.hpp"
#include "pages/design/edit_tool.hpp"
#include "pages/panels.hpp"
#include "widgets/param_control.hpp"

#include <stagesmith/lab/reports.hpp>

#include <cmath>
#include <numeric>

namespace stagesmith::editor {
namespace {

constexpr int most_problems_shown = 60;

std::string time_text(double milliseconds) {
    return lab::time_text(std::llround(milliseconds * 1e6));
}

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

void draw_selection_buttons(Ui& ui, Workspace& workspace) {
    Pins pins(workspace);
    const bool pinned = workspace.selected_pin() >= 0;
    const bool can_pin = pinned || (pins.offered() && pins.can_pin(workspace.selection));
    const float spacing = ui.px(3);
    if (can_pin) {
        if (button(ui, "selection.pin", pinned ? "Unpin" : "Pin",
                   {pinned ? Look::Plain : Look::Primary, ui.px(58), pinned || pins.has_space()}))
            pinned ? pins.unpin(workspace.selected_pin()) : pins.pin(workspace.selection);
        tooltip(ui, pinned ? "Leave it to the generator again. (Delete)"
                           : "Keep it here whatever the seed, and drag or resize it. (K)");
        ImGui::SameLine(0, spacing);
    }
    const float last = can_pin ? button_width(ui, "Deselect") : (width_left() - spacing) / 2;
    if (button(ui, "selection.step", can_pin ? "Its step" : "Go to its step", {.width = width_left() - spacing - last}))
        workspace.go_to_step_of(workspace.selection);
    ImGui::SameLine(0, spacing);
    if (button(ui, "selection.clear", "Deselect", {.width = last})) workspace.select({});
}

}  // namespace

std::string number_text(std::int64_t thousandths) {
    return thousandths % one == 0 ? grouped(thousandths / one) : decimal_text({thousandths});
}

void draw_selection(Ui& ui, Workspace& workspace) {
    // A pin that gives no level has no thing to describe, and must still be there to change.
    const bool pin_alone = workspace.selected_pin() >= 0 && workspace.stale();
    const Description description =
        pin_alone ? Description{text("Pin {}", workspace.selected_pin() + 1)} : workspace.describe(workspace.selection);
    if (description.title.empty()) return;
    ImGui::Dummy({width_left(), ui.px(22)});
    ui.name_item("selection");
    {
        const WithFont bold(ui, Font::Bold);
        draw_text(ui, last_item_box(), "Selected: " + description.title, palette::text);
    }
    // The buttons come first, where a low window cannot push them out of sight.
    draw_selection_buttons(ui, workspace);
    draw_selection_edits(ui, workspace);
    for (const auto& [name, value] : description.facts) {
        fact_row(ui, name, value);
        if (text_width(name) + text_width(value) + ui.px(10) > last_item_box().width()) tooltip(ui, value);
    }
    if (workspace.selected_pin() >= 0) draw_pin_fields(ui, workspace);
}

void draw_metrics(Ui& ui, Workspace& workspace) {
    if (!section(ui, "Metrics") || !workspace.latest()) return;
    const Report& report = workspace.latest()->report();
    const std::vector<MetricSpec>& specs = workspace.generator().metrics;
    // Two to a row wherever both fit, so that a small window keeps space for the layers.
    const float half = (width_left() - ui.px(14)) / 2;
    bool row_has_space = false;
    const auto add = [&](const std::string& name, const std::string& value) {
        const bool fits = text_width(name) + text_width(value) + ui.px(10) <= half;
        const bool second = fits && row_has_space;
        if (second) ImGui::SameLine(0, ui.px(14));
        fact_row(ui, name, value, fits ? half : 0);
        row_has_space = fits && !second;
    };
    for (std::size_t i = 0; i < specs.size(); ++i) {
        add(specs[i].label, report.finished ? number_text(report.metrics[i]) : "–");
        tooltip(ui, text("{} ({})", specs[i].help, specs[i].key));
    }
    if (report.attempt > 1) {
        add("Attempt", text("{} of {}", report.attempt, workspace.latest()->preset.attempts));
        tooltip(ui, "The earlier attempts broke a rule or missed a requirement. Both are set in the Lab.");
    }
    if (report.retries > 0) add("Retries", grouped(report.retries));
}

void draw_timings(Ui& ui, const Workspace& workspace) {
    if (!section(ui, "Stage timings", false) || !workspace.latest()) return;
    const std::vector<double>& times = workspace.latest()->milliseconds;
    const std::vector<StageSpec>& stages = workspace.generator().stages;
    const double total = std::accumulate(times.begin(), times.end(), 0.0);
    for (std::size_t i = 0; i < times.size(); ++i) {
        const Vec corner = vec(ImGui::GetCursorScreenPos());
        const auto share = static_cast<float>(total > 0 ? times[i] / total : 0);
        fill_box(
            Box::at(corner + Vec{0, ImGui::GetFontSize() + ui.px(1)}, {std::max(1.F, share * width_left()), ui.px(2)}),
            accent_fill);
        fact_row(ui, i < stages.size() ? stages[i].label : "Rules", time_text(times[i]));
    }
    fact_row(ui, "Total", time_text(total));
    tooltip(ui, "This includes recording every step. A game does not, and is faster.");
}

void draw_problems(Ui& ui, Workspace& workspace) {
    label(ui, "Problems", palette::text, Font::Bold);
    if (!workspace.latest()) return;
    const std::vector<Problem>& problems = workspace.latest()->report().problems;
    const std::vector<Favourite>& changed = workspace.lab.changed_favourites;
    if (problems.empty() && changed.empty()) label(ui, "None.", palette::muted);
    if (!changed.empty()) {
        const Problem note{
            .severity = Severity::Warning,
            .message = text("{} of your favourite seeds, such as {}, no longer give the levels that you starred.",
                            changed.size(), changed.front().seed)};
        if (problem_row(ui, note)) workspace.document.set_seed(changed.front().seed);
    }
    int row = 0;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Advice}) {
        for (const Problem& problem : problems) {
            if (problem.severity != severity) continue;
            const WithId id(row);
            // A broken library can have hundreds, and the first few say what is wrong.
            if (row == most_problems_shown) {
                label(ui, text("…and {} more.", count_of(problems) - row), palette::muted);
                return;
            }
            if (problem_row(ui, problem)) workspace.show(problem);
            ui.name_item(text("problem.{}", row++));
            if (problem.rule == "cancelled" && button(ui, "problem.again", "Generate again")) workspace.regenerate();
            if (row == 1 && severity == Severity::Error) draw_advice(ui, workspace, 2);
        }
    }
}

}  // namespace stagesmith::editor
