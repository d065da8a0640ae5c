#pragma once

#include <stagesmith/base/data_writer.hpp>
#include <stagesmith/base/problem.hpp>
#include <stagesmith/base/result.hpp>
#include <stagesmith/base/type_tag.hpp>

#include <span>

namespace stagesmith {

enum class ParamKind : std::uint8_t {
    Count,    ///< A whole number.
    Decimal,  ///< Thousandths.
    Chance,   ///< Thousandths from 0 to 1, shown as a percentage.
    Flag,     ///< 0 or 1.
    Choice,   ///< A position in `choices`.
    Text,
    Table,  ///< Rows of `columns`.
};

/// What a value stands for, where that calls for more than its kind's plain control.
enum class ParamUse : std::uint8_t {
    Plain,
    Reroll,       ///< A count of how often `stage` has been rerolled.
    Name,         ///< Text: the first column of a row of the table `names_from`, or one of `choices`.
    Tileset,      ///< Text: one of `choices`, or the path of a PNG or a Tiled tileset from the preset's folder.
    CanvasPlace,  ///< A column that says where the editor draws its row. No level depends on it.
    TileMapping,  ///< A column that says how to read its row's tileset. No level depends on it.
};

/// What the editor does with a name when the row that it names is removed.
enum class OnRemoval : std::uint8_t {
    RemoveRow,  ///< The row that holds the name goes too.
    Clear,
    Keep,
    StaysValid,  ///< The name needs no row, so while it is used here nothing else changes either.
};

/// A parameter's value, in the field that its kind uses.
struct Value {
    std::int32_t number = 0;
    std::string text{};
    std::vector<std::vector<Value>> rows{};

    friend bool operator==(const Value&, const Value&) = default;
};

/// One value for each spec, in the specs' order.
using Values = std::vector<Value>;

/// Both ends are included.
struct Limits {
    std::int32_t min = 0;
    std::int32_t max = 0;

    bool contains(std::int64_t value) const { return value >= min && value <= max; }
};

struct ParamSpec;

/// Ties a spec to a member of a generator's typed parameters. See `member` in spec_builder.hpp.
struct Member {
    Value (*read)(const void* owner, const ParamSpec& spec) = nullptr;
    void (*write)(void* owner, const ParamSpec& spec, const Value& value) = nullptr;
    TypeTag owner_type = nullptr;  ///< What `owner` must point to. Null leaves it unchecked.
};

struct Choice {
    std::string key;
    std::string label;
};

/// The one declaration of a parameter. Its control, its place in a preset, its checks and its reference follow.
struct ParamSpec {
    std::string key;
    std::string label;
    std::string help;
    std::string unit;
    ParamKind kind = ParamKind::Count;
    Limits limits;  ///< What is accepted: a number, the bytes of a text, or the rows of a table.
    Limits slider;  ///< The useful part of `limits`.
    std::vector<Choice> choices;
    std::vector<ParamSpec> columns;
    Value initial;
    Member member;
    ParamUse use = ParamUse::Plain;
    std::string names_from;
    std::string zero_label;  ///< Shown in place of 0, where that has a meaning of its own.

    int stage = 0;                                 ///< The first stage that reads it.
    std::string group;                             ///< The heading that it stands under.
    bool folded = false;                           ///< Its group starts closed.
    bool opens_range = false;                      ///< This is a least value, and the next spec is its greatest.
    int shown_with = -1;                           ///< It matters only while the spec at this position...
    Limits shown_for;                              ///< ...has a value in here, or as many rows.
    OnRemoval on_removal = OnRemoval::RemoveRow;   ///< For a name.
    bool starts_locked = false;                    ///< Tuning moves it only when asked to, as with the game's own jump.
    bool zero_is_unlimited = false;                ///< It is a maximum, which 0 turns off.
    bool (*is_used)(const Values& row) = nullptr;  ///< A further test, where `shown_with` cannot say it all.

    bool is_number() const { return kind <= ParamKind::Chance; }
};

using Specs = std::span<const ParamSpec>;

Values initial_values(Specs specs);

/// Reads a value as a person types it, and checks it against the limits. Not for tables.
Result<Value> parse_value(const ParamSpec& spec, std::string_view typed);

/// The text that parse_value() reads back. For a table, its number of rows.
std::string value_text(const ParamSpec& spec, const Value& value);

/// The values that the spec accepts, such as "3 to 4096".
std::string limits_text(const ParamSpec& spec);

/// An error for each value outside its limits, and for each range whose ends are the wrong way round.
std::vector<Problem> check_values(Specs specs, const Values& values);

void write_value(const ParamSpec& spec, const Value& value, std::string_view key, DataWriter& out);

/// Writes a field for each spec into the object that is open.
void write_values(Specs specs, const Values& values, DataWriter& out);

/// Throws std::invalid_argument unless the specs' members belong to that type, and there is a value for each.
void check_owner_type(Specs specs, TypeTag type, std::size_t value_count);

/// `Typed` must be the struct that the specs' members belong to: see check_owner_type().
template <class Typed>
Values to_values(Specs specs, const Typed& typed) {
    check_owner_type(specs, type_tag<Typed>, specs.size());
    Values values;
    values.reserve(specs.size());
    for (const ParamSpec& spec : specs) values.push_back(spec.member.read(&typed, spec));
    return values;
}

template <class Typed>
Typed from_values(Specs specs, const Values& values) {
    check_owner_type(specs, type_tag<Typed>, values.size());
    Typed typed;
    for (std::size_t i = 0; i < specs.size(); ++i) specs[i].member.write(&typed, specs[i], values[i]);
    return typed;
}

}  // namespace stagesmith
