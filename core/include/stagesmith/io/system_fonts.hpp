#pragma once

#include <string_view>

namespace stagesmith::io {

/// The bytes of the first installed Chinese, Japanese or Korean font that has the character; empty when none has.
/// Each font is read when it is first needed, and kept for good. Any thread may call it.
std::string_view system_font_for(char32_t character);

}  // namespace stagesmith::io
