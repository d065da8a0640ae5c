#pragma once

#include <stagesmith/grid/elements.hpp>

#include <optional>

namespace stagesmith::editor {

/// What the next click on the canvas adds to the level.
struct Placing {
    std::optional<grid::EntityType> type{};  ///< Nothing for a corridor.
    std::int32_t lock = 1;                   ///< For a key.
    std::int32_t from_room = -1;             ///< For a corridor, once its first room is chosen.
    std::string class_name{};                ///< For an enemy of the encounters.
};

}  // namespace stagesmith::editor
