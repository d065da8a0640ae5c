#include "io/json/json_fields.hpp"

#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>

namespace stagesmith::io {

Status check_keys(const Json& object, std::span<const std::string> known) {
    if (!object.is_object()) return Error{"this should be an object, in { }"};
    for (std::size_t i = 0; i < object.size(); ++i) {
        const auto matches = [&](const std::string& key) { return same_name(key, object.key(i)); };
        if (std::none_of(known.begin(), known.end(), matches)) return Error{unknown_name("key", object.key(i), known)};
    }
    return Done{};
}

Result<std::string> read_text(const Json& object, std::string_view key, std::string fallback) {
    const std::optional<Json> field = object.find(key);
    if (!field || field->is_null()) return fallback;
    if (!field->is_scalar()) return Error{text("{}: this should be text, in quotes", key)};
    return std::string(trimmed(field->text()));
}

Result<int> read_version(const Json& object, std::string_view key) {
    const Result<std::string> typed = read_text(object, key, "1");
    if (!typed) return typed.error();
    const Result<std::int64_t> version = parse_decimal(*typed);
    if (!version || *version < one || *version % one != 0)
        return Error{text("{}: '{}' is not a whole number from 1 up", key, *typed)};
    return static_cast<int>(*version / one);
}

Status check_format(const Json& root, std::string_view format, std::string_view noun) {
    if (!root.is_object()) return Error{text("this is not {}: its JSON should be an object, in { }", noun)};
    const Result<std::string> found = read_text(root, "format", std::string(format));
    if (!found) return found.error();
    if (!same_name(*found, format))
        return Error{text("this is not {}: its format is '{}', not '{}'", noun, *found, format)};
    const Result<int> version = read_version(root, "format_version");
    if (!version) return version.error();
    if (*version > format_version) {
        return Error{
            text("the file is from a newer Stagesmith: its format_version is {}, and this one reads up to {}; update "
                 "Stagesmith",
                 *version, format_version)};
    }
    return Done{};
}

void write_format(std::string_view format, DataWriter& out) {
    out.text("format", format);
    out.whole("format_version", format_version);
}

Result<Value> read_value(const ParamSpec& spec, const Json& json) {
    if (spec.kind != ParamKind::Table) {
        if (!json.is_scalar()) return Error{text("this should be a single value: {}", limits_text(spec))};
        return parse_value(spec, json.text());
    }
    if (!json.is_list() || !spec.limits.contains(count_of(json)))
        return Error{text("this should be a list of {}", limits_text(spec))};
    Value table;
    for (std::size_t i = 0; i < json.size(); ++i) {
        Result<Values> row = read_values(spec.columns, json[i]);
        if (!row) return row.error().at(text("row {}", i + 1));
        table.rows.push_back(std::move(*row));
    }
    return table;
}

Result<Values> read_values(Specs specs, const Json& object, std::vector<std::string> other_keys) {
    for (const ParamSpec& spec : specs) other_keys.push_back(spec.key);
    if (const Status keys = check_keys(object, other_keys); !keys) return keys.error();
    Values values = initial_values(specs);
    for (std::size_t i = 0; i < object.size(); ++i) {
        const int position = find_key(specs, object.key(i));
        if (position < 0) continue;
        Result<Value> value = read_value(specs[position], object[i]);
        if (!value) return value.error().at(specs[position].key);
        values[position] = std::move(*value);
    }
    return values;
}

}  // namespace stagesmith::io
