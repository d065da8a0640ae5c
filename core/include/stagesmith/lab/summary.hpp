#pragma once

#include <stagesmith/lab/batch.hpp>

#include <map>
#include <optional>

namespace stagesmith::lab {

/// How often a metric took each value, among finished levels. Values are thousandths.
struct Spread {
    struct Count {
        std::int32_t all = 0;
        std::int32_t failed = 0;
    };

    std::map<std::int64_t, Count> counts;

    bool empty() const { return counts.empty(); }
    std::int64_t(min)() const { return counts.begin()->first; }
    std::int64_t(max)() const { return counts.rbegin()->first; }
    std::int64_t median() const;
    std::int64_t mean() const;
};

/// The seeds that have a problem under one rule.
struct RuleCount {
    Problem example;  ///< The first seed's.
    std::int32_t count = 0;
    std::vector<Seed> seeds;  ///< The first few.
};

/// The values that a generator's curve took at one position.
struct CurveBand {
    Milli min = 0;
    Milli max = 0;
    std::int64_t sum = 0;
    std::int32_t count = 0;

    std::int64_t mean() const { return sum / count; }
};

struct Summary {
    Seed first_seed = 0;
    std::int32_t seeds = 0;
    std::int32_t failed = 0;
    std::vector<RuleCount> failures;  ///< In order of first appearance. A seed counts under each rule that it breaks.
    std::vector<RuleCount> warnings;  ///< Advice too.
    std::int64_t retries = 0;
    std::int32_t seeds_with_retries = 0;
    std::vector<Spread> metrics;
    std::vector<std::int64_t> uses;  ///< For each of the generator's survey's parts.
    std::map<std::int32_t, CurveBand> curve;

    /// These are known only once the batch has ended.
    std::int32_t distinct_levels = 0;
    struct Time {
        const char* name = "";
        std::int64_t nanoseconds = 0;
    };
    std::vector<Time> times;  ///< The median, the 90th and 99th percentiles, and the longest.

    /// For each count of attempts, the passing seeds that needed it.
    std::map<std::int32_t, std::int32_t> attempts{};
    /// The first of the passing seeds that needed the most attempts.
    Seed slowest_seed = 0;

    std::int32_t most_attempts() const { return attempts.empty() ? 0 : attempts.rbegin()->first; }
    std::int32_t passed() const { return seeds - failed; }

    /// With 95 % confidence the true share of failing seeds is below this, in thousandths of a percent, rounded up.
    /// It is the one-sided Clopper-Pearson bound.
    std::int64_t failure_bound() const;
};

/// Builds a summary sample by sample, in about 16 bytes a seed.
class Summariser {
public:
    explicit Summariser(const Preset& preset);

    void add(const Sample& sample);
    const Summary& so_far() const { return summary_; }
    Summary finish();

private:
    Summary summary_;
    std::vector<std::uint64_t> hashes_;
    std::vector<std::int64_t> times_;
};

/// `also` sees each sample too.
Summary check(const Preset& preset, const Batch& batch, const std::function<void(const Sample&)>& also = {});

/// The preset's favourites that no longer give the level that they were starred for.
std::vector<Favourite> changed_favourites(const Preset& preset, const std::function<bool()>& cancelled = {});

/// The passing seeds that meet every condition, in seed order, up to `limit`.
std::vector<Sample> search(const Preset& preset, const Batch& batch, std::span<const Condition> conditions,
                           std::int32_t limit);

}  // namespace stagesmith::lab
