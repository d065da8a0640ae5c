#pragma once

#include <stagesmith/lab/batch.hpp>

#include <chrono>

namespace stagesmith::lab {

/// The values between which a condition holds, in thousandths. An open end has none.
struct Band {
    std::optional<std::int64_t> low{};
    std::optional<std::int64_t> high{};

    friend bool operator==(const Band&, const Band&) = default;
};

/// Whether an end is included is left out, and so is the one value that "!=" excludes.
Band band_of(const Condition& condition);

/// A change, and how it fares on seeds that the search did not use.
struct Tuning {
    Values params;                 ///< All of them, with the change.
    std::vector<std::string> set;  ///< The change, as "KEY=VALUE". Empty when nothing better was found.
    Seed first_seed = 0;
    std::int32_t seeds = 0;
    std::int32_t passed = 0;         ///< Seeds whose first attempt passes, and meets every target and requirement.
    std::int32_t passed_before = 0;  ///< The same, without the change.
    bool out_of_time = false;
};

struct TuneRequest {
    std::vector<Condition> targets;  ///< The preset's requirements count too.
    std::vector<int> varied;         ///< The positions of the parameters that may change. See tunable_params().
    /// For the search. Its result is measured after that.
    std::chrono::milliseconds budget = std::chrono::seconds(20);
    /// Hears of the unchanged preset, and then of better results as they are found.
    std::function<void(const Tuning&)> on_better{};
};

/// Searches the batch's seeds for the highest share that meets the targets, with few and small changes. It reports on
/// as many seeds that follow the batch. When cancelled, it gives the last result that it has measured, if any.
std::optional<Tuning> tune(const Preset& preset, const Batch& batch, const TuneRequest& request);

}  // namespace stagesmith::lab
