#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/generator.hpp>

#include <array>

namespace stagesmith {
namespace {

using Test = Condition::Test;

/// The first of each test is its written form. Longer signs come before those that they start with.
constexpr std::array<std::pair<std::string_view, Test>, 10> signs{{{"<=", Test::AtMost},
                                                                   {">=", Test::AtLeast},
                                                                   {"==", Test::Equal},
                                                                   {"!=", Test::Unequal},
                                                                   {"<", Test::Below},
                                                                   {">", Test::Above},
                                                                   {"=", Test::Equal},
                                                                   {"≤", Test::AtMost},
                                                                   {"≥", Test::AtLeast},
                                                                   {"≠", Test::Unequal}}};

/// The text up to the first sign, that sign's test, and the text after it.
struct Comparison {
    std::string_view left;
    Test test = Test::Equal;
    std::string_view right;
};

std::optional<Comparison> split_at_sign(std::string_view typed) {
    const std::size_t end = std::min(typed.find_first_of("<>=!\xE2"), typed.size());
    for (const auto& [sign, test] : signs) {
        if (typed.substr(end).starts_with(sign))
            return Comparison{trimmed(typed.substr(0, end)), test, typed.substr(end + sign.size())};
    }
    return std::nullopt;
}

Result<std::int64_t> parse_bound(std::string_view typed) {
    Result<std::int64_t> value = parse_decimal(typed);
    if (value && typed.ends_with('%')) return Error{"no metric is a percentage"};
    return value;
}

Result<Condition> parse_one_end(const Comparison& typed, const Generator& generator) {
    const int metric = find_key(generator.metrics, typed.left);
    if (metric < 0) return Error{text("there is no metric '{}'", typed.left.substr(0, 80))};
    const Result<std::int64_t> value = parse_bound(typed.right);
    if (!value) return value.error();
    return Condition{metric, typed.test, *value};
}

/// `first` starts with a number, and `second` with the metric.
Result<Condition> parse_two_ends(const Comparison& first, const Comparison& second, const Generator& generator) {
    const auto rises = [](Test test) { return test == Test::AtMost || test == Test::Below; };
    const auto falls = [](Test test) { return test == Test::AtLeast || test == Test::Above; };
    const auto includes_its_end = [](Test test) { return test == Test::AtMost || test == Test::AtLeast; };
    const bool is_rising = rises(first.test) && rises(second.test);
    if (!is_rising && !(falls(first.test) && falls(second.test)))
        return Error{"the two signs of a range must point the same way"};

    const Test upper_test = includes_its_end((is_rising ? second : first).test) ? Test::AtMost : Test::Below;
    Result<Condition> condition =
        parse_one_end({second.left, upper_test, is_rising ? second.right : first.left}, generator);
    if (!condition) return condition;
    const Result<std::int64_t> low = parse_bound(is_rising ? first.left : second.right);
    if (!low) return low.error();
    const bool is_included = includes_its_end((is_rising ? first : second).test);
    if (*low > condition->value || (*low == condition->value && (!is_included || upper_test != Test::AtMost)))
        return Error{"no value lies between its ends"};
    // No metric is negative, and a spreadsheet would take a leading minus sign for a formula.
    if (*low >= 0) condition->lower_end = Condition::LowerEnd{*low, is_included};
    return condition;
}

}  // namespace

bool Condition::holds(std::span<const std::int64_t> metrics) const {
    const std::int64_t found = metrics[metric];
    if (lower_end && found < lower_end->value + (lower_end->is_included ? 0 : 1)) return false;
    switch (test) {
        case Test::AtMost: return found <= value;
        case Test::AtLeast: return found >= value;
        case Test::Equal: return found == value;
        case Test::Unequal: return found != value;
        case Test::Below: return found < value;
        default: return found > value;
    }
}

Result<Condition> parse_condition(std::string_view typed, const Generator& generator) {
    typed = trimmed(typed);
    const std::optional<Comparison> first = split_at_sign(typed);
    const std::optional<Comparison> second = first ? split_at_sign(first->right) : std::nullopt;
    Result<Condition> condition = Error{"it has no operator"};
    if (first) condition = second ? parse_two_ends(*first, *second, generator) : parse_one_end(*first, generator);
    if (condition) return condition;
    return Error{
        text("'{}': {}. Write METRIC OP NUMBER, where OP is one of < <= == != >= >, or LOW<=METRIC<=HIGH. METRIC is "
             "one of {}",
             typed.substr(0, 80), condition.error().message, joined(keys_of(generator.metrics)))};
}

Result<std::vector<Condition>> parse_conditions(std::string_view typed, const Generator& generator) {
    std::vector<Condition> conditions;
    for (const std::string& piece : split(typed, ';')) {
        const Result<Condition> condition = parse_condition(piece, generator);
        if (!condition) return condition.error();
        conditions.push_back(*condition);
    }
    return conditions;
}

std::string conditions_text(std::span<const Condition> conditions, const Generator& generator) {
    std::vector<std::string> pieces;
    pieces.reserve(conditions.size());
    for (const Condition& condition : conditions) pieces.push_back(condition_text(condition, generator));
    return joined(pieces, "; ");
}

std::string condition_text(const Condition& condition, const Generator& generator) {
    const std::optional<Condition::LowerEnd>& low = condition.lower_end;
    return text("{}{}{}{}", low ? text("{}{}", Decimal{low->value}, low->is_included ? "<=" : "<") : "",
                generator.metrics[condition.metric].key, signs[static_cast<std::size_t>(condition.test)].first,
                Decimal{condition.value});
}

}  // namespace stagesmith
