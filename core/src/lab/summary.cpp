#include <stagesmith/lab/summary.hpp>

#include <cmath>

namespace stagesmith::lab {
namespace {

constexpr std::size_t most_example_seeds = 10;

void count_problem(std::vector<RuleCount>& rules, const Problem& problem, Seed seed, std::span<const Problem> earlier) {
    if (std::any_of(earlier.begin(), earlier.end(), [&](const Problem& other) { return other.rule == problem.rule; }))
        return;
    auto rule = std::find_if(rules.begin(), rules.end(),
                             [&](const RuleCount& known) { return known.example.rule == problem.rule; });
    if (rule == rules.end()) rule = rules.insert(rule, {problem, 0, {}});
    ++rule->count;
    if (rule->seeds.size() < most_example_seeds) rule->seeds.push_back(seed);
}

/// The chance of `failed` failures or fewer in `seeds`, when each fails with the chance `rate`, which is above the
/// share seen.
double chance_of_so_few(std::int32_t failed, std::int32_t seeds, double rate, double log_ways) {
    double term = std::exp(log_ways + failed * std::log(rate) + (seeds - failed) * std::log1p(-rate));
    double sum = 0;
    for (std::int32_t count = failed; count >= 0 && term > sum * 1e-12; --count) {
        sum += term;
        term *= count * (1 - rate) / ((seeds - count + 1) * rate);
    }
    return sum;
}

}  // namespace

std::int64_t Spread::median() const {
    std::int64_t total = 0;
    for (const auto& [value, count] : counts) total += count.all;
    const auto at = [this](std::int64_t rank) {
        auto entry = counts.begin();
        for (; rank >= entry->second.all; ++entry) rank -= entry->second.all;
        return entry->first;
    };
    return (at((total - 1) / 2) + at(total / 2)) / 2;
}

std::int64_t Spread::mean() const {
    std::int64_t total = 0;
    std::int64_t sum = 0;
    for (const auto& [value, count] : counts) {
        total += count.all;
        sum += value * count.all;
    }
    return (sum + total / 2) / total;
}

std::int64_t Summary::failure_bound() const {
    constexpr std::int64_t everything = 100 * one;
    if (failed == seeds) return everything;
    const double log_ways = std::lgamma(seeds + 1.0) - std::lgamma(failed + 1.0) - std::lgamma(seeds - failed + 1.0);
    double low = static_cast<double>(failed) / seeds;
    double high = 1;
    for (int round = 0; round < 40; ++round) {
        const double middle = (low + high) / 2;
        (chance_of_so_few(failed, seeds, middle, log_ways) > 0.05 ? low : high) = middle;
    }
    return static_cast<std::int64_t>(std::ceil(low * everything));
}

Summariser::Summariser(const Preset& preset) {
    summary_.metrics.resize(preset.generator->metrics.size());
    if (preset.generator->survey) summary_.uses.resize(preset.generator->survey->parts(preset).size());
}

void Summariser::add(const Sample& sample) {
    const Report& report = sample.report;
    const int failed = report.passed() ? 0 : 1;
    if (summary_.seeds++ == 0) summary_.first_seed = sample.seed;
    summary_.failed += failed;
    summary_.retries += report.retries;
    summary_.seeds_with_retries += report.retries > 0 ? 1 : 0;
    times_.push_back(sample.nanoseconds);
    if (report.passed()) {
        if (report.attempt > summary_.most_attempts()) summary_.slowest_seed = sample.seed;
        ++summary_.attempts[report.attempt];
    }
    for (std::size_t i = 0; i < report.problems.size(); ++i) {
        const Problem& problem = report.problems[i];
        count_problem(problem.severity == Severity::Error ? summary_.failures : summary_.warnings, problem, sample.seed,
                      std::span(report.problems).first(i));
    }
    if (!report.finished) return;

    hashes_.push_back(report.hash);
    for (std::size_t i = 0; i < report.metrics.size(); ++i) {
        Spread::Count& count = summary_.metrics[i].counts[report.metrics[i]];
        ++count.all;
        count.failed += failed;
    }
    for (const std::int32_t part : sample.tally.parts) ++summary_.uses[part];
    for (const auto& [position, value] : sample.tally.curve) {
        CurveBand& band = summary_.curve.try_emplace(position, CurveBand{value, value}).first->second;
        band = {std::min(band.min, value), std::max(band.max, value), band.sum + value, band.count + 1};
    }
}

Summary Summariser::finish() {
    std::sort(hashes_.begin(), hashes_.end());
    summary_.distinct_levels = static_cast<std::int32_t>(std::unique(hashes_.begin(), hashes_.end()) - hashes_.begin());
    std::sort(times_.begin(), times_.end());
    for (const auto& [name, percent] :
         {std::pair("p50", 50), std::pair("p90", 90), std::pair("p99", 99), std::pair("max", 100)}) {
        if (!times_.empty()) summary_.times.push_back({name, times_[(times_.size() * percent + 99) / 100 - 1]});
    }
    return std::move(summary_);
}

Summary check(const Preset& preset, const Batch& batch, const std::function<void(const Sample&)>& also) {
    Summariser summariser(preset);
    run_batch(preset, batch, [&](const Sample& sample) {
        summariser.add(sample);
        if (also) also(sample);
        return true;
    });
    return summariser.finish();
}

std::vector<Favourite> changed_favourites(const Preset& preset, const std::function<bool()>& cancelled) {
    std::vector<Favourite> changed;
    if (preset.favourites.empty()) return changed;
    const Recipe recipe = prepare(preset, cancelled);
    Context context{.cancelled = cancelled};
    for (const Favourite& favourite : preset.favourites) {
        if (!favourite.hash.empty() && hash_text(recipe(favourite.seed, context)->report().hash) != favourite.hash)
            changed.push_back(favourite);
    }
    return changed;
}

std::vector<Sample> search(const Preset& preset, const Batch& batch, std::span<const Condition> conditions,
                           std::int32_t limit) {
    std::vector<Sample> matches;
    run_batch(preset, batch, [&](const Sample& sample) {
        const auto holds = [&](const Condition& condition) { return condition.holds(sample.report.metrics); };
        if (sample.report.passed() && std::all_of(conditions.begin(), conditions.end(), holds))
            matches.push_back({sample.seed, sample.report, {}});
        return count_of(matches) < limit;
    });
    return matches;
}

}  // namespace stagesmith::lab
