#include "canvas/canvas.hpp"

#include "canvas/screen_painter.hpp"
#include "widgets/text.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

constexpr double zoom_a_notch = 1.2;
constexpr double most_pixels_per_unit = 512;
/// Wide enough for any generator's largest level.
constexpr double least_pixels_per_unit = 0.001;
constexpr float fit_margin = 16;

}  // namespace

Canvas::Input Canvas::interact(Ui& ui, Box area, bool left_is_taken) {
    const bool resized = area.size() != camera_.viewport().size();
    camera_.set_viewport(area);
    if (resized && !moved_ && !fitted_world_.empty()) fit(ui, fitted_world_);

    Input input = pointer_.read(ui, area);
    const float wheel = ImGui::GetIO().MouseWheel;
    if (input.hovered && wheel != 0) zoom(pointer(), std::pow(zoom_a_notch, wheel));
    if (input.drag_button && (input.drag_button != ImGuiMouseButton_Left || !left_is_taken)) {
        camera_.pan(input.drag_by);
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        moved_ = true;
        input.hovered = false;
    }
    return input;
}

void Canvas::zoom(Vec anchor, double factor) {
    const double now = camera_.pixels_per_unit();
    const double least = std::max(least_pixels_per_unit, std::min(now, fitted_scale_ / 128));
    camera_.zoom_at(anchor, std::clamp(now * factor, least, std::max(now, most_pixels_per_unit)));
    moved_ = true;
}

void Canvas::fit(const Ui& ui, Rect world) {
    camera_.fit(world, ui.px(fit_margin));
    fitted_world_ = world;
    fitted_scale_ = camera_.pixels_per_unit();
    moved_ = false;
}

void Canvas::reveal(const Ui& ui, Rect world) {
    const Box seen = camera_.to_screen(world);
    const float longest = std::max(seen.width(), seen.height());
    const bool too_small = longest > 0 && longest < ui.px(10);
    if (!too_small && camera_.viewport().contains(seen.min) && camera_.viewport().contains(seen.max)) return;
    camera_.centre_on(world);
    moved_ = true;
    if (too_small) zoom_by(ui.px(40) / longest);
}

void Canvas::look_at(const Ui& ui, Point point, Rect world, double pixels_per_unit) {
    fit(ui, world);
    zoom(camera_.viewport().centre(), pixels_per_unit / camera_.pixels_per_unit());
    pan_towards(ui, point, world, 0.5F);
}

void Canvas::pan_towards(const Ui& ui, Point point, Rect world, float margin) {
    const Box inside = camera_.viewport().grown(1 - ui.px(fit_margin));
    const Box seen = camera_.to_screen(world);
    const Vec place = camera_.to_screen(point);
    const auto shift = [&](float Vec::* axis) {
        const float kept = (inside.max.*axis - inside.min.*axis) * margin;
        const float wanted =
            std::max(inside.min.*axis + kept, std::min(place.*axis, inside.max.*axis - kept)) - place.*axis;
        return std::clamp(wanted, std::min(0.F, inside.max.*axis - seen.max.*axis),
                          std::max(0.F, inside.min.*axis - seen.min.*axis));
    };
    const Vec by{shift(&Vec::x), shift(&Vec::y)};
    camera_.pan(by);
    moved_ = moved_ || by != Vec{};
}

void Canvas::dress(const Ui& ui, view::View& view) const {
    view.camera = camera_;
    view.scale = ui.scale;
    view.pixel_density = ui.host.pixel_density();
    view.thin_out = true;
    if (!view.sprites) view.sprites = ui.sprites.get();
}

void Canvas::paint(Ui& ui, const view::Scene& scene, view::View view, Point origin) {
    dress(ui, view);
    view.camera.pan(camera_.to_screen(origin) - camera_.to_screen(Point{}));
    ImGui::PushClipRect(im(camera_.viewport().min), im(camera_.viewport().max), true);
    {
        ScreenPainter painter(ui, texture_);
        view::paint_scene(scene, view, painter);
    }
    ImGui::PopClipRect();
}

void Canvas::paint_legend(Ui& ui, const view::Scene& scene, LayerSet layers, Box area) {
    const std::vector<Mark> samples = scene.samples(layers);
    if (samples.empty()) return;
    ScreenPainter painter(ui, texture_);
    const Box card = Box::at(area.min + Vec{0, ui.px(10)},
                             {area.width() - ui.px(10), view::legend_size(samples, ui.scale, painter).y});
    fill_box(card, palette::panel, ui.px(6));
    view::paint_legend(samples, card.min, ui.scale, painter);
}

Subject Canvas::pick(const Ui& ui, const view::Scene& scene, LayerSet layers) const {
    view::View view;
    view.layers = layers;
    dress(ui, view);
    return scene.pick(pointer(), view);
}

}  // namespace stagesmith::editor
