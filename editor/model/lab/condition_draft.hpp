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

/// Such as "Boss distance: 6 to 8".
std::string condition_label(const Condition& condition, const Generator& generator);

}  // namespace stagesmith::editor
