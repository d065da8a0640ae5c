#include "pages/rooms/rooms_page.hpp"

#include "model/rooms/find_seed_with_room.hpp"
#include "pages/library_files.hpp"
#include "pages/panels.hpp"
#include "pages/play/hero_painter.hpp"
#include "widgets/picture_list.hpp"

#include <stagesmith/io/library_file.hpp>

namespace stagesmith::editor {

void RoomsPage::load_asset_keys(Session& session) {
    const auto load = [&session](const io::Path& path) {
        const Result<std::string> keys = io::read_asset_keys(path);
        Preset changed = session.document().preset();
        const Status applied = keys ? io::apply_setting(changed, "known_asset_keys=" + *keys) : keys.error();
        if (!applied) session.messages().error = applied.error();
        session.document().edit("The game's asset keys", std::move(changed));
    };
    dialogs_.open(file_browser(
        {FileRequest::Purpose::Open, "The game's asset keys, one a line", "Load", {".txt", ".csv"}, "", load},
        session.settings()));
}

void RoomsPage::step_selection(int direction) {
    const std::vector<int> listed = model_.listed();
    if (!listed.empty()) model_.select(next_listed(listed, model_.selected(), direction));
}

const Canvas* RoomsPage::play_canvas(Session& session) {
    return session.document().preset().rooms.library->empty() ? nullptr : &room_canvas_.canvas;
}

std::unique_ptr<PlayMode> RoomsPage::start_play(Session& session, std::optional<Point> at) {
    model_.update(session.document());
    return room_play_mode(model_, at);
}

void RoomsPage::draw_ghost_button(Ui& ui) {
    const Status possible = ReplayGhost::check_room_has_replay(model_);
    const bool is_on = ghost_.is_on();
    if (button(
            ui, "room.replay", is_on ? "Stop" : "Replay",
            {is_on ? Look::Primary : Look::Plain, button_width(ui, "Replay"), !play_.is_on() && (is_on || possible)}))
        toggle_ghost();
    tooltip(ui, possible ? "Watch a ghost take the route from the entry to the exit. (P)" : possible.error().message);
}

RoomCanvas::Motion RoomsPage::motion(Ui& ui, Session& session) {
    const bool was_away = std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount();
    if (play_.is_on() || was_away) ghost_.stop();
    if (play_.is_on()) {
        return {RoomScene::Parts::WithoutThoseOrPickups, [this, &ui, &session] {
                    play_.paint(ui, session.workspace(), room_canvas_.canvas);
                    play_.follow_player(ui, room_canvas_.canvas);
                }};
    }
    const Status replayed = ghost_.update(session.tasks(), model_, session.document().in_gesture(),
                                          take_frame_milliseconds(ghost_owed_ms_));
    if (!replayed) session.messages().notify(replayed.error().message, true);
    const bool is_dragging = session.document().in_gesture();
    std::optional<ReplayGhost::Pose> pose = ghost_.pose();
    if (pose || (ghost_.is_on() && !is_dragging)) ui.redraw_in(0);
    if (!pose) return {};
    return {RoomScene::Parts::WithoutMovingPlatforms,
            [this, &ui, pose = std::move(*pose)] { paint_ghost(ui, room_canvas_.canvas, *model_.room(), pose); }};
}

void RoomsPage::add_commands(Session& session, std::vector<Command>& list) {
    model_.update(session.document());
    Menu menu(list, "Room");
    // During Play the arrow keys move the hero.
    const auto arrow = [this](const char* name) {
        return play_.is_on() ? std::vector<Key>() : std::vector<Key>{{name}};
    };
    menu.add("Previous room", arrow("Up"), [this] { step_selection(-1); });
    menu.add("Next room", arrow("Down"), [this] { step_selection(1); });
    menu.add(ghost_.is_on() ? "Stop the replay" : "Replay the route", {{"P"}}, [this] { toggle_ghost(); }).enabled =
        !play_.is_on() && (ghost_.is_on() || ReplayGhost::check_room_has_replay(model_));
    menu.line();
    for (const RoomTool& tool : room_tools) {
        const std::string label =
            tool.adds() ? text("{}: {}", tool.kind ? "Draw" : "Place", tool.label) : "Select and move";
        menu.add(label, {{tool.key}}, [this, &tool] { room_canvas_.tool = &tool; }).checked =
            room_canvas_.tool == &tool;
    }
    add_selection_commands(session.messages(), room_canvas_.actions(model_), list);
    add_escape_command(
        {{room_canvas_.tool->adds(), "Back to Select", [this] { room_canvas_.tool = &room_tools.front(); }},
         {!model_.parts.empty(), "Deselect", [this] { model_.parts.clear(); }}},
        list);
}

void RoomsPage::draw(Ui& ui, Session& session, Box area) {
    Workspace& workspace = session.workspace();
    // A prototype that was selected in the design view, or by a click on its problem, is the one to show here.
    if (std::exchange(followed_, workspace.selection) != workspace.selection &&
        followed_.kind == static_cast<int>(run::Thing::Prototype))
        model_.select(followed_.index);
    model_.update(workspace.document);
    Columns columns = split_columns(ui, session.settings(), area);

    problems_.draw(ui, columns.right, 0.42F, [&] {
        draw_library_errors(ui, model_);
        const run::RoomCheck* check = model_.review.check_of(model_.selected());
        ImGui::AlignTextToFramePadding();
        label(ui, "Room check", palette::text, Font::Bold);
        if (check && check->usable()) {
            ImGui::SameLine();
            if (button(ui, "room.in_a_run", "Show in a run", {.width = width_left()}))
                find_seed_with_room(session, model_.selected());
        }
        draw_room_problems(ui, model_, workspace);
    });
    {
        const Region region(ui, "room fields", columns.right, {12, 10}, Region::Scroll::Vertical);
        if (std::exchange(fields_of_, model_.parts.all()) != model_.parts.all() && !model_.parts.empty()) {
            ImGui::SetScrollY(0);
            ui.redraw_in(0);
        }
        draw_part_fields(ui, model_);
        draw_hero_fields(ui, workspace);
        draw_room_fields(ui, model_);
    }
    {
        const Region region(ui, "room filters", cut_top(columns.left, ui.px(80)), {12, 10});
        draw_library_list(ui, session, dialogs_, [&] {
            if (list_item(ui, "Check against the game's asset keys…")) load_asset_keys(session);
        });
        draw_room_filters(ui, model_);
    }
    buttons_.draw(ui, columns.left, 0.5F, [&] {
        const float third = (width_left() - ui.px(6)) / 3;
        if (button(ui, "room.add", "Add", {.width = third})) model_.add_room();
        ImGui::SameLine(0, ui.px(3));
        if (button(ui, "room.duplicate", "Duplicate", {Look::Plain, third, model_.room() != nullptr}))
            model_.duplicate_room();
        ImGui::SameLine(0, ui.px(3));
        if (button(ui, "room.delete", "Delete", {Look::Plain, third, model_.room() != nullptr})) model_.delete_room();
    });
    // What the controls above changed shows in this same frame.
    if (!model_.update(workspace.document)) ui.redraw_in(0);
    {
        const Region region(ui, "room list", columns.left, {8, 2}, Region::Scroll::Vertical);
        // The list's height settles a frame after the page opens, and the selected room must stay in sight.
        const std::pair place(model_.selected(), columns.left.height());
        draw_room_list(ui, model_, std::exchange(scrolled_to_, place) != place);
    }
    if (!play_.is_on()) pools_.draw(ui, columns.middle, 0.3F, [&] { draw_pools(ui, model_); });
    play_.draw_bar(ui, columns.middle);
    room_canvas_.draw_tools(ui, columns.middle, [&] { draw_ghost_button(ui); });
    model_.update(workspace.document);
    hints = room_canvas_.draw(ui, model_, session.messages(), columns.middle, motion(ui, session));
}

}  // namespace stagesmith::editor
