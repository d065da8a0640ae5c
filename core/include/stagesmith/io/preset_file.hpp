#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/io/files.hpp>
#include <stagesmith/io/json.hpp>

namespace stagesmith::io {

/// A preset, and where it was found.
struct Source {
    enum class Kind : std::uint8_t { BuiltIn, PresetFile, LevelFile };

    Preset preset;
    Kind kind = Kind::BuiltIn;
    std::optional<Json> level{};  ///< For a level: its JSON, or the part of it that a PNG carries.
};

/// Reads the bytes of a preset, or of an exported level as JSON or PNG.
Result<Source> read_source(std::string_view bytes);

/// As read_source(). Errors name the file.
Result<Source> open_source(const Path& path);

/// Takes a file, a built-in name such as "dungeon/crypt", or a generator's id for its defaults.
Result<Source> find_source(std::string_view name);

/// Applies "KEY=VALUE". A table's value is JSON.
Status apply_setting(Preset& preset, std::string_view setting);

/// Writes the preset's fields, with every value spelt out, into the object that is open.
void write_preset(const Preset& preset, DataWriter& out);
std::string preset_json(const Preset& preset);

struct BuiltInPreset {
    std::string key;  ///< Such as "dungeon/crypt".
    Preset preset;
};

/// In the order of the generators, and then by name.
const std::vector<BuiltInPreset>& built_in_presets();

}  // namespace stagesmith::io
