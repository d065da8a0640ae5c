#pragma once

#include "model/recovery/draft.hpp"
#include "model/workspace/regenerator.hpp"

#include <stagesmith/io/file_lock.hpp>

namespace stagesmith::editor {

/// Each editor keeps its drafts in a folder of its own, whose lock it holds while it runs.
class DraftFolder {
public:
    explicit DraftFolder(io::Path path) : path_(std::move(path)), lock_(std::in_place, path_ / "lock") {}

    /// Removes the folder, unless it has drafts or is another's.
    ~DraftFolder();

    bool is_ours() const { return lock_->held(); }
    const io::Path& path() const { return path_; }

private:
    io::Path path_;
    std::optional<io::FileLock> lock_;
};

/// A draft that an editor left behind. No other editor is offered it while this one holds it.
struct OrphanedDraft {
    io::Path file;
    Result<Draft> draft;
    std::shared_ptr<DraftFolder> folder;

    void discard() const;
};

/// The drafts under `root` whose editors are no longer running, the oldest first.
std::vector<OrphanedDraft> claim_orphans(const io::Path& root);

/// Writes this editor's drafts on a thread of its own, at most once a second.
class Autosave {
public:
    /// Nothing is kept when `root` is empty.
    Autosave(io::Path root, Wake wake);

    /// Writes what is still waiting.
    ~Autosave();

    /// Without a draft, the one under `key` is removed.
    void keep(const std::string& key, std::optional<Draft> draft);

    /// Lets go of an orphan that has been restored, once the draft under `key` is safely written in its place.
    void supersede(const std::string& key, OrphanedDraft orphan);

    /// Why drafts have stopped being kept, once for each time that they do.
    std::optional<Error> take_failure();

private:
    using Drafts = std::map<std::string, std::optional<Draft>>;

    void work();
    Status write(const std::string& key, const std::optional<Draft>& draft);

    io::Path root_;
    Wake wake_;
    Drafts handed_;                      ///< The UI thread's alone.
    std::optional<DraftFolder> folder_;  ///< The worker's alone.
    std::mutex mutex_;
    std::condition_variable changed_;
    Drafts waiting_;
    std::multimap<std::string, OrphanedDraft> superseded_;
    std::optional<Error> failure_;
    bool closing_ = false;
    std::thread thread_;  ///< Last, so that it starts after all that it uses.
};

}  // namespace stagesmith::editor
