#pragma once

#include <stagesmith/grid/elements.hpp>
#include <stagesmith/params/param_spec.hpp>

namespace stagesmith::editor {

struct CopiedEntity {
    grid::EntityType type = grid::EntityType::Enemy;
    Point cell{};
    std::string class_name{};  ///< Empty for that of its type.
};

struct CopiedElement {
    std::string type{};
    Point position{};
};

/// What was last copied from a level.
struct LevelClipboard {
    std::vector<CopiedEntity> entities{};
    std::vector<Values> rooms{};  ///< As rows of the generator's table of pins.
    std::vector<CopiedElement> elements{};

    int count() const { return count_of(entities) + count_of(rooms) + count_of(elements); }
    bool empty() const { return count() == 0; }
};

}  // namespace stagesmith::editor
