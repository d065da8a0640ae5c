#pragma once

#include <stagesmith/base/rng.hpp>
#include <stagesmith/params/param_spec.hpp>

namespace stagesmith {

struct Generator;

/// Everything that decides a level.
struct Preset {
    std::string name;
    std::string description;
    const Generator* generator = nullptr;  ///< One version of one generator; never null in a preset that is in use.
    Seed seed = 1;
    Values params;  ///< One for each of the generator's specs.

    friend bool operator==(const Preset&, const Preset&) = default;
};

}  // namespace stagesmith
