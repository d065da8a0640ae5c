#include "pages/design/level_commands.hpp"

#include "model/edits/level_selection.hpp"

#include <stagesmith/run.hpp>

namespace stagesmith::editor {
namespace {

void add_door_commands(Session& session, const grid::Doorway& doorway, Menu& menu) {
    const auto add = [&](const char* label, grid::EditAction action) {
        menu.add(label, {}, [&session, doorway, action] {
            GridEdits edits(session.workspace());
            const bool locks = action == grid::EditAction::LockDoor;
            tell_if_refused(session.messages(), locks ? edits.lock(doorway) : edits.change_door(doorway, action));
            // The key is placed in 2D.
            if (session.workspace().placing) session.workspaces().page = PageId::Design;
        });
    };
    doorway.lock > 0 ? add("Unlock", grid::EditAction::UnlockDoor) : add("Lock", grid::EditAction::LockDoor);
    doorway.door ? add("Remove door", grid::EditAction::RemoveDoor) : add("Add door", grid::EditAction::AddDoor);
}

void add_entity_commands(Session& session, Point cell, Menu& menu) {
    const GridEdits edits(session.workspace());
    if (!edits.offered() || !edits.can_stand(grid::EntityType::Enemy, cell)) return;
    for (const grid::EntityType type : addable_entity_types) {
        Command& command = menu.add(title_of(grid::type_name(type)), {}, [&session, type, cell] {
            tell_if_refused(session.messages(), GridEdits(session.workspace()).add_entity(type, cell));
        });
        command.submenu = "Add here";
        command.enabled = static_cast<bool>(edits.can_stand(type, cell));
    }
}

void add_element_commands(Session& session, Point place, Menu& menu) {
    const RingEdits edits(session.workspace());
    if (!edits.offered()) return;
    for (const std::string& type : edits.type_names()) {
        Command& command = menu.add(type, {}, [&session, type, place] {
            tell_if_refused(session.messages(), RingEdits(session.workspace()).add_copies("Add", {{type, place}}, {}));
        });
        command.submenu = "Add here";
    }
}

/// The library's room that a thing of a run shows, or nothing.
Subject prototype_behind(const Workspace& workspace, Subject thing) {
    const auto* made =
        workspace.shown() && !workspace.stale() ? workspace.shown()->level->content<run::Run>() : nullptr;
    if (!made || workspace.describe(thing).title.empty()) return {};
    if (thing.kind == static_cast<int>(run::Thing::Prototype)) return thing;
    if (thing.kind != static_cast<int>(run::Thing::Room)) return {};
    return subject(
        run::Thing::Prototype,
        made->levels[thing.index / most_rooms_in_a_level].rooms[thing.index % most_rooms_in_a_level].prototype);
}

}  // namespace

SelectionActions level_actions(Session& session, std::optional<Point> place) {
    Workspace& workspace = session.workspace();
    return {.has_selection = workspace.selection || workspace.selected_pin() >= 0,
            .can_paste = !workspace.clipboard.empty(),
            .copy = [&workspace] { return LevelSelection(workspace).copy(); },
            .paste = [&workspace, place] { return LevelSelection(workspace).paste(place); },
            .duplicate = [&workspace] { return LevelSelection(workspace).duplicate(); },
            .remove = [&workspace] { return LevelSelection(workspace).remove(); },
            .select_all =
                [&workspace] {
                    if (workspace.scene())
                        workspace.select_many(taken_by_a_box(workspace, workspace.scene()->trace().bounds()));
                }};
}

void add_pin_command(Session& session, Menu& menu) {
    const LevelSelection selection(session.workspace());
    const int count = selection.room_count();
    menu.add(text("{} the room{}", selection.rooms_are_pinned() ? "Unpin" : "Pin", count > 1 ? "s" : ""), {{"K"}},
             [&session] { tell_if_refused(session.messages(), LevelSelection(session.workspace()).toggle_pins()); })
        .enabled = count > 0;
}

void add_level_menu(Session& session, std::optional<Point> place, std::vector<Command>& list) {
    Workspace& workspace = session.workspace();
    Menu menu(list, "Level");
    const Subject only = workspace.selected().only();
    if (const grid::Doorway* doorway = GridEdits(workspace).doorway_of(only))
        add_door_commands(session, *doorway, menu);
    if (LevelSelection(workspace).room_count() > 0) add_pin_command(session, menu);
    if (place) add_entity_commands(session, {place->x / one, place->y / one}, menu);
    if (place) add_element_commands(session, *place, menu);
    if (const Subject prototype = prototype_behind(workspace, only)) {
        menu.add("Edit this room", {}, [&session, prototype] {
            session.workspace().select(prototype);
            session.workspaces().page = PageId::Library;
        });
    }
    if (only) {
        menu.add("Show in timeline", {}, [&session, only] {
            session.workspace().go_to_step_of(only);
            session.workspaces().page = PageId::Design;
        });
    }
    add_selection_commands(session.messages(), level_actions(session, place), list);
}

void select_by_pointer(Workspace& workspace, const PointerInput& input, bool toggles, Subject under) {
    if (toggles) {
        workspace.toggle_selected(under);
    } else if (input.clicked || (input.right_clicked && !workspace.selected().contains(under))) {
        workspace.select(under);
    }
}

std::string selection_heading(const Workspace& workspace) {
    if (workspace.selected().count() > 1) return text("Selected: {} things", grouped(workspace.selected().count()));
    // A pin that gives no level has no thing to describe, and must still be there to change.
    if (workspace.selected_pin() >= 0 && workspace.stale())
        return text("Selected: Pin {}", workspace.selected_pin() + 1);
    const std::string title = workspace.describe(workspace.selection).title;
    return title.empty() ? title : "Selected: " + title;
}

}  // namespace stagesmith::editor
