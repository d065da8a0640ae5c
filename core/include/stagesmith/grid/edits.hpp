#pragma once

#include <stagesmith/grid/elements.hpp>

#include <string>

namespace stagesmith::grid {

enum class EditAction : std::uint8_t {
    MoveEntity,
    DeleteEntity,
    AddEntity,
    LockDoor,
    UnlockDoor,
    RemoveDoor,  ///< Leaves an open arch.
    AddDoor,
    AddCorridor,  ///< This and the next are for dungeons. A flow's corridors are its graph's links.
    RemoveCorridor,
};

/// What blocks the way, and what the way through the level depends on, needs a room.
constexpr bool can_stand_in_a_corridor(EntityType type) {
    return type == EntityType::Enemy || type == EntityType::Trap || type == EntityType::Light ||
           type == EntityType::Rubble;
}

/// The highest number that a hand edit can give to a lock or a key.
inline constexpr std::int32_t highest_edited_lock = 32;

/// One change by hand to the level of one seed. Edits are applied in order, once the contents are placed. They name
/// things by their cells, so they hold for as long as the thing stays there.
struct Edit {
    std::string seed = "1";  ///< As it is typed, since a seed is too large for a parameter's number.
    EditAction action = EditAction::AddEntity;
    std::int32_t floor = 0;
    EntityType type = EntityType::Enemy;  ///< For an entity.
    std::int32_t x = 0;  ///< The entity's cell, a cell of the doorway, or a cell of the corridor's first room.
    std::int32_t y = 0;
    std::int32_t to_x = 0;  ///< Where the entity goes, or a cell of the corridor's other room.
    std::int32_t to_y = 0;
    std::string class_name{};  ///< For an entity that is added. Empty gives the class of its type.
    std::int32_t lock = 1;     ///< For a door that is locked, and a key that is added.

    Point cell() const { return {x, y}; }
    Point to_cell() const { return {to_x, to_y}; }
    bool is_for_an_entity() const { return action <= EditAction::AddEntity; }
    bool is_for_a_corridor() const { return action >= EditAction::AddCorridor; }

    friend bool operator==(const Edit&, const Edit&) = default;
};

}  // namespace stagesmith::grid
