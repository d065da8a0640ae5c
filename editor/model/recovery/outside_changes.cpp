#include "model/recovery/outside_changes.hpp"

namespace stagesmith::editor {

void OutsideChangeWatcher::update() {
    const std::set<io::Path> changed = watch_.take_changed();
    std::set<io::Path> watched;
    for (const auto& workspace : workspaces_.all()) {
        for (const io::Path& file : workspace->document.files()) {
            watched.insert(file);
            if (changed.contains(file)) look_at(*workspace, file);
        }
        std::vector<io::Path> art = io::tileset_files(workspace->document.preset());
        if (workspace->latest()) std::ranges::copy(workspace->latest()->linked_images, std::back_inserter(art));
        for (const io::Path& file : art) {
            watched.insert(file);
            if (changed.contains(file)) workspace->regenerate();
        }
    }
    std::erase_if(unanswered_, [](const OutsideChange& change) {
        const std::vector<io::Path> files = change.workspace->document.files();
        return std::find(files.begin(), files.end(), change.file) == files.end();
    });
    watch_.watch(std::move(watched));
}

void OutsideChangeWatcher::look_at(Workspace& workspace, const io::Path& file) {
    switch (workspace.document.compare_with_disk(file)) {
        case OnDisk::Same: return;
        case OnDisk::Gone:
            workspace.document.keep_open_version(file);
            messages_.notify(text("{} is no longer there. Save writes it again.", io::path_text(file)), true);
            return;
        case OnDisk::Changed:
            if (std::none_of(unanswered_.begin(), unanswered_.end(),
                             [&](const OutsideChange& known) { return known.file == file; }))
                unanswered_.push_back({&workspace, file});
    }
}

void OutsideChangeWatcher::reload(const OutsideChange& change) {
    Workspace& target = *change.workspace;
    workspaces_.activate(target);
    // The question has been answered, so Save must be able to replace a file that cannot be read.
    const auto keep_mine = [&](const Error& cause) {
        messages_.fail(cause);
        target.document.keep_open_version(change.file);
    };
    if (change.file != target.document.path()) {
        const Result<LibrarySource> rooms =
            io::find_library(*io::library_kind_of(target.generator()), io::path_text(change.file), {});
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
        target.document.keep_open_version(change.file);
        files_.open_file(change.file);
    }
}

}  // namespace stagesmith::editor
