#pragma once

#include <stagesmith/assets.hpp>
#include <stagesmith/io/preset_file.hpp>

namespace stagesmith::io {

/// Reads the files "presets/GENERATOR/NAME.json". The name of one for a later version than 1 ends in its "@N".
std::vector<BuiltInPreset> read_built_in_presets(std::span<const Asset> files);

/// The name may end in "@N".
Result<Preset> find_built_in_preset(std::span<const BuiltInPreset> presets, std::string_view name);

}  // namespace stagesmith::io
