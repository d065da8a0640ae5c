#pragma once

#include "pages/lab/condition_picker.hpp"
#include "pages/lab/histograms.hpp"
#include "pages/page.hpp"

namespace stagesmith::editor {

/// Histograms that follow the sliders, the targets on them, and the search for values that meet those.
class TuneView {
public:
    /// The parameters that can be tuned, each with its lock, into the current region.
    void draw_sliders(Ui& ui, Workspace& workspace);
    void draw(Ui& ui, Workspace& workspace, Box middle, Box side);

    static bool can_start(const Workspace& workspace);
    static void start(Workspace& workspace);

private:
    void draw_charts(Ui& ui, Workspace& workspace, Box area);
    void draw_targets(Ui& ui, Workspace& workspace);
    void list_relevant(const Workspace& workspace);

    Histograms histograms_;
    ConditionPicker picker_{"target", "Add"};
    /// The rows at the top. They stay for as long as the targets' metrics do, so that no slider moves under a drag.
    std::vector<int> relevant_;
    std::pair<const Generator*, std::vector<int>> relevant_for_{};
};

/// A line of words with a small button at its end. Returns whether that was clicked.
bool removable_row(Ui& ui, std::string_view name, std::string_view words);

}  // namespace stagesmith::editor
