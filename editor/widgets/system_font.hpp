#pragma once

#include <string>

namespace stagesmith::editor {

/// The bytes of an installed font with Chinese and Japanese characters; empty when there is none.
std::string read_system_font();

}  // namespace stagesmith::editor
