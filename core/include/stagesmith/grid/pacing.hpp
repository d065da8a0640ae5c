#pragma once

#include <stagesmith/base/geometry.hpp>

#include <string>

/// How a level's fights and rewards change along the way. A room's progress is its distance from the start over the
/// boss's, and at most 1.
namespace stagesmith::grid {

/// An enemy that a room can spend its budget on.
struct Encounter {
    std::string class_name = "Enemy";
    Milli cost = one;
    Milli weight = one;
    Milli from = 0;  ///< The range of progress in which it comes, both ends included.
    Milli to = one;
    std::string room_type{};  ///< Empty for any.
};

/// An item that a chest can hold.
struct Loot {
    std::string class_name = "Gold";
    Milli weight = one;
    Milli from = 0;
    Milli to = one;
    std::string room_type{};
};

/// One room on the way from the start, by way of the keys, to the boss.
struct SolutionStep {
    std::int32_t floor = 0;
    std::int32_t room = 0;
    bool is_revisit = false;
    /// The cost of each of its enemies times that enemy's strength, in thousandths. 0 on a revisit.
    std::int64_t difficulty = 0;
};

}  // namespace stagesmith::grid
