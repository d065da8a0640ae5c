#pragma once

#include <stagesmith/generator.hpp>

namespace stagesmith::editor {

/// A condition while it is being picked: a metric, and one or both ends as they are typed.
struct ConditionDraft {
    int metric = 0;
    std::string least{};
    std::string most{};

    /// An error says what to correct.
    Result<Condition> condition() const;
};

/// Such as "6 to 8" or "at least 4".
std::string range_text(const Condition& condition);
/// Such as "Chests: 6 to 8".
std::string condition_label(const Condition& condition, const Generator& generator);
std::string conditions_label(std::span<const Condition> conditions, const Generator& generator);
/// A problem's rule in words. A requirement's rule is its condition.
std::string rule_label(const std::string& rule, const Generator& generator);

}  // namespace stagesmith::editor
