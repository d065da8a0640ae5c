#pragma once

#include "pages/lab/compare_view.hpp"
#include "pages/lab/condition_picker.hpp"
#include "pages/lab/gallery.hpp"
#include "pages/lab/influence_view.hpp"
#include "pages/lab/plots.hpp"
#include "pages/lab/tune_view.hpp"

namespace stagesmith::editor {

/// The seed lab: checking, searching and comparing beside the batch's settings, and tuning beside the sliders.
class LabPage final : public Page {
public:
    LabPage(Dialogs& dialogs, const Wake& wake) : dialogs_(dialogs), gallery_(wake), compare_(dialogs, wake) {}

    void draw(Ui& ui, Session& session, Box area) override;
    Canvas* canvas(Session& /*session*/) override { return nullptr; }
    void fit(Session& /*session*/) override {}
    void add_commands(Session& session, std::vector<Command>& list) override;

    /// Once a frame, whichever page is showing.
    void update();
    /// Whether the sliders are in view.
    bool has_sliders() const { return mode_ == Mode::Tune || mode_ == Mode::Influence; }
    /// The commands that lead to each part of the lab, from any page.
    void add_mode_commands(Session& session, Menu& menu);
    bool busy() const { return gallery_.busy() || compare_.busy(); }

private:
    enum class Mode : std::uint8_t { Check, Tune, Influence, Search, Compare };
    static constexpr std::array mode_names{"Check", "Tune", "Influence", "Search", "Compare"};

    /// Which seeds the gallery lists: the favourites, those that break a rule, or those that meet conditions.
    struct Choice {
        std::vector<Condition> conditions{};
        std::string rule{};
        bool favourites = false;
        bool passing_only = false;

        friend bool operator==(const Choice&, const Choice&) = default;
    };

    void draw_modes(Ui& ui, Session& session, Box area);
    void draw_plots(Ui& ui, Workspace& workspace, Box area);
    void draw_search(Ui& ui, Workspace& workspace, Box area);
    void draw_gallery(Ui& ui, Session& session, Box area);

    Dialogs& dialogs_;
    Mode mode_ = Mode::Check;
    std::pair<const Generator*, int> document_{};
    Choice choice_;
    std::optional<std::pair<Choice, int>> listed_;  ///< What the gallery was last given, and at which revision.
    ConditionPicker search_picker_{"search", "Find"};
    ConditionPicker requirement_picker_{"requirement", "Add"};
    Histograms histograms_;
    DensityPlot density_;
    TuneView tune_;
    InfluenceView influence_;
    Gallery gallery_;
    CompareView compare_;
};

/// These draw into the current region.
void draw_batch_settings(Ui& ui, Workspace& workspace);
void draw_requirements(Ui& ui, Workspace& workspace, ConditionPicker& picker);
/// Returns whether the designer asked to see them all.
bool draw_favourites(Ui& ui, Session& session);
/// Returns the rule whose seeds the designer asked to see.
std::optional<std::string> draw_findings(Ui& ui, Session& session, Dialogs& dialogs);

}  // namespace stagesmith::editor
