#include "pages/play/overlay.hpp"

#include <cmath>

namespace stagesmith::editor {

Overlay::Overlay(Ui& ui, const Canvas& canvas)
    : scale_(ui.scale), sprites_(ui.sprites.get()), camera_(canvas.camera()), painter_(ui, no_image_) {
    ImGui::PushClipRect(im(camera_.viewport().min), im(camera_.viewport().max), true);
}

void Overlay::box(Rect area, const view::Style& style) {
    view::paint_box(painter_, camera_.to_screen(area), style, scale_, camera_.viewport());
}

void Overlay::symbol(Point centre, Milli diameter, const view::Style& style, std::string_view words) {
    const Box area = camera_.to_screen(Rect::between(centre, centre).grown(diameter / 2));
    view::paint_symbol(painter_, area, style);
    if (words.empty() || area.width() < 9 * scale_) return;
    const Vec size = painter_.text_size(words);
    painter_.text({std::round(area.centre().x - size.x / 2), std::round(area.min.y - size.y)}, words, style.colour);
}

void Overlay::line(std::span<const Point> points, const view::Style& style) {
    // Only the parts in sight are drawn, a few hundred points at a time, since a trail can be of any length.
    constexpr std::size_t most_points_at_once = 500;
    const Rect seen = visible();
    std::vector<Vec> part;
    const auto flush = [&] {
        if (part.size() > 1) view::paint_line(painter_, part, style, scale_, camera_.viewport());
        part.clear();
    };
    for (std::size_t next = 1; next < points.size(); ++next) {
        if (!Rect::between(points[next - 1], points[next]).grown(1).overlaps(seen)) {
            flush();
            continue;
        }
        if (part.empty()) part.push_back(camera_.to_screen(points[next - 1]));
        const Vec place = camera_.to_screen(points[next]);
        if (view::length(place - part.back()) >= 1) part.push_back(place);
        if (part.size() == most_points_at_once) flush();
    }
    flush();
}

void Overlay::player_disc(Point centre, Milli radius) {
    const Vec place = camera_.to_screen(centre);
    const float pixels = std::max(3 * scale_, static_cast<float>(camera_.pixels_per_unit() * radius / one));
    painter_.disc(place, pixels, player_colour);
    painter_.disc(place, pixels * 0.62F, palette::canvas);
    painter_.disc(place, pixels * 0.45F, trail_colour);
}

}  // namespace stagesmith::editor
