#pragma once

#include <stagesmith/generator.hpp>

#include <atomic>

/// Many seeds of one preset: checking, searching, comparing and suggesting.
namespace stagesmith::lab {

inline constexpr std::int32_t most_seeds = 10'000'000;
inline constexpr std::int32_t most_jobs = 256;

/// Consecutive seeds, which wrap round after the largest.
struct Batch {
    Seed first = 0;
    std::int32_t count = 1000;
    std::int32_t jobs = 0;              ///< Threads; 0 for one on each core.
    std::function<bool()> cancelled{};  ///< Any thread may ask it.
    std::function<void(std::int32_t done)> on_progress{};

    bool is_cancelled() const { return cancelled && cancelled(); }
};

/// What is kept of one seed's level.
struct Sample {
    Seed seed = 0;
    Report report;
    Tally tally;
    std::int64_t nanoseconds = 0;
};

/// Prepares the preset once, and makes every seed's level. `take` gets the samples in seed order, from one thread at a
/// time, so whatever it works out is the same for any number of jobs. It ends the batch by returning false.
void run_batch(const Preset& preset, const Batch& batch, const std::function<bool(const Sample&)>& take);

}  // namespace stagesmith::lab
