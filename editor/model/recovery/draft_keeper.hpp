#pragma once

#include "model/recovery/recovery.hpp"
#include "model/session/messages.hpp"
#include "model/session/questions.hpp"

namespace stagesmith::editor {

/// Keeps a draft of each unsaved document against a crash, and offers back those that an earlier editor left.
class DraftKeeper {
public:
    DraftKeeper(WorkspaceList& workspaces, Questions& questions, Messages& messages, const io::Path& folder,
                const Wake& wake)
        : workspaces_(workspaces),
          questions_(questions),
          messages_(messages),
          orphans_(claim_orphans(folder)),
          autosave_(folder, wake) {}

    /// Once a frame. When `is_closing`, the designer has answered for every change, so no draft is kept.
    void update(bool is_closing);

    /// Not yet offered back; the newest is last.
    std::vector<OrphanedDraft>& orphans() { return orphans_; }

    /// Opens an orphan's draft, which must be readable. Unsaved changes in its place become a `pending_loss` first.
    void restore(const OrphanedDraft& orphan);

private:
    WorkspaceList& workspaces_;
    Questions& questions_;
    Messages& messages_;
    std::vector<OrphanedDraft> orphans_;
    Autosave autosave_;
};

}  // namespace stagesmith::editor
