#pragma once

#include <stagesmith/params/room_library.hpp>
#include <stagesmith/trace/role.hpp>

#include <array>

namespace stagesmith {

/// How a platform of this kind is drawn, in a trace and in a thumbnail alike.
constexpr Role role_of(PlatformKind kind) {
    constexpr std::array roles{Role::Solid, Role::OneWay, Role::Ladder, Role::Hazard,
                               Role::Slope, Role::Slope,  Role::Spring};
    return roles[static_cast<int>(kind)];
}

inline Role role_of(const Platform& platform) {
    return platform.moves() ? Role::MovingPlatform : role_of(platform.kind);
}

constexpr Role role_of(MarkerType type) {
    return type == MarkerType::Enemy ? Role::Enemy : Role::Pickup;
}

/// A slope's three corners, from the left end of its base.
inline std::array<Point, 3> corners_of(const Platform& slope) {
    const Rect box = slope.area();
    const Milli high_x = slope.kind == PlatformKind::SlopeUp ? box.end_x() : box.x;
    return {box.origin(), Point{box.end_x(), box.y}, Point{high_x, box.end_y()}};
}

}  // namespace stagesmith
