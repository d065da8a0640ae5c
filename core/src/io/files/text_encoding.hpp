#pragma once

#include <stagesmith/base/result.hpp>

#include <string_view>

namespace stagesmith::io {

/// A text file's bytes as UTF-8, without a byte order mark. UTF-16 is known by its mark. Other files are refused.
Result<std::string> to_utf8(std::string_view bytes);

}  // namespace stagesmith::io
