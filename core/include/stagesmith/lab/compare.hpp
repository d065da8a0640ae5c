#pragma once

#include <stagesmith/lab/summary.hpp>
#include <stagesmith/trace/trace.hpp>

namespace stagesmith::lab {

struct Difference {
    std::string key;
    std::string before;
    std::string after;
};

/// The parameters, rooms and requirements in which two presets of one generator differ, and their versions.
std::vector<Difference> differences(const Preset& before, const Preset& after);

struct Comparison {
    Summary before;  ///< Its metrics are lined up with those of `after`, and are empty where its version lacks one.
    Summary after;
    std::int32_t changed = 0;  ///< Seeds whose hashes differ.
    std::optional<Seed> first_changed;
    std::vector<Seed> newly_failing;
    std::vector<Seed> newly_passing;
};

/// Runs two presets of one generator, of any versions, on the same seeds. Progress counts each seed twice.
Result<Comparison> compare(const Preset& before, const Preset& after, const Batch& batch);

struct Divergence {
    int page = 0;
    std::int32_t step = 0;
};

/// The first step whose captions differ, or that only one trace has, on a page that both have. Nothing when there is
/// none.
std::optional<Divergence> find_divergence(const Trace& a, const Trace& b);

}  // namespace stagesmith::lab
