#include "lab/target_score.hpp"

#include <stagesmith/lab/tunable.hpp>

#include <cmath>
#include <numeric>

namespace stagesmith::lab {
namespace {

constexpr double broken_rule_loss = 2;
/// Above the loss of any finished level that is near enough to be tuned.
constexpr double no_level_loss = 16;
/// A loss that is this many standard errors above the rival's is not chance.
constexpr double errors_to_give_up = 2;
constexpr std::int32_t seeds_to_call_it_worse = 8;
/// With fewer, a change that rescues only some seeds might not show.
constexpr std::int32_t seeds_to_call_it_the_same = 32;

/// How far the value lies outside the condition's band, in units that are comparable between metrics.
double distance_from(const Condition& target, std::int64_t value) {
    const auto [low, high] = band_of(target);
    const std::int64_t nearest = std::min(std::max(value, low.value_or(value)), high.value_or(value));
    const std::int64_t unit = low && high ? (*high - *low) / 2 : nearest / 4;
    return static_cast<double>(std::abs(value - nearest)) / static_cast<double>(std::max<std::int64_t>(unit, one));
}

}  // namespace

Band band_of(const Condition& condition) {
    using Test = Condition::Test;
    Band band;
    if (condition.test == Test::Unequal) return band;
    if (condition.test != Test::AtLeast && condition.test != Test::Above) band.high = condition.value;
    if (condition.test != Test::AtMost && condition.test != Test::Below) band.low = condition.value;
    if (condition.lower_end) band.low = condition.lower_end->value;
    return band;
}

double TargetScore::mean_loss(std::int32_t count) const {
    return std::accumulate(losses.begin(), losses.begin() + count, 0.0) / count;
}

double TargetScore::standard_error_against(const TargetScore& other) const {
    const std::int32_t count = count_of(losses);
    const double mean = mean_loss(count) - other.mean_loss(count);
    double squares = 0;
    for (std::int32_t seed = 0; seed < count; ++seed) squares += std::pow(losses[seed] - other.losses[seed] - mean, 2);
    return std::sqrt(squares) / count;
}

TargetScorer::TargetScorer(const Preset& preset, std::span<const Condition> targets)
    : preset_(first_attempts_of(preset)), targets_(targets.begin(), targets.end()) {
    targets_.insert(targets_.end(), preset.requirements.begin(), preset.requirements.end());
}

double TargetScorer::loss_of(const Report& report) const {
    if (!report.finished) return no_level_loss;
    bool is_met = report.passed();
    double loss = is_met ? 1 : 1 + broken_rule_loss;
    for (const Condition& target : targets_) {
        if (target.holds(report.metrics)) continue;
        is_met = false;
        loss += std::log1p(distance_from(target, report.metrics[target.metric]));
    }
    return is_met ? 0 : std::min(loss, no_level_loss);
}

double TargetScorer::side_effects(const TargetScore& before, const TargetScore& after) const {
    const int count = std::min(count_of(before.means), count_of(after.means));
    double sum = 0;
    for (int metric = 0; metric < count; ++metric) {
        if (std::ranges::count(targets_, metric, &Condition::metric) == 0)
            sum += std::abs(std::log1p(after.means[metric]) - std::log1p(before.means[metric]));
    }
    return sum / std::max(1, count);
}

TargetScore TargetScorer::score(const Values& values, const Batch& batch, const TargetScore* rival) const {
    Preset changed = preset_;
    changed.params = values;
    TargetScore score;
    std::int32_t finished = 0;
    double sum = 0;  // Of the differences from the rival, seed by seed.
    double squares = 0;
    run_batch(changed, batch, [&](const Sample& sample) {
        const double loss = score.losses.emplace_back(loss_of(sample.report));
        score.passed += loss == 0 ? 1 : 0;
        const std::vector<std::int64_t>& metrics = sample.report.metrics;
        finished += sample.report.finished ? 1 : 0;
        score.means.resize(std::max(score.means.size(), metrics.size()));
        for (std::size_t metric = 0; metric < metrics.size(); ++metric)
            score.means[metric] += (static_cast<double>(metrics[metric]) / one - score.means[metric]) / finished;
        if (!rival) return true;
        const std::int32_t count = count_of(score.losses);
        const double difference = loss - rival->losses[count - 1];
        sum += difference;
        squares += difference * difference;
        if (squares == 0) return count < seeds_to_call_it_the_same || rival->mean_loss(count) == 0;
        const double error_of_sum = std::sqrt(std::max(0.0, squares - sum * sum / count));
        return count < seeds_to_call_it_worse || sum <= errors_to_give_up * error_of_sum;
    });
    score.is_complete = count_of(score.losses) == batch.count;
    return score;
}

}  // namespace stagesmith::lab
