#include "model/session/questions.hpp"

namespace stagesmith::editor {

void Questions::confirm_loss_if(bool is_at_risk, Workspace& workspace, std::function<void()> proceed) {
    if (!is_at_risk) {
        proceed();
        return;
    }
    workspaces_.activate(workspace);
    pending_loss = PendingLoss{&workspace, std::move(proceed)};
}

void Questions::update() {
    while (!held_back_.empty() && !is_asking()) {
        const std::function<void()> change = std::move(held_back_.front());
        held_back_.pop_front();
        change();
    }
}

}  // namespace stagesmith::editor
