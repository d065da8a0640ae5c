#include "view/paint_planes.hpp"

#include <array>
#include <cmath>

namespace stagesmith::view {
namespace {

/// Below this many pixels to a cell, joints are too small to draw and show as a tint.
constexpr double least_joint_cell = 5;

using Colours = std::array<Colour, 256>;

Colours colours_of(Plane::Kind kind) {
    Colours colours{};
    for (std::size_t value = 1; value < colours.size(); ++value) {
        switch (kind) {
            case Plane::Kind::Roles: colours[value] = style_of(static_cast<Role>(value)).colour; break;
            case Plane::Kind::Heat: colours[value] = heat_colour(static_cast<float>(value) / 255); break;
            case Plane::Kind::Joints: colours[value] = style_of(Role::WallPiece).colour; break;
        }
    }
    return colours;
}

/// Takes one cell from every `stride` each way, starting at `first`.
void sample(const Grid<std::uint8_t>& cells, Plane::Kind kind, Point first, std::int32_t stride, Image& image) {
    const Colours colours = colours_of(kind);
    for (std::int32_t y = 0; y < image.height(); ++y) {
        const std::uint8_t* row = cells.row(first.y + y * stride) + first.x;
        Colour* out = image.row(y);
        for (std::int32_t x = 0, width = image.width(); x < width; ++x) {
            if (const std::uint8_t value = row[x * stride]) out[x] = colours[value];
        }
    }
}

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

}  // namespace

void paint_planes(const Scene& scene, const View& view, Painter& painter) {
    const std::span<const Plane> planes = scene.trace().planes();
    const Camera& camera = view.camera;
    const Rect world = camera.to_world(camera.viewport()).clipped(scene.trace().bounds());
    if (planes.empty() || world.empty()) return;

    // Sampling starts on a multiple of the stride, so that the picture does not shimmer while it pans.
    const auto stride = static_cast<std::int32_t>(std::max(1.0, std::ceil(0.999 / camera.pixels_per_unit())));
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

    Image image((seen.width + stride - 1) / stride, (seen.height + stride - 1) / stride);
    for (const std::size_t i : shown) {
        if (!as_joints(i)) sample(scene.cells(i), planes[i].kind, first, stride, image);
    }
    painter.image(
        image, camera.to_screen(Rect{first.x, first.y, image.width() * stride, image.height() * stride}.scaled(one)));
    for (const std::size_t i : shown) {
        if (as_joints(i)) paint_joints(scene.cells(i), seen, camera, painter);
    }
}

}  // namespace stagesmith::view
