#include "model/rooms/room_imports.hpp"

#include "model/rooms/map_import.hpp"
#include "model/templates/template_map_import.hpp"

#include <stagesmith/flow.hpp>
#include <stagesmith/io/paths.hpp>
#include <stagesmith/run.hpp>

namespace stagesmith::editor {

io::ImportOptions first_import_options() {
    io::ImportOptions options;
    options.uses_tile_shapes = true;
    return options;
}

Tasks::Ending RoomImports::read_map(const io::Path& path) {
    Result<io::MapFile> map = io::read_map(path);
    if (!map) return [this, cause = map.error()] { messages_.fail(cause); };
    return [this, path, map = std::move(*map)]() mutable {
        settings_.add_recent(path);
        io::ImportOptions earlier = last_import_;
        // Doors that were placed by hand belong to their map.
        if (!io::same_file(path, last_map_)) earlier.entries = earlier.exits = {};
        questions_.pending_import = std::make_shared<MapImport>(
            path, std::move(map), workspaces_.of(io::room_library_kind()).document.preset(), earlier);
    };
}

void RoomImports::finish(const MapImport& import) {
    const io::Import& made = *import.preview()->import;
    last_import_ = import.options();
    last_map_ = import.path();
    workspaces_.activate(workspaces_.of(io::room_library_kind()));
    workspaces_.page = PageId::Library;
    workspaces_.active().document.set_rooms("Import " + io::path_text(import.path().filename()), made.library);
    workspaces_.active().select(subject(run::Thing::Prototype, made.rooms.front().position));
    const auto& checks = import.preview()->checks;
    const auto broken = std::count_if(checks.begin(), checks.end(), [](const auto& check) { return !check.usable(); });
    messages_.notify(text("Imported {} room{s}.{}", made.rooms.size(),
                          broken > 0 ? text(" Runs leave out {} of them for now. Room check says why.", broken) : ""));
}

Tasks::Ending RoomImports::read_template_map(const io::Path& path) {
    Result<io::MapFile> map = io::read_map_with_art(path);
    if (!map) return [this, cause = map.error()] { messages_.fail(cause); };
    return [this, path, map = std::move(*map)]() mutable {
        settings_.add_recent(path);
        questions_.pending_template_import = std::make_shared<TemplateMapImport>(
            path, std::move(map), workspaces_.of(io::template_library_kind()).document.preset().rooms.templates,
            last_template_import_);
    };
}

void RoomImports::finish(const TemplateMapImport& import) {
    const io::TemplateImport& made = *import.preview()->import;
    last_template_import_ = import.options();
    Workspace& target = workspaces_.of(io::template_library_kind());
    workspaces_.activate(target);
    workspaces_.page = PageId::Library;
    target.document.set_templates("Import " + io::path_text(import.path().filename()), made.library);
    target.wanted_part = subject(flow::SubjectKind::Template, made.templates.front().position);
    const auto broken =
        std::ranges::count_if(import.preview()->faults, [](const auto& faults) { return !faults.empty(); });
    messages_.notify(text("Imported {} template{s}.{}", made.templates.size(),
                          broken > 0 ? text(" {} cannot be used yet.", broken) : ""));
}

}  // namespace stagesmith::editor
