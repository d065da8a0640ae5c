#include "panels/lab/lab_page.hpp"
#include "panels/panels.hpp"

#include <stagesmith/lab/reports.hpp>

namespace stagesmith::editor {
namespace {

/// Returns whether its example was clicked, which opens that seed.
bool draw_rule(Ui& ui, Session& session, const lab::RuleCount& rule) {
    const WithId id(rule.example.rule);
    fact_row(ui, rule.example.rule, text("{} seed{s}", grouped(rule.count)), 0, colour_of(rule.example.severity));
    Problem example = rule.example;
    example.message = text("Seed {}: {}", rule.seeds.front(), example.message);
    const bool clicked = problem_row(ui, example);
    ui.name_item("rule." + rule.example.rule);
    if (clicked) open_seed(session, rule.seeds.front(), rule.example.rule);
    return clicked;
}

void draw_statistics(Ui& ui, const lab::Summary& summary) {
    label(ui, "The batch", palette::text, Font::Bold);
    fact_row(ui, "Failure rate, at most", text("{} %", Decimal{summary.failure_bound()}));
    tooltip(ui, "With 95 % confidence, no more than this share of all seeds fail. More seeds narrow it.");
    fact_row(ui, "Retries", text("{}, on {} seed{s}", grouped(summary.retries), grouped(summary.seeds_with_retries)));
    if (summary.times.empty()) return;
    fact_row(ui, "Distinct levels", grouped(summary.distinct_levels));
    for (const lab::Summary::Time& time : summary.times)
        fact_row(ui, text("Time, {}", time.name), lab::time_text(time.nanoseconds));
}

void draw_report_list(Ui& ui, Session& session, Dialogs& dialogs, const Findings& findings) {
    if (!begin_dropdown(ui, "lab.report", "Export the report", width_left())) return;
    for (const auto& [name, extension] : {std::pair("JSON…", ".json"), std::pair("CSV, a row for each seed…", ".csv"),
                                          std::pair("JUnit XML…", ".xml")}) {
        if (!list_item(ui, name)) continue;
        const lab::Batch batch{findings.batch.first, findings.summary.seeds};
        const auto write = [&session, preset = findings.preset, batch](const io::Path& path) {
            session.export_report(path, preset, batch);
        };
        const std::string file = text("{}-check{}", io::file_stem(findings.preset.name), extension);
        dialogs.open(file_browser({FileRequest::Purpose::Save, "Export the report", "Export", {extension}, file, write},
                                  session.settings));
    }
    end_dropdown();
}

}  // namespace

std::optional<std::string> draw_findings(Ui& ui, Session& session, Dialogs& dialogs) {
    Workspace& workspace = session.workspace();
    const Findings* findings = workspace.lab.findings();
    label(ui, "Failures", palette::text, Font::Bold);
    if (!findings || findings->summary.failures.empty()) label(ui, findings ? "None." : "Not run yet.", palette::muted);
    if (!findings || findings->summary.seeds == 0) return std::nullopt;

    std::optional<std::string> chosen;
    for (const lab::RuleCount& rule : findings->summary.failures) {
        const bool opened = draw_rule(ui, session, rule);
        if (button(ui, "seeds." + rule.example.rule, "Show these seeds", {.width = width_left()}) || opened)
            chosen = rule.example.rule;
    }
    if (findings->summary.failed > 0 && draw_advice(ui, workspace, 4)) {
        // The findings are about to be replaced.
        workspace.lab.start_check(workspace.document.preset());
        return std::nullopt;
    }
    if (!findings->summary.warnings.empty()) {
        divider(ui);
        label(ui, "Warnings", palette::text, Font::Bold);
    }
    for (const lab::RuleCount& rule : findings->summary.warnings) draw_rule(ui, session, rule);
    divider(ui);
    draw_statistics(ui, findings->summary);
    if (workspace.lab.checking.idle()) draw_report_list(ui, session, dialogs, *findings);
    return chosen;
}

}  // namespace stagesmith::editor
