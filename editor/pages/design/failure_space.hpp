#pragma once

#include "model/workspace/workspace.hpp"
#include "widgets/ui.hpp"

namespace stagesmith::editor {

/// Keeps a level's picture clear of the banner that draw_failure() puts at the bottom of its area.
class FailureSpace {
public:
    /// What is left of `area` for the picture. It keeps its size during a drag, so that the level holds still.
    Box picture_in(const Ui& ui, const Workspace& workspace, Box area);

private:
    float height_ = 0;
};

}  // namespace stagesmith::editor
