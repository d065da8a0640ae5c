#pragma once

#include "canvas/canvas_pointer.hpp"

namespace stagesmith::editor {

/// Whether Shift or Ctrl is down, so that a click or a box adds to the selection.
bool adds_to_selection();

/// The box that a left drag draws to select things.
class SelectionBox {
public:
    /// How a press that was the box's has ended this frame.
    struct Outcome {
        bool clicked = false;
        std::optional<Box> box{};
    };

    /// Whether a left drag is the box's, and must not pan.
    bool holds_the_pointer() const { return start_.has_value(); }

    /// A press is the box's if `may_begin`. It is then taken out of `input`, so that no tool sees it.
    Outcome update(PointerInput& input, bool may_begin);
    /// Call after the canvas has been painted.
    void paint(Ui& ui, Box canvas) const;

private:
    std::optional<Vec> start_;
    bool moved_ = false;
};

}  // namespace stagesmith::editor
