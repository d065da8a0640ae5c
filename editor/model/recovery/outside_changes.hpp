#pragma once

#include "model/files/document_files.hpp"
#include "model/recovery/file_watch.hpp"

namespace stagesmith::editor {

/// An open file that someone else has changed.
struct OutsideChange {
    Workspace* workspace = nullptr;
    io::Path file;

    friend bool operator==(const OutsideChange&, const OutsideChange&) = default;
};

/// Follows the open files on disk, and lists those that someone else changes.
class OutsideChangeWatcher {
public:
    OutsideChangeWatcher(WorkspaceList& workspaces, Messages& messages, DocumentFiles& files, const Wake& wake)
        : workspaces_(workspaces), messages_(messages), files_(files), watch_(wake) {}

    /// Once a frame.
    void update();

    std::vector<OutsideChange>& unanswered() { return unanswered_; }

    /// Takes the file's new content as an undo entry. A bad file becomes an error message, and what is open stays open.
    void reload(const OutsideChange& change);

private:
    void look_at(Workspace& workspace, const io::Path& file);

    WorkspaceList& workspaces_;
    Messages& messages_;
    DocumentFiles& files_;
    std::vector<OutsideChange> unanswered_;
    FileWatch watch_;
};

}  // namespace stagesmith::editor
