#include "pages/design/design_page.hpp"

#include "canvas/template_painter.hpp"
#include "model/edits/gestures.hpp"
#include "model/edits/level_selection.hpp"
#include "pages/design/level_commands.hpp"
#include "pages/design/level_tools.hpp"
#include "pages/panels.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

constexpr float legend_width = 190;

std::string zoom_text(const Ui& ui, const Workspace& workspace, const Canvas& canvas) {
    const double zoom = canvas.camera().pixels_per_unit() * one / workspace.generator().pixels_per_unit / ui.scale;
    return text("Zoom {} %", std::max(1L, std::lround(100 * zoom)));
}

}  // namespace

Canvas* DesignPage::canvas(Session& session) {
    if (play_.is_on()) return &play_.canvas();
    return session.workspace().uses_templates() && flow_.graph.has_pointer() ? &flow_.graph.canvas
                                                                             : &canvases_[&session.workspace()];
}

const Canvas* DesignPage::play_canvas(Session& session) {
    if (play_.is_on()) return &play_.canvas();
    const GenerationResult* shown = session.workspace().shown();
    return shown && shown->report().finished ? &canvases_[&session.workspace()] : nullptr;
}

std::unique_ptr<PlayMode> DesignPage::start_play(Session& session, std::optional<Point> at) {
    session.workspace().playback.finish();
    return play_.mode_for_level(session, at);
}

void DesignPage::draw_play(Ui& ui, Workspace& workspace, Box area) {
    workspace.update(0);
    const bool has_no_level = workspace.latest() && !workspace.latest()->report().finished;
    play_.draw_bar(ui, area, has_no_level ? "These settings give no level, so you are playing the last one." : nullptr);
    play_.draw_canvas(ui, workspace, area);
    hints = {zoom_text(ui, workspace, play_.canvas())};
    draw_progress(ui, workspace, area);
}

void DesignPage::fit(Session& session) {
    if (play_.is_on()) {
        play_.fit();
        return;
    }
    session.workspace().wants_fit = true;
    flow_.model.wants_fit = true;
}

void DesignPage::describe_pointer(Ui& ui, const Workspace& workspace, Point place, Subject hovered) {
    const Description cell = workspace.shown()->level->describe_point(place, workspace.page());
    hints.push_back(cell.title);
    // A place is described as it ends up, which may not be how it stands at an earlier step.
    const Trace& trace = workspace.scene()->trace();
    const bool at_end = trace.span_at(workspace.scene()->step()) + 1 == count_of(trace.spans());
    const Description thing = hovered || !at_end ? workspace.describe(hovered) : cell;
    const auto key = static_cast<ImGuiID>(Hash().add(thing.title).value());
    if (!thing.facts.empty() && ui.rested_on(key)) show_description(ui, thing);
}

void DesignPage::aim_camera(const Ui& ui, Workspace& workspace, Canvas& canvas) {
    const view::Scene& scene = *workspace.scene();
    const Seed seed = workspace.shown()->preset.seed;
    // A view that the designer has not moved keeps the whole level in sight, but holds still under a drag.
    const bool new_seed = std::exchange(seed_shown_, seed) != seed;
    const bool resized = std::exchange(bounds_shown_, scene.trace().bounds()) != scene.trace().bounds();
    const bool dragging = workspace.document.in_gesture();
    const bool held = std::exchange(follows_a_drag_, dragging || (follows_a_drag_ && workspace.busy())) || dragging;
    if (std::exchange(workspace.wants_fit, false) || ((new_seed || (resized && !held)) && !canvas.moved()))
        canvas.fit(ui, scene.trace().bounds());
    if (workspace.wants_reveal && !workspace.busy() && scene.step() == workspace.playback.step()) {
        workspace.wants_reveal = false;
        if (const Rect bounds = scene.bounds_of(workspace.selection); workspace.selection && bounds != Rect{})
            canvas.reveal(ui, bounds);
    }
}

Subject DesignPage::thing_at_pointer(const Ui& ui, Workspace& workspace, const Canvas& canvas) {
    const Subject picked = canvas.pick(ui, *workspace.scene(), workspace.visible_layers());
    if (picked || !workspace.playback.finished()) return picked;
    return GridEdits(workspace).corridor_at(cell_under(canvas.camera(), pointer()));
}

void DesignPage::paint_level(Ui& ui, Session& session, Canvas& canvas, Subject hovered, Box legend) const {
    const Workspace& workspace = session.workspace();
    const view::Scene& scene = *workspace.scene();
    view::View view;
    view.layers = workspace.visible_layers();
    view.tilesets = workspace.shown()->tilesets;
    view.emphasise_step = !workspace.playback.finished();
    view.hovered = hovered;
    view.also_selected = workspace.uses_templates() && !workspace.selection ? flow_.model.selected_in_level()
                                                                            : workspace.selected().all();
    view.reveal_ms = workspace.reveal_clock();
    canvas.paint(ui, scene, view);
    ui.name_area("level", canvas.camera().to_screen(scene.trace().bounds()));
    if (session.settings().legend) canvas.paint_legend(ui, scene, view.layers, legend);
}

void DesignPage::use_tools(Ui& ui, Session& session, const Canvas& canvas, Canvas::Input input, Subject hovered) {
    Workspace& workspace = session.workspace();
    if (input.pressed) before_press_ = {workspace.document.preset(), workspace.selected().all()};
    if (input.cancelled && workspace.document.in_gesture()) {
        cancel_gesture(workspace.document, before_press_.preset);
        // A room that the drag had pinned may have had another id since.
        if (workspace.selected_pin() < 0) workspace.select_many(before_press_.selected);
    }
    const bool is_editing = !pin_tool_.drawing && edit_tool_.update(ui, session, canvas, input, hovered);
    const Canvas::Input for_pins = is_editing ? Canvas::Input{} : input;
    pin_tool_.update(ui, workspace, canvas, for_pins, hovered);
    if (workspace.uses_templates()) flow_.pin_tool.update(ui, workspace, canvas, for_pins, hovered);
}

void DesignPage::draw_level(Ui& ui, Session& session, Box area) {
    const Region region(ui, "canvas", area, {}, Region::Scroll::Never, palette::canvas);
    Workspace& workspace = session.workspace();
    Canvas& canvas = canvases_[&workspace];
    Box picture = failure_space_.picture_in(ui, workspace, area);
    const Box legend = cut_right(picture, session.settings().legend ? ui.px(legend_width) : 0);
    const bool drags_a_thing =
        pin_tool_.holds_the_pointer() || flow_.pin_tool.holds_the_pointer() || edit_tool_.holds_the_pointer();
    Canvas::Input input = canvas.interact(ui, picture, drags_a_thing || box_.holds_the_pointer());
    if (input.pressed || input.right_clicked) flow_.graph.was_used_last = false;
    if (input.right_clicked) workspace.placing.reset();
    const bool can_pick = workspace.shown() && !workspace.stale() && !workspace.placing;
    const SelectionBox::Outcome boxed = box_.update(input, can_pick && !pin_tool_.drawing && adds_to_selection());
    hints.clear();
    if (workspace.shown()) {
        aim_camera(ui, workspace, canvas);
        const bool points_at_level = can_pick && input.hovered && !drags_a_thing && !pin_tool_.drawing;
        const Subject hovered =
            points_at_level || (can_pick && input.clicked) ? thing_at_pointer(ui, workspace, canvas) : Subject{};
        if (can_pick || (input.clicked && !workspace.placing))
            select_by_pointer(workspace, input, boxed.clicked, hovered);
        if (boxed.box) workspace.add_to_selection(taken_by_a_box(workspace, canvas.camera().to_world(*boxed.box)));
        paint_level(ui, session, canvas, hovered, legend);
        hints.push_back(zoom_text(ui, workspace, canvas));
        if (points_at_level) describe_pointer(ui, workspace, canvas.camera().to_world(pointer()), hovered);
        if (pin_tool_.drawing) hints.push_back("Drag to draw a " + workspace.generator().pins.noun);
        use_tools(ui, session, canvas, input, hovered);
    }
    box_.paint(ui, picture);
    draw_failure(ui, workspace, area);
    menu_.draw(ui, input,
               [&](std::vector<Command>& list) { add_level_menu(session, place_for_commands(workspace), list); });
}

std::optional<Point> DesignPage::place_for_commands(const Workspace& workspace) {
    const std::optional<Vec> pixel = menu_.place();
    return pixel ? std::optional(canvases_[&workspace].camera().to_world(*pixel)) : std::nullopt;
}

void DesignPage::draw_side(Ui& ui, Workspace& workspace, Box area) {
    problems_.draw(ui, area, 0.45F, [&] { draw_problems(ui, workspace); });
    const Region region(ui, "layers", area, {12, 10}, Region::Scroll::Vertical);
    draw_layers(ui, workspace);
    divider(ui);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ImGui::GetStyle().ItemSpacing.x, ui.px(3)));
    draw_metrics(ui, workspace);
    ImGui::PopStyleVar();
    divider(ui);
    draw_timings(ui, workspace);
}

void DesignPage::add_escape(Workspace& workspace, std::vector<Command>& list) {
    const bool is_flow = workspace.uses_templates();
    const bool has_selection =
        workspace.selection || workspace.selected_pin() >= 0 || (is_flow && !flow_.model.selection().empty());
    add_escape_command(
        {{workspace.placing.has_value(), "Stop placing", [&] { workspace.placing.reset(); }},
         {is_flow && flow_.graph.is_connecting(), "Stop connecting", [this] { flow_.graph.stop_connecting(); }},
         {pin_tool_.drawing, "Stop drawing", [this] { pin_tool_.drawing = false; }},
         {has_selection, "Deselect", [&] { workspace.select({}); }}},
        list);
}

void DesignPage::add_commands(Session& session, std::vector<Command>& list) {
    // These act on a selection, a tool or the timeline, and Play shows none of them.
    if (play_.is_on()) return;
    add_level_commands(session, pin_tool_, list);
    const bool is_flow = session.workspace().uses_templates();
    if (is_flow) flow_.add_commands(session, list);
    add_selection_commands(session.messages(),
                           is_flow && flow_.graph_has_the_keys(session.workspace())
                               ? GraphCanvas::actions(flow_.model)
                               : level_actions(session, place_for_commands(session.workspace())),
                           list);
    add_escape(session.workspace(), list);
    Menu menu(list, "Timeline");
    Playback& playback = session.workspace().playback;
    menu.add("Play or pause", {{"Space"}}, [&] { playback.toggle_playing(); });
    menu.line();
    menu.add("Step back", {{"Left"}}, [&] { playback.move(-1); });
    menu.add("Step forward", {{"Right"}}, [&] { playback.move(1); });
    menu.add("Previous stage", {shift("Left")}, [&] { playback.move_stage(-1); });
    menu.add("Next stage", {shift("Right")}, [&] { playback.move_stage(1); });
    menu.add("First step", {{"Home"}}, [&] { playback.go_to(0); });
    menu.add("Finished level", {{"End"}}, [&] { playback.finish(); });
    const view::Scene* scene = session.workspace().scene();
    if (scene && scene->trace().reveal().duration_ms > 0)
        menu.add("Preview the reveal", {{"P"}}, [&] { session.workspace().start_reveal(); });
}

void DesignPage::draw(Ui& ui, Session& session, Box area) {
    Workspace& workspace = session.workspace();
    const bool is_flow = workspace.uses_templates();
    if (is_flow) flow_.update(session);
    Columns columns = split_columns(ui, session.settings(), area, !play_.is_on());
    if (!play_.is_on()) selection_.draw(ui, columns.left, 0.5F, [&] { draw_selection(ui, workspace); });
    {
        const Region region(ui, "parameters", columns.left, {12, 10}, Region::Scroll::Vertical);
        if (is_flow && !play_.is_on()) flow_.draw_inspector(ui, session);
        draw_parameters(ui, session);
    }
    if (play_.is_on()) {
        draw_play(ui, workspace, columns.middle);
        return;
    }
    draw_side(ui, workspace, columns.right);
    // Under an open table in a low window, the level needs the space more.
    if (ui.open_table.empty() || columns.middle.height() > ui.px(340) || !workspace.playback.finished())
        draw_timeline(ui, workspace, cut_bottom(columns.middle, ui.px(timeline_height)));
    const std::vector<std::string> graph_hints =
        is_flow ? flow_.draw_graph(ui, session, columns.middle) : std::vector<std::string>();
    tools_.draw(ui, columns.middle, [&] { draw_level_tools(ui, session, pin_tool_); });
    // Whatever the panels changed starts generating now, not a frame later.
    workspace.update(0);
    draw_pacing_strip(ui, workspace, columns.middle);
    draw_level(ui, session, columns.middle);
    if (!graph_hints.empty()) hints = graph_hints;
    draw_progress(ui, workspace, columns.middle);
}

}  // namespace stagesmith::editor
