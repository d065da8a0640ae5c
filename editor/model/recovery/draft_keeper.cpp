#include "model/recovery/draft_keeper.hpp"

namespace stagesmith::editor {

void DraftKeeper::update(bool is_closing) {
    for (const auto& workspace : workspaces_.all()) {
        const Document& open = workspace->document;
        const bool at_risk = open.dirty() && !is_closing;
        autosave_.keep(workspace->generator().key,
                       at_risk ? std::optional(Draft{open.preset(), open.path(), open.library_dirty()}) : std::nullopt);
    }
    if (const std::optional<Error> failure = autosave_.take_failure())
        messages_.notify("Unsaved changes would not survive a crash. " + failure->message, true);
}

void DraftKeeper::restore(const OrphanedDraft& orphan) {
    Workspace& target = workspaces_.of(*orphan.draft->preset.generator);
    questions_.confirm_loss(target, [this, &target, orphan] {
        workspaces_.activate(target);
        target.replace(restored(*orphan.draft));
        update(false);
        autosave_.supersede(target.generator().key, orphan);
    });
}

}  // namespace stagesmith::editor
