// What is said over a level's picture, in 2D and in 3D.
#include "pages/design/failure_space.hpp"
#include "pages/page.hpp"
#include "pages/panels.hpp"

namespace stagesmith::editor {
namespace {

const Problem* error_of_latest(const Workspace& workspace) {
    return workspace.latest() ? workspace.latest()->report().first_error() : nullptr;
}

float banner_text_width(const Ui& ui, Box area) {
    return area.width() - ui.px(28);
}

float banner_height(const Ui& ui, const Problem& error, Box area) {
    const float message = ImGui::CalcTextSize(wrapped(error.message, banner_text_width(ui, area)).c_str()).y;
    return std::min(ImGui::GetFontSize() + message + ui.px(20), area.height() / 2);
}

}  // namespace

Box FailureSpace::picture_in(const Ui& ui, const Workspace& workspace, Box area) {
    const Problem* error = error_of_latest(workspace);
    if (!ImGui::IsAnyItemActive()) height_ = error ? banner_height(ui, *error, area) : 0;
    cut_bottom(area, height_);
    return area;
}

void draw_failure(Ui& ui, const Workspace& workspace, Box area, bool shows_earlier_level) {
    const Problem* error = error_of_latest(workspace);
    if (!error) return;
    const char* heading =
        workspace.latest()->report().finished ? "This level breaks a rule" : "No level: this is how far generation got";
    if (workspace.stale() || shows_earlier_level) {
        heading = workspace.shown() ? "No level: this picture is stale" : "No level";
        fill_box(area, palette::canvas.faded(0.65F));
    }
    const float width = banner_text_width(ui, area);
    const Box banner = cut_bottom(area, banner_height(ui, *error, area));
    const Box words{banner.min + Vec{ui.px(14), ui.px(8)}, banner.max - Vec{ui.px(14), ui.px(8)}};
    fill_box(banner, mix(palette::panel, palette::error, 0.12F));
    fill_box(Box::at(banner.min, {banner.width(), ui.px(1)}), palette::error);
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
