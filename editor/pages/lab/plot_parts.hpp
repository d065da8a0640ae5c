#pragma once

#include "model/lab/charts.hpp"
#include "widgets/controls.hpp"

// What the lab's plots share. Each plot is one item in the current region.
namespace stagesmith::editor {

float share_of(std::int64_t part, std::int64_t whole);

/// Draws the last item as a card with a title, and returns the space inside it.
Box card(Ui& ui, std::string_view title, std::string_view aside, Colour aside_colour = palette::muted);
Box column_of(Box area, int column, int count);
/// Labels as many of the bins as have the space.
void label_bins(Ui& ui, const Bins& bins, Box axis);

/// The size of each plot when as many as fit stand side by side. `least` is at 100 %.
Vec plot_size(const Ui& ui, Vec least = {225, 132});
/// Goes on in the same row if another plot of this size fits there.
void next_plot(const Ui& ui, Vec size);

}  // namespace stagesmith::editor
