#pragma once

#include <stagesmith/generator.hpp>

namespace stagesmith {

struct Upgrade {
    Preset preset;
    std::vector<std::string> changes;  ///< A sentence for each parameter that is new, gone, or has another value.
};

/// Null for the newest version.
const Generator* next_version(const Generator& generator);

/// Moves a preset to the next version of its generator. A value at the old default takes the new default, and one
/// that the designer has changed is kept, as is its library. An error when there is no next version, or when it cannot
/// take a value that was changed or a requirement.
Result<Upgrade> upgrade(const Preset& preset);

}  // namespace stagesmith
