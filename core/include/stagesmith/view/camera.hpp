#pragma once

#include <stagesmith/base/geometry.hpp>

namespace stagesmith::view {

/// A position or a size in pixels.
struct Vec {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
};

float length(Vec vector);
float distance_to_segment(Vec point, Vec from, Vec to);

/// An area in pixels.
struct Box {
    Vec min;
    Vec max;

    static constexpr Box at(Vec corner, Vec size) { return {corner, corner + size}; }
    static constexpr Box around(Vec centre, float reach) { return Box{centre, centre}.grown(reach); }

    constexpr float width() const { return max.x - min.x; }
    constexpr float height() const { return max.y - min.y; }
    constexpr Vec size() const { return max - min; }
    constexpr Vec centre() const { return (min + max) * 0.5F; }
    constexpr Box grown(float by) const { return {min - Vec{by, by}, max + Vec{by, by}}; }
    constexpr bool contains(Vec p) const { return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y; }
    /// Also when they only touch.
    constexpr bool meets(Box other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    friend constexpr bool operator==(Box, Box) = default;
};

/// Maps a trace's coordinates, which are thousandths of a unit, to the pixels of a viewport.
class Camera {
public:
    /// The world point in the middle of the viewport stays there.
    void set_viewport(Box viewport) { viewport_ = viewport; }
    Box viewport() const { return viewport_; }

    /// Centres `world`, as large as fits with `margin` pixels around it.
    void fit(Rect world, float margin);
    void centre_on(Rect world);
    void pan(Vec pixels);

    /// The world point under `anchor` stays under it.
    void zoom_at(Vec anchor, double pixels_per_unit);
    double pixels_per_unit() const { return scale_ * one; }

    Vec to_screen(Point world) const {
        return viewport_.centre() + Vec{static_cast<float>((world.x - centre_x_) * scale_),
                                        static_cast<float>((world.y - centre_y_) * scale_)};
    }
    Box to_screen(Rect world) const { return {to_screen(world.origin()), to_screen(world.end())}; }
    Point to_world(Vec screen) const;
    Rect to_world(Box screen) const { return Rect::between(to_world(screen.min), to_world(screen.max)); }

private:
    Box viewport_;
    double centre_x_ = 0;
    double centre_y_ = 0;
    double scale_ = 0.016;  ///< Pixels to a thousandth.
};

}  // namespace stagesmith::view
