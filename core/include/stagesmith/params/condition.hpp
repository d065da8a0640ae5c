#pragma once

#include <stagesmith/base/result.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace stagesmith {

struct Generator;

/// A test of one metric, such as boss_distance>=5 or 6<=boss_distance<=8.
struct Condition {
    enum class Test : std::uint8_t { AtMost, AtLeast, Equal, Unequal, Below, Above };

    int metric = 0;  ///< Its position in the generator's metrics.
    Test test = Test::AtLeast;
    std::int64_t value = 0;  ///< Thousandths.

    struct LowerEnd {
        std::int64_t value = 0;
        bool is_included = true;

        friend bool operator==(const LowerEnd&, const LowerEnd&) = default;
    };
    /// For a condition with two ends. `test` and `value` are then its upper end.
    std::optional<LowerEnd> lower_end{};

    /// `metrics` are a finished level's.
    bool holds(std::span<const std::int64_t> metrics) const;

    friend bool operator==(const Condition&, const Condition&) = default;
};

/// Reads "METRIC OP NUMBER" or "LOW<=METRIC<=HIGH". An error lists the valid metrics and operators.
Result<Condition> parse_condition(std::string_view typed, const Generator& generator);

/// Several, with semicolons between.
Result<std::vector<Condition>> parse_conditions(std::string_view typed, const Generator& generator);

/// The text that parse_condition() reads back.
std::string condition_text(const Condition& condition, const Generator& generator);
std::string conditions_text(std::span<const Condition> conditions, const Generator& generator);

}  // namespace stagesmith
