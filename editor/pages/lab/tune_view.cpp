#include "pages/lab/tune_view.hpp"

#include "model/document/typed_values.hpp"
#include "model/session/word_search.hpp"
#include "pages/panels.hpp"
#include "widgets/param_control.hpp"

#include <stagesmith/lab/tunable.hpp>

namespace stagesmith::editor {
namespace {

void draw_lockable_row(Ui& ui, Workspace& workspace, int position) {
    const Specs specs = workspace.generator().params;
    if (!has_row(specs, position, workspace.document.preset().params)) return;
    TuningModel& tuning = workspace.lab.tuning;
    const bool is_locked = tuning.is_locked(specs, position);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton(("lock." + specs[position].key).c_str(), {ui.px(16), ImGui::GetFrameHeight()}))
        tuning.toggle_lock(specs, position);
    ui.name_item("lock." + specs[position].key);
    const Colour idle = ImGui::IsItemHovered() ? palette::text : palette::stone;
    draw_text(ui, last_item_box(), is_locked ? icon::locked : icon::unlocked, is_locked ? palette::loot : idle);
    tooltip(ui,
            is_locked ? "Locked: Tune leaves it alone. Click to unlock it." : "Lock it, so that Tune leaves it alone.");
    ImGui::SetCursorScreenPos(corner);
    // A problem's mark goes between the padlock and the label.
    const float indent = ui.px(15);
    ImGui::Indent(indent);
    draw_parameter(ui, workspace, position, tuning.has_proposal() ? &tuning.result()->params : nullptr);
    ImGui::Unindent(indent);
}

std::vector<Condition> all_conditions(const Workspace& workspace) {
    std::vector<Condition> conditions = workspace.lab.tuning.targets();
    std::ranges::copy(workspace.document.preset().requirements, std::back_inserter(conditions));
    return conditions;
}

/// A target that only a table can meet would be a dead end without this.
void name_tables_for(Ui& ui, const Generator& generator, const Condition& target) {
    const MetricSpec& metric = generator.metrics[target.metric];
    std::vector<std::string> tables;
    for (const std::string& key : metric.params) {
        const ParamSpec& spec = generator.params[find_key(generator.params, key)];
        if (lab::is_tunable(spec)) return;
        tables.push_back(text("“{}”", spec.label));
    }
    if (tables.empty()) return;
    paragraph(ui, text("It depends on {}, which Tune cannot change. Edit that in Design.", joined(tables, " and ")),
              palette::warning);
    ui.name_item(text("target.{}.tables", metric.key));
}

void name_conflicts_of(Ui& ui, const Preset& preset, const Condition& target) {
    const auto is_below = [](const lab::Band& a, const lab::Band& b) { return a.high && b.low && *a.high < *b.low; };
    const lab::Band wanted = lab::band_of(target);
    for (const Condition& requirement : preset.requirements) {
        const lab::Band required = lab::band_of(requirement);
        if (requirement.metric != target.metric || !(is_below(wanted, required) || is_below(required, wanted)))
            continue;
        paragraph(
            ui,
            text("No level can meet both this and the requirement “{}”. “Keep as requirements” replaces that one.",
                 condition_label(requirement, *preset.generator)),
            palette::warning);
        ui.name_item(text("target.{}.conflict", preset.generator->metrics[target.metric].key));
    }
}

void draw_search_button(Ui& ui, Workspace& workspace) {
    Tasks::Task* task = workspace.lab.tuning.searching.current();
    if (!task) {
        const Look look = workspace.lab.tuning.has_proposal() ? Look::Plain : Look::Primary;
        const bool can_start = TuneView::can_start(workspace);
        if (button(ui, "tune.start", "Tune", {can_start ? look : Look::Plain, width_left(), can_start}))
            TuneView::start(workspace);
        tooltip(ui,
                "Search the unlocked parameters for the most seeds inside every target, with few and small changes.");
        return;
    }
    ui.redraw_in(0.1);
    const std::chrono::duration<double> budget = lab::TuneRequest{}.budget;
    progress_bar(ui, static_cast<float>(task->seconds / budget.count()), "Tuning", width_left() - ui.px(84));
    ImGui::SameLine();
    if (button(ui, "tune.cancel", "Cancel", {.width = width_left()})) task->progress.cancelled = true;
}

const char* advice_without_a_change(const lab::Tuning& result) {
    if (result.passed == result.seeds) return "Every seed meets the targets as it is.";
    // With eight attempts, half of the first ones leave about 4 seeds in 1,000 without a level.
    if (2 * result.passed >= result.seeds)
        return "Most seeds meet the targets already, and no change did better. Keep them as requirements, and the rest "
               "are made again.";
    return "No change was found that does better. Widen a target, or unlock any parameter that is locked.";
}

void draw_result(Ui& ui, Workspace& workspace) {
    TuningModel& tuning = workspace.lab.tuning;
    const lab::Tuning* result = tuning.result();
    const bool is_searching = tuning.searching.current() != nullptr;
    if (!result || (is_searching && !tuning.has_proposal())) return;
    gap(ui, 10);
    label(ui, is_searching ? "Best so far" : "Best found", palette::text, Font::Bold);
    if (!tuning.has_proposal()) {
        paragraph(ui, advice_without_a_change(*result), palette::muted);
        ui.name_item("tune.nothing");
        return;
    }
    paragraph(ui,
              text("{} of {} new seeds meet the targets. {} did before.", grouped(result->passed),
                   grouped(result->seeds), grouped(result->passed_before)),
              palette::good);
    ui.name_item(text("tune.passed.{}", result->passed));
    tooltip(ui, "The search did not use these seeds, so others should do as well.");
    const int edits = workspace.generator().edits_param;
    if (edits >= 0 && !workspace.document.preset().params[edits].rows.empty()) {
        paragraph(ui, "Your hand edits may not apply to the new levels. It is best to tune first.", palette::warning);
        ui.name_item("tune.edits");
    }
    // Above the changes, whose list may run past a small window.
    const bool applies = button(ui, "tune.apply", "Apply", {Look::Primary, width_left() - ui.px(92)});
    ImGui::SameLine();
    const bool discards = button(ui, "tune.discard", "Discard", {.width = width_left()});
    const std::vector<std::string> changes =
        change_texts(workspace.generator().params, workspace.document.preset().params, result->params);
    paragraph(ui, text("It takes {} change{s}:", changes.size()), palette::muted);
    for (const std::string& change : changes) paragraph(ui, change);
    if (result->out_of_time) paragraph(ui, "The time ran out. Apply, and tune again to go further.", palette::muted);
    if (applies) tuning.apply(workspace.document);
    if (discards) tuning.discard();
}

}  // namespace

bool removable_row(Ui& ui, std::string_view name, std::string_view words) {
    ImGui::Dummy({width_left() - ui.px(36), ImGui::GetFrameHeight()});
    draw_text(ui, last_item_box(), words, palette::text);
    ImGui::SameLine();
    return icon_button(ui, name, "×", "Remove it", {Look::Quiet});
}

bool TuneView::can_start(const Workspace& workspace) {
    return !all_conditions(workspace).empty();
}

void TuneView::start(Workspace& workspace) {
    const Preset& preset = workspace.document.preset();
    workspace.lab.tuning.start(preset, workspace.lab.batch_for(preset));
}

void TuneView::list_relevant(const Workspace& workspace) {
    const Generator& generator = workspace.generator();
    std::vector<int> metrics;
    for (const Condition& condition : all_conditions(workspace)) metrics.push_back(condition.metric);
    if (std::pair now(&generator, metrics); std::exchange(relevant_for_, now) != now) relevant_.clear();
    const auto add = [&](int param) {
        if (param > 0 && generator.params[param - 1].opens_range) --param;
        if (lab::is_tunable(generator.params[param]) && std::ranges::count(relevant_, param) == 0)
            relevant_.push_back(param);
    };
    for (const int metric : metrics) {
        for (const std::string& key : generator.metrics[metric].params) add(find_key(generator.params, key));
    }
    const lab::Tuning* result = workspace.lab.tuning.result();
    for (int param = 0; result && param < count_of(generator.params); ++param) {
        if (result->params[param].number != workspace.document.preset().params[param].number) add(param);
    }
}

void TuneView::draw_sliders(Ui& ui, Workspace& workspace) {
    const Specs specs = workspace.generator().params;
    if (!ImGui::IsAnyMouseDown() || relevant_for_.first != &workspace.generator()) list_relevant(workspace);
    draw_parameter_search(ui);
    const WithId id(workspace.generator().key);
    const bool is_searching = !trimmed(ui.param_search).empty();
    if (!is_searching && !relevant_.empty()) {
        label(ui, "These move your targets", palette::text, Font::Bold);
        for (const int position : relevant_) draw_lockable_row(ui, workspace, position);
        divider(ui);
    }
    std::string_view group;
    for (const int position : find_params(specs, ui.param_search)) {
        const bool is_above = !is_searching && std::ranges::count(relevant_, position) > 0;
        if (is_above || !lab::is_tunable(specs[position]) ||
            !has_row(specs, position, workspace.document.preset().params))
            continue;
        if (std::exchange(group, specs[position].group) != specs[position].group)
            label(ui, group, palette::text, Font::Bold);
        draw_lockable_row(ui, workspace, position);
    }
    if (is_searching && group.empty())
        paragraph(ui, "No slider matches. Tables and text are edited in Design.", palette::muted);
}

void TuneView::draw_targets(Ui& ui, Workspace& workspace) {
    TuningModel& tuning = workspace.lab.tuning;
    const Generator& generator = workspace.generator();
    const Preset& preset = workspace.document.preset();
    label(ui, "Targets", palette::text, Font::Bold);
    if (tuning.targets().empty())
        paragraph(ui, "Drag across a chart to mark the values that you want, or type them here.", palette::muted);
    for (const Condition& target : std::vector(tuning.targets())) {
        if (removable_row(ui, text("target.{}.remove", generator.metrics[target.metric].key),
                          condition_label(target, generator)))
            tuning.remove_target(target.metric);
        name_tables_for(ui, generator, target);
        name_conflicts_of(ui, preset, target);
    }
    if (const std::optional<Condition> picked =
            picker_.draw(ui, generator, workspace.latest() ? &workspace.latest()->report() : nullptr))
        tuning.set_target(*picked);
    if (!preset.requirements.empty())
        paragraph(ui, text("The requirements count too: {}.", conditions_label(preset.requirements, generator)),
                  palette::muted);
    divider(ui);
    const MetricSamples* now = tuning.has_proposal() ? nullptr : tuning.after();
    if (now && can_start(workspace)) {
        const std::int32_t meeting = now->meeting(all_conditions(workspace));
        paragraph(
            ui, text("{} of {} seeds meet the targets at their first attempt.", grouped(meeting), grouped(now->seeds)));
        ui.name_item(text("tune.now.{}", meeting));
    }
    draw_search_button(ui, workspace);
    draw_result(ui, workspace);
    if (tuning.targets().empty() || tuning.has_proposal() || tuning.searching.current()) return;
    if (button(ui, "tune.require", "Keep as requirements", {.width = width_left()}))
        tuning.keep_as_requirements(workspace.document);
    tooltip(ui,
            "Save the targets in the preset. A level that misses one is then made again, as often as Attempts allows.");
    paragraph(ui, "Targets and the sliders' padlocks are not saved with the preset. Requirements are.", palette::muted);
}

void TuneView::draw_charts(Ui& ui, Workspace& workspace, Box area) {
    const Region region(ui, "tune.charts", area, {10, 10}, Region::Scroll::Vertical, palette::canvas);
    TuningModel& tuning = workspace.lab.tuning;
    tuning.follow(workspace.document, workspace.lab.batch_for(workspace.document.preset()));
    const MetricSamples* after = tuning.after();
    if (!after || after->spreads.front().empty()) {
        centred_note(ui, area, after ? "No seed gives a finished level. Check says why." : "Making levels…");
        return;
    }
    const MetricSamples* before = tuning.before();
    std::string legend = text("First attempts of {} seed{s}, from seed {}.", grouped(after->seeds), after->first_seed);
    if (before)
        legend += tuning.has_proposal() ? " Bars: with the change. Outlines: as it is now."
                                        : " Outlines: as it was opened or saved.";
    // Space is kept for the longest legend, so that the charts hold still when a drag brings in the outlines.
    const float lines = width_left() < ui.px(480) ? 2 : 1;
    const float below = ImGui::GetCursorPosY() + lines * ImGui::GetFontSize() + ImGui::GetStyle().ItemSpacing.y;
    label(ui, wrapped(legend, width_left()), palette::muted, Font::Small);
    ImGui::SetCursorPosY(below);
    histograms_.draw(ui,
                     {workspace.generator(), after->spreads,
                      before ? std::span(before->spreads) : std::span<const lab::Spread>(), true},
                     tuning);
}

void TuneView::draw(Ui& ui, Workspace& workspace, Box middle, Box side) {
    {
        const Region region(ui, "tune.side", side, {12, 10}, Region::Scroll::Vertical);
        draw_targets(ui, workspace);
    }
    draw_charts(ui, workspace, middle);
}

}  // namespace stagesmith::editor
