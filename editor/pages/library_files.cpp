#include "pages/library_files.hpp"

namespace stagesmith::editor {
namespace {

const io::LibraryKind& active_kind(Session& session) {
    return *io::library_kind_of(session.workspace().generator());
}

void browse_to_open(Session& session, Dialogs& dialogs, std::string title, std::vector<std::string> extensions,
                    io::Path* own_folder = nullptr) {
    const auto open = [&session](const io::Path& path) { session.files().open_file(path); };
    dialogs.open(file_browser(
        {FileRequest::Purpose::Open, std::move(title), "Open", std::move(extensions), "", open, own_folder},
        session.settings()));
}

void open_library(Session& session, Dialogs& dialogs) {
    browse_to_open(session, dialogs, text("Open a {} library", active_kind(session).noun), {".json"});
}

void import_map(Session& session, Dialogs& dialogs) {
    browse_to_open(session, dialogs, "Import a Tiled map or an LDtk project", {".tmx", ".tmj", ".json", ".ldtk"},
                   &session.imports().folder);
}

void save_library(Session& session, Dialogs& dialogs, bool choose_file) {
    const io::Path file = io::path_of(session.document().preset().rooms.file);
    const auto write = [&session](const io::Path& path) { session.files().save_library_as(path); };
    if (!choose_file && !file.empty()) {
        write(file);
        return;
    }
    const io::LibraryKind& kind = active_kind(session);
    const std::string name = file.empty() ? kind.key + ".json" : io::path_text(file.filename());
    dialogs.open(file_browser(
        {FileRequest::Purpose::Save, text("Save the {} library", kind.noun), "Save", {".json"}, name, write},
        session.settings()));
}

void use_built_in_library(Session& session, const std::string& name) {
    const Preset& preset = session.document().preset();
    if (preset.rooms.file.empty() && !io::is_built_in_library(io::library_name(preset)))
        session.messages().notify(
            text("The built-in {} take the place of those that this preset held. Undo brings them back.",
                 active_kind(session).key));
    session.files().use_library(active_kind(session), *io::find_library(active_kind(session), name, {}), name);
}

}  // namespace

void add_library_commands(Session& session, Dialogs& dialogs, Menu& menu) {
    const io::LibraryKind* kind = io::library_kind_of(session.workspace().generator());
    menu.add(text("Import {} from Tiled or LDtk…", kind ? kind->key : "rooms"), {ctrl("I")},
             [&] { import_map(session, dialogs); });
    if (!kind) return;
    menu.add(text("Open a {} library…", kind->noun), {}, [&] { open_library(session, dialogs); });
    menu.add(text("Save the {} library", kind->noun), {}, [&] { save_library(session, dialogs, false); });
    menu.add(text("Save the {} library as…", kind->noun), {}, [&] { save_library(session, dialogs, true); });
}

void draw_library_list(Ui& ui, Session& session, Dialogs& dialogs, const std::function<void()>& draw_more) {
    if (!begin_dropdown(ui, "library", session.document().library_title(), width_left())) return;
    if (list_item(ui, "Open a library…")) open_library(session, dialogs);
    if (list_item(ui, "Import from Tiled or LDtk…")) import_map(session, dialogs);
    for (const std::string& name : io::built_in_library_names(active_kind(session))) {
        if (list_item(ui, "Use the built-in " + built_in_library_title(active_kind(session).key, name)))
            use_built_in_library(session, name);
    }
    ImGui::Separator();
    if (list_item(ui, "Save the library")) save_library(session, dialogs, false);
    if (list_item(ui, "Save the library as…")) save_library(session, dialogs, true);
    if (draw_more) {
        ImGui::Separator();
        draw_more();
    }
    end_dropdown();
}

}  // namespace stagesmith::editor
