#pragma once

#include <stagesmith/base/rng.hpp>
#include <stagesmith/params/condition.hpp>
#include <stagesmith/params/room_library.hpp>

namespace stagesmith {

/// A seed that a designer wants to keep.
struct Favourite {
    Seed seed = 0;
    std::string hash;  ///< Of its level when it was starred, so that a change can be noticed. It may be empty.
    std::string note;

    friend bool operator==(const Favourite&, const Favourite&) = default;
};

/// Everything that decides a level, and how the designer judges it.
struct Preset {
    std::string name;
    std::string description;
    const Generator* generator = nullptr;  ///< One version of one generator; never null in a preset that is in use.
    Seed seed = 1;
    Values params;  ///< One for each of the generator's specs.

    LibrarySource rooms;  ///< What its `library` names, for a generator that has one.
    std::string folder;   ///< Where the paths of its tilesets start; empty for the working folder. It is not saved.

    std::vector<Condition> requirements;  ///< A level that misses one fails, and is otherwise unchanged.
    std::vector<Favourite> favourites;

    friend bool operator==(const Preset&, const Preset&) = default;
};

}  // namespace stagesmith
