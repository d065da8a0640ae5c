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

}  // namespace

bool Condition::holds(std::span<const std::int64_t> metrics) const {
    const std::int64_t found = metrics[metric];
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
    const auto refuse = [&](const std::string& why) {
        return Error{
            text("'{}': {}. Write METRIC OP NUMBER, where OP is one of < <= == != >= >, and METRIC is one of {}",
                 typed.substr(0, 80), why, joined(keys_of(generator.metrics)))};
    };
    const std::size_t name_end = std::min(typed.find_first_of("<>=!\xE2"), typed.size());
    const std::string_view rest = typed.substr(name_end);
    for (const auto& [sign, test] : signs) {
        if (!rest.starts_with(sign)) continue;
        const std::string_view name = trimmed(typed.substr(0, name_end));
        const int metric = find_key(generator.metrics, name);
        if (metric < 0) return refuse(text("there is no metric '{}'", name.substr(0, 80)));
        const Result<std::int64_t> value = parse_decimal(rest.substr(sign.size()));
        if (!value) return refuse(value.error().message);
        if (rest.ends_with('%')) return refuse("no metric is a percentage");
        return Condition{metric, test, *value};
    }
    return refuse("it has no operator");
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
    return text("{}{}{}", generator.metrics[condition.metric].key,
                signs[static_cast<std::size_t>(condition.test)].first, Decimal{condition.value});
}

}  // namespace stagesmith
