#pragma once

#include <stagesmith/params/room_library.hpp>
#include <stagesmith/trace/role.hpp>

#include <array>

namespace stagesmith {

/// How a platform of this kind is drawn, in a trace and in a thumbnail alike.
constexpr Role role_of(PlatformKind kind) {
    constexpr std::array roles{Role::Solid, Role::OneWay, Role::Ladder, Role::Hazard};
    return roles[static_cast<int>(kind)];
}

}  // namespace stagesmith
