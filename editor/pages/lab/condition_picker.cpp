#include "pages/lab/condition_picker.hpp"

#include "pages/panels.hpp"

namespace stagesmith::editor {

std::optional<Condition> ConditionPicker::draw(Ui& ui, const Generator& generator, const Report* level) {
    const std::vector<MetricSpec>& metrics = generator.metrics;
    if (draft_.metric >= count_of(metrics)) draft_.metric = 0;
    const bool is_one_row = width_left() > ui.px(440);
    if (begin_dropdown(ui, text("{}.metric", name_), metrics[draft_.metric].label,
                       is_one_row ? ui.px(180) : width_left())) {
        for (int metric = 0; metric < count_of(metrics); ++metric) {
            const std::string now =
                level && level->finished ? "this level: " + number_text(level->metrics[metric]) : "";
            if (list_item(ui, metrics[metric].label, metric == draft_.metric, now)) draft_.metric = metric;
            tooltip(ui, metrics[metric].help);
        }
        end_dropdown();
    }
    if (is_one_row) ImGui::SameLine(0, ui.px(3));
    const float field = std::min(ui.px(110), (width_left() - button_width(ui, verb_) - ui.px(6)) / 2);
    bool is_entered = live_text_field(ui, text("{}.least", name_), draft_.least, field, "At least");
    ImGui::SameLine(0, ui.px(3));
    is_entered = live_text_field(ui, text("{}.most", name_), draft_.most, field, "At most") || is_entered;
    ImGui::SameLine(0, ui.px(3));
    std::optional<Condition> picked;
    if (button(ui, text("{}.add", name_), verb_) || is_entered) {
        const Result<Condition> condition = draft_.condition();
        error_text_ = condition ? "" : condition.error().message;
        if (condition) {
            picked = *condition;
            draft_ = {draft_.metric};
        }
    }
    if (!error_text_.empty()) paragraph(ui, error_text_, palette::error);
    return picked;
}

}  // namespace stagesmith::editor
