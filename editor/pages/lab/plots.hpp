#pragma once

#include "model/lab/lab_model.hpp"
#include "pages/lab/plot_parts.hpp"

namespace stagesmith::editor {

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

}  // namespace stagesmith::editor
