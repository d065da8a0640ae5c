#include "pages/preview3d/preview3d_page.hpp"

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
    menu.add("Export glTF…", {}, [this, &session] { export_scene(session); });
    if (play_.is_on()) return;
    Workspace& workspace = session.workspace();
    menu.line();
    menu.add("Go to the selection", {{"G"}}, [this] { canvas_.focus_on_selection(); }).enabled =
        has_scene && workspace.selection;
    menu.add("Deselect", {{"Esc"}}, [&workspace] { workspace.select({}); });
    add_page_commands(workspace, menu);
}

void Preview3dPage::draw_tools(Ui& ui, Session& session, Box area) {
    const Region region(ui, "3d tools", area, {10, 7});
    edge_line(cut_bottom(area, ui.px(1)));
    if (!play_.is_on()) {
        draw_pages(ui, session.workspace());
        if (play_area(session)) {
            if (button(ui, "3d.walk", "Walk")) play_.start(session, *this, {});
            tooltip(ui,
                    text("Walk the level in the first person. ({}, or Shift+{} at the pointer)", play_key, play_key));
            ImGui::SameLine(0, ui.px(14));
        }
    }
    if (button(ui, "3d.save_view", "Save the view…", {.enabled = follower_.scene() != nullptr})) save_view(session);
    tooltip(ui, "Save what you see as a PNG. It carries its preset, so it opens here again.");
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "3d.export", "glTF…")) export_scene(session);
    tooltip(ui, "Export this scene for Blender or an engine.");
}

void Preview3dPage::draw_side(Ui& ui, Session& session, Box area) {
    Workspace& workspace = session.workspace();
    problems_.draw(ui, area, 0.45F, [&] { draw_problems(ui, workspace); });
    const Region region(ui, "3d options", area, {12, 10}, Region::Scroll::Vertical);
    if (follower_.scene() && follower_.scene()->blockout().wall_height > 0 && section(ui, "Blockout")) {
        const Specs specs = io::engine_specs();
        for (const std::string_view key : {"wall_height", "floor_height", "ceilings"}) {
            if (key != "floor_height" || workspace.page_count() > 1)
                param_row(ui, specs, find_key(specs, key), session.exports().choices.engine, initial_values(specs));
        }
        divider(ui);
    }
    const Description selected = workspace.describe(workspace.selection);
    if (selected.title.empty()) {
        paragraph(ui, "Drag to orbit, and right-drag to pan. The wheel zooms, and F fits. Click a thing to select it.",
                  palette::muted);
        return;
    }
    label(ui, selected.title, palette::text, Font::Bold);
    for (const auto& [name, value] : selected.facts) fact_row(ui, name, value);
    if (button(ui, "3d.go_to", "Go to it (G)")) canvas_.focus_on_selection();
}

void Preview3dPage::draw_scene(Ui& ui, Session& session, Box area) {
    const Region region(ui, "canvas", area, {}, Region::Scroll::Never, palette::canvas);
    Workspace& workspace = session.workspace();
    if (const Scene3d* scene = follower_.scene()) {
        canvas_.draw(ui, workspace, *scene, person_.lock().get(), area);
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
    draw_tools(ui, session, cut_top(columns.middle, ui.px(level_tools_height)));
    play_.draw_bar(ui, columns.middle);
    workspace.update(0);
    if (follower_.update(session.tasks(), workspace, options_of(session))) canvas_.take_new_scene();
    draw_scene(ui, session, columns.middle);
    draw_progress(ui, workspace, columns.middle);
}

}  // namespace stagesmith::editor
