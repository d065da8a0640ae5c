#pragma once

#include "canvas/canvas.hpp"

namespace stagesmith::editor {

using SharedImage = std::shared_ptr<const view::Image>;

/// Draws a part of an image, in pixels, to fill `area`.
void paint_image_part(Ui& ui, const SharedImage& image, Rect part, Box area);
/// The largest box of that shape in the middle of `area`.
Box fitted_box(Point size, Box area);

/// A picture that can be zoomed and panned, in a child window that lasts for the scope.
class SheetView {
public:
    /// What is kept between frames.
    struct State {
        Canvas canvas;
        SharedImage fitted;
    };

    SheetView(Ui& ui, const char* name, State& state, const SharedImage& image, Vec size, bool left_is_taken = false);
    ~SheetView() { ImGui::EndChild(); }
    SheetView(const SheetView&) = delete;
    SheetView& operator=(const SheetView&) = delete;

    Point pixel_at(Vec place) const;
    void outline(Rect pixels, Colour colour, float width) const;

    Canvas::Input input;

private:
    Ui& ui_;
    const Canvas& canvas_;
};

}  // namespace stagesmith::editor
