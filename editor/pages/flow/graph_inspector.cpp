#include "canvas/template_painter.hpp"
#include "model/document/table_names.hpp"
#include "model/graph/graph_edits.hpp"
#include "model/graph/room_pins.hpp"
#include "model/templates/template_model.hpp"
#include "pages/flow/flow_panels.hpp"
#include "widgets/field_rows.hpp"

namespace stagesmith::editor {
namespace {

const ParamSpec& column_of(std::string_view table, std::string_view key) {
    return flow_columns(table)[find_key(flow_columns(table), key)];
}

const TemplateLibrary& library_of(const GraphModel& model) {
    return *model.workspace().document.preset().rooms.templates;
}

std::vector<int> fitting_templates(const GraphModel& model, const flow::Node& node) {
    std::vector<int> found;
    for (int position = 0; position < count_of(library_of(model)); ++position) {
        if (flow::fits(library_of(model)[position], node)) found.push_back(position);
    }
    return found;
}

/// Returns whether the choice changed.
bool name_row(Ui& ui, const GraphModel& model, const ParamSpec& spec, std::string& name) {
    const Preset& preset = model.workspace().document.preset();
    Value value{.text = name};
    name_control(ui, "node." + spec.key, spec, names_for(spec, preset.generator->params, preset.params), value,
                 field_label(ui, spec));
    return std::exchange(name, value.text) != value.text;
}

bool key_row(Ui& ui, const GraphModel& model, std::string_view prefix, const ParamSpec& spec, std::string& key) {
    const auto choices = [&] {
        std::vector<Choice> keys{{"", "None"}};
        for (const std::string& name : key_names(model.graph())) keys.push_back({name, name});
        keys.push_back({new_key_name(model.graph()), "A new key: " + new_key_name(model.graph())});
        return keys;
    };
    return suggesting_row(ui, prefix, spec, key, {"None", choices});
}

bool tags_row(Ui& ui, const GraphModel& model, flow::Node& node) {
    const auto choices = [&] {
        std::vector<Choice> tags;
        for (const std::string& tag : tags_of(library_of(model))) tags.push_back({tag, tag});
        for (const RoomTemplate& room : library_of(model)) {
            if (find_key(tags, room.id) < 0) tags.push_back({room.id, "Template: " + room.id});
        }
        return tags;
    };
    return suggesting_row(ui, "node", column_of("nodes", "tags"), node.tags, {node.type.c_str(), choices, true});
}

void draw_fitting_templates(Ui& ui, Session& session, const GraphModel& model, const flow::Node& node) {
    const std::vector<int> fitting = fitting_templates(model, node);
    label(ui, fitting.size() == 1 ? "1 template fits" : text("{} templates fit", fitting.size()),
          fitting.empty() ? palette::error : palette::muted, Font::Small);
    ui.name_item(text("node.fitting.{}", fitting.size()));
    const float side = ui.px(42);
    const int count = std::min(count_of(fitting), static_cast<int>(width_left() / (side + ui.px(3))));
    for (int i = 0; i < count; ++i) {
        const RoomTemplate& room = library_of(model)[fitting[i]];
        const WithId id(i);
        if (i > 0) ImGui::SameLine(0, ui.px(3));
        if (ImGui::InvisibleButton("template", {side, side}))
            session.workspace().wanted_part = subject(flow::SubjectKind::Template, fitting[i]);
        const bool is_sampled = room.is_generated() && flow::check_template(room, 0).empty();
        paint_thumbnail(ui, is_sampled ? flow::drawn_template(room, 0) : room, last_item_box());
        tooltip(ui, text("{}. Click to edit it.", room.id));
    }
}

void draw_node_fields(Ui& ui, Session& session, GraphModel& model, int row) {
    const Specs columns = flow_columns("nodes");
    flow::Node node = model.graph().nodes[row];
    std::string changed = field_rows(ui, "node", columns, node, {"name"});
    if (name_row(ui, model, column_of("nodes", "type"), node.type)) changed = "Room type";
    if (tags_row(ui, model, node)) changed = "Tags";
    changed += field_rows(ui, "node", columns, node, {"count_min"});
    if (node.count_max > 1) changed += field_rows(ui, "node", columns, node, {"chain_kind"});
    if (key_row(ui, model, "node", column_of("nodes", "key"), node.key)) changed = "Holds key";
    changed += field_rows(ui, "node", columns, node, {"side"});
    if (name_row(ui, model, column_of("nodes", "theme"), node.theme)) changed = "Theme";
    draw_fitting_templates(ui, session, model, node);
    if (changed.empty()) return;
    if (is_dragging_a_control()) session.document().begin_gesture();
    model.change_node(changed, row, std::move(node));
}

/// Returns whether the link's lengths changed.
bool length_rows(Ui& ui, const Preset& preset, flow::NodeLink& link) {
    const int first = find_key(preset.generator->params, "corridor_min");
    const bool is_own = link.corridor_min != flow::general_length || link.corridor_max != flow::general_length;
    const auto in_use = [&](int own, int param) {
        return Value{own == flow::general_length ? preset.params[param].number : own};
    };
    Values ends{in_use(link.corridor_min, first), in_use(link.corridor_max, first + 1)};
    const float width = row_label(ui, "Own length");
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(4));
    const bool toggled = checkbox(ui, "link.own_length", is_own ? "On" : "Off", is_own, width);
    tooltip(ui, "Off, it takes the length that is set under Corridors.");
    const bool dragged = is_own && field_row(ui, "link", Specs(preset.generator->params).subspan(first, 2), 0, ends);
    if (!toggled && !dragged) return false;
    link.corridor_min = is_own && toggled ? flow::general_length : ends[0].number;
    link.corridor_max = is_own && toggled ? flow::general_length : ends[1].number;
    return true;
}

void draw_link_fields(Ui& ui, Session& session, GraphModel& model, int row) {
    flow::NodeLink link = model.graph().links[row];
    const float width = button_width(ui, "Reverse");
    ImGui::Dummy({width_left() - width - ui.px(3), ImGui::GetFrameHeight()});
    draw_text(ui, last_item_box(), text("{} to {}", link.a, link.b), palette::text);
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "link.reverse", "Reverse")) reverse_link(model, row);
    tooltip(ui, "A link leaves one node's last room, and enters the other's first.");
    std::string changed = field_rows(ui, "link", flow_columns("links"), link, {"kind"});
    if (key_row(ui, model, "link", column_of("links", "lock"), link.lock)) changed = "Locked by";
    changed += field_rows(ui, "link", flow_columns("links"), link, {"chance", "corridor"});
    if (length_rows(ui, session.document().preset(), link)) changed = "Length";
    if (changed.empty()) return;
    if (is_dragging_a_control()) session.document().begin_gesture();
    model.change_link(changed, row, std::move(link));
}

/// Any change here pins the room.
void draw_room_pin_fields(Ui& ui, Workspace& workspace, const GraphModel& model, const flow::Node& node) {
    RoomPins pins(workspace);
    const int room = pins.selected_room();
    if (room < 0) return;
    gap(ui, 6);
    label(ui, pins.is_pinned(room) ? "Selected room: pinned" : "Selected room", palette::text, Font::Bold);
    flow::Pin pin = pins.pin_of(room);
    const RoomTemplate* used = nullptr;
    const bool is_listing = begin_dropdown(ui, "pin.template", pin.template_id, row_label(ui, "Template"));
    for (const int position : fitting_templates(model, node)) {
        const RoomTemplate& each = library_of(model)[position];
        if (same_name(each.id, pin.template_id)) used = &each;
        if (is_listing && list_item(ui, each.id, used == &each, flow::template_summary(each)))
            pins.set("Pin a template",
                     {.node = pin.node, .number = pin.number, .template_id = each.id, .x = pin.x, .y = pin.y});
    }
    if (is_listing) end_dropdown();
    if (!is_listing) tooltip(ui, "Choosing one pins the room.");
    const float half = (row_label(ui, "") - ui.px(3)) / 2;
    const bool is_drawn = used && !used->is_generated();
    if (button(ui, "pin.turn", "Turn", {Look::Plain, half, is_drawn && used->rotate})) pin.turns = (pin.turns + 1) % 4;
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, "pin.mirror", "Mirror", {Look::Plain, half, is_drawn && used->mirror})) pin.mirrored = !pin.mirrored;
    if (pin.template_id == pins.pin_of(room).template_id && pin != pins.pin_of(room))
        pins.set("Turn a pinned room", pin);
}

}  // namespace

void reverse_link(GraphModel& model, int row) {
    flow::NodeLink link = model.graph().links[row];
    std::swap(link.a, link.b);
    model.change_link("Reverse", row, std::move(link));
}

Description describe_node(const GraphModel& model, int row) {
    const flow::Node& node = model.graph().nodes[row];
    Description description{
        node.name,
        {{"Room type", node.type}, {"Templates that fit", grouped(count_of(fitting_templates(model, node)))}}};
    if (!node.key.empty()) description.facts.push_back({"Holds key", node.key});
    return description;
}

void draw_graph_inspector(Ui& ui, Session& session, GraphModel& model) {
    const GraphSelection selection = model.selection();
    if (selection.empty()) {
        paragraph(ui, "Click a node or a link in the graph to edit it.", palette::muted);
    } else if (const int node = model.only_node(); node >= 0) {
        const WithId id(node);
        label(ui, "Selected node", palette::text, Font::Bold);
        draw_node_fields(ui, session, model, node);
        draw_room_pin_fields(ui, session.workspace(), model, model.graph().nodes[node]);
    } else if (const int link = model.only_link(); link >= 0) {
        const WithId id(link);
        label(ui, "Selected link", palette::text, Font::Bold);
        draw_link_fields(ui, session, model, link);
    } else {
        label(ui, text("Selected: {} node{s} and {} link{s}", selection.nodes.size(), selection.links.size()),
              palette::text, Font::Bold);
        const float half = (width_left() - ui.px(3)) / 2;
        if (button(ui, "graph.duplicate", "Duplicate", {Look::Plain, half, !selection.nodes.empty()}))
            model.duplicate();
        ImGui::SameLine(0, ui.px(3));
        if (button(ui, "graph.delete", "Delete", {.width = half})) model.remove_selection();
    }
    divider(ui);
}

}  // namespace stagesmith::editor
