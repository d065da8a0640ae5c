#include <stagesmith/view/scene.hpp>

#include <array>

namespace stagesmith::view {
namespace {

// Pixels at 100 %.
constexpr float padding = 10;
constexpr float row_height = 18;
constexpr float swatch_width = 20;

}  // namespace

Vec legend_size(std::span<const Mark> samples, float scale, Painter& painter) {
    float widest = 0;
    for (const Mark& sample : samples) widest = std::max(widest, painter.text_size(style_of(sample.role).name).x);
    return Vec{widest, 0} +
           Vec{3 * padding + swatch_width, 2 * padding + row_height * static_cast<float>(samples.size())} * scale;
}

void paint_legend(std::span<const Mark> samples, Vec top_left, float scale, Painter& painter) {
    Vec middle = top_left + Vec{padding + swatch_width / 2, padding + row_height / 2} * scale;
    for (const Mark& sample : samples) {
        const Style style = style_of(sample.role);
        const Vec reach = Vec{swatch_width / 2, 5} * scale;
        const Box swatch{middle - reach, middle + reach};
        if (sample.shape == Shape::Symbol) {
            paint_symbol(painter, Box::around(middle, 5.5F * scale), style);
        } else if (sample.shape == Shape::Box || style.fill > 0) {
            paint_box(painter, swatch, style, scale, swatch);
        } else {
            paint_line(painter, std::array{middle - Vec{reach.x, 0}, middle + Vec{reach.x, 0}}, style, scale, swatch);
        }
        painter.text({swatch.max.x + padding * scale, middle.y - painter.text_size(style.name).y / 2}, style.name,
                     palette::text);
        middle.y += row_height * scale;
    }
}

}  // namespace stagesmith::view
