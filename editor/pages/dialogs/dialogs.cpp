#include "pages/dialogs/dialogs.hpp"

namespace stagesmith::editor {

void Dialogs::draw(Ui& ui) {
    if (stack_.empty()) {
        Dialog::close();
        return;
    }
    // A dialog may open another as it draws.
    const std::shared_ptr<DialogFunction> top = stack_.back();
    if (!(*top)(ui)) std::erase(stack_, top);
}

DialogFunction error_dialog(Error error) {
    return [error = std::move(error)](Ui& ui) {
        Dialog dialog(ui, "error", "That did not work", 520);
        if (!dialog) return true;
        paragraph(ui, error.message);
        return dialog.buttons({{"ok", "OK", Look::Primary}}).empty();
    };
}

DialogFunction information_dialog(Information information) {
    return [information = std::move(information)](Ui& ui) {
        Dialog dialog(ui, "information", information.title, 520);
        if (!dialog) return true;
        for (const std::string& words : information.paragraphs) paragraph(ui, words);
        return dialog.buttons({{"ok", "OK", Look::Primary}}).empty();
    };
}

DialogFunction unsaved_dialog(PendingLoss loss, std::function<void(std::function<void()>)> save) {
    return [loss = std::move(loss), save = std::move(save)](Ui& ui) {
        Dialog dialog(ui, "unsaved", "Save your changes?", 440);
        if (!dialog) return true;
        paragraph(ui, text("“{}” has changes that are not saved.", loss.workspace->document.preset().name));
        const std::string_view answer =
            dialog.buttons({{"cancel", "Cancel"}, {"discard", "Don’t save"}, {"save", "Save", Look::Primary}});
        if (answer == "discard") loss.proceed();
        if (answer == "save") save(loss.proceed);
        return answer.empty();
    };
}

}  // namespace stagesmith::editor
