#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/params/param_spec.hpp>

#include <stdexcept>

namespace stagesmith {
namespace {

std::string number_text(const ParamSpec& spec, std::int64_t number) {
    return spec.kind == ParamKind::Count ? std::to_string(number) : decimal_text({number});
}

Result<Value> parse_number(const ParamSpec& spec, std::string_view typed) {
    if (typed.ends_with('%') && spec.kind != ParamKind::Chance) {
        return Error{text("{} is a percentage, but this takes {}", typed, limits_text(spec))};
    }
    const Result<std::int64_t> thousandths = parse_decimal(typed);
    if (!thousandths) return Error{text("{} (it takes {})", thousandths.error().message, limits_text(spec))};
    const bool whole = spec.kind == ParamKind::Count;
    if (whole && *thousandths % one != 0) return Error{text("{} is not a whole number", typed)};
    const std::int64_t number = whole ? *thousandths / one : *thousandths;
    if (spec.limits.contains(number)) return Value{static_cast<std::int32_t>(number)};

    const bool meant_percent =
        spec.kind == ParamKind::Chance && !typed.ends_with('%') && spec.limits.contains(number / 100);
    return Error{text("{} is out of range; it takes {}{}", typed, limits_text(spec),
                      meant_percent ? text(", so write {}% for a percentage", typed) : "")};
}

Result<Value> parse_flag(std::string_view typed) {
    for (const char* word : {"true", "yes", "on", "1", "1.0"}) {
        if (same_name(typed, word)) return Value{1};
    }
    for (const char* word : {"false", "no", "off", "0", "0.0"}) {
        if (same_name(typed, word)) return Value{0};
    }
    return Error{text("'{}' is neither true nor false", typed)};
}

/// The quantity that a spec's limits apply to.
std::int64_t extent(const ParamSpec& spec, const Value& value) {
    if (spec.kind == ParamKind::Text) return count_of(value.text);
    return spec.kind == ParamKind::Table ? count_of(value.rows) : value.number;
}

Problem reversed_range(const ParamSpec& least, const Value& low, const ParamSpec& greatest, const Value& high) {
    return {.rule = "range-order",
            .message = text("{} ({}) is above {} ({}).", least.key, value_text(least, low), greatest.key,
                            value_text(greatest, high)),
            .remedy = "Lower the first or raise the second.",
            .params = {greatest.key, least.key}};
}

}  // namespace

void check_owner_type(Specs specs, TypeTag type, std::size_t value_count) {
    for (const ParamSpec& spec : specs) {
        if (spec.member.owner_type && spec.member.owner_type != type)
            throw std::invalid_argument(text("the parameter {} is a member of another struct", spec.key));
    }
    if (value_count < specs.size())
        throw std::invalid_argument(text("there are {} value{s} for {} parameter{s}", value_count, specs.size()));
}

Values initial_values(Specs specs) {
    Values values;
    for (const ParamSpec& spec : specs) values.push_back(spec.initial);
    return values;
}

Result<Value> parse_value(const ParamSpec& spec, std::string_view typed) {
    typed = trimmed(typed);
    if (spec.is_number()) return parse_number(spec, typed);
    if (spec.kind == ParamKind::Flag) return parse_flag(typed);
    if (spec.kind == ParamKind::Choice) {
        const int choice = find_key(spec.choices, typed);
        if (choice < 0) return Error{unknown_name("choice", typed, keys_of(spec.choices))};
        return Value{choice};
    }
    if (spec.kind == ParamKind::Table) return Error{"a table is a list of objects, one for each row"};
    if (!spec.limits.contains(count_of(typed))) {
        return Error{typed.empty() ? "it cannot be empty" : text("it takes {}", limits_text(spec))};
    }
    return Value{.text = std::string(typed)};
}

std::string value_text(const ParamSpec& spec, const Value& value) {
    if (spec.is_number()) return number_text(spec, value.number);
    if (spec.kind == ParamKind::Flag) return value.number ? "true" : "false";
    if (spec.kind == ParamKind::Table) return text("{} row{s}", value.rows.size());
    if (spec.kind != ParamKind::Choice) return value.text;
    return spec.limits.contains(value.number) ? spec.choices[value.number].key : std::to_string(value.number);
}

std::string limits_text(const ParamSpec& spec) {
    if (spec.is_number())
        return text("{} to {}", number_text(spec, spec.limits.min), number_text(spec, spec.limits.max));
    if (spec.kind == ParamKind::Flag) return "true or false";
    if (spec.kind == ParamKind::Choice) return joined(keys_of(spec.choices), " or ");
    if (spec.kind == ParamKind::Table) return text("{} to {} rows", spec.limits.min, spec.limits.max);
    return text("text of up to {} bytes", spec.limits.max);
}

std::vector<Problem> check_values(Specs specs, const Values& values) {
    std::vector<Problem> problems;
    for (std::size_t i = 0; i < specs.size(); ++i) {
        const ParamSpec& spec = specs[i];
        if (!spec.limits.contains(extent(spec, values[i]))) {
            problems.push_back({.rule = "out-of-range",
                                .message = text("{} cannot be '{}'.", spec.key, value_text(spec, values[i])),
                                .remedy = text("It takes {}.", limits_text(spec)),
                                .params = {spec.key}});
        }
        if (spec.opens_range && values[i].number > values[i + 1].number) {
            problems.push_back(reversed_range(spec, values[i], specs[i + 1], values[i + 1]));
        }
        for (std::size_t row = 0; row < values[i].rows.size(); ++row) {
            for (Problem& problem : check_values(spec.columns, values[i].rows[row])) {
                problem.message = text("In row {} of {}, {}", row + 1, spec.key, problem.message);
                problem.params = {spec.key};
                problems.push_back(std::move(problem));
            }
        }
    }
    return problems;
}

void write_value(const ParamSpec& spec, const Value& value, std::string_view key, DataWriter& out) {
    if (spec.kind == ParamKind::Count) {
        out.whole(key, value.number);
    } else if (spec.is_number()) {
        out.decimal(key, value.number);
    } else if (spec.kind == ParamKind::Flag) {
        out.flag(key, value.number != 0);
    } else if (spec.kind == ParamKind::Table) {
        out.objects(key, value.rows, [&](const Values& row) { write_values(spec.columns, row, out); });
    } else {
        out.text(key, value_text(spec, value));
    }
}

void write_values(Specs specs, const Values& values, DataWriter& out) {
    for (std::size_t i = 0; i < specs.size(); ++i) write_value(specs[i], values[i], specs[i].key, out);
}

}  // namespace stagesmith
