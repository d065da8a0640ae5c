#pragma once

#include <stagesmith/lab/summary.hpp>

namespace stagesmith::editor {

/// Equal bins of a round width that cover a range of a metric, in thousandths.
struct Bins {
    std::int64_t start = 0;
    std::int64_t width = one;
    int count = 1;
    bool whole_numbers = true;

    /// For all of the spreads together. Those that are empty count for nothing.
    static Bins covering(std::initializer_list<const lab::Spread*> spreads, int most);

    int of(std::int64_t value) const { return static_cast<int>((value - start) / width); }
    std::vector<lab::Spread::Count> fill(const lab::Spread& spread) const;

    /// The conditions that hold in the bins from `first` to `last`.
    std::vector<Condition> conditions(int metric, int first, int last) const;
};

}  // namespace stagesmith::editor
