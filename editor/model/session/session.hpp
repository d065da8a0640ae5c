#pragma once

#include "model/files/exports.hpp"
#include "model/recovery/draft_keeper.hpp"
#include "model/recovery/outside_changes.hpp"

namespace stagesmith::editor {

/// Everything that the editor has open. It owns a part for each job, updates them, and closes.
class Session {
public:
    /// Settings and drafts are kept in `data_folder`, or not at all when that is empty.
    Session(const io::Path& data_folder, const Wake& wake);

    void update(double seconds);

    /// Whether nothing more will happen until the designer acts.
    bool idle() const { return tasks_.idle() && questions_.idle(); }

    Workspace& workspace() { return workspaces_.active(); }
    Document& document() { return workspace().document; }

    WorkspaceList& workspaces() { return workspaces_; }
    Messages& messages() { return messages_; }
    Questions& questions() { return questions_; }
    Settings& settings() { return settings_; }
    Tasks& tasks() { return tasks_; }
    RoomImports& imports() { return imports_; }
    DocumentFiles& files() { return files_; }
    Exports& exports() { return exports_; }
    DraftKeeper& drafts() { return drafts_; }
    OutsideChangeWatcher& outside_changes() { return outside_changes_; }

    /// closed() becomes true once every workspace's unsaved changes are answered for, and every export is written.
    void close(std::size_t from_workspace = 0);
    bool closed() const { return closed_; }

    /// Such as "crypt.json • – Stagesmith".
    std::string title();

    /// Whether no settings had been kept when it started.
    bool is_first_start() const { return is_first_start_; }
    /// Writes the settings if they have changed, or there were none.
    void keep_settings();

private:
    io::Path settings_file_;
    bool is_first_start_;
    Settings settings_;
    std::optional<Settings> kept_settings_;
    Messages messages_;
    WorkspaceList workspaces_;
    Questions questions_{workspaces_};
    RoomImports imports_{workspaces_, questions_, messages_, settings_};
    DocumentFiles files_{workspaces_, questions_, messages_, settings_, tasks_, imports_};
    Exports exports_{workspaces_, messages_, tasks_};
    Tasks tasks_;  ///< After the parts that its workers use, since it waits for the workers when it is destroyed.
    DraftKeeper drafts_;
    OutsideChangeWatcher outside_changes_;
    std::vector<Preset> closing_with_;  ///< The presets as they were answered for; empty unless it is closing.
    bool closed_ = false;
};

}  // namespace stagesmith::editor
