#pragma once

#include "model/lab/charts.hpp"
#include "model/lab/lab_model.hpp"
#include "widgets/controls.hpp"

// Each plot is one item of the given size, in the current region.
namespace stagesmith::editor {

/// Failing seeds are the red part of a bar. With `before`, that is drawn over it as outlines.
/// Returns the conditions of the bar that was clicked.
std::optional<std::vector<Condition>> draw_histogram(Ui& ui, const Generator& generator, int metric,
                                                     const lab::Spread& spread, const lab::Spread* before, Vec size);

/// How many seeds fall in each cell of two metrics.
class DensityPlot {
public:
    /// Returns the conditions of the cell that was clicked, or of the region that was dragged over.
    std::optional<std::vector<Condition>> draw(Ui& ui, const BatchResults& batch_results, int revision, Vec size);

private:
    void count(const BatchResults& batch_results);

    Point metrics_{0, 1};
    Bins across_;
    Bins up_;
    Grid<std::int32_t> cells_;
    std::tuple<const BatchResults*, int, int, int> counted_{};
    Point pressed_;
};

/// How often each part was used, and the band of the curve, for a generator that has a survey.
void draw_survey(Ui& ui, const BatchResults& batch_results);

/// The size of each plot when as many as fit stand side by side.
Vec plot_size(const Ui& ui);

/// Goes on in the same row if another plot of this size fits there.
void next_plot(const Ui& ui, Vec size);

}  // namespace stagesmith::editor
