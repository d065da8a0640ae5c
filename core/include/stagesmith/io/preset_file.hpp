#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/io/files.hpp>
#include <stagesmith/io/json.hpp>

namespace stagesmith::io {

/// A preset, and where it was found.
struct Source {
    enum class Kind : std::uint8_t { BuiltIn, PresetFile, LevelFile };
    /// A picture, which may be a 3D scene, has no content, and a large level's is left in its file.
    enum class Form : std::uint8_t { Json, Picture, LargeLevel };

    Preset preset;
    Kind kind = Kind::BuiltIn;
    std::optional<Json> level{};  ///< For a level: its JSON, or the part of it that a PNG carries.
    Form form = Form::Json;
};

/// Reads the bytes of a preset, or of an exported level as JSON, PNG or binary glTF.
/// The paths of a room library and of tilesets are relative to `folder`.
Result<Source> read_source(std::string_view bytes, const Path& folder = {});

/// The generator's defaults, with its built-in rooms if it uses any.
Preset default_preset(const Generator& generator);

/// As read_source(). Errors name the file.
Result<Source> open_source(const Path& path);

/// Takes a file, a built-in name such as "dungeon/crypt", or a generator's id for its defaults. A name means
/// version 1, unless it ends in "@N".
Result<Source> find_source(std::string_view name);

/// Applies "KEY=VALUE". A table's value is JSON, and a room library's path is relative to the working folder.
Status apply_setting(Preset& preset, std::string_view setting);

/// Writes the preset's fields, with every value spelt out, into the object that is open.
/// It carries the rooms of any library that is not built in, so that it stands alone.
void write_preset(const Preset& preset, DataWriter& out);
std::string preset_json(const Preset& preset);

/// Saves a preset to go on working with. Rooms that have a file of their own are not carried: the preset gets that
/// file's path from its own folder.
Status save_preset(const Path& path, Preset preset);

struct BuiltInPreset {
    std::string key;  ///< Such as "dungeon/crypt", and "dungeon/crypt@2" for version 2.
    Preset preset;
};

/// Sorted by generator, version and name.
const std::vector<BuiltInPreset>& built_in_presets();

}  // namespace stagesmith::io
