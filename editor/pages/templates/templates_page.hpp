#pragma once

#include "pages/page.hpp"
#include "pages/templates/template_canvas.hpp"

namespace stagesmith::editor {

/// The template library: its list on the left, one template in the middle, and its fields on the right.
class TemplatesPage final : public Page {
public:
    explicit TemplatesPage(Dialogs& dialogs) : dialogs_(dialogs) {}

    void draw(Ui& ui, Session& session, Box area) override;
    Canvas* canvas(Session& /*session*/) override { return &template_canvas_.canvas; }
    void fit(Session& /*session*/) override { template_canvas_.wants_fit = true; }
    void add_commands(Session& session, std::vector<Command>& list) override;

private:
    void draw_list(Ui& ui, Session& session, Box area);
    void draw_orientations(Ui& ui, Box area);
    void step_selection(int direction);

    Dialogs& dialogs_;
    TemplateModel model_;
    TemplateCanvas template_canvas_;
    Footer verdict_{"problems"};
    Footer buttons_{"template buttons"};
    std::pair<int, float> scrolled_to_;
};

DialogFunction template_import_dialog(Session& session, std::shared_ptr<TemplateMapImport> import);

// These draw into the current region.
void draw_template_fields(Ui& ui, TemplateModel& model);
/// Whether it can be used, by which nodes, and how often the seed lab's batch picked it.
void draw_template_verdict(Ui& ui, Session& session, TemplateModel& model);

}  // namespace stagesmith::editor
