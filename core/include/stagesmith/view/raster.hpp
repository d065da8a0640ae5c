#pragma once

#include <stagesmith/view/painter.hpp>

#include <memory>

namespace stagesmith::view {

/// Gives the bytes of a font for a character that ours lacks, which must outlive the painting; or else nothing.
using FontFinder = std::string_view (*)(char32_t);

/// Whether a TrueType or OpenType font, or the first of a collection, has the character. It trusts the bytes.
bool font_has(std::string_view font, char32_t character);

/// Paints into an opaque image on the CPU, with smooth edges, so that pictures need no window.
class Raster final : public Painter {
public:
    /// `scale` sizes the text.
    Raster(Image& target, float scale, FontFinder find_font = nullptr);
    ~Raster() override;

    /// Nothing is drawn outside `area` from now on.
    void clip(Rect area) { clip_ = area.clipped(target_.bounds()); }

    void box(Box area, Colour colour) override;
    void disc(Vec centre, float radius, Colour colour) override;
    void polygon(std::span<const Vec> corners, Colour colour) override;
    void line(std::span<const Vec> points, float width, Colour colour) override;
    void image(const Image& pixels, Box area) override;
    void text(Vec top_left, std::string_view words, Colour colour) override;
    Vec text_size(std::string_view words) override;

private:
    struct Font;

    Rect pixels_in(Box area) const;
    void blend(Point pixel, Colour colour, float coverage);

    /// `depth(point)` is how far inside the shape a point is, in pixels; negative outside.
    template <class Depth>
    void shade(Box area, Colour colour, Depth depth);

    Image& target_;
    Rect clip_;
    std::unique_ptr<Font> font_;
};

}  // namespace stagesmith::view
