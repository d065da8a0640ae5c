#include "model/document/typed_values.hpp"
#include "pages/panels.hpp"

namespace stagesmith::editor {

bool draw_advice(Ui& ui, Workspace& workspace, int most_shown) {
    if (Tasks::Task* task = workspace.lab.advising.current()) {
        ui.redraw_in(0.1);
        // How long the search will take is not known, so its bar only creeps towards the end.
        progress_bar(ui, static_cast<float>(task->seconds / (task->seconds + 3)), task->label,
                     width_left() - ui.px(84));
        ImGui::SameLine();
        if (button(ui, "advice.cancel", "Cancel", {.width = width_left()})) task->progress.cancelled = true;
        return false;
    }
    const lab::Advice* advice = workspace.lab.advice_for(workspace.document.preset());
    if (!advice) return false;
    const Preset& preset = workspace.document.preset();
    const std::span<const lab::Suggestion> offered =
        advice->partial ? std::span(&*advice->partial, 1) : std::span(advice->suggestions);
    if (offered.empty() && !advice->tried.empty()) {
        paragraph(ui,
                  advice->out_of_time ? "No change that helps was found in the time allowed."
                                      : "No change to the marked parameters was found that helps.",
                  palette::muted);
    }
    for (int i = 0; i < std::min(most_shown, count_of(offered)); ++i) {
        const lab::Suggestion& suggestion = offered[i];
        const std::string sentence =
            text("{}. Then {} of {} seeds pass.",
                 joined(change_texts(preset.generator->params, preset.params, suggestion.params), "; "),
                 grouped(suggestion.passed), grouped(workspace.lab.advised_seeds()));
        const float words = width_left() - ui.px(72);
        const float left = ImGui::GetCursorPosX();
        paragraph(ui, sentence, advice->partial ? palette::warning : palette::good, words);
        ImGui::SameLine(left + words + ui.px(8));
        if (!button(ui, text("apply.{}", i), "Apply", {i == 0 ? Look::Primary : Look::Plain, ui.px(64)})) continue;
        LabModel::apply(suggestion, workspace.document);
        return true;
    }
    return false;
}

}  // namespace stagesmith::editor
