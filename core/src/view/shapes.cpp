#include <stagesmith/view/painter.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace stagesmith::view {
namespace {

/// The part of a segment inside a box, as shares of its length. It is empty when `from` is above `to`.
struct Stretch {
    float from = 0;
    float to = 1;
};

Stretch stretch_inside(Vec a, Vec b, Box box) {
    Stretch stretch;
    const auto clip = [&](float start, float move, float low, float high) {
        if (move == 0) {
            if (start < low || start > high) stretch.to = -1;
            return;
        }
        const float first = (low - start) / move;
        const float second = (high - start) / move;
        stretch = {std::max(stretch.from, std::min(first, second)), std::min(stretch.to, std::max(first, second))};
    };
    clip(a.x, b.x - a.x, box.min.x, box.max.x);
    clip(a.y, b.y - a.y, box.min.y, box.max.y);
    return stretch;
}

void paint_dashes(Painter& painter, std::span<const Vec> points, float width, float dash, Colour colour, Box visible) {
    const float period = dash * 1.7F;
    float walked = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec start = points[i - 1];
        const float span = length(points[i] - start);
        if (span == 0) continue;
        const Vec direction = (points[i] - start) * (1 / span);
        const Stretch seen = stretch_inside(start, points[i], visible);
        if (seen.from <= seen.to) {
            const auto first = static_cast<int>((walked + seen.from * span) / period);
            const auto last = static_cast<int>((walked + seen.to * span) / period);
            for (int index = first; index <= last; ++index) {
                const float at = static_cast<float>(index) * period - walked;
                const float from = std::max(0.F, at);
                const float to = std::min(span, at + dash);
                if (from < to)
                    painter.line(std::array{start + direction * from, start + direction * to}, width, colour);
            }
        }
        walked = std::fmod(walked + span, period);
    }
}

/// Rungs and spikes are about as far apart as the box is thick, and never so close that they blur.
void paint_pattern(Painter& painter, Box area, const Style& style, float scale, Box visible) {
    const bool rungs = style.pattern == Pattern::Rungs;
    const float thickness = rungs ? area.width() : area.height();
    const float span = rungs ? area.height() : area.width();
    const float count = std::max(1.F, std::round(span / std::clamp(thickness * 0.6F, 4 * scale, 12 * scale)));
    const float pitch = span / count;
    const float offset = rungs ? visible.min.y - area.min.y : visible.min.x - area.min.x;
    const auto first = static_cast<int>(std::max(0.F, offset / pitch));
    const auto end =
        static_cast<int>(std::min(count, (offset + (rungs ? visible.height() : visible.width())) / pitch + 1));
    const float bar = std::clamp(std::round(thickness / 12), 1.F, 3 * scale);
    for (int i = first; i < end; ++i) {
        const float along = static_cast<float>(i) * pitch;
        if (rungs) {
            painter.box(Box::at({area.min.x, std::round(area.min.y + along + pitch / 2)}, {thickness, bar}),
                        style.colour);
        } else {
            const Vec foot{area.min.x + along, area.min.y + std::min(thickness, pitch * 1.2F)};
            painter.polygon(std::array{foot, Vec{foot.x + pitch / 2, area.min.y}, foot + Vec{pitch, 0}}, style.colour);
        }
    }
    if (!rungs) return;
    for (const float x : {area.min.x, area.max.x - bar})
        painter.box(Box::at({x, area.min.y}, {bar, span}), style.colour);
}

}  // namespace

void paint_line(Painter& painter, std::span<const Vec> points, const Style& style, float scale, Box visible) {
    if (style.stroke <= 0) return;
    if (style.dash > 0) {
        paint_dashes(painter, points, style.stroke * scale, style.dash * scale, style.colour, visible.grown(8));
    } else {
        painter.line(points, style.stroke * scale, style.colour);
    }
}

void paint_box(Painter& painter, Box area, const Style& style, float scale, Box visible) {
    // Whole pixels keep edges crisp, and line the box up with the cells under it.
    area = {{std::round(area.min.x), std::round(area.min.y)}, {std::round(area.max.x), std::round(area.max.y)}};
    area.max = {std::max(area.max.x, area.min.x + 1), std::max(area.max.y, area.min.y + 1)};
    if (style.fill > 0) painter.box(area, style.colour.faded(style.fill));
    if (style.pattern != Pattern::Plain) paint_pattern(painter, area, style, scale, visible);
    if (style.stroke <= 0) return;
    if (style.dash > 0) {
        const Box in = area.grown(-0.5F);
        paint_line(painter, std::array{in.min, Vec{in.max.x, in.min.y}, in.max, Vec{in.min.x, in.max.y}, in.min}, style,
                   scale, visible);
        return;
    }
    const float width =
        std::min(std::max(1.F, std::round(style.stroke * scale)), std::min(area.width(), area.height()) / 2);
    const Box in = area.grown(-width);
    painter.box({area.min, {area.max.x, in.min.y}}, style.colour);
    painter.box({{area.min.x, in.max.y}, area.max}, style.colour);
    painter.box({{area.min.x, in.min.y}, {in.min.x, in.max.y}}, style.colour);
    painter.box({{in.max.x, in.min.y}, {area.max.x, in.max.y}}, style.colour);
}

void paint_symbol(Painter& painter, Box area, const Style& style) {
    const Vec centre = area.centre();
    const float radius = area.width() / 2;
    const Colour colour = style.colour;
    const auto at = [&](float x, float y) { return centre + Vec{x, y} * radius; };
    const auto bar = [&](float left, float top, float right, float bottom, Colour fill) {
        painter.polygon(std::array{at(left, top), at(right, top), at(right, bottom), at(left, bottom)}, fill);
    };
    const Colour dark = palette::canvas.faded(static_cast<float>(colour.alpha) / 255);
    switch (style.symbol) {
        case Symbol::Dot: painter.disc(centre, radius, colour); break;
        case Symbol::RingedDot:
            painter.disc(centre, radius, palette::text.faded(static_cast<float>(colour.alpha) / 255));
            painter.disc(centre, radius * 0.8F, colour);
            break;
        case Symbol::Ring: {
            std::array<Vec, 21> ring;
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / (ring.size() - 1);
                ring[i] = at(0.82F * std::cos(angle), 0.82F * std::sin(angle));
            }
            painter.line(ring, radius * 0.34F, colour);
            break;
        }
        case Symbol::Triangle:
            painter.polygon(std::array{at(0, -0.95F), at(0.95F, 0.8F), at(-0.95F, 0.8F)}, colour);
            break;
        case Symbol::Diamond: painter.polygon(std::array{at(0, -1), at(1, 0), at(0, 1), at(-1, 0)}, colour); break;
        case Symbol::Chest:
            painter.polygon(std::array{at(-0.7F, -0.72F), at(0.7F, -0.72F), at(1, -0.4F), at(1, 0.72F), at(-1, 0.72F),
                                       at(-1, -0.4F)},
                            colour);
            if (radius > 5)
                painter.line(std::array{at(-1, -0.1F), at(1, -0.1F)}, radius * 0.14F,
                             mix(colour, palette::canvas.faded(0.F), 0.6F));
            break;
        case Symbol::Square: bar(-0.8F, -0.8F, 0.8F, 0.8F, colour); break;
        case Symbol::Column:
            painter.disc(centre, radius, mix(colour, dark, 0.55F));
            painter.disc(centre, radius * 0.68F, colour);
            break;
        case Symbol::Key:
            bar(-0.2F, -0.14F, 1, 0.14F, colour);
            bar(0.7F, 0, 1, 0.55F, colour);
            bar(0.25F, 0, 0.5F, 0.42F, colour);
            painter.disc(at(-0.5F, 0), radius * 0.5F, colour);
            painter.disc(at(-0.5F, 0), radius * 0.2F, dark);
            break;
        case Symbol::Padlock:
            painter.disc(at(0, -0.35F), radius * 0.55F, colour);
            painter.disc(at(0, -0.35F), radius * 0.3F, dark);
            bar(-0.75F, -0.2F, 0.75F, 0.85F, colour);
            bar(-0.12F, 0.1F, 0.12F, 0.55F, dark);
            break;
        case Symbol::StepsDown:
        case Symbol::StepsUp:
            // Three treads that narrow, like an arrow, the way that they lead.
            for (const float tread : {-1.F, 0.F, 1.F}) {
                const float half = 0.62F - 0.32F * (style.symbol == Symbol::StepsDown ? tread : -tread);
                bar(-half, 0.64F * tread - 0.22F, half, 0.64F * tread + 0.22F, colour);
            }
            break;
        case Symbol::Hatch:
            bar(-0.95F, -0.95F, 0.95F, 0.95F, colour);
            bar(-0.7F, -0.7F, 0.7F, 0.7F, dark);
            painter.polygon(std::array{at(-0.45F, -0.35F), at(0.45F, -0.35F), at(0, 0.5F)}, colour);
            break;
        case Symbol::Cross:
            painter.line(std::array{at(-0.75F, -0.75F), at(0.75F, 0.75F)}, radius * 0.4F, colour);
            painter.line(std::array{at(0.75F, -0.75F), at(-0.75F, 0.75F)}, radius * 0.4F, colour);
            break;
        case Symbol::Spark:
            painter.polygon(std::array{at(0, -1), at(0.3F, 0), at(0, 1), at(-0.3F, 0)}, colour);
            painter.polygon(std::array{at(-1, 0), at(0, -0.3F), at(1, 0), at(0, 0.3F)}, colour);
            break;
        case Symbol::Crown:
            painter.polygon(std::array{at(-0.95F, -0.55F), at(0.75F, 0.7F), at(-0.75F, 0.7F)}, colour);
            painter.polygon(std::array{at(0.95F, -0.55F), at(0.75F, 0.7F), at(-0.75F, 0.7F)}, colour);
            painter.polygon(std::array{at(0, -0.85F), at(0.7F, 0.7F), at(-0.7F, 0.7F)}, colour);
            break;
        case Symbol::Pebbles:
            painter.disc(at(-0.45F, 0.4F), radius * 0.42F, colour);
            painter.disc(at(0.5F, 0.45F), radius * 0.32F, colour);
            painter.disc(at(0.1F, -0.45F), radius * 0.34F, colour);
            break;
    }
}

}  // namespace stagesmith::view
