#include <stagesmith/lab/influence.hpp>
#include <stagesmith/lab/tunable.hpp>

#include <cmath>
#include <set>

namespace stagesmith::lab {
namespace {

constexpr std::int64_t curve_intervals = 6;

Effect effect_of(std::span<const double> differences) {
    const auto count = static_cast<double>(differences.size());
    double sum = 0;
    double squares = 0;
    for (const double difference : differences) {
        sum += difference;
        squares += difference * difference;
    }
    const double variance = std::max(0.0, squares - sum * sum / count) / std::max(1.0, count - 1);
    return {std::llround(sum / count), std::llround(std::ceil(std::sqrt(variance / count)))};
}

std::set<std::int32_t> values_along(const ParamSpec& spec, std::int32_t own) {
    const Limits range = tuning_range(spec, own);
    const std::int64_t span = std::int64_t{range.max} - range.min;
    const std::int64_t intervals = spec.is_number() ? curve_intervals : span;
    const std::int64_t step = step_size(spec, own);
    std::set<std::int32_t> values{range.min, own, range.max};
    for (std::int64_t point = 1; point < intervals; ++point) {
        const std::int64_t round = (range.min + span * point / intervals + step / 2) / step * step;
        if (range.contains(round)) values.insert(static_cast<std::int32_t>(round));
    }
    return values;
}

}  // namespace

InfluenceMeter::InfluenceMeter(const Preset& preset, const Batch& batch)
    : preset_(first_attempts_of(preset)),
      batch_{batch.first, batch.count, batch.jobs},
      unchanged_(run(preset_, batch.cancelled)) {}

InfluenceMeter::Samples InfluenceMeter::run(const Preset& preset, const std::function<bool()>& cancelled) const {
    Samples samples;
    run_batch(preset, {batch_.first, batch_.count, batch_.jobs, cancelled}, [&](const Sample& sample) {
        samples.metrics.push_back(sample.report.metrics);
        samples.passed += sample.report.passed() ? 1 : 0;
        return true;
    });
    samples.metrics.resize(batch_.count);
    return samples;
}

InfluenceMeter::Samples InfluenceMeter::run_with(int param, std::int32_t value,
                                                 const std::function<bool()>& cancelled) const {
    if (value == preset_.params[param].number) return unchanged_;
    Preset changed = preset_;
    set_number(changed.generator->params, param, value, changed.params);
    return run(changed, cancelled);
}

Influence InfluenceMeter::step(int param, const std::function<bool()>& cancelled) const {
    const ParamSpec& spec = preset_.generator->params[param];
    const std::int32_t own = preset_.params[param].number;
    const std::int32_t size = step_size(spec, own);
    Influence influence{param, own, own + size, 0, {}};
    Samples above = spec.limits.contains(influence.to) ? run_with(param, influence.to, cancelled) : Samples{};
    const bool has_levels = std::ranges::any_of(above.metrics, [](const auto& metrics) { return !metrics.empty(); });
    if (above.metrics.empty() || (!has_levels && own > spec.limits.min)) {
        influence = {param, std::max(spec.limits.min, own - size), own, 0, {}};
        above = unchanged_;
    }
    const Samples below = run_with(param, influence.from, cancelled);
    for (std::size_t metric = 0; metric < preset_.generator->metrics.size(); ++metric) {
        std::vector<double> differences;
        for (std::int32_t seed = 0; seed < batch_.count; ++seed) {
            if (!below.metrics[seed].empty() && !above.metrics[seed].empty())
                differences.push_back(static_cast<double>(above.metrics[seed][metric] - below.metrics[seed][metric]));
        }
        influence.seeds = count_of(differences);
        if (!differences.empty()) influence.effects.push_back(effect_of(differences));
    }
    return influence;
}

std::vector<CurvePoint> InfluenceMeter::curve(int param, const std::function<bool()>& cancelled) const {
    std::vector<CurvePoint> points;
    for (const std::int32_t value : values_along(preset_.generator->params[param], preset_.params[param].number)) {
        Samples samples = run_with(param, value, cancelled);
        std::erase(samples.metrics, std::vector<std::int64_t>());
        CurvePoint& point = points.emplace_back(CurvePoint{value, samples.passed, {}});
        for (const std::vector<std::int64_t>& metrics : samples.metrics) {
            point.means.resize(metrics.size());
            std::ranges::transform(point.means, metrics, point.means.begin(), std::plus());
        }
        for (std::int64_t& sum : point.means) sum /= count_of(samples.metrics);
    }
    return points;
}

}  // namespace stagesmith::lab
