#pragma once

#include "canvas/canvas_pointer.hpp"

#include <stagesmith/view/scene.hpp>

namespace stagesmith::editor {

/// A scene that can be panned and zoomed. The wheel zooms at the pointer, and a drag with any button pans.
class Canvas {
public:
    using Input = PointerInput;

    /// Takes `area` of the current window. While `left_is_taken`, a left drag is the caller's and does not pan.
    Input interact(Ui& ui, Box area, bool left_is_taken = false);

    /// `view` gives the layers and the highlights; its camera and scale are filled in. The scene's own origin is drawn
    /// at `origin`.
    void paint(Ui& ui, const view::Scene& scene, view::View view, Point origin = {});
    void paint_legend(Ui& ui, const view::Scene& scene, LayerSet layers, Box area);
    Subject pick(const Ui& ui, const view::Scene& scene, LayerSet layers) const;

    /// The view stays fitted through a change of the window's size, until the designer moves it.
    void fit(const Ui& ui, Rect world);

    /// Moves only as far as it must for `world` to be in sight and large enough to see.
    void reveal(const Ui& ui, Rect world);

    /// Zooms to this scale, with `point` as near to the middle as it can be without showing more around `world`.
    void look_at(const Ui& ui, Point point, Rect world, double pixels_per_unit);
    /// Pans to keep `point` away from the canvas's edges, but not further than the edges of `world`.
    void follow(const Ui& ui, Point point, Rect world) { pan_towards(ui, point, world, 0.4F); }

    void zoom_by(double factor) { zoom(camera_.viewport().centre(), factor); }

    bool moved() const { return moved_; }
    const view::Camera& camera() const { return camera_; }

private:
    void zoom(Vec anchor, double factor);
    /// `margin` is a share of the canvas's size.
    void pan_towards(const Ui& ui, Point point, Rect world, float margin);
    void dress(const Ui& ui, view::View& view) const;

    view::Camera camera_;
    Rect fitted_world_;
    double fitted_scale_ = 1;
    bool moved_ = false;
    CanvasPointer pointer_;
    std::unique_ptr<Texture> texture_;
};

}  // namespace stagesmith::editor
