#pragma once

#include <stagesmith/base/problem.hpp>

#include <any>
#include <functional>

namespace stagesmith {

class Trace;

/// What generation may use but not own. All of it is optional, and none of it changes the level.
/// One thread uses a context at a time.
struct Context {
    Trace* trace = nullptr;  ///< Must be empty; it receives every step.

    /// Asked often. Once it answers true, generation stops with a "cancelled" error.
    std::function<bool()> cancelled{};

    /// Called as each stage begins, and with the number of stages as the final check of the rules begins.
    std::function<void(int stage)> on_stage{};

    /// Working memory. Passing the same context again saves allocating it for every seed.
    std::any buffers{};
};

/// The verdict on one level.
struct Report {
    std::vector<Problem> problems;
    std::vector<std::int64_t>
        metrics;             ///< Thousandths, in the order of the generator's specs. Empty unless `finished`.
    std::uint64_t hash = 0;  ///< Of the content alone. 0 unless `finished`.
    std::int32_t retries = 0;
    bool finished = false;     ///< Every stage ran. The level may still break a rule.
    std::int32_t attempt = 1;  ///< Which of the preset's attempts gave this level, from 1.

    const Problem* first_error() const { return stagesmith::first_error(problems); }

    bool cancelled() const { return !problems.empty() && problems.back().rule == "cancelled"; }

    /// Whether a game may use the level.
    bool passed() const { return finished && first_error() == nullptr; }
};

/// What a typed call returns. When the report has not passed, the content shows only how far generation got.
template <class Content>
struct [[nodiscard]] Generated {
    Report report;
    Content content;
};

}  // namespace stagesmith
