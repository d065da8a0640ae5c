#pragma once

#include "generators/registry.hpp"

/// A generator for the tests alone: a row of round, cross-shaped and L-shaped rooms. It is built from the grid kit, and
/// shows that a new generator, or a new version of one, needs no change outside its own folder and the registry.
namespace stagesmith::halls {

/// The defaults are those of version 1.
struct Params {
    std::int32_t room_count = 4;
    std::int32_t radius = 4;
    std::string chest_class = "Chest";
    bool locks_last_room = false;  ///< Version 1 has no such parameter.
    Rerolls rerolls{};
};

struct Halls {
    grid::Floor floor;
};

Versions versions();

}  // namespace stagesmith::halls
