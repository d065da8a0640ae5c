#pragma once

#include "model/file_watch.hpp"
#include "model/recovery.hpp"
#include "model/settings.hpp"
#include "model/tasks.hpp"
#include "model/workspace.hpp"

#include <stagesmith/io/export.hpp>
#include <stagesmith/io/room_import.hpp>
#include <stagesmith/lab/gallery.hpp>

#include <deque>

namespace stagesmith::editor {

class MapImport;

/// A short message that goes away by itself.
struct Notice {
    std::string message;
    bool is_error = false;
    double seconds_left = 0;
};

/// Something that would drop a workspace's unsaved changes, and waits for the designer's answer.
struct PendingLoss {
    Workspace* workspace = nullptr;
    std::function<void()> proceed;
};

/// An open file that someone else has changed.
struct OutsideChange {
    Workspace* workspace = nullptr;
    io::Path file;

    friend bool operator==(const OutsideChange&, const OutsideChange&) = default;
};

enum class PageId : std::uint8_t { Design, Rooms, Lab };

/// Everything that the editor has open. Each generator keeps its own workspace, so switching between them loses
/// nothing.
class Session {
public:
    /// Settings and drafts are kept in `data_folder`, or not at all when that is empty.
    Session(const io::Path& data_folder, const Wake& wake);

    void update(double seconds);

    /// Runs `change` in an update when no question is open. Whatever replaces or switches the document without the
    /// designer's click goes through here, so that a dialog's answer applies to what it asked about.
    void when_free(std::function<void()> change) { held_back_.push_back(std::move(change)); }

    /// Whether nothing more will happen until the designer acts.
    bool idle() const { return tasks.idle() && (held_back_.empty() || is_asking()); }

    Workspace& workspace() { return *workspaces_[active_]; }
    Document& document() { return workspace().document; }
    std::span<const std::unique_ptr<Workspace>> workspaces() const { return workspaces_; }
    void activate(const Workspace& workspace);

    /// Opens the preset in its generator's workspace. Unsaved changes there become a `pending_loss` first.
    void open(Preset preset, io::Path path = {});

    /// Takes a preset, an exported level, a room library or a map to import, and reads it in the background. A bad
    /// file sets `error`, and what is open stays open.
    void open_file(const io::Path& path);

    /// False, with `error` set, when the file could not be written.
    bool save_as(const io::Path& path);

    void save_library_as(const io::Path& path);

    /// Gives the rooms to the generator that uses any. Unsaved changes to its rooms become a `pending_loss` first.
    void use_library(RoomSource rooms, std::string name);

    /// Puts the rooms of an import that is ready into the library, as one undo entry.
    void finish_import(const MapImport& import);

    /// Puts the file in one cell of a table, and turns the preview on. A file that is no tileset sets `error` instead.
    void use_tileset(const io::Path& path, int table, int row, int column);

    /// Generates and writes in the background. A level that fails is never written.
    void export_to(const io::Path& path, const io::ExportFormat& format, const view::PictureOptions& picture,
                   const io::EngineOptions& engine = {});

    void export_sheet(const io::Path& path, Preset preset, std::vector<Seed> seeds);
    void export_levels(const io::Path& folder, Preset preset, std::vector<Seed> seeds);

    /// Runs the batch again, and writes JSON, CSV or JUnit XML, as the extension says.
    void export_report(const io::Path& path, Preset preset, lab::Batch batch);
    void compare_with_file(const io::Path& path);

    /// Opens an orphan's draft, which must be readable. Unsaved changes in its place become a `pending_loss` first.
    void restore(const Orphan& orphan);

    /// Takes the file's new content as an undo entry. A bad file sets `error`, and what is open stays open.
    void reload(const OutsideChange& change);

    /// Sets `closed` once every workspace's unsaved changes have been answered for, and every export has been written.
    void close(std::size_t from_workspace = 0);

    void notify(std::string message, bool is_error = false);

    /// Such as "crypt.json • – Stagesmith".
    std::string title();

    /// Writes the settings if they have changed.
    void keep_settings();

    PageId page = PageId::Design;
    Settings settings;
    std::optional<Notice> notice;
    std::optional<Error> error;  ///< Shown until the designer dismisses it.
    std::optional<PendingLoss> pending_loss;
    std::shared_ptr<MapImport> pending_import;   ///< Has been read, and waits for the designer to map its names.
    std::vector<Orphan> orphans;                 ///< Not yet offered back; the newest is last.
    std::vector<OutsideChange> outside_changes;  ///< Not yet answered.
    bool dialog_open = false;                    ///< The shell keeps this up to date.
    bool closed = false;
    Tasks tasks;

private:
    void guard(Workspace& workspace, std::function<void()> proceed);
    Tasks::Ending read_file(const io::Path& path, Progress& progress);
    Tasks::Ending read_map(const io::Path& path);
    Workspace& workspace_of(const Generator& generator);
    bool is_asking() const { return dialog_open || pending_loss || pending_import; }
    std::vector<Preset> open_presets() const;
    std::vector<io::Path> files_in_use() const;
    void keep_drafts();
    void follow_files();
    void look_at(Workspace& workspace, const io::Path& file);

    void write_in_background(const io::Path& path, std::function<Result<std::string>(Progress&)> make_bytes);
    void export_in_background(const io::Path& path, std::function<Result<io::ExportFiles>(Progress&)> make_files);

    /// An error when an export to `path` would replace a file that is open for editing.
    Status check_not_open(const io::Path& path) const;

    io::Path settings_file_;
    Settings kept_settings_;
    std::vector<std::unique_ptr<Workspace>> workspaces_;
    std::size_t active_ = 0;
    io::ImportOptions last_import_;
    std::deque<std::function<void()>> held_back_;
    std::vector<Preset> closing_with_;  ///< The presets as they were answered for; empty unless it is closing.
    Autosave autosave_;
    FileWatch watch_;
};

}  // namespace stagesmith::editor
