#pragma once

#include "model/session/workspace_list.hpp"

#include <deque>

namespace stagesmith::editor {

/// Something that would drop a workspace's unsaved changes, and waits for the designer's answer.
struct PendingLoss {
    Workspace* workspace = nullptr;
    std::function<void()> proceed;
};

class MapImport;
class TemplateMapImport;

/// What waits for the designer's answer, and the changes that wait for that.
class Questions {
public:
    explicit Questions(WorkspaceList& workspaces) : workspaces_(workspaces) {}

    /// Runs `proceed` at once, or asks first if the workspace has unsaved changes.
    void confirm_loss(Workspace& workspace, std::function<void()> proceed) {
        confirm_loss_if(workspace.document.dirty(), workspace, std::move(proceed));
    }
    void confirm_loss_if(bool is_at_risk, Workspace& workspace, std::function<void()> proceed);

    /// Runs `change` in an update when no question is open. Whatever replaces or switches the document without the
    /// designer's click goes through here, so that a dialog's answer applies to what it asked about.
    void when_free(std::function<void()> change) { held_back_.push_back(std::move(change)); }

    void update();
    bool idle() const { return held_back_.empty() || is_asking(); }

    std::optional<PendingLoss> pending_loss;
    std::shared_ptr<MapImport> pending_import;  ///< Has been read, and waits for the designer to map its names.
    std::shared_ptr<TemplateMapImport> pending_template_import;
    bool dialog_open = false;  ///< The shell keeps this up to date.

private:
    bool is_asking() const { return dialog_open || pending_loss || pending_import || pending_template_import; }

    WorkspaceList& workspaces_;
    std::deque<std::function<void()>> held_back_;
};

}  // namespace stagesmith::editor
