#pragma once

#include "canvas/canvas.hpp"
#include "canvas/screen_painter.hpp"

namespace stagesmith::editor {

/// The colours of what moves during Play.
inline constexpr Colour player_colour = palette::text;
inline constexpr Colour trail_colour = view::rgb(0xff9ecb);

/// Paints over a canvas, in its picture's coordinates, for the length of the scope.
class Overlay {
public:
    Overlay(Ui& ui, const Canvas& canvas);
    ~Overlay() { ImGui::PopClipRect(); }
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    const view::Camera& camera() const { return camera_; }
    view::Painter& painter() { return painter_; }
    Rect visible() const { return camera_.to_world(camera_.viewport()); }

    void box(Rect area, const view::Style& style);
    void symbol(Point centre, Milli diameter, const view::Style& style, std::string_view words = {});
    /// Returns whether the class has one.
    bool sprite(std::string_view class_name, SpritePlace place) {
        return sprites_ && sprites_->paint(painter_, camera_, class_name, place);
    }
    void line(std::span<const Point> points, const view::Style& style);

    /// A round player, seen from above.
    void player_disc(Point centre, Milli radius);

private:
    float scale_;
    const view::Sprites* sprites_;
    const view::Camera& camera_;
    std::unique_ptr<Texture> no_image_;
    ScreenPainter painter_;
};

}  // namespace stagesmith::editor
