#pragma once

#include <stagesmith/io/preset_file.hpp>
#include <stagesmith/view/picture.hpp>

namespace stagesmith::io {

inline constexpr std::string_view level_format = "stagesmith-level";

/// `level` must have come from `preset`.
std::string level_json(const Preset& preset, const Level& level);

/// The level's JSON without its content: what a picture or a 3D scene carries, so that it can be opened again.
std::string level_note(const Preset& preset, const Level& level);

/// A picture of the level that carries its preset and hash, so that it can be opened again.
Result<std::string> level_png(const Preset& preset, const Level& level, const std::shared_ptr<const Trace>& trace,
                              const view::PictureOptions& options);

/// Writes an object with a field for each metric.
void write_metrics(const Generator& generator, std::span<const std::int64_t> metrics, DataWriter& out);
void write_problems(std::span<const Problem> problems, DataWriter& out);

/// Makes an exported level again. Returns how the file differs from it, or nothing when every field agrees.
/// Only the content as a whole, which a picture lacks, and the generator's added fields may be missing.
std::optional<std::string> verify_level(const Preset& preset, const Json& level);

/// The same for a level that open_source() read from `path`. Unless that is a picture, it must have its content.
std::optional<std::string> verify_source(const Source& source, const Path& path);

}  // namespace stagesmith::io
