#pragma once

#include <stagesmith/io/export.hpp>

// The formats that other tools and engines read. They know a level only by its views and its pieces.
namespace stagesmith::io {

/// An error when the level's making stopped early, or the export was cancelled.
Status check_can_go_on(const ExportInput& input);

Result<ExportFiles> tmx_files(const ExportInput& input);
Result<ExportFiles> tmj_files(const ExportInput& input);
/// Whether `stem` is that of a further floor's or level's map, for a main file of `main_stem`.
bool is_further_map(std::string_view stem, std::string_view main_stem);

Result<ExportFiles> instance_files(const ExportInput& input);
Result<ExportFiles> unreal_json_files(const ExportInput& input);
Result<ExportFiles> unreal_csv_files(const ExportInput& input);

}  // namespace stagesmith::io
