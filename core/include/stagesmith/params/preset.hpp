#pragma once

#include <stagesmith/base/rng.hpp>
#include <stagesmith/params/condition.hpp>
#include <stagesmith/params/room_library.hpp>
#include <stagesmith/params/sprite_choice.hpp>

namespace stagesmith {

/// A seed that a designer wants to keep.
struct Favourite {
    Seed seed = 0;
    std::string hash;  ///< Of its level when it was starred, so that a change can be noticed. It may be empty.
    std::string note;

    friend bool operator==(const Favourite&, const Favourite&) = default;
};

inline constexpr Limits attempt_limits{1, 1000};

/// Everything that decides a level, and how the designer judges it.
struct Preset {
    std::string name;
    std::string description;
    const Generator* generator = nullptr;  ///< One version of one generator; never null in a preset that is in use.
    Seed seed = 1;
    Values params;  ///< One for each of the generator's specs.

    LibrarySource rooms;  ///< What its `library` names, for a generator that has one.
    std::string folder;   ///< Where the paths of its art start; empty for the working folder. It is not saved.

    std::vector<Condition> requirements;  ///< An attempt that misses one fails, and is otherwise unchanged.
    std::vector<Favourite> favourites;
    /// A level that breaks a rule or misses a requirement is made again from a derived seed, up to this often in all.
    std::int32_t attempts = 1;
    std::vector<SpriteChoice> sprites{};

    friend bool operator==(const Preset&, const Preset&) = default;
};

}  // namespace stagesmith
