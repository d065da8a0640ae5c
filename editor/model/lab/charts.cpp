#include "model/lab/charts.hpp"

#include <limits>

namespace stagesmith::editor {

Bins Bins::covering(std::initializer_list<const lab::Spread*> spreads, int most) {
    Bins bins;
    std::int64_t low = std::numeric_limits<std::int64_t>::max();
    std::int64_t high = 0;
    for (const lab::Spread* spread : spreads) {
        if (spread->empty()) continue;
        low = std::min(low, spread->min());
        high = std::max(high, spread->max());
        bins.whole_numbers &= std::all_of(spread->counts.begin(), spread->counts.end(),
                                          [](const auto& entry) { return entry.first % one == 0; });
    }
    return low > high ? bins : between(low, high, bins.whole_numbers, most);
}

Bins Bins::between(std::int64_t low, std::int64_t high, bool whole_numbers, int most) {
    Bins bins{.whole_numbers = whole_numbers};
    for (std::int64_t power = bins.whole_numbers ? one : 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            bins.width = power * factor;
            bins.start = low / bins.width * bins.width;
            if ((high - bins.start) / bins.width >= most) continue;
            bins.count = bins.of(high) + 1;
            return bins;
        }
    }
}

std::vector<lab::Spread::Count> Bins::fill(const lab::Spread& spread) const {
    std::vector<lab::Spread::Count> filled(count);
    for (const auto& [value, seeds] : spread.counts) {
        if (value < start || value >= end()) continue;
        filled[of(value)].all += seeds.all;
        filled[of(value)].failed += seeds.failed;
    }
    return filled;
}

std::vector<Condition> Bins::conditions(int metric, int first, int last) const {
    using Test = Condition::Test;
    const std::int64_t low = start + first * width;
    const std::int64_t end = start + (last + 1) * width;
    if (whole_numbers && end - low == one) return {{metric, Test::Equal, low}};
    return {{metric, whole_numbers ? Test::AtMost : Test::Below, whole_numbers ? end - one : end,
             Condition::LowerEnd{low}}};
}

std::optional<std::int64_t> Bins::value_at(float share) const {
    if (share >= 1) return std::nullopt;
    const std::int64_t grain = whole_numbers ? std::max<std::int64_t>(one, width / 10 / one * one) : (width + 1) / 2;
    const auto offset = static_cast<std::int64_t>(std::max(0.0, double{share}) * static_cast<double>(end() - start));
    return start + offset / grain * grain;
}

std::optional<Condition> target_between(int metric, std::optional<std::int64_t> a, std::optional<std::int64_t> b) {
    using Test = Condition::Test;
    if (!a && !b) return std::nullopt;
    if (!a || !b) return Condition{metric, Test::AtLeast, a ? *a : *b};
    const auto [low, high] = std::minmax(*a, *b);
    if (low == high) return Condition{metric, Test::Equal, low};
    return Condition{metric, Test::AtMost, high, low > 0 ? std::optional(Condition::LowerEnd{low}) : std::nullopt};
}

bool varies(const lab::Spread& spread, const lab::Spread* other) {
    if (!other || other->empty()) return spread.counts.size() > 1;
    return spread.empty() || spread.counts.size() > 1 || other->counts.size() > 1 || spread.min() != other->min();
}

}  // namespace stagesmith::editor
