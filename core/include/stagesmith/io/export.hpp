#pragma once

#include <stagesmith/io/level_file.hpp>
#include <stagesmith/view/blockout.hpp>

namespace stagesmith::io {

/// For the formats that an engine reads as they are.
struct EngineOptions {
    enum class Up : std::uint8_t { Y, Z };
    enum class Table : std::uint8_t { Spawns, Preset };

    Up up = Up::Y;
    Milli tile_size = 0;           ///< World units to a cell or a unit; 0 for the level's own.
    Milli floor_height = 3 * one;  ///< In cells.
    std::int32_t chunk_size = 0;   ///< In cells or units; 0 for one chunk.
    Table table = Table::Spawns;
    Milli wall_height = 2 * one;  ///< In cells.
    bool ceilings = false;
    bool collision = false;  ///< Nodes are named so that Godot's importer gives them collision shapes.

    view::BlockoutOptions blockout() const { return {wall_height, floor_height, ceilings}; }
};

/// The fields of EngineOptions as parameters, for controls and for the command line.
Specs engine_specs();

/// What an export is made from. Only the parts that its format needs must be there.
struct ExportInput {
    const Preset& preset;
    const Level* level = nullptr;
    std::shared_ptr<const Trace> trace{};
    view::PictureOptions picture{};
    EngineOptions engine{};
    std::string stem = "level";  ///< The main file's name without its extension, after which the others are named.

    /// May be empty. Once it answers true, the export ends with an error.
    std::function<bool()> cancelled{};

    bool is_cancelled() const { return cancelled && cancelled(); }
};

struct ExportFile {
    std::string name;  ///< Empty for the main file. Others go beside it.
    std::string bytes;
};

/// The main file comes first.
using ExportFiles = std::vector<ExportFile>;

/// The command line and the editor both offer every format in export_formats().
struct ExportFormat {
    enum class Needs : std::uint8_t { Preset, Level, Trace };

    std::string key;
    std::string label;
    std::string help;
    std::string extension;
    Needs needs = Needs::Level;
    Result<ExportFiles> (*encode)(const ExportInput&) = nullptr;
    std::vector<std::string> options{};  ///< The keys of the engine_specs() that it reads.
    bool stands_alone = true;            ///< Its main file is of use without the others.
    bool needs_grid = false;             ///< It takes only levels that have a grid_view().
};

/// Where formats share an extension, the first is the one that the extension picks.
const std::vector<ExportFormat>& export_formats();

/// Saves the main file last, so that it never names one that is missing. Nothing is written when any of them plainly
/// cannot be, or would replace one of the files `in_use`.
Status save_export(const Path& path, const ExportFiles& files, std::span<const Path> in_use);

/// An error when saving to `path` would replace one of the files `in_use`.
Status check_not_in_use(const Path& path, std::span<const Path> in_use);

/// A warning that names the maps beside `path` which an earlier export of more floors or levels left there. They are
/// never removed, since a designer may have worked on them.
std::optional<Problem> find_old_maps(const Path& path, const ExportFiles& files);

/// The library, the tilesets and the sprites that the preset reads.
std::vector<Path> files_used_by(const Preset& preset);

}  // namespace stagesmith::io
