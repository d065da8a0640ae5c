#include "view/paint_planes.hpp"

#include <array>
#include <cmath>
#include <unordered_map>

namespace stagesmith::view {
namespace {

/// Below this many pixels to a cell, joints are too small to draw and show as a tint.
constexpr double least_joint_cell = 5;
constexpr float theme_opacity = 0.5F;
/// A pixel that covers many cells is the mean of at most this many each way, which bounds the cost of a frame.
constexpr std::int32_t most_samples = 3;

using Colours = std::array<Colour, 256>;

Colours colours_of(Plane::Kind kind, const Tilesets& tilesets) {
    Colours colours{};
    const auto tint = [&](std::size_t theme) {
        return theme < tilesets.size() ? tilesets[theme]->tint() : zone_colour(theme);
    };
    for (std::size_t value = 1; value < colours.size(); ++value) {
        switch (kind) {
            case Plane::Kind::Roles: colours[value] = style_of(static_cast<Role>(value)).colour; break;
            case Plane::Kind::Heat: colours[value] = heat_colour(static_cast<float>(value) / 255); break;
            case Plane::Kind::Joints: colours[value] = style_of(Role::WallPiece).colour; break;
            case Plane::Kind::Zones: colours[value] = zone_colour(value - 1).faded(style_of(Role::Zone).fill); break;
            case Plane::Kind::Themes: colours[value] = tint(value - 1).faded(theme_opacity); break;
            case Plane::Kind::Tiles:
                colours[value] = mix(palette::canvas, tint((value & ~Plane::wall) - 1), value & Plane::wall ? 1 : 0.4F);
                break;
        }
    }
    return colours;
}

/// Four channels of 16 bits, in 256ths, with the colour weighted by its opacity. One addition sums all four.
using ColourSum = std::uint64_t;

/// What a colour adds to the mean of `count`.
ColourSum share_of(Colour colour, std::int32_t count) {
    const auto share = [&](int channel) {
        return static_cast<ColourSum>((channel * colour.alpha * 256 / 255 + count - 1) / count);
    };
    return share(colour.red) | share(colour.green) << 16 | share(colour.blue) << 32 | share(255) << 48;
}

Colour mean_of(ColourSum sum) {
    const auto part = [&](int channel) { return static_cast<std::uint8_t>(sum >> (16 * channel + 8)); };
    const std::uint8_t alpha = part(3);
    if (alpha == 0 || alpha == 255) return {part(0), part(1), part(2), alpha};
    const auto unweighted = [&](int channel) { return static_cast<std::uint8_t>(part(channel) * 255 / alpha); };
    return {unweighted(0), unweighted(1), unweighted(2), alpha};
}

/// The one image that a picture's planes are drawn into, from the lowest up.
class PlaneCompositor {
public:
    /// A square of `stride` cells a side becomes `cell_size` pixels a side. One of the two is 1.
    PlaneCompositor(Rect seen, std::int32_t stride, std::int32_t cell_size)
        : first_(seen.origin()),
          cells_{(seen.width + stride - 1) / stride, (seen.height + stride - 1) / stride},
          stride_(stride),
          cell_size_(cell_size),
          image_(cells_.x * cell_size, cells_.y * cell_size) {}

    void add_colours(const Grid<std::uint8_t>& cells, const Colours& colours) {
        if (stride_ > 1) {
            add_mean_colours(cells, colours);
            return;
        }
        for (std::int32_t y = 0; y < image_.height(); ++y) {
            const std::uint8_t* row = cells.row(first_.y + y / cell_size_) + first_.x;
            Colour* out = image_.row(y);
            for (std::int32_t x = 0; x < cells_.x; ++x, out += cell_size_) {
                const Colour colour = colours[row[x]];
                if (colour.alpha == 255 && cell_size_ == 1) {
                    *out = colour;
                } else if (colour.alpha > 0) {
                    for (Colour& pixel : std::span(out, cell_size_)) pixel = over(pixel, colour);
                }
            }
        }
    }

    void add_tiles(const Grid<std::uint8_t>& cells, const Tilesets& tilesets) {
        std::unordered_map<int, Image> tiles;  // Only those in sight are resampled.
        for (std::int32_t index = 0; index < cells_.x * cells_.y; ++index) {
            const Point at{index % cells_.x, index / cells_.x};
            const int theme = (cells[first_ + at] & ~Plane::wall) - 1;
            if (theme < 0 || theme >= count_of(tilesets)) continue;
            const int tile = cells[first_ + at] & Plane::wall ? Tileset::wall_tile(walls_round(cells, first_ + at))
                                                              : Tileset::floor_tile;
            Image& pixels = tiles[theme * 64 + tile];
            if (pixels.cells().empty()) pixels = tilesets[theme]->tile(tile, cell_size_);
            for (std::int32_t y = 0; y < cell_size_; ++y)
                std::copy_n(pixels.row(y), cell_size_, &image_[at * cell_size_ + Point{0, y}]);
        }
    }

    void paint(const Camera& camera, Painter& painter) const {
        painter.image(image_, camera.to_screen(Rect::between(first_, first_ + cells_ * stride_).scaled(one)));
    }

private:
    /// One cell for each pixel would show a wall here and miss it there, and a distant level would be speckled.
    void add_mean_colours(const Grid<std::uint8_t>& cells, const Colours& colours) {
        const std::int32_t samples = std::min(stride_, most_samples);
        std::array<ColourSum, 256> shares{};
        std::ranges::transform(colours, shares.begin(),
                               [&](Colour colour) { return share_of(colour, samples * samples); });
        const auto sampled = [&](std::int32_t first, std::int32_t pixel, std::int32_t sample, std::int32_t size) {
            return std::min(size - 1, first + pixel * stride_ + (2 * sample + 1) * stride_ / (2 * samples));
        };
        std::vector<std::int32_t> columns(static_cast<std::size_t>(cells_.x) * samples);
        for (std::int32_t i = 0; i < count_of(columns); ++i)
            columns[i] = sampled(first_.x, i % cells_.x, i / cells_.x, cells.width());
        std::vector<ColourSum> sums(cells_.x);
        for (std::int32_t y = 0; y < cells_.y; ++y) {
            std::ranges::fill(sums, 0);
            for (std::int32_t sample = 0; sample < samples * samples; ++sample) {
                const std::uint8_t* row = cells.row(sampled(first_.y, y, sample / samples, cells.height()));
                const std::int32_t* column = &columns[static_cast<std::size_t>(sample % samples) * sums.size()];
                for (ColourSum& sum : sums) sum += shares[row[*column++]];
            }
            Colour* out = image_.row(y);
            for (const ColourSum sum : sums) {
                if (const Colour mean = mean_of(sum); mean.alpha > 0)
                    *out = mean.alpha == 255 ? mean : over(*out, mean);
                ++out;
            }
        }
    }

    static std::uint8_t walls_round(const Grid<std::uint8_t>& cells, Point cell) {
        constexpr std::array<Point, 8> compass{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
        unsigned mask = 0;
        for (std::size_t way = 0; way < compass.size(); ++way) {
            if (cells.bounds().contains(cell + compass[way]) && (cells[cell + compass[way]] & Plane::wall) != 0)
                mask |= 1U << way;
        }
        return static_cast<std::uint8_t>(mask);
    }

    Point first_;
    Point cells_;
    std::int32_t stride_;
    std::int32_t cell_size_;
    Image image_;
};

void paint_joints(const Grid<std::uint8_t>& cells, Rect seen, const Camera& camera, Painter& painter) {
    const Colour colour = style_of(Role::WallPiece).colour;
    const float half = std::max(1.F, std::round(static_cast<float>(camera.pixels_per_unit()) * 0.09F));
    for (std::int32_t y = seen.y; y < seen.end_y(); ++y) {
        for (std::int32_t x = seen.x; x < seen.end_x(); ++x) {
            const std::uint8_t arms = cells[Point{x, y}];
            if (arms == 0) continue;
            // Arms stop just short of the cell's edge, so that each piece reads as one.
            const Box cell = camera.to_screen(Rect{x, y, 1, 1}.scaled(one).grown(-60));
            const Box hub = Box::around({std::round(cell.centre().x), std::round(cell.centre().y)}, half);
            painter.box(
                {{hub.min.x, arms & 1 ? cell.min.y : hub.min.y}, {hub.max.x, arms & 4 ? cell.max.y : hub.max.y}},
                colour);
            if (arms & 10)
                painter.box(
                    {{arms & 8 ? cell.min.x : hub.min.x, hub.min.y}, {arms & 2 ? cell.max.x : hub.max.x, hub.max.y}},
                    colour);
        }
    }
}

/// Tiles are drawn at the size of a cell on screen, or at their own once that is smaller. 1 is a plain colour.
std::int32_t tile_pixels(const View& view) {
    if (view.tilesets.empty() || view.camera.pixels_per_unit() * view.pixel_density < 2) return 1;
    std::int32_t largest = 1;
    for (const auto& tileset : view.tilesets) largest = std::max(largest, tileset->tile_size());
    return std::min(largest,
                    static_cast<std::int32_t>(std::lround(view.camera.pixels_per_unit() * view.pixel_density)));
}

}  // namespace

void paint_planes(const Scene& scene, const View& view, Painter& painter) {
    const std::span<const Plane> planes = scene.trace().planes();
    const Camera& camera = view.camera;
    const Rect world = camera.to_world(camera.viewport()).clipped(scene.trace().bounds());
    if (planes.empty() || world.empty()) return;

    // Sampling starts on a multiple of the stride, so that the picture does not shimmer while it pans.
    const auto stride =
        static_cast<std::int32_t>(std::max(1.0, std::ceil(0.999 / (camera.pixels_per_unit() * view.pixel_density))));
    const Point first = Point{world.x / one / stride, world.y / one / stride} * stride;
    const Rect seen = Rect::between(first, {(world.end_x() + one - 1) / one, (world.end_y() + one - 1) / one});

    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < planes.size(); ++i) {
        if ((view.layers & layer_set(planes[i].layer)) != 0 && !scene.cells(i).cells().empty()) shown.push_back(i);
    }
    if (shown.empty()) return;
    std::sort(shown.begin(), shown.end(),
              [&](std::size_t a, std::size_t b) { return planes[a].layer < planes[b].layer; });
    const auto as_joints = [&](std::size_t i) {
        return planes[i].kind == Plane::Kind::Joints && camera.pixels_per_unit() >= least_joint_cell;
    };
    const auto as_tiles = [&](std::size_t i) { return planes[i].kind == Plane::Kind::Tiles && tile_pixels(view) > 1; };

    PlaneCompositor compositor(seen, stride, std::any_of(shown.begin(), shown.end(), as_tiles) ? tile_pixels(view) : 1);
    for (const std::size_t i : shown) {
        if (as_tiles(i)) {
            compositor.add_tiles(scene.cells(i), view.tilesets);
        } else if (!as_joints(i)) {
            compositor.add_colours(scene.cells(i), colours_of(planes[i].kind, view.tilesets));
        }
    }
    compositor.paint(camera, painter);
    for (const std::size_t i : shown) {
        if (as_joints(i)) paint_joints(scene.cells(i), seen, camera, painter);
    }
}

}  // namespace stagesmith::view
