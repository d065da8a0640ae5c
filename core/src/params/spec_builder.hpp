#pragma once

#include <stagesmith/params/param_spec.hpp>

#include <type_traits>

namespace stagesmith {

template <class Owner, class Field>
Owner owner_of(Field Owner::*);

/// Binds a member: a number, flag or enum, a std::string, or a std::vector of row structs.
template <auto Pointer>
inline constexpr Member member = {
    [](const void* owner, const ParamSpec& spec) {
        const auto& field = static_cast<const decltype(owner_of(Pointer))*>(owner)->*Pointer;
        using Field = std::remove_cvref_t<decltype(field)>;
        Value value;
        if constexpr (std::is_scalar_v<Field>) {
            value.number = static_cast<std::int32_t>(field);
        } else if constexpr (std::is_same_v<Field, std::string>) {
            value.text = field;
        } else {
            for (const auto& row : field) value.rows.push_back(to_values(spec.columns, row));
        }
        return value;
    },
    [](void* owner, const ParamSpec& spec, const Value& value) {
        auto& field = static_cast<decltype(owner_of(Pointer))*>(owner)->*Pointer;
        using Field = std::remove_cvref_t<decltype(field)>;
        if constexpr (std::is_scalar_v<Field>) {
            field = static_cast<Field>(value.number);
        } else if constexpr (std::is_same_v<Field, std::string>) {
            field = value.text;
        } else {
            field.clear();
            for (const Values& row : value.rows)
                field.push_back(from_values<typename Field::value_type>(spec.columns, row));
        }
    },
    type_tag<decltype(owner_of(Pointer))>};

/// Binds the entry for the spec's stage in `Typed::rerolls`.
template <class Typed>
inline constexpr Member reroll_member = {[](const void* owner, const ParamSpec& spec) {
                                             return Value{static_cast<const Typed*>(owner)->rerolls[spec.stage]};
                                         },
                                         [](void* owner, const ParamSpec& spec, const Value& value) {
                                             static_cast<Typed*>(owner)->rerolls[spec.stage] = value.number;
                                         },
                                         type_tag<Typed>};

/// What every parameter is called: in files, beside its control, and in its tooltip.
struct ParamText {
    const char* key;
    const char* label;
    const char* help;
};

/// A number's accepted values, the part of them that its slider covers, and its unit.
struct Scale {
    Limits limits;
    Limits slider;
    const char* unit = "";
    const char* zero_label = "";
};

/// Choices whose labels are their keys, as titles.
std::vector<Choice> choices_of(std::initializer_list<const char*> keys);

/// Collects a generator's specs in the order in which they are shown and saved.
class SpecBuilder {
public:
    /// Starts a heading. The specs that follow belong to `stage`.
    template <class Stage>
    void group(const char* heading, Stage stage, bool folded = false) {
        next_.group = heading;
        next_.stage = static_cast<int>(stage);
        next_.folded = folded;
        next_.starts_locked = false;
    }

    /// Tuning leaves the rest of the group alone, unless it is asked not to.
    void lock_group() { next_.starts_locked = true; }

    void count(Member field, ParamText naming, Scale scale);
    void decimal(Member field, ParamText naming, Scale scale);
    void chance(Member field, ParamText naming, Limits limits = {0, one});
    void flag(Member field, ParamText naming);
    void choice(Member field, ParamText naming, std::vector<Choice> choices);
    void text(Member field, ParamText naming, Limits bytes = {1, 200});
    void table(Member field, ParamText naming, Limits rows, std::vector<ParamSpec> columns);

    /// Text that names a row of the table `table`, or is one of `others`. It may be empty only if one of those is.
    void name(Member field, ParamText naming, const char* table, std::vector<Choice> others = {});

    template <class Typed, class Stage>
    void reroll(Stage stage, ParamText naming) {
        group("Reroll", stage, true);
        add(ParamKind::Count, reroll_member<Typed>, naming, {{0, 1'000'000}, {0, 20}}).use = ParamUse::Reroll;
    }

    /// The spec that was added last, for what few specs need.
    ParamSpec& last() { return specs_.back(); }

    /// Two specs under one control, whose keys end in _min and _max.
    void range(ParamKind kind, Member least, Member greatest, ParamText naming, Scale scale);

    /// The last spec matters only while the earlier one named `key` has one of these values.
    void only_with(std::string_view key, Limits values);
    /// The earlier range that starts at `key` matters only while the last spec, a table, has no rows.
    void replaces_range(std::string_view key);

    /// The specs, with the members' values in `defaults` as their initial ones.
    template <class Typed>
    std::vector<ParamSpec> finish(const Typed& defaults) {
        Values values = to_values(specs_, defaults);
        for (std::size_t i = 0; i < specs_.size(); ++i) specs_[i].initial = std::move(values[i]);
        return std::move(specs_);
    }

private:
    ParamSpec& add(ParamKind kind, Member field, ParamText naming, Scale scale);

    ParamSpec next_;
    std::vector<ParamSpec> specs_;
};

}  // namespace stagesmith
