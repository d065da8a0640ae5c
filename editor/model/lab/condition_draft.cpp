#include "model/lab/condition_draft.hpp"

#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {

Result<Condition> ConditionDraft::condition() const {
    const bool has_least = !trimmed(least).empty();
    const bool has_most = !trimmed(most).empty();
    if (!has_least && !has_most) return Error{"Give a least value, a greatest, or both."};
    const Result<std::int64_t> low = parse_decimal(has_least ? least : most);
    const Result<std::int64_t> high = parse_decimal(has_most ? most : least);
    if (!low || !high) return Error{text("That is no number: {}.", (low ? high : low).error().message)};
    if (*low < 0) return Error{"No metric is below 0."};
    if (*low > *high) return Error{"The least value is above the greatest."};
    if (!has_most) return Condition{metric, Condition::Test::AtLeast, *low};
    if (!has_least) return Condition{metric, Condition::Test::AtMost, *high};
    if (*low == *high) return Condition{metric, Condition::Test::Equal, *low};
    return Condition{metric, Condition::Test::AtMost, *high, Condition::LowerEnd{*low}};
}

std::string range_text(const Condition& condition) {
    // In the order of Condition::Test.
    static constexpr std::array tests{"at most", "at least", "exactly", "not", "below", "above"};
    std::string upper = text("{} {}", tests[static_cast<std::size_t>(condition.test)], Decimal{condition.value});
    if (!condition.lower_end) return upper;
    const auto [low, is_included] = *condition.lower_end;
    if (is_included && condition.test == Condition::Test::AtMost)
        return text("{} to {}", Decimal{low}, Decimal{condition.value});
    return text("{} {}, {}", is_included ? "at least" : "above", Decimal{low}, upper);
}

std::string condition_label(const Condition& condition, const Generator& generator) {
    return text("{}: {}", generator.metrics[condition.metric].label, range_text(condition));
}

std::string conditions_label(std::span<const Condition> conditions, const Generator& generator) {
    std::vector<std::string> labels;
    labels.reserve(conditions.size());
    for (const Condition& condition : conditions) labels.push_back(condition_label(condition, generator));
    return joined(labels, "; ");
}

std::string rule_label(const std::string& rule, const Generator& generator) {
    if (const Result<Condition> requirement = parse_condition(rule, generator))
        return condition_label(*requirement, generator);
    std::string words = rule;
    std::ranges::replace(words, '-', ' ');
    return title_of(words);
}

}  // namespace stagesmith::editor
