#include <stagesmith/assets.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/view/raster.hpp>

// Static, so that it cannot stand in for the copy that a distribution's ImGui links to.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <cmath>
#include <map>

namespace stagesmith::view {

namespace {

bool open_font(stbtt_fontinfo& info, std::string_view font) {
    constexpr std::size_t header_size = 16;
    const auto* bytes = reinterpret_cast<const unsigned char*>(font.data());
    const int start = font.size() < header_size ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    return start >= 0 && stbtt_InitFont(&info, bytes, start) != 0;
}

}  // namespace

bool font_has(std::string_view font, char32_t character) {
    stbtt_fontinfo info{};
    return open_font(info, font) && stbtt_FindGlyphIndex(&info, static_cast<int>(character)) != 0;
}

struct Raster::Font {
    /// One font at one size.
    struct Face {
        stbtt_fontinfo info{};
        float scale = 0;

        Face(std::string_view font, float size) {
            open_font(info, font);
            scale = stbtt_ScaleForMappingEmToPixels(&info, size);
        }

        float advance(int character) const {
            int width = 0;
            stbtt_GetCodepointHMetrics(&info, character, &width, nullptr);
            return static_cast<float>(width) * scale;
        }
    };

    float size;
    FontFinder find_font;
    Face own;
    std::map<int, Face> stand_ins;
    float ascent = 0;
    float height = 0;

    Font(float pixels, FontFinder finder) : size(pixels), find_font(finder), own(asset("fonts/bold"), pixels) {
        int above = 0;
        int below = 0;
        stbtt_GetFontVMetrics(&own.info, &above, &below, nullptr);
        ascent = static_cast<float>(above) * own.scale;
        height = static_cast<float>(above - below) * own.scale;
    }

    const Face& face_for(int character) {
        if (!find_font || stbtt_FindGlyphIndex(&own.info, character) != 0) return own;
        if (const auto known = stand_ins.find(character); known != stand_ins.end()) return known->second;
        const std::string_view font = find_font(static_cast<char32_t>(character));
        return stand_ins.emplace(character, font.empty() ? own : Face(font, size)).first->second;
    }
};

Raster::Raster(Image& target, float scale, FontFinder find_font)
    : target_(target), clip_(target.bounds()), font_(std::make_unique<Font>(label_size * scale, find_font)) {}

Raster::~Raster() = default;

Rect Raster::pixels_in(Box area) const {
    const auto whole = [](float value) { return static_cast<std::int32_t>(std::clamp(value, -1e6F, 1e6F)); };
    return Rect::between({whole(std::floor(area.min.x)), whole(std::floor(area.min.y))},
                         {whole(std::ceil(area.max.x)), whole(std::ceil(area.max.y))})
        .clipped(clip_);
}

void Raster::blend(Point pixel, Colour colour, float coverage) {
    const auto weight = static_cast<int>(static_cast<float>(colour.alpha) * std::min(coverage, 1.F));
    if (weight <= 0) return;
    Colour& under = target_[pixel];
    const auto channel = [weight](int below, int above) {
        return static_cast<std::uint8_t>((below * (255 - weight) + above * weight + 127) / 255);
    };
    under = {channel(under.red, colour.red), channel(under.green, colour.green), channel(under.blue, colour.blue), 255};
}

template <class Depth>
void Raster::shade(Box area, Colour colour, Depth depth) {
    const Rect pixels = pixels_in(area.grown(1));
    for (std::int32_t y = pixels.y; y < pixels.end_y(); ++y) {
        for (std::int32_t x = pixels.x; x < pixels.end_x(); ++x) {
            const float inside = depth(Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
            blend({x, y}, colour, inside + 0.5F);
            // A pixel that is far outside vouches for those beside it, which makes long slanted lines cheap.
            if (inside < -2) x += static_cast<std::int32_t>(-inside) - 1;
        }
    }
}

void Raster::box(Box area, Colour colour) {
    const Rect pixels = pixels_in(area);
    const auto overlap = [](std::int32_t pixel, float low, float high) {
        return std::min(static_cast<float>(pixel + 1), high) - std::max(static_cast<float>(pixel), low);
    };
    for (std::int32_t y = pixels.y; y < pixels.end_y(); ++y) {
        const float rows = overlap(y, area.min.y, area.max.y);
        for (std::int32_t x = pixels.x; x < pixels.end_x(); ++x)
            blend({x, y}, colour, rows * overlap(x, area.min.x, area.max.x));
    }
}

void Raster::disc(Vec centre, float radius, Colour colour) {
    shade(Box::around(centre, radius), colour, [&](Vec point) { return radius - length(point - centre); });
}

namespace {

Box bounds_of(std::span<const Vec> points) {
    Box bounds{points.front(), points.front()};
    for (const Vec point : points) {
        bounds = {{std::min(bounds.min.x, point.x), std::min(bounds.min.y, point.y)},
                  {std::max(bounds.max.x, point.x), std::max(bounds.max.y, point.y)}};
    }
    return bounds;
}

}  // namespace

void Raster::polygon(std::span<const Vec> corners, Colour colour) {
    const Box bounds = bounds_of(corners);
    shade(bounds, colour, [&](Vec point) {
        float depth = bounds.width() + bounds.height();
        Vec from = corners.back();
        for (const Vec to : corners) {
            const Vec side = to - from;
            if (side != Vec{})
                depth = std::min(depth, (side.x * (point.y - from.y) - side.y * (point.x - from.x)) / length(side));
            from = to;
        }
        return depth;
    });
}

void Raster::line(std::span<const Vec> points, float width, Colour colour) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        shade(bounds_of(points.subspan(i - 1, 2)).grown(width / 2), colour, [&](Vec point) {
            const float distance = distance_to_segment(point, points[i - 1], points[i]);
            // Where two segments meet, the nearer one paints the pixel, so that a see-through line has no beads.
            const bool taken =
                distance < width &&
                ((i > 1 && distance_to_segment(point, points[i - 2], points[i - 1]) <= distance) ||
                 (i + 1 < points.size() && distance_to_segment(point, points[i], points[i + 1]) < distance));
            return taken ? -1 : width / 2 - distance;
        });
    }
}

void Raster::image(const Image& pixels, Box area) {
    const Rect covered = pixels_in(area.grown(-0.49F));
    const auto source = [](std::int32_t pixel, float start, float size, std::int32_t count) {
        return std::clamp(static_cast<std::int32_t>((pixel + 0.5 - start) / size * count), 0, count - 1);
    };
    for (std::int32_t y = covered.y; y < covered.end_y(); ++y) {
        const Colour* row = pixels.row(source(y, area.min.y, area.height(), pixels.height()));
        for (std::int32_t x = covered.x; x < covered.end_x(); ++x)
            blend({x, y}, row[source(x, area.min.x, area.width(), pixels.width())], 1);
    }
}

void Raster::text(Vec top_left, std::string_view words, Colour colour) {
    const auto baseline = static_cast<std::int32_t>(std::round(top_left.y + font_->ascent));
    for (float pen = top_left.x; !words.empty();) {
        const auto character = static_cast<int>(take_character(words));
        const Font::Face& face = font_->face_for(character);
        Rect glyph;
        unsigned char* coverage =
            stbtt_GetCodepointBitmapSubpixel(&face.info, face.scale, face.scale, pen - std::floor(pen), 0, character,
                                             &glyph.width, &glyph.height, &glyph.x, &glyph.y);
        glyph = glyph.moved({static_cast<std::int32_t>(std::floor(pen)), baseline});
        const Rect seen = glyph.clipped(clip_);
        for (std::int32_t y = seen.y; y < seen.end_y(); ++y) {
            for (std::int32_t x = seen.x; x < seen.end_x(); ++x) {
                blend({x, y}, colour, static_cast<float>(coverage[(y - glyph.y) * glyph.width + x - glyph.x]) / 255);
            }
        }
        stbtt_FreeBitmap(coverage, nullptr);
        pen += face.advance(character);
    }
}

Vec Raster::text_size(std::string_view words) {
    float width = 0;
    while (!words.empty()) {
        const auto character = static_cast<int>(take_character(words));
        width += font_->face_for(character).advance(character);
    }
    return {width, font_->height};
}

}  // namespace stagesmith::view
