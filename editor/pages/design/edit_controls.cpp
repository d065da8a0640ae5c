// The buttons and lists of hand edits.
#include "model/edits/level_selection.hpp"
#include "pages/design/edit_tool.hpp"
#include "pages/tool_strip.hpp"

#include <set>

namespace stagesmith::editor {
namespace {

using grid::EditAction;
using grid::EntityType;

std::set<std::string> encounter_classes(const Preset& preset) {
    const int table = find_key(preset.generator->params, "encounters");
    if (table < 0) return {};
    const int column = find_key(preset.generator->params[table].columns, "class");
    std::set<std::string> names;
    for (const Values& row : preset.params[table].rows) names.insert(row[column].text);
    return names;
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

void show_if_refused(Ui& ui, const Status& done) {
    if (!done) ui.error_text = done.error().message;
}

void draw_add_list(Ui& ui, Workspace& workspace) {
    if (workspace.generator().edits_param < 0 || workspace.generator().has_free_units) return;
    place_tool(ui, ui.px(62));
    if (!begin_dropdown(ui, "tool.add", "Add", ui.px(62))) {
        tooltip(ui,
                "Edit this seed's level by hand. Drag an entity to move it, or click an entity, a door or a corridor "
                "to change it.");
        return;
    }
    const GridEdits edits(workspace);
    for (const EntityType type : addable_entity_types) {
        if (list_item(ui, title_of(grid::type_name(type)), false, "", edits.offered()))
            workspace.placing = Placing{type};
    }
    for (const std::string& name : encounter_classes(workspace.document.preset())) {
        const WithId id("encounter");
        if (list_item(ui, name, false, "enemy", edits.offered()))
            workspace.placing = Placing{.type = EntityType::Enemy, .class_name = name};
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
    const Subject selection = workspace.selected().only();
    const WithId id(selection.index);
    const grid::Entity* entity = on_a_grid.entity_of(selection);
    if (const grid::Doorway* doorway = on_a_grid.doorway_of(selection)) draw_door_buttons(ui, on_a_grid, *doorway);
    if (const rings::Element* element = on_rings.element_of(selection)) draw_element_fields(ui, on_rings, *element);
    if (entity && entity->edit > 0) {
        if (const std::optional<std::string> name =
                text_field(ui, "edit.class", on_a_grid.class_of(*entity), row_label(ui, "Class"), "Default"))
            show_if_refused(ui, on_a_grid.set_class(*entity, std::string(trimmed(*name))));
    }
    LevelSelection selected(workspace);
    if (!selected.can_delete()) return;
    const bool is_a_corridor = on_a_grid.is_a_corridor(selection);
    if (!selected.entities().empty()) {
        if (button(ui, "edit.duplicate", "Duplicate", {.width = (width_left() - ui.px(3)) / 2}))
            show_if_refused(ui, selected.duplicate());
        ImGui::SameLine(0, ui.px(3));
    }
    if (button(ui, "edit.delete", is_a_corridor ? "Remove the corridor" : "Delete", {.width = width_left()}))
        show_if_refused(ui, selected.remove());
    tooltip(ui, is_a_corridor && on_a_grid.corridors_are_links()
                    ? "It deletes the graph's link, for every seed. (Delete)"
                    : "For this seed only. (Delete)");
}

}  // namespace stagesmith::editor
