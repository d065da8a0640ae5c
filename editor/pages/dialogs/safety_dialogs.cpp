#include "pages/dialogs/dialogs.hpp"

namespace stagesmith::editor {
namespace {

std::string age_text(std::filesystem::file_time_type time) {
    const auto minutes =
        std::chrono::duration_cast<std::chrono::minutes>(std::filesystem::file_time_type::clock::now() - time).count();
    constexpr int in_a_day = 24 * 60;
    if (minutes < 1) return "less than a minute ago";
    if (minutes < 120) return text("{} minute{s} ago", minutes);
    return minutes < std::int64_t{2} * in_a_day ? text("{} hours ago", minutes / 60)
                                                : text("{} days ago", minutes / in_a_day);
}

std::string offer_text(const OrphanedDraft& orphan) {
    if (!orphan.draft) return "Stagesmith stopped with unsaved changes, and cannot read them now.";
    std::error_code ignored;
    const auto kept = std::filesystem::last_write_time(orphan.file, ignored);
    const Preset& preset = orphan.draft->preset;
    std::string words = text("Stagesmith stopped before the changes to “{}” ({}) were saved. They are from {}.",
                             preset.name, lower_case(preset.generator->label), age_text(kept));
    for (const io::Path& file : {orphan.draft->path, io::path_of(preset.rooms.file)}) {
        if (std::filesystem::last_write_time(file, ignored) > kept)
            words += text(" {} has been saved since.", io::path_text(file.filename()));
    }
    return words;
}

}  // namespace

DialogFunction recovery_dialog(Session& session, OrphanedDraft orphan) {
    std::string offer = offer_text(orphan);
    return [&session, words = std::move(offer), orphan = std::move(orphan)](Ui& ui) {
        Dialog dialog(ui, "recovery", "Restore your unsaved changes?", 480);
        if (!dialog) return true;
        paragraph(ui, words);
        if (!orphan.draft) paragraph(ui, orphan.draft.error().message, palette::error);
        if (orphan.draft && !orphan.draft->path.empty())
            paragraph(ui, io::path_text(orphan.draft->path), palette::muted);
        const std::string_view answer =
            dialog.buttons({{"later", "Ask next time"},
                            {"discard", "Discard them"},
                            {"restore", "Restore", Look::Primary, static_cast<bool>(orphan.draft)}});
        if (answer == "discard") orphan.discard();
        if (answer == "restore") session.drafts().restore(orphan);
        return answer.empty();
    };
}

DialogFunction outside_change_dialog(Session& session, OutsideChange change) {
    return [&session, change = std::move(change)](Ui& ui) {
        Dialog dialog(ui, "changed", io::path_text(change.file.filename()) + " has changed on disk", 480);
        if (!dialog) return true;
        Document& document = change.workspace->document;
        const bool has_edits = change.file == document.path() ? document.dirty() : document.library_dirty();
        paragraph(ui, text("{}Reload takes the new version, and Undo brings yours back. If you keep yours, the next "
                           "Save replaces the file.",
                           has_edits ? "You have unsaved changes to it too. " : ""));
        paragraph(ui, io::path_text(change.file), palette::muted);
        const std::string_view answer = dialog.buttons({{"keep", "Keep mine"}, {"reload", "Reload", Look::Primary}});
        if (answer == "keep") document.keep_open_version(change.file);
        if (answer == "reload") session.outside_changes().reload(change);
        if (!answer.empty()) std::erase(session.outside_changes().unanswered(), change);
        return answer.empty();
    };
}

}  // namespace stagesmith::editor
