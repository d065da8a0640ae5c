#pragma once

#include <stagesmith/io/export.hpp>
#include <stagesmith/io/tileset_file.hpp>

// The formats that other tools and engines read. They know a level only by its views and its pieces.
namespace stagesmith::io {

/// An error when the level's making stopped early, or the export was cancelled.
Status check_can_go_on(const ExportInput& input);

Result<ExportFiles> one_file(Result<std::string> bytes);
/// The level's grid, for a format that needs one. `what` names the format in an error.
Result<grid::View> grid_of(const ExportInput& input, std::string_view what);

/// The preset's tilesets, Tiled's too, and its sprites.
FoundTilesets find_art(const Preset& preset);

Result<ExportFiles> tmx_files(const ExportInput& input);
Result<ExportFiles> tmj_files(const ExportInput& input);
/// Whether `stem` is that of a further floor's or level's map, for a main file of `main_stem`.
bool is_further_map(std::string_view stem, std::string_view main_stem);

Result<ExportFiles> atlas_files(const ExportInput& input);
Result<ExportFiles> ldtk_files(const ExportInput& input);
Result<ExportFiles> gltf_files(const ExportInput& input);

Result<ExportFiles> instance_files(const ExportInput& input);
Result<ExportFiles> unreal_json_files(const ExportInput& input);
Result<ExportFiles> unreal_csv_files(const ExportInput& input);

}  // namespace stagesmith::io
