#pragma once

#include <stagesmith/grid/elements.hpp>
#include <stagesmith/params/param_spec.hpp>

namespace stagesmith::editor {

struct CopiedEntity {
    grid::EntityType type = grid::EntityType::Enemy;
    Point cell{};
    std::string class_name{};  ///< Empty for that of its type.
};

/// What was last copied from a level.
struct LevelClipboard {
    std::vector<CopiedEntity> entities{};
    std::vector<Values> rooms{};  ///< As rows of the generator's table of pins.

    bool empty() const { return entities.empty() && rooms.empty(); }
};

}  // namespace stagesmith::editor
