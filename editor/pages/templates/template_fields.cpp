#include "model/graph/flow_graph.hpp"
#include "model/templates/template_edits.hpp"
#include "pages/templates/templates_page.hpp"
#include "widgets/field_rows.hpp"

#include <stagesmith/io/letter_case.hpp>

namespace stagesmith::editor {
namespace {

/// More would not fit beside the verdict.
constexpr int most_users_shown = 12;

bool template_tags_row(Ui& ui, const TemplateModel& model, RoomTemplate& room) {
    ParamSpec spec = flow_columns("nodes")[find_key(flow_columns("nodes"), "tags")];
    spec.help = "A node takes the templates that have one of its tags, or else its room type. Put commas between them.";
    const auto choices = [&] {
        std::vector<Choice> tags;
        const auto offer = [&](const std::string& tag) {
            if (find_key(tags, tag) < 0) tags.push_back({tag, tag});
        };
        for (const flow::Node& node : graph_of(model.workspace().document.preset()).nodes)
            std::ranges::for_each(node.tags.empty() ? std::vector{node.type} : split(node.tags, ','), offer);
        std::ranges::for_each(tags_of(model.templates()), offer);
        return tags;
    };
    std::string typed = joined(room.tags);
    if (!suggesting_row(ui, "template", spec, typed, {"None", choices, true})) return false;
    if (count_of(split(typed, ',')) > most_tags_in_a_template) {
        ui.error_text = text("A template may have {} tags.", most_tags_in_a_template);
        return false;
    }
    room.tags = split(typed, ',');
    // One tag has one spelling throughout a library.
    for (const std::string& known : tags_of(model.templates()))
        std::ranges::replace_if(
            room.tags, [&](const std::string& tag) { return io::folded(tag) == io::folded(known); }, known);
    return true;
}

// Each of these returns the label of the field that changed, or nothing.

std::string draw_door_fields(Ui& ui, RoomTemplate& room, int index) {
    TemplateDoor door = room.doors[index];
    const WithId id(index);
    std::string changed = field_rows(ui, "door", template_door_specs(), door, {"opening", "socket"});
    if (!room.is_generated()) changed += field_rows(ui, "door", template_door_specs(), door, {"required"});
    if (door.opening != room.doors[index].opening) set_opening(room, index, door.opening);
    room.doors[index].socket = door.socket;
    room.doors[index].required = door.required;
    return changed;
}

std::string draw_part_fields(Ui& ui, TemplateModel& model, RoomTemplate& room) {
    const int index = model.parts.only().index;
    const bool is_door = model.parts.only().kind == TemplatePart::Kind::Door;
    const bool slides = is_door && room.doors[index].area().area() > room.doors[index].opening;
    const char* const door_title = slides ? "Selected door: sliding" : "Selected door: fixed";
    label(ui, is_door ? door_title : "Selected entity", palette::text, Font::Bold);
    const WithId id(index);
    const std::string changed = is_door ? draw_door_fields(ui, room, index)
                                        : field_rows(ui, "entity", template_entity_specs(), room.entities[index],
                                                     {"type", "class", "facing", "chance"});
    if (button(ui, "part.delete", is_door ? "Delete the door" : "Delete the entity", {.width = width_left()}))
        model.delete_parts();
    divider(ui);
    return changed;
}

void draw_group_buttons(Ui& ui, TemplateModel& model) {
    label(ui, text("Selected: {} parts", model.parts.count()), palette::text, Font::Bold);
    ui.name_item(text("selected.{}", model.parts.count()));
    const ButtonStyle half{.width = (width_left() - ui.px(3)) / 2};
    if (button(ui, "parts.duplicate", "Duplicate", half)) {
        if (const Status done = model.duplicate_parts(); !done) ui.error_text = done.error().message;
    }
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "parts.delete", "Delete", half)) model.delete_parts();
    divider(ui);
}

std::string draw_kinds_of_door(Ui& ui, RoomTemplate& room) {
    std::string changed;
    divider(ui);
    label(ui, "Door types, on every wall", palette::text, Font::Bold);
    if (room.doors.empty()) paragraph(ui, "They have an opening of 1 cell, and no socket.", palette::muted);
    for (int index = 0; index < count_of(room.doors); ++index) changed += draw_door_fields(ui, room, index);
    const float half = (width_left() - ui.px(3)) / 2;
    if (button(ui, "door.add", "Add a type", {Look::Plain, half, count_of(room.doors) < most_doors_in_a_template})) {
        room.doors.emplace_back();
        changed = "Doors";
    }
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "door.remove", "Remove last", {Look::Plain, half, !room.doors.empty()})) {
        room.doors.pop_back();
        changed = "Doors";
    }
    return changed;
}

std::string draw_door_buttons(Ui& ui, RoomTemplate& room) {
    divider(ui);
    label(ui, flow::template_summary(room), palette::muted);
    if (!room.layers.empty()) label(ui, "Its tile layers go into Tiled exports.", palette::muted);
    const std::size_t before = room.doors.size();
    const float half = (width_left() - ui.px(3)) / 2;
    if (button(ui, "doors.all_round", "Door per wall", {.width = half}))
        add_doors_all_round(room, room.doors.empty() ? 1 : room.doors.front().opening);
    tooltip(ui, "Adds a sliding door to each outer wall that has none.");
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "doors.clear", "Remove doors", {Look::Plain, half, !room.doors.empty()})) room.doors.clear();
    return room.doors.size() == before ? "" : "Doors";
}

std::string draw_settings(Ui& ui, const TemplateModel& model, RoomTemplate& room) {
    std::string changed = template_tags_row(ui, model, room) ? "Tags" : "";
    RoomTemplate shaped{.shape = room.shape};
    changed += field_rows(ui, "template", template_specs(), shaped, {"shape"});
    // A generated shape with a fault has no drawing to keep.
    if (shaped.shape == TemplateShape::Drawn && room.is_generated() && !flow::check_template(room, 0).empty()) {
        room.shape = TemplateShape::Drawn;
        room.doors.clear();
    }
    set_shape(room, shaped.shape, 0);
    if (!room.is_generated()) changed += field_rows(ui, "template", template_specs(), room, {"rotate", "mirror"});
    changed += field_rows(ui, "template", template_specs(), room, {"width_min", "height_min"});
    changed += field_rows(ui, "template", template_specs(), room, {"weight", "furnish", "max_uses"});
    return changed + (room.is_generated() ? draw_kinds_of_door(ui, room) : draw_door_buttons(ui, room));
}

void draw_users(Ui& ui, Session& session, const TemplateModel& model) {
    const std::vector<int> users = model.users_of(model.selected());
    const std::vector<flow::Node> nodes = graph_of(session.document().preset()).nodes;
    if (users.empty())
        paragraph(ui, "No node of the graph can use it. Give it a tag that a node asks for.", palette::warning);
    if (!users.empty()) label(ui, text("{} node{s} can use it", users.size()), palette::muted);
    ui.name_item(text("template.users.{}", users.size()));
    const float right = ImGui::GetCursorScreenPos().x + width_left();
    for (int i = 0; i < std::min(count_of(users), most_users_shown); ++i) {
        const std::string& name = nodes[users[i]].name;
        if (i > 0 && last_item_box().max.x + ui.px(3) + button_width(ui, name) <= right) ImGui::SameLine(0, ui.px(3));
        if (!button(ui, text("user.{}", users[i]), name)) continue;
        session.workspace().wanted_part = subject(flow::SubjectKind::Node, users[i]);
        session.workspaces().page = PageId::Design;
    }
}

}  // namespace

void draw_template_fields(Ui& ui, TemplateModel& model) {
    if (!model.selected_template()) return;
    RoomTemplate room = *model.selected_template();
    const WithId of_template(model.selected());
    std::string changed = model.parts.only() && !room.is_generated() ? draw_part_fields(ui, model, room) : "";
    if (model.parts.count() > 1) draw_group_buttons(ui, model);
    label(ui, "Template", palette::text, Font::Bold);
    RoomTemplate named{.id = room.id};
    Status done = field_rows(ui, "template", template_specs(), named, {"id"}).empty() ? Done{} : model.rename(named.id);
    changed += draw_settings(ui, model, room);
    if (done) room.id = named.id;
    if (!changed.empty()) {
        if (is_dragging_a_control()) model.workspace().document.begin_gesture();
        const std::string entry = text("{}: {}", room.id, changed);
        done = model.change(entry, std::move(room));
    }
    if (!done) ui.error_text = done.error().message;
}

void draw_template_verdict(Ui& ui, Session& session, TemplateModel& model) {
    const std::vector<Problem>* faults = model.faults_of(model.selected());
    if (!faults) return;
    label(ui, "Where it is used", palette::text, Font::Bold);
    const std::vector<Problem>& problems = faults->empty() ? model.notes_of(model.selected()) : *faults;
    for (int row = 0; row < count_of(problems); ++row) {
        const WithId id(row);
        problem_row(ui, problems[row]);
        ui.name_item(text("problem.{}", row));
    }
    draw_users(ui, session, model);
    const std::optional<std::int64_t> picks = model.picks_of(model.selected());
    if (picks) {
        paragraph(ui, text("Used {} time{s} in {} seeds.", *picks,
                           grouped(session.workspace().lab.batch_results()->summary.seeds)));
        ui.name_item("template.picks");
        return;
    }
    Workspace& workspace = session.workspace();
    if (button(ui, "template.count_picks", workspace.lab.busy() ? "Counting…" : "Count uses over many seeds",
               {Look::Plain, width_left(), !workspace.lab.busy()}))
        workspace.lab.start_check(workspace.document.preset());
    tooltip(ui, "Runs the seed lab's batch, and shows beside each template how many rooms took it.");
}

}  // namespace stagesmith::editor
