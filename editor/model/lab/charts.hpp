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

    /// From `low` to `high`.
    static Bins between(std::int64_t low, std::int64_t high, bool whole_numbers, int most);

    std::int64_t end() const { return start + width * count; }
    int of(std::int64_t value) const { return static_cast<int>((value - start) / width); }
    std::vector<lab::Spread::Count> fill(const lab::Spread& spread) const;

    /// The conditions that hold in the bins from `first` to `last`.
    std::vector<Condition> conditions(int metric, int first, int last) const;

    /// The round value that lies `share` of the way across the bins, or nothing beyond their end.
    std::optional<std::int64_t> value_at(float share) const;
};

/// The condition for a band whose ends were dragged to these values, in either order. One may be open.
std::optional<Condition> target_between(int metric, std::optional<std::int64_t> a, std::optional<std::int64_t> b);

/// Whether the metric has more than one value, in the spreads taken together.
bool varies(const lab::Spread& spread, const lab::Spread* other = nullptr);

}  // namespace stagesmith::editor
