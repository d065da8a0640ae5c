#include "model/preview3d/camera3d.hpp"

#include "model/preview3d/glm_vectors.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cstring>

namespace stagesmith::editor {
namespace {

using view::Vec3;

constexpr float degrees_per_pixel = 0.3F;

}  // namespace

Vec3 Viewpoint::forward() const {
    const float level = std::cos(glm::radians(pitch));
    return {std::sin(glm::radians(yaw)) * level, -std::sin(glm::radians(pitch)), -std::cos(glm::radians(yaw)) * level};
}

Vec3 Viewpoint::right() const {
    return {std::cos(glm::radians(yaw)), 0, std::sin(glm::radians(yaw))};
}

view::Vec Viewpoint::spread() const {
    const float half = std::tan(glm::radians(field_of_view) / 2);
    return {half * std::max(1.F, viewport.width()) / std::max(1.F, viewport.height()), half};
}

std::array<float, 16> Viewpoint::view_projection() const {
    const glm::mat4 matrix = glm::perspective(glm::radians(field_of_view), spread().x / spread().y, nearest, farthest) *
                             glm::lookAt(to_glm(eye), to_glm(eye + forward() * farthest), to_glm(up()));
    std::array<float, 16> numbers{};
    std::memcpy(numbers.data(), &matrix, sizeof numbers);
    return numbers;
}

Ray Viewpoint::ray_through(view::Vec pixel) const {
    const view::Vec off = (pixel - viewport.centre()) * (2 * spread().y / std::max(1.F, viewport.height()));
    return {eye, forward() + right() * off.x - up() * off.y};
}

std::optional<view::Vec> Viewpoint::to_screen(Vec3 point) const {
    const Vec3 way = point - eye;
    const float depth = dot(way, forward());
    if (depth < nearest) return std::nullopt;
    return viewport.centre() +
           view::Vec{dot(way, right()), -dot(way, up())} * (viewport.height() / 2 / spread().y / depth);
}

void OrbitCamera::fit(std::span<const Vec3> points, view::Box viewport, bool is_seen_from_side) {
    is_seen_from_side_ = is_seen_from_side;
    yaw_ = is_seen_from_side ? 22 : -16;
    pitch_ = is_seen_from_side ? 14 : 56;
    frame(points, viewport);
}

void OrbitCamera::frame(std::span<const Vec3> points, view::Box viewport) {
    view::Box3 bounds;
    for (const Vec3 point : points) bounds.add(point);
    const Vec3 diagonal = bounds.max - bounds.min;
    size_ = std::max(1e-3F, std::sqrt(dot(diagonal, diagonal)));
    target_ = bounds.centre();
    const Viewpoint from = viewpoint(viewport);
    distance_ = 0;
    const std::array axes{from.right() * (1.06F / from.spread().x), from.up() * (1.06F / from.spread().y),
                          from.forward()};
    for (const Vec3 point : points) {
        const Vec3 way = point - target_;
        distance_ =
            std::max(distance_, std::max(std::abs(dot(way, axes[0])), std::abs(dot(way, axes[1]))) - dot(way, axes[2]));
    }
    moved_ = false;
}

void OrbitCamera::close_in_on(std::span<const Vec3> part, view::Box viewport) {
    const float whole = size_;
    frame(part, viewport);
    size_ = whole;
    distance_ = std::max(1.3F * distance_, std::min(16.F, size_ / 4));
    moved_ = true;
}

void OrbitCamera::orbit(view::Vec by) {
    yaw_ = std::remainder(yaw_ + by.x * degrees_per_pixel, 360.F);
    pitch_ = std::clamp(pitch_ + by.y * degrees_per_pixel, is_seen_from_side_ ? -60.F : 2.F, 89.F);
}

Vec3 OrbitCamera::point_under(view::Vec pixel, view::Box viewport) const {
    const Ray ray = viewpoint(viewport).ray_through(pixel);
    const Vec3 normal = is_seen_from_side_ ? Vec3{0, 0, 1} : Vec3{0, 1, 0};
    const float along = dot(target_ - ray.origin, normal) / dot(ray.direction, normal);
    return ray.origin + ray.direction * (along > 0 && along < 4 * distance_ ? along : distance_);
}

void OrbitCamera::pan(view::Vec from, view::Vec to, view::Box viewport) {
    // Measured at the middle of the view, so that the speed does not depend on where the drag is.
    target_ = target_ * 2 - point_under(viewport.centre() + (to - from), viewport);
    moved_ = true;
}

void OrbitCamera::zoom(view::Vec anchor, float factor, view::Box viewport) {
    const Vec3 fixed = point_under(anchor, viewport);
    const float distance = std::clamp(distance_ / factor, std::min(2.F, size_ / 20), 12 * size_);
    target_ = fixed + (target_ - fixed) * (distance / distance_);
    distance_ = distance;
    moved_ = true;
}

Viewpoint OrbitCamera::viewpoint(view::Box viewport) const {
    Viewpoint from{.yaw = yaw_,
                   .pitch = pitch_,
                   .nearest = distance_ / 30,
                   .farthest = distance_ + 3 * size_,
                   .viewport = viewport};
    from.eye = target_ - from.forward() * distance_;
    return from;
}

}  // namespace stagesmith::editor
