#pragma once

#include "model/session/messages.hpp"
#include "model/session/questions.hpp"

#include <stagesmith/io/level_exporter.hpp>

namespace stagesmith::editor {

/// What the export dialog starts with: the choices of the last export.
struct ExportChoices {
    std::size_t format = 0;  ///< An index into io::export_formats().
    Values engine = initial_values(io::engine_specs());
    io::Path folder{};
};

/// Writes levels and the seed lab's files in the background. None replaces a file that is open or in use.
class Exports {
public:
    Exports(WorkspaceList& workspaces, Messages& messages, Tasks& tasks)
        : workspaces_(workspaces), messages_(messages), tasks_(tasks) {}

    /// The active document's level. One that fails is never written.
    void export_to(const io::Path& path, const io::ExportFormat& format, const view::PictureOptions& picture,
                   const io::EngineOptions& engine = {});

    void export_sheet(const io::Path& path, Preset preset, std::vector<Seed> seeds);
    void export_levels(const io::Path& folder, Preset preset, std::vector<Seed> seeds);

    /// Runs the batch again, and writes JSON, CSV or JUnit XML, as the extension says.
    void export_report(const io::Path& path, Preset preset, lab::Batch batch);

    /// `make_bytes` runs on another thread.
    void write_in_background(const io::Path& path, std::function<Result<std::string>(Progress&)> make_bytes);

    ExportChoices choices;

private:
    void start(const io::Path& path, Tasks::Work work);

    WorkspaceList& workspaces_;
    Messages& messages_;
    Tasks& tasks_;
};

}  // namespace stagesmith::editor
