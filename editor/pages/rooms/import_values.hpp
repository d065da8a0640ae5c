#pragma once

#include "widgets/controls.hpp"

#include <stagesmith/io/room_import.hpp>

// The import dialog's controls for what one name of a map becomes.
namespace stagesmith::editor {

/// The list of kinds. `inherited` is the use that its things have through other names. Returns the changed options.
std::optional<io::ImportOptions> draw_use_list(Ui& ui, const std::string& name, std::optional<io::MapUse> inherited,
                                               const io::ImportOptions& options, float width);

/// How high draw_name_values() is; 0 when no name has a value to set.
float name_values_height(const io::ImportOptions& options);

/// Rows for the travel of each moving name, the launch of each spring, and the heights of each slope. Returns whether
/// it changed `options`.
bool draw_name_values(Ui& ui, io::ImportOptions& options);

}  // namespace stagesmith::editor
