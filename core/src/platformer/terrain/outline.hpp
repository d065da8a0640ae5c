#pragma once

#include <stagesmith/reach.hpp>

namespace stagesmith::run {

/// A range of x, both ends included.
struct Stretch {
    std::int32_t left = 0;
    std::int32_t right = 0;
};

inline Stretch shared(Stretch a, Stretch b) {
    return {std::max(a.left, b.left), std::min(a.right, b.right)};
}

inline bool holds_any(Stretch stretch) {
    return stretch.left <= stretch.right;
}

inline bool holds(Stretch stretch, std::int32_t x) {
    return stretch.left <= x && x <= stretch.right;
}

/// Takes the open interval from `left` to `right` out of sorted stretches. Its ends stay: touching is no collision.
void cut_out(std::vector<Stretch>& stretches, std::int32_t left, std::int32_t right);

/// Sorts the stretches, and joins those that overlap or touch.
std::vector<Stretch> united(std::vector<Stretch> stretches);

/// A solid that stands still, or a spring.
inline bool is_solid_box(const Platform& platform) {
    return platform.blocks() && platform.kind != PlatformKind::Hazard;
}

struct HorizontalEdge {
    Milli y = 0;
    Milli left = 0;
    Milli right = 0;

    bool overlaps(const Platform& platform) const { return left < platform.x + platform.width && platform.x < right; }
};

/// The edges at one height, of a list that is sorted by height.
std::span<const HorizontalEdge> edges_at(std::span<const HorizontalEdge> edges, Milli y);

/// The horizontal edges of a room's shape, each as long as it can be, from the lowest up. Seams between platforms are
/// left out, so they are the same however the shape is cut into platforms.
struct Outline {
    explicit Outline(const Prototype& room);

    std::vector<HorizontalEdge> ledges;            ///< The tops of solids and one-way platforms that no solid covers.
    std::vector<HorizontalEdge> one_way_tops;      ///< Those outside every solid.
    std::vector<HorizontalEdge> obstacle_tops;     ///< Of solids, springs and hazards together.
    std::vector<HorizontalEdge> obstacle_bottoms;  ///< Of those, and of slopes.
    std::vector<HorizontalEdge> ladder_tops;
    std::vector<HorizontalEdge> ladder_bottoms;
    std::vector<HorizontalEdge> moving_tops;  ///< Each moving platform's lowest top, as wide as its whole way.
};

}  // namespace stagesmith::run
