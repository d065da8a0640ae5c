#pragma once

#include <stagesmith/generator.hpp>

namespace stagesmith {

struct Upgrade {
    struct Change {
        std::string key;
        std::string label;  ///< The parameter's label in the editor.
        std::string what;   ///< Such as "is new, and is 3".
    };

    Preset preset;
    std::vector<Change> changes;  ///< Each parameter that is new, gone, or has another value.
};

/// Null for the newest version.
const Generator* next_version(const Generator& generator);

/// Moves a preset to the next version of its generator. A value at the old default takes the new default, and one
/// that the designer has changed is kept, as is its library. An error when there is no next version, or when it cannot
/// take a value that was changed or a requirement.
/// The parameters in `keys_to_keep` count as changed, whatever their values.
Result<Upgrade> upgrade(const Preset& preset, std::span<const std::string> keys_to_keep = {});

}  // namespace stagesmith
