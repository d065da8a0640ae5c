#pragma once

#include "generators/registry.hpp"

/// A generator for the tests alone: a row of round, cross-shaped and L-shaped rooms. It is built from the grid kit, and
/// shows that a new generator, or a new version of one, needs no change outside its own folder and the registry.
namespace stagesmith::halls {

struct Light {
    std::string class_name = "Light";
    std::int32_t count = 1;  ///< Only version 1 has this column,
    Milli chance = one;      ///< and only version 2 this one.
};

/// The defaults are those of version 1.
struct Params {
    std::int32_t room_count = 4;
    std::int32_t radius = 4;
    std::string chest_class = "Chest";
    bool locks_last_room = false;  ///< Version 1 has no such parameter.
    std::vector<Light> lights{};   ///< For the first room.
    Rerolls rerolls{};
};

struct Halls {
    grid::Floor floor;
};

Versions versions();

}  // namespace stagesmith::halls
