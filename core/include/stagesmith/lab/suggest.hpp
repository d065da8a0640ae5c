#pragma once

#include <stagesmith/lab/batch.hpp>

#include <chrono>

namespace stagesmith::lab {

/// A change under which every seed of the batch has been run.
struct Suggestion {
    Values params;                 ///< All of them, with the change.
    std::vector<std::string> set;  ///< The change, as "KEY=VALUE".
    std::string sentence;          ///< Such as "Width 24 passes 1,000 of 1,000 seeds."
    std::int32_t passed = 0;
    double size = 0;  ///< The sum of each parameter's change, as a share of its old value.
};

struct Advice {
    bool anything_fails = false;
    bool out_of_time = false;
    std::vector<std::string> tried;       ///< The keys of the parameters that were searched.
    std::vector<Suggestion> suggestions;  ///< Each passes every seed. The smallest change comes first.
    /// When there is none: the change that was found to pass the most seeds, if that is more than pass now.
    std::optional<Suggestion> partial{};

    /// What to say when there is no suggestion.
    std::string why_none() const;
};

/// Searches each parameter that the failures name, up and down, and the likeliest two together, for the smallest
/// change that passes the whole batch. When none does, it tunes them all together.
Advice suggest(const Preset& preset, const Batch& batch, std::chrono::milliseconds budget);

}  // namespace stagesmith::lab
