#include "pages/art/art.hpp"

namespace stagesmith::editor {

int themes_param(const Generator& generator) {
    const auto has_tilesets = [](const ParamSpec& spec) {
        return std::ranges::count(spec.columns, ParamUse::Tileset, &ParamSpec::use) > 0;
    };
    const auto found = std::ranges::find_if(generator.params, has_tilesets);
    return found == generator.params.end() ? -1 : static_cast<int>(found - generator.params.begin());
}

void draw_art_buttons(Ui& ui, const Preset& preset) {
    gap(ui, 10);
    if (!section(ui, "Art")) return;
    if (themes_param(*preset.generator) >= 0) {
        const float width = row_label(ui, "Tilesets");
        if (button(ui, "art.tilesets", "Choose…", {.width = width})) ui.art_wanted = {ArtRequest::Kind::Tilesets};
        tooltip(ui, "Draw the walls and floors with your own tiles.");
    }
    const float width = row_label(ui, "Sprites");
    if (button(ui, "art.sprites", preset.sprites.empty() ? "Choose…" : text("{} sprite{s}…", preset.sprites.size()),
               {.width = width}))
        ui.art_wanted = {ArtRequest::Kind::Sprites};
    tooltip(ui, "Draw each class of entity with your own picture.");
}

void add_art_commands(Session& session, Dialogs& dialogs, Menu& menu) {
    menu.line();
    if (themes_param(session.workspace().generator()) >= 0)
        menu.add("Choose tilesets…", {}, [&] { open_tileset_dialog(session, dialogs, 0, false); });
    menu.add("Choose sprites…", {}, [&] { open_sprite_dialog(session, dialogs); });
}

void open_wanted_art(Ui& ui, Session& session, Dialogs& dialogs) {
    const std::optional<ArtRequest> request = std::exchange(ui.art_wanted, std::nullopt);
    if (!request) return;
    if (request->kind == ArtRequest::Kind::Sprites) {
        open_sprite_dialog(session, dialogs);
    } else {
        open_tileset_dialog(session, dialogs, request->theme, request->kind == ArtRequest::Kind::TilesetFile);
    }
}

void browse_for_art(Session& session, Dialogs& dialogs, std::string title, std::vector<std::string> extensions,
                    const std::function<void(std::string)>& use) {
    const auto chosen = [use, folder = io::path_of(session.document().preset().folder)](const io::Path& path) {
        use(io::path_from(folder, path));
    };
    dialogs.open(file_browser({FileRequest::Purpose::Open, std::move(title), "Use", std::move(extensions), "", chosen,
                               &session.files().art_folder},
                              session.settings()));
}

}  // namespace stagesmith::editor
