#pragma once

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

}  // namespace stagesmith::io
