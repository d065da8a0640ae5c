#include "model/graph/flow_graph.hpp"
#include "pages/art/art.hpp"
#include "pages/library_files.hpp"
#include "pages/panels.hpp"
#include "shell/editor.hpp"

#include <stagesmith/io/share_code.hpp>

namespace stagesmith::editor {
namespace {

constexpr double zoom_a_press = 1.4;

std::string with_entry(const char* verb, const std::string& entry) {
    return entry.empty() ? verb : text("{} “{}”", verb, entry);
}

}  // namespace

void Editor::copy_share_code() {
    const std::optional<std::string> code = session_.files().share_code();
    if (!code) return;
    ImGui::SetClipboardText(code->c_str());
    known_code_ = *code;
}

bool Editor::paste_share_code(bool canvas_can_paste) {
    const std::string words = clipboard_text();
    // A canvas has a clipboard of its own, so a code stays on the system's after something else has been copied.
    if (!io::has_share_code(words) || (canvas_can_paste && words == known_code_)) return false;
    known_code_ = words;
    session_.files().open_share_code(words);
    return true;
}

void Editor::search_parameters() {
    PageId& shown = session_.workspaces().page;
    if (shown == PageId::Library || (shown == PageId::Lab && !lab_.has_sliders())) shown = PageId::Design;
    ui_.wants_param_search = true;
}

void Editor::save(bool choose_file, const std::function<void()>& then) {
    const auto write = [this, then, workspace = &session_.workspace()](const io::Path& path) {
        session_.workspaces().activate(*workspace);
        if (session_.files().save_as(path) && then) then();
    };
    const Document& document = session_.document();
    if (!choose_file && !document.path().empty()) {
        write(io::Path(document.path()));
        return;
    }
    const std::string name = document.path().empty() ? io::file_stem(document.preset().name) + ".json"
                                                     : io::path_text(document.path().filename());
    dialogs_.open(file_browser({FileRequest::Purpose::Save, "Save the preset", "Save", {".json"}, name, write},
                               session_.settings()));
}

void Editor::offer_presets() {
    dialogs_.open(preset_gallery(session_, [this] { ask_for_a_file(); }));
}

void Editor::ask_for_a_file() {
    const auto open = [this](const io::Path& path) { open_file(path); };
    dialogs_.open(file_browser({FileRequest::Purpose::Open,
                                "Open a preset, a library or an exported level",
                                "Open",
                                {".json", ".png", ".glb", ".code"},
                                "",
                                open},
                               session_.settings()));
}

void Editor::add_file_commands(std::vector<Command>& list) {
    Menu menu(list, "File");
    menu.add("New", {ctrl("N")}, [this] {
        Preset preset = io::default_preset(**newest_generator(session_.workspace().generator().key));
        session_.files().open(session_.workspace().uses_templates() ? with_start_and_boss(std::move(preset)) : preset);
    });
    menu.add("New from a preset…", {}, [this] { offer_presets(); });
    menu.add("Open…", {ctrl("O")}, [this] { ask_for_a_file(); });
    for (const io::Path& path : session_.settings().recent)
        menu.add(io::path_text(path), {}, [this, path] { open_file(path); }).submenu = "Open recent";
    menu.line();
    menu.add("Save", {ctrl("S")}, [this] { save(false); });
    menu.add("Save as…", {ctrl("S", true)}, [this] { save(true); });
    menu.add("Export…", {ctrl("E")}, [this] { dialogs_.open(export_dialog(session_, dialogs_)); });
    menu.line();
    menu.add("Copy share code", {ctrl("C", true)}, [this] { copy_share_code(); });
    menu.add("Open the copied share code", {ctrl("V", true)},
             [this] { session_.files().open_share_code(clipboard_text()); });
    menu.line();
    add_library_commands(session_, dialogs_, menu);
    add_art_commands(session_, dialogs_, menu);
    menu.line();
    menu.add("Quit", {ctrl("Q")}, [this] { ask_to_close(); });
}

void Editor::add_edit_commands(std::vector<Command>& list) {
    Menu menu(list, "Edit");
    Document& document = session_.document();
    menu.add(with_entry("Undo", document.undo_label()), {ctrl("Z")}, [&] { document.undo(); }).enabled =
        document.can_undo();
    menu.add(with_entry("Redo", document.redo_label()), {ctrl("Z", true), ctrl("Y")}, [&] { document.redo(); })
        .enabled = document.can_redo();
    menu.line();
    menu.add("Previous seed", {{"["}}, [&] { document.set_seed(document.preset().seed - 1); });
    menu.add("Next seed", {{"]"}}, [&] { document.set_seed(document.preset().seed + 1); });
    menu.add("Random seed", {{"R"}}, [&] { document.set_seed(random_seed()); });
    menu.line();
    menu.add("Search parameters", {ctrl("F")}, [this] { search_parameters(); });
}

void Editor::add_view_commands(std::vector<Command>& list) {
    Menu menu(list, "View");
    Settings& settings = session_.settings();
    std::vector<Tab> by_key = tabs();
    std::ranges::sort(by_key, {}, [](const Tab& tab) { return std::string_view(tab.key); });
    for (const Tab& tab : by_key) {
        menu.add(tab.label, {ctrl(tab.key)}, [this, id = tab.id] { session_.workspaces().page = id; }).checked =
            session_.workspaces().page == tab.id;
    }
    lab_.add_mode_commands(session_, menu);
    for (const auto& workspace : session_.workspaces().all()) {
        Command& command =
            menu.add(workspace->generator().label, {}, [&, this] { session_.workspaces().activate(*workspace); });
        command.submenu = "Generator";
        command.checked = workspace.get() == &session_.workspace();
    }
    menu.line();
    const std::function<void(double)> zoom = page().zoom_action(session_);
    menu.add("Fit", {{"F"}}, [this] { page().fit(session_); }).enabled = zoom != nullptr;
    menu.add("Zoom in", {{"+"}}, [zoom] { zoom(zoom_a_press); }).enabled = zoom != nullptr;
    menu.add("Zoom out", {{"-"}}, [zoom] { zoom(1 / zoom_a_press); }).enabled = zoom != nullptr;
    menu.line();
    menu.add("Legend", {{"L"}}, [&] { settings.legend = !settings.legend; }).checked = settings.legend;
    menu.add("Default layers", {},
             [&workspace = session_.workspace()] { workspace.layers = workspace.generator().default_layers(); });
    for (const int percent : {0, 100, 125, 150, 200}) {
        Command& size = menu.add(percent > 0 ? text("{} %", percent) : "Follow the display", {},
                                 [&, percent] { settings.scale_percent = percent; });
        size.submenu = "Interface size";
        size.checked = settings.scale_percent == percent;
    }
}

std::vector<Command> Editor::commands() {
    std::vector<Command> list;
    add_file_commands(list);
    add_edit_commands(list);
    add_view_commands(list);
    page().add_commands(session_, list);
    play_.add_commands(session_, page(), list);
    Menu help(list, "Help");
    help.add("Find a command…", {ctrl("K")},
             [this] { dialogs_.open(command_search_dialog([this] { return commands(); })); });
    help.add("Keys and mouse", {{"F1"}}, [this] { dialogs_.open(keys_dialog(commands())); });
    return list;
}

}  // namespace stagesmith::editor
