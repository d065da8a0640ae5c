#pragma once

#include "model/rooms/room_imports.hpp"

namespace stagesmith::editor {

/// Opens and saves presets and what they use. A file that cannot be read or written becomes an error message, and what
/// is open stays open.
class DocumentFiles {
public:
    DocumentFiles(WorkspaceList& workspaces, Questions& questions, Messages& messages, Settings& settings, Tasks& tasks,
                  RoomImports& imports)
        : workspaces_(workspaces),
          questions_(questions),
          messages_(messages),
          settings_(settings),
          tasks_(tasks),
          imports_(imports) {}

    /// Opens the preset in its generator's workspace. Unsaved changes there become a `pending_loss` first.
    void open(Preset preset, io::Path path = {});

    /// Takes a preset, a share code, an exported level, a library or a map to import, and reads it in the background.
    void open_file(const io::Path& path);

    /// `words` have a share code somewhere in them.
    void open_share_code(std::string_view words);
    /// The active preset's, with a notice that says what it lacks. Nothing, with an error, when there can be none.
    std::optional<std::string> share_code();

    /// Opens the active preset's upgrade to the next version, as an unsaved copy: a game may rely on the old file.
    void open_upgrade();

    /// Gives the parts to the generator that uses their kind. Unsaved changes to its own become a `pending_loss` first.
    void use_library(const io::LibraryKind& kind, LibrarySource parts, std::string name);

    void compare_with_file(const io::Path& path);

    /// False when the file could not be written.
    bool save_as(const io::Path& path);
    void save_library_as(const io::Path& path);

    /// Where the last tileset or sprite was chosen.
    io::Path art_folder;

private:
    /// `for_flow` says whether a map is to give templates, or platformer rooms.
    Tasks::Ending read_file(const io::Path& path, bool for_flow, Progress& progress);

    WorkspaceList& workspaces_;
    Questions& questions_;
    Messages& messages_;
    Settings& settings_;
    Tasks& tasks_;
    RoomImports& imports_;
};

}  // namespace stagesmith::editor
