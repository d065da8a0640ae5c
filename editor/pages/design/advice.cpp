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
    if (advice->suggestions.empty() && !advice->tried.empty()) paragraph(ui, advice->why_none(), palette::muted);
    for (int i = 0; i < std::min(most_shown, count_of(advice->suggestions)); ++i) {
        const lab::Suggestion& suggestion = advice->suggestions[i];
        const float words = width_left() - ui.px(72);
        const float left = ImGui::GetCursorPosX();
        paragraph(ui, suggestion.sentence, palette::good, words);
        ImGui::SameLine(left + words + ui.px(8));
        if (!button(ui, text("apply.{}", i), "Apply", {i == 0 ? Look::Primary : Look::Plain, ui.px(64)})) continue;
        LabModel::apply(suggestion, workspace.document);
        return true;
    }
    return false;
}

}  // namespace stagesmith::editor
