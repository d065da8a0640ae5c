// Room libraries, and the maps that are imported into them.
#include "model/map_import.hpp"
#include "model/session.hpp"

#include <stagesmith/io/library_file.hpp>
#include <stagesmith/run.hpp>

namespace stagesmith::editor {

void Session::use_library(RoomSource rooms, std::string name) {
    Workspace& target = workspace_of(run::generator());
    const bool asks = target.document.library_dirty();
    const auto proceed = [this, &target, asks, rooms = std::move(rooms), name = std::move(name)] {
        activate(target);
        page = PageId::Rooms;
        // While the question was open, its answer or someone else may have written the file.
        const Result<RoomSource> fresh = asks && !rooms.file.empty() ? io::find_library(rooms.file, {}) : rooms;
        if (fresh) target.document.use_library(*fresh, name);
        if (!fresh) error = fresh.error();
    };
    if (asks) {
        activate(target);
        pending_loss = PendingLoss{&target, proceed};
    } else {
        proceed();
    }
}

void Session::save_library_as(const io::Path& path) {
    const bool is_its_own = io::same_file(path, io::path_of(document().preset().rooms.file));
    Status saved = is_its_own ? Done{} : check_not_open(path);
    if (saved) saved = document().save_library_as(path);
    if (!saved) {
        error = saved.error();
        return;
    }
    settings.remember(path);
    notify("Saved " + io::path_text(path));
}

Tasks::Ending Session::read_map(const io::Path& path) {
    Result<io::MapFile> map = io::read_map(path);
    if (!map) return [this, cause = map.error()] { error = cause; };
    return [this, path, map = std::move(*map)]() mutable {
        settings.remember(path);
        pending_import = std::make_shared<MapImport>(path, std::move(map),
                                                     workspace_of(run::generator()).document.preset(), last_import_);
    };
}

void Session::finish_import(const MapImport& import) {
    const io::Import& made = *import.preview()->import;
    last_import_ = import.options();
    activate(workspace_of(run::generator()));
    page = PageId::Rooms;
    document().set_rooms("Import " + io::path_text(import.path().filename()), made.library);
    workspace().select(subject(run::Thing::Prototype, made.rooms.front().position));
    const auto& checks = import.preview()->checks;
    const auto broken = std::count_if(checks.begin(), checks.end(), [](const auto& check) { return !check.usable(); });
    notify(text("Imported {} room{s}.{}", made.rooms.size(),
                broken > 0 ? text(" Runs leave out the {} that cannot be crossed yet.", broken) : ""));
}

}  // namespace stagesmith::editor
