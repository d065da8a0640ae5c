#include "pages/preview3d/preview3d_page.hpp"

#include "model/edits/level_selection.hpp"
#include "pages/design/level_commands.hpp"
#include "pages/design/level_tools.hpp"
#include "pages/panels.hpp"
#include "pages/preview3d/first_person_mode.hpp"
#include "widgets/param_control.hpp"

#include <stagesmith/io/png.hpp>

namespace stagesmith::editor {
namespace {

/// A saved view of a canvas that is narrower than this many pixels has twice its size.
constexpr float least_picture_width = 1600;

/// The page and the glTF export share these, so that what is exported is what was seen.
view::BlockoutOptions options_of(Session& session) {
    return from_values<io::EngineOptions>(io::engine_specs(), session.exports().choices.engine).blockout();
}

}  // namespace

void Preview3dPage::release() {
    follower_.clear();
    canvas_.release();
}

std::function<void(double)> Preview3dPage::zoom_action(Session& /*session*/) {
    if (!follower_.scene() || play_.is_on()) return {};
    return [this](double factor) { canvas_.zoom_by(factor); };
}

std::optional<PlayArea> Preview3dPage::play_area(Session& session) {
    const Scene3d* scene = follower_.scene();
    if (!scene || scene->blockout().wall_height == 0) return std::nullopt;
    return PlayArea{canvas_.viewport(), [this, ground = scene->ground_of(session.workspace().page())](Vec pixel) {
                        return canvas_.ground_at(pixel, ground);
                    }};
}

std::unique_ptr<PlayMode> Preview3dPage::start_play(Session& session, std::optional<Point> at) {
    auto person = std::make_shared<FirstPersonWalk>(session.tasks(), follower_.built()->level,
                                                    location_at(session.workspace().page(), at));
    person_ = person;
    return first_person_mode(std::move(person));
}

void Preview3dPage::save_view(Session& session) {
    std::optional<view::Image> picture = canvas_.picture(canvas_.viewport().width() < least_picture_width ? 2 : 1);
    if (!picture || !follower_.built()) return;
    const std::shared_ptr<const GenerationResult> level = follower_.built()->level;
    const auto write = [&session, level,
                        image = std::make_shared<const view::Image>(std::move(*picture))](const io::Path& path) {
        session.exports().write_in_background(path, [level, image, path](Progress& /*progress*/) {
            Preset preset = level->preset;
            io::move_to_folder(preset, path.parent_path());
            return io::encode_png(*image, io::level_note(preset, *level->level));
        });
    };
    dialogs_.open(file_browser({FileRequest::Purpose::Save,
                                "Save the view as a picture",
                                "Save",
                                {".png"},
                                text("{}-{}-3d.png", io::file_stem(level->preset.name), level->preset.seed),
                                write},
                               session.settings()));
}

void Preview3dPage::export_scene(Session& session) {
    session.exports().choices.format = find_key(io::export_formats(), "glb");
    dialogs_.open(export_dialog(session, dialogs_));
}

void Preview3dPage::add_commands(Session& session, std::vector<Command>& list) {
    Menu menu(list, "3D");
    const bool has_scene = follower_.scene() != nullptr;
    menu.add("Save the view as a picture…", {}, [this, &session] { save_view(session); }).enabled = has_scene;
    menu.add("Export 3D model (glTF)…", {}, [this, &session] { export_scene(session); });
    if (play_.is_on()) return;
    Workspace& workspace = session.workspace();
    menu.line();
    add_zoom_command(workspace, menu);
    if (workspace.uses_templates() || Pins(workspace).offered()) add_pin_command(session, menu);
    add_page_commands(workspace, menu);
    add_selection_commands(session.messages(), level_actions(session, place_for_commands(session)), list);
    add_escape_command({{!workspace.selected().empty(), "Deselect", [&workspace] { workspace.select({}); }}}, list);
}

void Preview3dPage::add_zoom_command(const Workspace& workspace, Menu& menu) {
    menu.add("Zoom to the selection", {{"G"}}, [this] { canvas_.focus_on_selection(); }).enabled =
        follower_.scene() && workspace.selection;
}

std::optional<Point> Preview3dPage::place_for_commands(Session& session) {
    const std::optional<PlayArea> ground = play_area(session);
    const std::optional<Vec> pixel = menu_.place();
    return ground && pixel ? std::optional(ground->place_at(*pixel)) : std::nullopt;
}

void Preview3dPage::draw_tools(Ui& ui, Session& session) {
    if (!play_.is_on()) draw_pages(ui, session.workspace());
    if (!play_.is_on() && play_area(session)) {
        if (tool_button(ui, "3d.walk", "Walk through", {}, 14)) play_.start(session, *this, {});
        tooltip(ui, text("Walk the level in the first person. ({}, or Shift+{} at the pointer)", play_key, play_key));
    }
    if (tool_button(ui, "3d.save_view", "Save picture…", {.enabled = follower_.scene() != nullptr}, 14))
        save_view(session);
    tooltip(ui, "Save what you see as a PNG. It carries its preset, so it opens here again.");
    if (tool_button(ui, "3d.export", "Export 3D model…")) export_scene(session);
    tooltip(ui, "Export this scene as glTF, for Blender or an engine.");
}

void Preview3dPage::draw_side(Ui& ui, Session& session, Box area) {
    Workspace& workspace = session.workspace();
    problems_.draw(ui, area, 0.45F, [&] { draw_problems(ui, workspace); });
    const Region region(ui, "3d options", area, {12, 10}, Region::Scroll::Vertical);
    if (follower_.scene() && follower_.scene()->blockout().wall_height > 0 && section(ui, "Walls and ceilings")) {
        const Specs specs = io::engine_specs();
        for (const std::string_view key : {"wall_height", "floor_height", "ceilings"}) {
            if (key != "floor_height" || workspace.page_count() > 1)
                param_row(ui, specs, find_key(specs, key), session.exports().choices.engine, initial_values(specs));
        }
        divider(ui);
    }
    const std::string heading = selection_heading(workspace);
    if (heading.empty()) {
        paragraph(ui,
                  "Drag to orbit, and right-drag to pan. The wheel zooms, and F fits. Click a thing to select it, and "
                  "Shift+click or Shift+drag for more.",
                  palette::muted);
        return;
    }
    label(ui, heading, palette::text, Font::Bold);
    ui.name_item(text("selected.{}", workspace.selected().count()));
    if (button(ui, "3d.go_to", "Zoom to the selection", {.width = width_left()})) canvas_.focus_on_selection();
    for (const auto& [name, value] : workspace.describe(workspace.selected().only()).facts) fact_row(ui, name, value);
    if (LevelSelection(workspace).can_delete())
        paragraph(ui, "A drag turns the view here. Move things in the Design view.", palette::muted);
}

void Preview3dPage::draw_scene(Ui& ui, Session& session, Box area) {
    const Region region(ui, "canvas", area, {}, Region::Scroll::Never, palette::canvas);
    Workspace& workspace = session.workspace();
    if (const Scene3d* scene = follower_.scene()) {
        const PointerInput input =
            canvas_.draw(ui, workspace, *scene, person_.lock().get(), failure_space_.picture_in(ui, workspace, area));
        menu_.draw(ui, input, [&](std::vector<Command>& list) {
            Menu menu(list, "3D");
            if (workspace.selection) add_zoom_command(workspace, menu);
            add_level_menu(session, place_for_commands(session), list);
        });
    } else if (follower_.built()) {
        ImGui::SetCursorScreenPos(im(area.min + Vec{ui.px(24), ui.px(24)}));
        paragraph(ui, title_of(follower_.built()->scene.error().message) + ".", palette::warning,
                  area.width() - ui.px(48));
        ui.name_item("3d.too_large");
    }
    draw_failure(ui, workspace, area, workspace.latest() && !workspace.latest()->report().finished);
}

void Preview3dPage::draw(Ui& ui, Session& session, Box area) {
    Workspace& workspace = session.workspace();
    Columns columns = split_columns(ui, session.settings(), area, !play_.is_on());
    {
        const Region region(ui, "parameters", columns.left, {12, 10}, Region::Scroll::Vertical);
        draw_parameters(ui, session);
    }
    if (!play_.is_on()) draw_side(ui, session, columns.right);
    tools_.draw(ui, columns.middle, [&] { draw_tools(ui, session); });
    play_.draw_bar(ui, columns.middle);
    workspace.update(0);
    if (follower_.update(session.tasks(), workspace, options_of(session))) canvas_.take_new_scene();
    draw_scene(ui, session, columns.middle);
    draw_progress(ui, workspace, columns.middle);
}

}  // namespace stagesmith::editor
