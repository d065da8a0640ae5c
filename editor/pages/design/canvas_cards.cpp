// What is said over a level's picture, in 2D and in 3D.
#include "pages/page.hpp"
#include "pages/panels.hpp"

#include <cmath>

namespace stagesmith::editor {

void draw_failure(Ui& ui, const Workspace& workspace, Box area, bool shows_earlier_level) {
    const Problem* error = workspace.latest() ? workspace.latest()->report().first_error() : nullptr;
    if (!error) return;
    const char* heading =
        workspace.latest()->report().finished ? "This level breaks a rule" : "No level: this is how far generation got";
    if (workspace.stale() || shows_earlier_level) {
        heading = workspace.shown() ? "No level: this picture is stale" : "No level";
        fill_box(area, palette::canvas.faded(0.65F));
    }
    const float width = std::min(ui.px(520), area.width() - ui.px(48));
    const float height =
        ImGui::GetFontSize() + ui.px(4) + ImGui::CalcTextSize(wrapped(error->message, width).c_str()).y;
    const Box words =
        Box::at({std::round(area.centre().x - width / 2), area.max.y - height - ui.px(24)}, {width, height});
    fill_box(words.grown(ui.px(12)), palette::panel.faded(0.95F), ui.px(6));
    outline_box(words.grown(ui.px(12)), palette::error, ui.px(6), ui.px(1));
    ImGui::SetCursorScreenPos(im(words.min));
    label(ui, heading, palette::error, Font::Bold);
    ImGui::SetCursorScreenPos({words.min.x, words.min.y + ImGui::GetFontSize() + ui.px(4)});
    paragraph(ui, error->message, palette::text, width);
    ui.name_area(workspace.stale() ? "canvas.stale" : "canvas.failed", words);
}

void draw_progress(Ui& ui, Workspace& workspace, Box area) {
    if (!workspace.busy()) return;
    if (workspace.waited() < seconds_before_progress) {
        ui.redraw_in(seconds_before_progress / 2);
        return;
    }
    const std::vector<StageSpec>& stages = workspace.generator().stages;
    const int stage = workspace.stage_in_progress();
    const float share = static_cast<float>(stage + 1) / static_cast<float>(stages.size() + 2);
    const std::string words = "Generating: " + (stage < count_of(stages) ? stages[stage].label : "Rules");
    if (draw_progress_card(ui, "generating", area, share, words)) workspace.cancel();
}

}  // namespace stagesmith::editor
