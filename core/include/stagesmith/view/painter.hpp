#pragma once

#include <stagesmith/base/grid.hpp>
#include <stagesmith/view/camera.hpp>
#include <stagesmith/view/theme.hpp>

#include <memory>
#include <string_view>

namespace stagesmith::view {

using Image = Grid<Colour>;

/// The size of the labels on a picture, in pixels to the em at 100 %.
inline constexpr float label_size = 11;

/// The few things that a picture is drawn with. The window and the PNG each supply their own.
class Painter {
public:
    virtual ~Painter() = default;

    virtual void box(Box area, Colour colour) = 0;
    virtual void disc(Vec centre, float radius, Colour colour) = 0;
    /// The corners are those of a convex shape, clockwise on screen.
    virtual void polygon(std::span<const Vec> corners, Colour colour) = 0;
    virtual void line(std::span<const Vec> points, float width, Colour colour) = 0;
    /// Stretched without smoothing. A picture has one image at most.
    virtual void image(const Image& pixels, Box area) = 0;
    /// One of many small images, which never change, so a painter may keep a copy for as long as one exists.
    virtual void sprite(const std::shared_ptr<const Image>& pixels, Box area) { image(*pixels, area); }
    virtual void text(Vec top_left, std::string_view words, Colour colour) = 0;
    virtual Vec text_size(std::string_view words) = 0;
};

/// Draws the style's symbol to fill the square `area`.
void paint_symbol(Painter& painter, Box area, const Style& style);

/// Draws a solid or dashed line. Parts far outside `visible` cost nothing.
void paint_line(Painter& painter, std::span<const Vec> points, const Style& style, float scale, Box visible);

/// Fills and outlines a box in the style.
void paint_box(Painter& painter, Box area, const Style& style, float scale, Box visible);

}  // namespace stagesmith::view
