#include "pages/art/sheet_view.hpp"

#include "widgets/imgui_compat.hpp"
#include "widgets/text.hpp"

#include <cmath>

namespace stagesmith::editor {

void paint_image_part(Ui& ui, const SharedImage& image, Rect part, Box area) {
    const auto uv = [&](Point pixel) {
        return ImVec2(static_cast<float>(pixel.x) / static_cast<float>(image->width()),
                      static_cast<float>(pixel.y) / static_cast<float>(image->height()));
    };
    compat::add_sharp_image(*ImGui::GetWindowDrawList(), ui.texture_of(image), im(area.min), im(area.max),
                            uv(part.origin()), uv(part.end()));
}

Box fitted_box(Point size, Box area) {
    const Vec shape{static_cast<float>(size.x), static_cast<float>(size.y)};
    const Vec fitted = shape * std::min(area.width() / shape.x, area.height() / shape.y);
    return Box::at(area.centre() - fitted * 0.5F, fitted);
}

SheetView::SheetView(Ui& ui, const char* name, State& state, const SharedImage& image, Vec size, bool left_is_taken)
    : ui_(ui), canvas_(state.canvas) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, im(palette::canvas));
    ImGui::BeginChild(name, im(size), {}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleColor();
    input = state.canvas.interact(ui, Box::at(vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())), left_is_taken);
    if (std::exchange(state.fitted, image) != image) state.canvas.fit(ui, image->bounds().scaled(one));
    const Box area = state.canvas.camera().to_screen(image->bounds().scaled(one));
    fill_box(area, palette::control);
    paint_image_part(ui, image, image->bounds(), area);
    ui.name_area(name, area);
}

Point SheetView::pixel_at(Vec place) const {
    const Point world = canvas_.camera().to_world(place);
    return {static_cast<std::int32_t>(std::floor(world.x / double{one})),
            static_cast<std::int32_t>(std::floor(world.y / double{one}))};
}

void SheetView::outline(Rect pixels, Colour colour, float width) const {
    outline_box(canvas_.camera().to_screen(pixels.scaled(one)), colour, 0, ui_.px(width));
}

}  // namespace stagesmith::editor
