#include "pages/panels.hpp"

#include <stagesmith/lab/reports.hpp>

#include <cmath>
#include <numeric>

namespace stagesmith::editor {
namespace {

constexpr int most_problems_shown = 60;

std::string time_text(double milliseconds) {
    return lab::time_text(std::llround(milliseconds * 1e6));
}

}  // namespace

std::string number_text(std::int64_t thousandths) {
    return thousandths % one == 0 ? grouped(thousandths / one) : decimal_text({thousandths});
}

void draw_metrics(Ui& ui, Workspace& workspace) {
    if (!section(ui, "Metrics") || !workspace.latest()) return;
    const Report& report = workspace.latest()->report();
    const std::vector<MetricSpec>& specs = workspace.generator().metrics;
    // Two to a row wherever both fit, with the long ones last, so that a small window shows as many as it can.
    const float half = (width_left() - ui.px(14)) / 2;
    bool row_has_space = false;
    const auto add = [&](const std::string& name, const std::string& value) {
        const bool fits = text_width(name) + text_width(value) + ui.px(10) <= half;
        const bool second = fits && row_has_space;
        if (second) ImGui::SameLine(0, ui.px(14));
        fact_row(ui, name, value, fits ? half : 0);
        row_has_space = fits && !second;
    };
    for (const bool short_ones : {true, false}) {
        for (std::size_t i = 0; i < specs.size(); ++i) {
            // By the label alone, so that a metric keeps its place as its value changes.
            if ((text_width(specs[i].label + "00") + ui.px(10) <= half) != short_ones) continue;
            add(specs[i].label, report.finished ? number_text(report.metrics[i]) : "–");
            tooltip(ui, text("{} ({})", specs[i].help, specs[i].key));
        }
    }
    if (report.attempt > 1) {
        add("Attempt", text("{} of {}", report.attempt, workspace.latest()->preset.attempts));
        tooltip(ui, "The earlier attempts broke a rule or missed a requirement. Both are set in the Lab.");
    }
    if (report.retries > 0) add("Stage retries", grouped(report.retries));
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
    if (problems.empty() && changed.empty()) {
        ImGui::SameLine();
        label(ui, "None", palette::muted);
    }
    if (!changed.empty()) {
        const Problem note{
            .severity = Severity::Warning,
            .message = text("{} of your favourite seeds, such as {}, no longer give the levels that you starred.",
                            changed.size(), changed.front().seed)};
        if (problem_row(ui, note)) workspace.document.set_seed(changed.front().seed);
    }
    int row = 0;
    std::string_view last_remedy;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Advice}) {
        for (const Problem& problem : problems) {
            if (problem.severity != severity) continue;
            const WithId id(row);
            // A broken library can have hundreds, and the first few say what is wrong.
            if (row == most_problems_shown) {
                label(ui, text("…and {} more.", count_of(problems) - row), palette::muted);
                return;
            }
            Problem shown = problem;
            if (std::exchange(last_remedy, problem.remedy) == problem.remedy) shown.remedy.clear();
            if (problem_row(ui, shown)) {
                workspace.show(problem);
                // A search could hide the parameters that the problem marks.
                ui.param_search.clear();
            }
            ui.name_item(text("problem.{}", row++));
            if (problem.rule == "cancelled" && button(ui, "problem.again", "Generate again")) workspace.regenerate();
            if (row == 1 && severity == Severity::Error) draw_advice(ui, workspace, 2);
        }
    }
}

}  // namespace stagesmith::editor
