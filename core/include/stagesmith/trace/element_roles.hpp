#pragma once

#include <stagesmith/grid/elements.hpp>
#include <stagesmith/trace/role.hpp>

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace stagesmith {

/// How a ring's elements are drawn, in a trace and in a Tiled map alike. A rings::Look is an index, and the spawn
/// comes last.
inline constexpr std::array element_roles{Role::Enemy, Role::Elite, Role::Boss,  Role::Prop,
                                          Role::Trap,  Role::Chest, Role::Player};

namespace grid {

/// The roles of a designer's own room types.
inline constexpr std::array own_room_type_roles{Role::SpecialRoom,  Role::SpecialRoom2, Role::SpecialRoom3,
                                                Role::SpecialRoom4, Role::SpecialRoom5, Role::SpecialRoom6,
                                                Role::SpecialRoom7, Role::SpecialRoom8};

/// How a room of a dungeon or a flow is drawn, by its type's name. `types` are the preset's, each once. Those of the
/// designer's own take `own_room_type_roles` in turn, and one that is not listed takes the first.
Role role_of_room_type(std::string_view name, std::span<const std::string> types = {});
Role role_of_entity(EntityType type);

}  // namespace grid

}  // namespace stagesmith
