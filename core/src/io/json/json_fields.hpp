#pragma once

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json.hpp>
#include <stagesmith/params/param_spec.hpp>

// Strict reading of our own formats' fields. Errors start with the field's place.
namespace stagesmith::io {

inline constexpr int format_version = 1;

/// An error for the first key that is not one of `known`, with the nearest right one.
Status check_keys(const Json& object, std::span<const std::string> known);

/// The field's text, or `fallback` when it is missing.
Result<std::string> read_text(const Json& object, std::string_view key, std::string fallback = {});

/// A version number, which is 1 when it is missing.
Result<int> read_version(const Json& object, std::string_view key);

/// Refuses a file that is not an object, that says it is of another format, or that is from a newer version.
Status check_format(const Json& root, std::string_view format, std::string_view noun);
void write_format(std::string_view format, DataWriter& out);

Result<Value> read_value(const ParamSpec& spec, const Json& json);

/// A missing field takes its spec's initial value.
/// `other_keys` are allowed too, and left for the caller to read.
Result<Values> read_values(Specs specs, const Json& object, std::vector<std::string> other_keys = {});

/// As read_values(), into the struct that the specs belong to. The `required` fields may not be missing.
template <class Typed>
Result<Typed> read_typed(Specs specs, const Json& object, std::initializer_list<const char*> required,
                         std::vector<std::string> other_keys = {}) {
    const Result<Values> values = read_values(specs, object, std::move(other_keys));
    if (!values) return values.error();
    for (const char* key : required) {
        if (!object.find(key)) return Error{text("'{}' is missing", key)};
    }
    return from_values<Typed>(specs, *values);
}

/// Reads each item of the list under `key`, if there is one, into `into`.
template <class Item, class Read>
Status read_list(const Json& root, const char* key, std::int32_t most, std::vector<Item>& into, Read read_item) {
    const std::optional<Json> list = root.find(key);
    if (!list) return Done{};
    if (!list->is_list()) return Error{text("{}: this should be a list, in [ ]", key)};
    if (count_of(*list) > most) return Error{text("{}: there are more than the limit of {}", key, grouped(most))};
    for (std::size_t i = 0; i < list->size(); ++i) {
        const Result<Item> item = read_item((*list)[i]);
        if (!item) return item.error().at(text("{}[{}]", key, i));
        into.push_back(*item);
    }
    return Done{};
}

}  // namespace stagesmith::io
