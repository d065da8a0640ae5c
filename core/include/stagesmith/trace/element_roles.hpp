#pragma once

#include <stagesmith/grid/elements.hpp>
#include <stagesmith/trace/role.hpp>

#include <array>
#include <string_view>

namespace stagesmith {

/// How a ring's elements are drawn, in a trace and in a Tiled map alike. A rings::Look is an index, and the spawn
/// comes last.
inline constexpr std::array element_roles{Role::Enemy, Role::Elite, Role::Boss,  Role::Prop,
                                          Role::Trap,  Role::Chest, Role::Player};

namespace grid {

/// How a room of a dungeon or a flow is drawn, by its type's name.
Role role_of_room_type(std::string_view name);
Role role_of_entity(EntityType type);

}  // namespace grid

}  // namespace stagesmith
