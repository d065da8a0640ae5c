#pragma once

#include <stagesmith/base/geometry.hpp>

#include <array>
#include <functional>
#include <string_view>

namespace stagesmith {

/// One thing for an engine to put in its world. Lengths are thousandths of a cell or of a unit.
struct LevelPiece {
    using Triple = std::array<std::int64_t, 3>;

    std::int32_t part = 0;  ///< Its floor, or its level of a run.
    std::string_view theme{};
    std::string_view name{};
    std::string_view class_name{};  ///< Empty for a part of the building.
    Point place{};                  ///< In the level's own x and y.
    Triple position{};              ///< East, south and up.
    std::int32_t floors_down = 0;   ///< How many floor heights it lies below `position`. The reader picks that height.
    Triple size{one, one, one};     ///< East, south and up, before it is turned.
    std::int32_t rotation = 0;      ///< Degrees clockwise, seen from above.
    bool faces_north = false;       ///< Before it is turned. Other pieces have no front.
    Milli room_width = 0;           ///< For a whole room, whose `size` is only the scale of its prefab.
    std::int32_t lock = 0;
    std::int64_t strength = 0;  ///< An enemy's strength, a room's pressure or an element's health, in thousandths.
    Triple travel{};            ///< How far it goes east, south and up, and comes back.
    Milli launch = 0;           ///< How high a spring throws the hero, above its top.
    bool is_spawned = false;    ///< A spawn list has it even without a class.
};

/// Returns whether to go on. The piece's text is valid only during the call.
using PieceVisitor = std::function<bool(const LevelPiece&)>;

}  // namespace stagesmith
