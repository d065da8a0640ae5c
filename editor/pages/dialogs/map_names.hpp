#pragma once

#include "widgets/controls.hpp"

#include <stagesmith/io/map_file.hpp>

namespace stagesmith::editor {

/// A scrolling list of a map's names. `draw_use` draws the control beside the name at a position, in a width.
/// Returns the position of the name under the pointer, or -1.
int draw_map_names(Ui& ui, const io::MapFile& map, float height, const std::function<void(int, float)>& draw_use);

}  // namespace stagesmith::editor
