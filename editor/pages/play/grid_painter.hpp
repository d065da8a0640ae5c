#pragma once

#include "canvas/canvas.hpp"
#include "model/play/grid_play.hpp"
#include "model/workspace/workspace.hpp"

namespace stagesmith::editor {

constexpr Point centre_of_cell(Point cell) {
    return cell * one + Point{one / 2, one / 2};
}

/// Paints the player's floor: its cells on the designer's layers, and its doors and entities as the walk leaves them.
class GridPainter {
public:
    /// `walk` must have a walker.
    void paint(Ui& ui, const Workspace& workspace, Canvas& canvas, const GridPlay& walk, Point player, bool has_fog);

private:
    std::unique_ptr<Texture> fog_;
};

}  // namespace stagesmith::editor
