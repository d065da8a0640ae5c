#include <stagesmith/base/text.hpp>
#include <stagesmith/lab/tunable.hpp>

namespace stagesmith::lab {

bool is_tunable(const ParamSpec& spec) {
    return spec.kind <= ParamKind::Choice && spec.use == ParamUse::Plain && spec.limits.min < spec.limits.max;
}

bool is_in_use(Specs specs, int position, const Values& values) {
    const ParamSpec& spec = specs[position > 0 && specs[position - 1].opens_range ? position - 1 : position];
    if (spec.is_used && !spec.is_used(values)) return false;
    if (spec.shown_with < 0) return true;
    const Value& other = values[spec.shown_with];
    return spec.shown_for.contains(specs[spec.shown_with].kind == ParamKind::Table ? count_of(other.rows)
                                                                                   : other.number);
}

std::vector<int> tunable_params(const Generator& generator) {
    std::vector<int> positions;
    for (int position = 0; position < count_of(generator.params); ++position) {
        if (is_tunable(generator.params[position])) positions.push_back(position);
    }
    return positions;
}

Limits tuning_range(const ParamSpec& spec, std::int32_t value) {
    return spec.is_number() ? Limits{std::min(spec.slider.min, value), std::max(spec.slider.max, value)} : spec.limits;
}

std::int32_t step_size(const ParamSpec& spec, std::int32_t value) {
    if (!spec.is_number()) return 1;
    const std::int32_t span = spec.slider.max - spec.slider.min;
    std::int32_t most = span / 10;
    if (spec.kind != ParamKind::Chance) most = std::min(most, std::max(std::abs(value) / 5, span / 40));
    std::int32_t power = 1;
    while (power <= most / 10) power *= 10;
    for (const int factor : {5, 2}) {
        if (power * factor <= most) return power * factor;
    }
    return power;
}

void set_number(Specs specs, int position, std::int32_t number, Values& values) {
    values[position].number = number;
    if (specs[position].opens_range) values[position + 1].number = std::max(values[position + 1].number, number);
    if (position > 0 && specs[position - 1].opens_range)
        values[position - 1].number = std::min(values[position - 1].number, number);
}

std::vector<std::string> settings_between(Specs specs, const Values& before, const Values& after) {
    std::vector<std::string> settings;
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (before[i].number != after[i].number)
            settings.push_back(text("{}={}", specs[i].key, value_text(specs[i], after[i])));
    }
    return settings;
}

Preset first_attempts_of(Preset preset) {
    preset.requirements.clear();
    preset.attempts = 1;
    return preset;
}

}  // namespace stagesmith::lab
