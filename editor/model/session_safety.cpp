// What keeps work from being lost: drafts, and files that someone else changes.
#include "model/session.hpp"

#include <stagesmith/io/library_file.hpp>

namespace stagesmith::editor {

void Session::keep_drafts() {
    for (const auto& workspace : workspaces_) {
        const Document& open = workspace->document;
        const bool at_risk = open.dirty() && !closed;
        autosave_.keep(workspace->generator().key,
                       at_risk ? std::optional(Draft{open.preset(), open.path(), open.library_dirty()}) : std::nullopt);
    }
    if (const std::optional<Error> failure = autosave_.take_failure())
        notify("Unsaved changes would not survive a crash. " + failure->message, true);
}

void Session::restore(const Orphan& orphan) {
    Workspace& target = workspace_of(*orphan.draft->preset.generator);
    guard(target, [this, &target, orphan] {
        activate(target);
        target.replace(restored(*orphan.draft));
        keep_drafts();
        autosave_.supersede(target.generator().key, orphan);
    });
}

void Session::follow_files() {
    const std::set<io::Path> changed = watch_.take_changed();
    std::set<io::Path> watched;
    for (const auto& workspace : workspaces_) {
        for (const io::Path& file : workspace->document.files()) {
            watched.insert(file);
            if (changed.contains(file)) look_at(*workspace, file);
        }
        for (const io::Path& tileset : io::tileset_files(workspace->document.preset())) {
            watched.insert(tileset);
            if (changed.contains(tileset)) workspace->regenerate();
        }
    }
    std::erase_if(outside_changes, [](const OutsideChange& change) {
        const std::vector<io::Path> files = change.workspace->document.files();
        return std::find(files.begin(), files.end(), change.file) == files.end();
    });
    watch_.watch(std::move(watched));
}

void Session::look_at(Workspace& workspace, const io::Path& file) {
    switch (workspace.document.compare_with_disk(file)) {
        case OnDisk::Same: return;
        case OnDisk::Gone:
            workspace.document.overrule(file);
            notify(text("{} is no longer there. Save writes it again.", io::path_text(file)), true);
            return;
        case OnDisk::Changed:
            if (std::none_of(outside_changes.begin(), outside_changes.end(),
                             [&](const OutsideChange& known) { return known.file == file; }))
                outside_changes.push_back({&workspace, file});
    }
}

void Session::reload(const OutsideChange& change) {
    Workspace& target = *change.workspace;
    activate(target);
    // The question has been answered, so Save must be able to replace a file that cannot be read.
    const auto keep_mine = [&](const Error& cause) {
        error = cause;
        target.document.overrule(change.file);
    };
    if (change.file != target.document.path()) {
        const Result<RoomSource> rooms = io::find_library(io::path_text(change.file), {});
        if (rooms) target.document.use_library(*rooms, io::library_name(target.document.preset()));
        if (!rooms) keep_mine(rooms.error());
        return;
    }
    const Result<io::Source> source = io::open_source(change.file);
    if (!source) {
        keep_mine(source.error());
    } else if (source->kind == io::Source::Kind::PresetFile && source->preset.generator == &target.generator()) {
        target.document.reload(source->preset);
    } else {
        target.document.overrule(change.file);
        open_file(change.file);
    }
}

}  // namespace stagesmith::editor
