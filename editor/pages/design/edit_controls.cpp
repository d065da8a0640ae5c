// The buttons, lists and commands of hand edits.
#include "model/edits/grid_edits.hpp"
#include "model/edits/ring_edits.hpp"
#include "pages/design/edit_tool.hpp"
#include "widgets/controls.hpp"

namespace stagesmith::editor {
namespace {

using grid::EditAction;
using grid::EntityType;

constexpr std::array addable_types{EntityType::Enemy,  EntityType::Chest,      EntityType::Trap,
                                   EntityType::Light,  EntityType::Decoration, EntityType::Centrepiece,
                                   EntityType::Pillar, EntityType::Rubble};

void show_if_refused(Ui& ui, const Status& done) {
    if (!done) ui.error_text = done.error().message;
}

Status delete_selected_thing(Workspace& workspace) {
    GridEdits on_a_grid(workspace);
    RingEdits on_rings(workspace);
    if (const grid::Entity* entity = on_a_grid.entity_of(workspace.selection)) return on_a_grid.delete_entity(*entity);
    if (on_a_grid.is_a_corridor(workspace.selection)) return on_a_grid.remove_corridor(workspace.selection.index);
    if (const rings::Element* element = on_rings.element_of(workspace.selection)) return on_rings.remove(*element);
    return Done{};
}

void draw_door_buttons(Ui& ui, GridEdits& edits, const grid::Doorway& doorway) {
    const ButtonStyle half{.width = (width_left() - ui.px(3)) / 2};
    if (button(ui, "edit.lock", doorway.lock > 0 ? "Unlock" : "Lock", half))
        show_if_refused(ui,
                        doorway.lock > 0 ? edits.change_door(doorway, EditAction::UnlockDoor) : edits.lock(doorway));
    tooltip(ui, doorway.lock > 0 ? "Its key stays, for the next door that you lock."
                                 : "Lock it, and then click where its key lies.");
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "edit.door", doorway.door ? "Remove door" : "Add door", half))
        show_if_refused(ui, edits.change_door(doorway, doorway.door ? EditAction::RemoveDoor : EditAction::AddDoor));
    if (doorway.door) tooltip(ui, "It leaves an open arch. To close the way, remove the corridor.");
}

void draw_element_fields(Ui& ui, RingEdits& edits, const rings::Element& element) {
    const std::vector<std::string> types = edits.type_names();
    if (const std::optional<int> type = dropdown(ui, "edit.type", types, element.type, row_label(ui, "Type")))
        show_if_refused(ui, edits.retype(element, types[*type]));
    if (const std::optional<std::string> name =
            text_field(ui, "edit.name", edits.name_of(element), row_label(ui, "Name"), "None"))
        show_if_refused(ui, edits.rename(element, std::string(trimmed(*name))));
}

}  // namespace

bool can_delete_selection(Workspace& workspace) {
    const GridEdits on_a_grid(workspace);
    return on_a_grid.entity_of(workspace.selection) || on_a_grid.is_a_corridor(workspace.selection) ||
           RingEdits(workspace).element_of(workspace.selection);
}

void draw_add_list(Ui& ui, Workspace& workspace) {
    if (workspace.generator().edits_param < 0 || workspace.generator().has_free_units) return;
    ImGui::SameLine(0, ui.px(3));
    if (!begin_dropdown(ui, "tool.add", "Add", ui.px(62))) {
        tooltip(ui,
                "Edit this seed's level by hand. Drag an entity to move it, or click an entity, a door or a corridor "
                "to change it.");
        return;
    }
    const GridEdits edits(workspace);
    for (const EntityType type : addable_types) {
        if (list_item(ui, title_of(grid::type_name(type)), false, "", edits.offered()))
            workspace.placing = Placing{type};
    }
    for (const std::int32_t lock : edits.locks_without_keys()) {
        if (list_item(ui, text("Key {}", lock))) workspace.placing = Placing{EntityType::Key, lock};
    }
    ImGui::Separator();
    if (list_item(ui, "Corridor", false, "", edits.offered())) workspace.placing = Placing{};
    end_dropdown();
}

void draw_selection_edits(Ui& ui, Workspace& workspace) {
    GridEdits on_a_grid(workspace);
    RingEdits on_rings(workspace);
    const Subject selection = workspace.selection;
    const WithId id(selection.index);
    const grid::Entity* entity = on_a_grid.entity_of(selection);
    if (const grid::Doorway* doorway = on_a_grid.doorway_of(selection)) draw_door_buttons(ui, on_a_grid, *doorway);
    if (const rings::Element* element = on_rings.element_of(selection)) draw_element_fields(ui, on_rings, *element);
    if (entity && entity->edit > 0) {
        if (const std::optional<std::string> name = text_field(ui, "edit.class", on_a_grid.class_of(*entity),
                                                               row_label(ui, "Own class"), "That of its type"))
            show_if_refused(ui, on_a_grid.set_class(*entity, std::string(trimmed(*name))));
    }
    if (!can_delete_selection(workspace)) return;
    const bool is_a_corridor = on_a_grid.is_a_corridor(selection);
    if (button(ui, "edit.delete", is_a_corridor ? "Remove the corridor" : "Delete", {.width = width_left()}))
        show_if_refused(ui, delete_selected_thing(workspace));
    const char* scope = is_a_corridor && on_a_grid.corridors_are_links()
                            ? "It deletes the graph's link, for every seed."
                            : "For this seed only.";
    tooltip(ui, text("{}{} (Delete)", scope, is_a_corridor ? "" : " To move it, drag it on the canvas."));
}

void add_edit_commands(Session& session, Menu& menu) {
    if (session.workspace().generator().edits_param < 0) return;
    menu.line();
    menu.add("Delete the selection", {{"Delete"}},
             [&] {
                 if (const Status done = delete_selected_thing(session.workspace()); !done)
                     session.messages().notify(done.error().message, true);
             })
        .enabled = can_delete_selection(session.workspace());
}

}  // namespace stagesmith::editor
