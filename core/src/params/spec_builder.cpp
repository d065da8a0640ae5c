#include "params/spec_builder.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith {

std::vector<Choice> choices_of(std::initializer_list<const char*> keys) {
    std::vector<Choice> choices;
    for (const char* key : keys) choices.push_back({key, title_of(key)});
    return choices;
}

ParamSpec& SpecBuilder::add(ParamKind kind, Member field, ParamText naming, Scale scale) {
    ParamSpec& spec = specs_.emplace_back(next_);
    spec.key = naming.key;
    spec.label = naming.label;
    spec.help = naming.help;
    spec.unit = scale.unit;
    spec.zero_label = scale.zero_label;
    spec.kind = kind;
    spec.limits = scale.limits;
    spec.slider = scale.slider;
    spec.member = field;
    return spec;
}

void SpecBuilder::count(Member field, ParamText naming, Scale scale) {
    add(ParamKind::Count, field, naming, scale);
}

void SpecBuilder::decimal(Member field, ParamText naming, Scale scale) {
    add(ParamKind::Decimal, field, naming, scale);
}

void SpecBuilder::chance(Member field, ParamText naming, Limits limits) {
    add(ParamKind::Chance, field, naming, {limits, limits});
}

void SpecBuilder::flag(Member field, ParamText naming) {
    add(ParamKind::Flag, field, naming, {{0, 1}, {}});
}

void SpecBuilder::choice(Member field, ParamText naming, std::vector<Choice> choices) {
    ParamSpec& spec = add(ParamKind::Choice, field, naming, {{0, count_of(choices) - 1}, {}});
    spec.choices = std::move(choices);
}

void SpecBuilder::text(Member field, ParamText naming, Limits bytes) {
    add(ParamKind::Text, field, naming, {bytes, {}});
}

void SpecBuilder::name(Member field, ParamText naming, const char* table, std::vector<Choice> others) {
    text(field, naming);
    if (find_key(others, "") >= 0) last().limits.min = 0;
    last().use = ParamUse::Name;
    last().names_from = table;
    last().choices = std::move(others);
}

void SpecBuilder::table(Member field, ParamText naming, Limits rows, std::vector<ParamSpec> columns) {
    add(ParamKind::Table, field, naming, {rows, {}}).columns = std::move(columns);
}

void SpecBuilder::range(ParamKind kind, Member least, Member greatest, ParamText naming, Scale scale) {
    ParamSpec& low = add(kind, least, naming, scale);
    low.key += "_min";
    low.opens_range = true;
    add(kind, greatest, naming, scale).key += "_max";
}

void SpecBuilder::only_with(std::string_view key, Limits values) {
    const bool is_range = specs_.size() >= 2 && specs_[specs_.size() - 2].opens_range;
    for (ParamSpec& spec : std::span(specs_).last(is_range ? 2 : 1)) {
        spec.shown_with = find_key(specs_, key);
        spec.shown_for = values;
    }
}

void SpecBuilder::replaces_range(std::string_view key) {
    for (ParamSpec& spec : std::span(specs_).subspan(find_key(specs_, key), 2)) {
        spec.shown_with = count_of(specs_) - 1;
        spec.shown_for = {0, 0};
    }
}

}  // namespace stagesmith
