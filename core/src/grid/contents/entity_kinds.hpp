#pragma once

#include "base/enum_table.hpp"

#include <stagesmith/grid/floor.hpp>
#include <stagesmith/trace/role.hpp>

namespace stagesmith::grid {

struct EntityKind {
    const char* key = "";   ///< In level files.
    const char* noun = "";  ///< In captions.
    Role role = Role::None;
    Milli symbol_size = one;  ///< In cells.
};

inline constexpr EnumTable<EntityType::Trapdoor, EntityKind> entity_kinds{
    {EntityType::PlayerStart, {"player_start", "the player's start", Role::Player, 950}},
    {EntityType::Boss, {"boss", "the boss", Role::Boss, 1400}},
    {EntityType::Chest, {"chest", "a chest", Role::Chest, 850}},
    {EntityType::Enemy, {"enemy", "an enemy", Role::Enemy, 850}},
    {EntityType::Trap, {"trap", "a trap", Role::Trap, 600}},
    {EntityType::Light, {"light", "a light", Role::Light, 600}},
    {EntityType::Decoration, {"decoration", "a decoration", Role::Decoration, 500}},
    {EntityType::Centrepiece, {"centrepiece", "a centrepiece", Role::Centrepiece, 850}},
    {EntityType::Rubble, {"rubble", "rubble", Role::Rubble, 600}},
    {EntityType::Pillar, {"pillar", "a pillar", Role::Pillar, 850}},
    {EntityType::Key, {"key", "a key", Role::Key, 1200}},
    {EntityType::StairsDown, {"stairs_down", "the stairs down", Role::StairsDown, 1100}},
    {EntityType::StairsUp, {"stairs_up", "the stairs up", Role::StairsUp, 1100}},
    {EntityType::Trapdoor, {"trapdoor", "a trapdoor", Role::Trapdoor, 900}},
};

/// Whether a level cannot be played unless the player can walk to it.
constexpr bool is_needed(EntityType type) {
    return type == EntityType::PlayerStart || type == EntityType::Boss || type == EntityType::Key;
}

inline constexpr EnumTable<ItemKind::Centrepiece, EntityType> item_types{
    {ItemKind::Chest, EntityType::Chest},
    {ItemKind::Enemy, EntityType::Enemy},
    {ItemKind::Trap, EntityType::Trap},
    {ItemKind::Light, EntityType::Light},
    {ItemKind::Decoration, EntityType::Decoration},
    {ItemKind::Centrepiece, EntityType::Centrepiece}};

/// Whether a player must be able to go round it: what blocks, and trapdoors.
constexpr bool is_obstacle(EntityType type) {
    return is_blocking(type) || type == EntityType::Trapdoor;
}

}  // namespace stagesmith::grid
