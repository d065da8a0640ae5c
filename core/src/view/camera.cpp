#include <stagesmith/view/camera.hpp>

#include <cmath>

namespace stagesmith::view {

float length(Vec vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

float distance_to_segment(Vec point, Vec from, Vec to) {
    const Vec along = to - from;
    const Vec offset = point - from;
    const float span = along.x * along.x + along.y * along.y;
    const float share = span > 0 ? std::clamp((offset.x * along.x + offset.y * along.y) / span, 0.F, 1.F) : 0;
    return length(offset - along * share);
}

void Camera::fit(Rect world, float margin) {
    const Box space = viewport_.grown(-margin);
    scale_ = std::min(std::max(1.0, double{space.width()}) / std::max(1, world.width),
                      std::max(1.0, double{space.height()}) / std::max(1, world.height));
    centre_on(world);
}

void Camera::centre_on(Rect world) {
    centre_x_ = world.x + world.width / 2.0;
    centre_y_ = world.y + world.height / 2.0;
}

void Camera::pan(Vec pixels) {
    centre_x_ -= pixels.x / scale_;
    centre_y_ -= pixels.y / scale_;
}

void Camera::zoom_at(Vec anchor, double pixels_per_unit) {
    const Vec offset = anchor - viewport_.centre();
    pan(offset * -1);
    scale_ = pixels_per_unit / one;
    pan(offset);
}

Point Camera::to_world(Vec screen) const {
    // Far enough out for any level, and near enough that a rectangle's width still fits 32 bits.
    static constexpr double limit = 1e9;
    const Vec offset = screen - viewport_.centre();
    const auto whole = [](double value) {
        return static_cast<std::int32_t>(std::floor(std::clamp(value, -limit, limit)));
    };
    return {whole(centre_x_ + offset.x / scale_), whole(centre_y_ + offset.y / scale_)};
}

}  // namespace stagesmith::view
