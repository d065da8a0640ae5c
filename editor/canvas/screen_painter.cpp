#include "canvas/screen_painter.hpp"

#include "widgets/imgui_compat.hpp"
#include "widgets/text.hpp"

namespace stagesmith::editor {

const ImVec2* ScreenPainter::converted(std::span<const Vec> points) {
    points_.clear();
    for (const Vec point : points) points_.push_back(im(point));
    return points_.data();
}

void ScreenPainter::box(Box area, Colour colour) {
    list_.AddRectFilled(im(area.min), im(area.max), im(colour));
}

void ScreenPainter::disc(Vec centre, float radius, Colour colour) {
    list_.AddCircleFilled(im(centre), radius, im(colour));
}

void ScreenPainter::polygon(std::span<const Vec> corners, Colour colour) {
    list_.AddConvexPolyFilled(converted(corners), count_of(corners), im(colour));
}

void ScreenPainter::line(std::span<const Vec> points, float width, Colour colour) {
    compat::add_polyline(list_, converted(points), count_of(points), im(colour), width);
}

void ScreenPainter::image(const view::Image& pixels, Box area) {
    if (!texture_) texture_ = ui_.host.make_texture();
    texture_->upload(pixels);
    compat::add_sharp_image(list_, texture_->handle(), im(area.min), im(area.max));
}

void ScreenPainter::sprite(const std::shared_ptr<const view::Image>& pixels, Box area) {
    compat::add_sharp_image(list_, ui_.texture_of(pixels), im(area.min), im(area.max));
}

void ScreenPainter::text(Vec top_left, std::string_view words, Colour colour) {
    if (words.empty()) return;
    ui_.fonts.require(words);
    list_.AddText(im(top_left), im(colour), words.data(), words.data() + words.size());
}

Vec ScreenPainter::text_size(std::string_view words) {
    return {text_width(words), ImGui::GetFontSize()};
}

}  // namespace stagesmith::editor
