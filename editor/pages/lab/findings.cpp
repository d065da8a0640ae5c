#include "pages/lab/lab_page.hpp"
#include "pages/panels.hpp"

#include <stagesmith/lab/reports.hpp>
#include "model/document/message_labels.hpp"

namespace stagesmith::editor {
namespace {

/// Returns whether its example was clicked, which opens that seed.
bool draw_rule(Ui& ui, Session& session, const lab::RuleCount& rule) {
    const WithId id(rule.example.rule);
    const Generator& generator = session.workspace().generator();
    fact_row(ui, rule_label(rule.example.rule, generator), text("{} seed{s}", grouped(rule.count)), 0,
             colour_of(rule.example.severity));
    Problem example = with_labels(rule.example, generator);
    example.message = text("Seed {}: {}", rule.seeds.front(), example.message);
    const bool clicked = problem_row(ui, example);
    ui.name_item("rule." + rule.example.rule);
    if (clicked) open_seed(session, rule.seeds.front(), rule.example.rule);
    return clicked;
}

void draw_statistics(Ui& ui, const lab::Summary& summary) {
    label(ui, "The batch", palette::text, Font::Bold);
    fact_row(ui, "Likely failure rate", text("under {} %", Decimal{summary.failure_bound()}));
    tooltip(ui, "With 95 % confidence, no more than this share of all seeds fail. More seeds narrow it.");
    fact_row(ui, "Stage retries",
             text("{}, on {} seed{s}", grouped(summary.retries), grouped(summary.seeds_with_retries)));
    tooltip(ui, "How often a stage started over by itself, within one attempt. They cost only time.");
    if (summary.times.empty()) return;
    fact_row(ui, "Distinct levels", grouped(summary.distinct_levels));
    for (const lab::Summary::Time& time : summary.times)
        fact_row(ui, time.name[0] == 'p' ? text("{} % take under", time.name + 1) : "The slowest takes",
                 lab::time_text(time.nanoseconds));
}

/// How many attempts the passing seeds needed, in ranges that double.
void draw_attempt_counts(Ui& ui, Session& session, const lab::Summary& summary) {
    if (summary.most_attempts() < 2) return;
    divider(ui);
    label(ui, "Attempts needed", palette::text, Font::Bold);
    for (std::int32_t first = 1, last = 1; first <= summary.most_attempts(); first = last + 1, last *= 2) {
        std::int32_t seeds = 0;
        for (const auto& [attempts, count] : summary.attempts)
            seeds += Limits{first, last}.contains(attempts) ? count : 0;
        const float share = static_cast<float>(seeds) / static_cast<float>(summary.passed());
        fill_box(Box::at(vec(ImGui::GetCursorScreenPos()), {width_left() * share, ImGui::GetFontSize() + 1}),
                 palette::control, ui.px(2));
        fact_row(ui, first == last ? text("{}", first) : text("{} to {}", first, last),
                 text("{} seed{}", grouped(seeds), seeds == 1 ? "" : "s"));
    }
    const std::string words = text("Slowest: seed {}, with {}", summary.slowest_seed, summary.most_attempts());
    if (button(ui, "lab.slowest", words, {.width = width_left()})) open_seed(session, summary.slowest_seed);
    tooltip(ui, "Open the seed that needed the most attempts.");
}

void draw_report_list(Ui& ui, Session& session, Dialogs& dialogs, const BatchResults& batch_results) {
    if (!begin_dropdown(ui, "lab.report", "Export the report", width_left())) return;
    for (const auto& [name, extension] : {std::pair("JSON…", ".json"), std::pair("CSV, a row for each seed…", ".csv"),
                                          std::pair("JUnit XML…", ".xml")}) {
        if (!list_item(ui, name)) continue;
        const lab::Batch batch{batch_results.batch.first, batch_results.summary.seeds};
        const auto write = [&session, preset = batch_results.preset, batch](const io::Path& path) {
            session.exports().export_report(path, preset, batch);
        };
        const std::string file = text("{}-check{}", io::file_stem(batch_results.preset.name), extension);
        dialogs.open(file_browser({FileRequest::Purpose::Save, "Export the report", "Export", {extension}, file, write},
                                  session.settings()));
    }
    end_dropdown();
}

}  // namespace

std::optional<std::string> draw_findings(Ui& ui, Session& session, Dialogs& dialogs) {
    Workspace& workspace = session.workspace();
    const BatchResults* batch_results = workspace.lab.batch_results();
    label(ui, "Failures", palette::text, Font::Bold);
    if (!batch_results || batch_results->summary.failures.empty())
        label(ui, batch_results ? "None." : "Not run yet.", palette::muted);
    if (!batch_results || batch_results->summary.seeds == 0) return std::nullopt;

    std::optional<std::string> chosen;
    for (const lab::RuleCount& rule : batch_results->summary.failures) {
        const bool opened = draw_rule(ui, session, rule);
        if (button(ui, "seeds." + rule.example.rule, "Show these seeds", {.width = width_left()}) || opened)
            chosen = rule.example.rule;
    }
    if (batch_results->summary.failed > 0 && draw_advice(ui, workspace, 4)) {
        // The findings are about to be replaced.
        workspace.lab.start_check(workspace.document.preset());
        return std::nullopt;
    }
    if (!batch_results->summary.warnings.empty()) {
        divider(ui);
        label(ui, "Warnings", palette::text, Font::Bold);
    }
    for (const lab::RuleCount& rule : batch_results->summary.warnings) draw_rule(ui, session, rule);
    draw_attempt_counts(ui, session, batch_results->summary);
    divider(ui);
    draw_statistics(ui, batch_results->summary);
    if (workspace.lab.checking.idle()) draw_report_list(ui, session, dialogs, *batch_results);
    return chosen;
}

}  // namespace stagesmith::editor
