#pragma once

#include <stagesmith/io/json.hpp>

// A preset with one room of its own carries the built-in ones too. In a share code, each range of those is the list
// [library number, first position, count], since a built-in library never changes.
namespace stagesmith::io {

/// A preset's JSON, with such ranges in its list of rooms or templates.
Result<Json> with_built_in_parts_as_ranges(const Json& preset);

/// The way back. It fails for a range that names nothing, or when the parts come to more than `most_bytes`.
Result<Json> with_built_in_parts_in_full(const Json& preset, std::size_t most_bytes);

}  // namespace stagesmith::io
