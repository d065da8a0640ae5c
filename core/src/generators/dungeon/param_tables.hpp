#pragma once

#include "grid/param_specs.hpp"

// The columns of the dungeon's tables.
namespace stagesmith::dungeon {

/// The types that need no row of their own.
std::vector<Choice> fixed_types();

std::vector<ParamSpec> room_type_columns();
std::vector<ParamSpec> special_item_columns();
std::vector<ParamSpec> theme_weight_columns();
std::vector<ParamSpec> pin_columns();

inline constexpr std::int32_t most_floors = 64;
inline constexpr std::int32_t largest_grid_side = 4096;
inline constexpr std::int32_t largest_room_side = 256;

}  // namespace stagesmith::dungeon
