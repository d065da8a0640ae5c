#include "view/images.hpp"

#include <array>

namespace stagesmith::view {
namespace {

/// Weighted by opacity, so that the hidden colour of a clear pixel does not show.
Colour average(const Image& image, Rect area) {
    std::array<std::int64_t, 4> sums{};
    for (std::int32_t y = area.y; y < area.end_y(); ++y) {
        for (const Colour pixel : std::span(image.row(y) + area.x, area.width)) {
            sums = {sums[0] + pixel.red * pixel.alpha, sums[1] + pixel.green * pixel.alpha,
                    sums[2] + pixel.blue * pixel.alpha, sums[3] + pixel.alpha};
        }
    }
    const auto channel = [&](int which) {
        return static_cast<std::uint8_t>(sums[which] / std::max<std::int64_t>(1, sums[3]));
    };
    return {channel(0), channel(1), channel(2), static_cast<std::uint8_t>(sums[3] / area.area())};
}

}  // namespace

Image resampled(const Image& image, Rect area, Point size) {
    Image result(size.x, size.y);
    const auto edge = [&](Point at) {
        return Point{area.x + at.x * area.width / size.x, area.y + at.y * area.height / size.y};
    };
    for (std::int32_t y = 0; y < size.y; ++y) {
        for (std::int32_t x = 0; x < size.x; ++x) {
            const Rect source = Rect::between(edge({x, y}), edge({x + 1, y + 1}));
            result[Point{x, y}] = source.area() <= 1 ? image[source.origin()] : average(image, source);
        }
    }
    return result;
}

void copy_pixels(const Image& from, Rect area, Image& to, Point corner) {
    for (std::int32_t y = 0; y < area.height; ++y)
        std::copy_n(from.row(area.y + y) + area.x, area.width, &to[corner + Point{0, y}]);
}

}  // namespace stagesmith::view
