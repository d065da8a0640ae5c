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
    if (low > high) return bins;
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
    return {{metric, Test::AtLeast, low},
            whole_numbers ? Condition{metric, Test::AtMost, end - one} : Condition{metric, Test::Below, end}};
}

}  // namespace stagesmith::editor
