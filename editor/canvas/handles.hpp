#pragma once

#include "model/document/grips.hpp"
#include "widgets/ui.hpp"

// How a box that can be dragged looks and feels, on any canvas.
namespace stagesmith::editor {

/// How near the pointer must be to an edge to hold it, in thousandths of a unit.
Milli grip_reach(const Ui& ui, const view::Camera& camera);

/// Sets the pointer's shape.
void show_grip(Grip grip, bool y_runs_up);

void paint_handles(const Ui& ui, Box box);

}  // namespace stagesmith::editor
