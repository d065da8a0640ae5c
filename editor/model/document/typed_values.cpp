#include "model/document/typed_values.hpp"

#include <stagesmith/base/text.hpp>

#include <cmath>

namespace stagesmith::editor {
namespace {

/// About one for every pixel or two of a slider.
constexpr std::int32_t most_slider_stops = 160;

std::string join_ends(const ParamSpec& spec, std::span<const Value> ends, std::string_view dash,
                      std::string_view percent) {
    std::vector<std::string> numbers;
    for (const Value& end : ends)
        numbers.push_back(spec.kind == ParamKind::Chance ? decimal_text({end.number * 100}) : value_text(spec, end));
    return joined(numbers, dash).append(spec.kind == ParamKind::Chance ? percent : "");
}

Result<Value> parse_end(const ParamSpec& spec, std::string_view typed) {
    typed = trimmed(typed);

    if (spec.kind != ParamKind::Chance) return parse_value(spec, typed);
    // The slider shows percentages, so a bare number is one, unless it is plainly a fraction.
    const bool fraction = typed.starts_with("0.") || typed.starts_with("0,") || typed.starts_with('.');
    Result<Value> value = parse_value(spec, text("{}{}", typed, fraction || typed.ends_with('%') ? "" : "%"));
    if (!value) return Error{text("it takes {}, to one decimal place, and not '{}'", shown_limits(spec), typed)};
    return value;
}

}  // namespace

std::string shown_number(const ParamSpec& spec, std::span<const Value> ends) {
    const bool is_zero = ends.front().number == 0 && ends.back().number == 0;
    return is_zero && !spec.zero_label.empty() ? spec.zero_label : join_ends(spec, ends, " – ", " %");
}

std::string shown_value(const ParamSpec& spec, std::int32_t number) {
    if (spec.kind == ParamKind::Flag) return number != 0 ? "On" : "Off";
    return spec.kind == ParamKind::Choice ? spec.choices[number].label : shown_number(spec, Values{{number}});
}

std::string shown_value(Specs specs, int position, const Values& values) {
    const ParamSpec& spec = specs[position];
    if (spec.opens_range) return shown_number(spec, std::span(values).subspan(position, 2));
    return spec.kind <= ParamKind::Choice ? shown_value(spec, values[position].number)
                                          : value_text(spec, values[position]);
}

std::string end_label(Specs specs, int position) {
    if (position > 0 && specs[position - 1].opens_range) return specs[position - 1].label + ", most";
    return specs[position].opens_range ? specs[position].label + ", least" : specs[position].label;
}

std::vector<std::string> change_texts(Specs specs, const Values& before, const Values& after) {
    std::vector<std::string> texts;
    for (int position = 0; position < count_of(specs); position += specs[position].opens_range ? 2 : 1) {
        const std::string old = shown_value(specs, position, before);
        const std::string now = shown_value(specs, position, after);
        if (old != now) texts.push_back(text("{}: {} → {}", specs[position].label, old, now));
    }
    return texts;
}

std::string shown_limits(const ParamSpec& spec) {
    return spec.is_number() ? join_ends(spec, Values{{spec.limits.min}, {spec.limits.max}}, " to ", " %")
                            : limits_text(spec);
}

std::string text_to_type(const ParamSpec& spec, std::span<const Value> ends) {
    return join_ends(spec, ends, " - ", "%");
}

Result<Values> parse_typed(const ParamSpec& spec, std::string_view typed) {
    typed = trimmed(typed);
    if (!spec.unit.empty() && typed.ends_with(spec.unit))
        typed = trimmed(typed.substr(0, typed.size() - spec.unit.size()));
    std::vector<std::string_view> pieces(spec.opens_range ? 2 : 1, typed);
    for (const std::string_view dash : {"–", "to", "..", "-", " "}) {
        const std::size_t at = typed.find(dash, 1);
        if (!spec.opens_range || at == std::string_view::npos) continue;
        pieces = {typed.substr(0, at), typed.substr(at + dash.size())};
        break;
    }
    Values ends;
    for (const std::string_view piece : pieces) {
        Result<Value> end = parse_end(spec, piece);
        if (!end) return end.error();
        ends.push_back(std::move(*end));
    }
    if (ends.front().number > ends.back().number) return Error{"give the lower end first"};
    return ends;
}

std::int32_t slider_value(const ParamSpec& spec, float share) {
    const std::int32_t span = spec.slider.max - spec.slider.min;
    std::int32_t step = 1;
    // 1, 5, 10, 50, 100 and so on.
    for (bool by_five = true; span / step > most_slider_stops; by_five = !by_five) step *= by_five ? 5 : 2;
    const double exact = spec.slider.min + double{std::clamp(share, 0.F, 1.F)} * span;
    return std::clamp(static_cast<std::int32_t>(std::lround(exact / step)) * step, spec.slider.min, spec.slider.max);
}

}  // namespace stagesmith::editor
