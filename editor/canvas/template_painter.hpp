#pragma once

#include "widgets/ui.hpp"

#include <stagesmith/grid/cell_transform.hpp>
#include <stagesmith/params/template_library.hpp>

namespace stagesmith::editor {

/// Paints a drawn template into the current window. `transform` takes its cells to the camera's units.
void paint_template(Ui& ui, const RoomTemplate& room, const view::Camera& camera, grid::CellTransform transform = {});
/// The same, fitted into `area` on a dark ground.
void paint_thumbnail(Ui& ui, const RoomTemplate& room, Box area, grid::CellTransform transform = {});
/// Cells on screen, with their edges on whole pixels.
Box cells_on_screen(const view::Camera& camera, Rect cells);
/// The cell that holds a point of the screen.
Point cell_under(const view::Camera& camera, Vec pixel);

}  // namespace stagesmith::editor
