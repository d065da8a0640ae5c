#pragma once

#include <stagesmith/io/files.hpp>

namespace stagesmith::io {

/// The file that another names from `folder`, with either kind of slash. A pipe or a device is refused, since it
/// might never end.
/// The fuzzers link a version of their own, which never leaves `folder`, so it has a source file to itself.
Result<Path> named_file(const Path& folder, std::string_view name);

}  // namespace stagesmith::io
