#pragma once

#include <stagesmith/view/scene.hpp>

namespace stagesmith::view {

/// Draws the view's planes of cells. The work depends on the viewport's size, not the grid's.
void paint_planes(const Scene& scene, const View& view, Painter& painter);

}  // namespace stagesmith::view
