#pragma once

#include <stagesmith/base/rng.hpp>
#include <stagesmith/params/room_library.hpp>

namespace stagesmith {

struct Generator;

/// Everything that decides a level.
struct Preset {
    std::string name;
    std::string description;
    const Generator* generator = nullptr;  ///< One version of one generator; never null in a preset that is in use.
    Seed seed = 1;
    Values params;  ///< One for each of the generator's specs.

    RoomSource rooms;  ///< What its `library` names, for a generator that has one.

    friend bool operator==(const Preset&, const Preset&) = default;
};

}  // namespace stagesmith
