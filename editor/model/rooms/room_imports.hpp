#pragma once

#include "model/session/messages.hpp"
#include "model/session/questions.hpp"
#include "model/session/settings.hpp"

#include <stagesmith/io/room_import.hpp>
#include <stagesmith/io/template_import.hpp>

namespace stagesmith::editor {

/// What the import dialog starts with, until a map has been imported.
io::ImportOptions first_import_options();

/// Brings the rooms of a Tiled or LDtk map into the open library of rooms or of templates.
class RoomImports {
public:
    RoomImports(WorkspaceList& workspaces, Questions& questions, Messages& messages, Settings& settings)
        : workspaces_(workspaces), questions_(questions), messages_(messages), settings_(settings) {}

    /// Runs on a worker. Its ending makes the map a `pending_import`.
    Tasks::Ending read_map(const io::Path& path);

    /// The same for a `pending_template_import`.
    Tasks::Ending read_template_map(const io::Path& path);
    /// Puts the rooms of an import that is ready into the library, as one undo entry.
    void finish(const MapImport& import);
    void finish(const TemplateMapImport& import);

    /// Where the last map was chosen. Maps are often kept apart from presets, so saving does not follow them there.
    io::Path folder;

private:
    WorkspaceList& workspaces_;
    Questions& questions_;
    Messages& messages_;
    Settings& settings_;
    io::ImportOptions last_import_ = first_import_options();
    io::Path last_map_;
    io::TemplateImportOptions last_template_import_;
};

}  // namespace stagesmith::editor
