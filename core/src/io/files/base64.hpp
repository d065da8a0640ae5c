#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace stagesmith::io {

/// Without padding.
std::string to_base64(std::span<const unsigned char> bytes);

/// It skips padding and white space. Nothing when there is any other character that is not of the alphabet.
std::optional<std::vector<unsigned char>> from_base64(std::string_view letters);

}  // namespace stagesmith::io
