#pragma once

#include <stagesmith/view/mesh.hpp>

#include <array>
#include <optional>
#include <span>

namespace stagesmith::editor {

struct Ray {
    view::Vec3 origin;
    view::Vec3 direction;
};

/// A view in perspective. Angles are in degrees.
struct Viewpoint {
    view::Vec3 eye{};
    float yaw = 0;             ///< Clockwise from north.
    float pitch = 0;           ///< Downwards.
    float field_of_view = 35;  ///< From the top of the viewport to its bottom.
    float nearest = 0.05F;
    float farthest = 200;
    view::Box viewport{};

    view::Vec3 forward() const;
    view::Vec3 right() const;
    view::Vec3 up() const { return cross(right(), forward()); }
    /// Half the viewport's width and height, one unit ahead.
    view::Vec spread() const;

    std::array<float, 16> view_projection() const;
    Ray ray_through(view::Vec pixel) const;
    /// Nothing for a point behind the eye.
    std::optional<view::Vec> to_screen(view::Vec3 point) const;
};

/// Circles a point of the level.
class OrbitCamera {
public:
    /// Looks from the usual side, as closely as shows all the points. There must be some.
    void fit(std::span<const view::Vec3> points, view::Box viewport, bool is_seen_from_side);
    /// The same, from the direction that it has.
    void frame(std::span<const view::Vec3> points, view::Box viewport);
    /// Moves to a part of what was last framed.
    void close_in_on(std::span<const view::Vec3> part, view::Box viewport);

    // These take a drag, or a place, in pixels.
    void orbit(view::Vec by);
    void pan(view::Vec from, view::Vec to, view::Box viewport);
    /// What is under `anchor` stays there.
    void zoom(view::Vec anchor, float factor, view::Box viewport);

    /// Whether the designer has panned or zoomed since the last fit.
    bool moved() const { return moved_; }
    Viewpoint viewpoint(view::Box viewport) const;

private:
    /// Where the pixel lies on the level's plane, or if that is far off, on the one that faces the eye.
    view::Vec3 point_under(view::Vec pixel, view::Box viewport) const;

    view::Vec3 target_;
    float yaw_ = 0;
    float pitch_ = 0;
    float distance_ = 1;
    float size_ = 1;  ///< The diagonal of the level's bounds.
    bool is_seen_from_side_ = false;
    bool moved_ = false;
};

}  // namespace stagesmith::editor
