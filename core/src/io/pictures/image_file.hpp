#pragma once

#include "io/files/input_file.hpp"

namespace stagesmith::io {

inline constexpr InputLimits art_limits{"a tileset or a sprite", 48U << 20};

}  // namespace stagesmith::io
