#pragma once

#include <stagesmith/io/export.hpp>

namespace stagesmith::io {

struct ExportOptions {
    const ExportFormat* format = &export_formats().front();
    view::PictureOptions picture{};
    EngineOptions engine{};
    bool keeps_failed = false;   ///< Otherwise a level that fails is not written.
    std::vector<Path> in_use{};  ///< Files that must not be replaced.
};

struct ExportResult {
    Report report;
    ExportFiles files{};               ///< Empty when nothing was encoded.
    std::optional<Error> error{};      ///< Why the level could not be encoded or saved.
    std::optional<Problem> warning{};  ///< About older files beside it, or files that it lacks.
};

/// Generates, encodes and saves the levels of one preset. `generate`, `search --export` and the editor all use it.
class LevelExporter {
public:
    /// The files go into `folder`, so the paths in their presets start there. Without one, nothing is saved.
    /// The context's `cancelled` also stops the encoding, and then nothing is saved.
    LevelExporter(Preset preset, std::optional<Path> folder, ExportOptions options, Context context = {});

    /// `name` is that of the main file.
    ExportResult export_seed(Seed seed, const Path& name);

private:
    Preset preset_;
    std::optional<Path> folder_;
    ExportOptions options_;
    Context context_;
    Recipe recipe_;
};

}  // namespace stagesmith::io
