#include "model/document/message_labels.hpp"
#include "pages/panels.hpp"
#include "pages/rooms/rooms_page.hpp"
#include "widgets/field_rows.hpp"

namespace stagesmith::editor {
namespace {

/// Puts `room` in the document if a field of the part called `name` has `changed`.
void commit_field(RoomEditorModel& model, std::string_view name, std::string_view changed, const Prototype& room) {
    if (changed.empty()) return;
    if (is_dragging_a_control()) model.document().begin_gesture();
    model.change(text("{}: {}", name, changed), room);
}

void draw_door_fields(Ui& ui, RoomEditorModel& model, run::Part door) {
    Prototype room = *model.room();
    const bool is_entry = door == run::Part::Entry;
    const std::string name = is_entry ? "Entry" : "Exit";
    const WithId scope(name);
    label(ui, name, palette::text, Font::Bold);
    commit_field(model, name, field_rows(ui, lower_case(name), point_specs(), is_entry ? room.entry : room.exit), room);
}

/// Returns the label of the field that changed, or nothing.
std::string draw_marker_fields(Ui& ui, const RoomLibrary& library, Marker& marker) {
    const Specs specs = marker_specs();
    const ParamSpec& class_spec = specs[find_key(specs, "class")];
    const auto classes = [&] {
        std::vector<Choice> choices;
        for (const std::string& name : marker_classes(library, marker.type)) choices.push_back({name, name});
        return choices;
    };
    std::string changed = field_rows(ui, "marker", specs, marker, {"type"});
    if (suggesting_row(ui, "marker", class_spec, marker.class_name, {"None", classes})) changed = class_spec.label;
    return changed + field_rows(ui, "marker", specs, marker, {"x", "y"});
}

void draw_part_buttons(Ui& ui, RoomEditorModel& model, std::string_view prefix) {
    const float half = (width_left() - ui.px(3)) / 2;
    Status done = Done{};
    if (button(ui, text("{}.duplicate", prefix), "Duplicate", {.width = half})) done = model.duplicate_parts();
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, text("{}.delete", prefix), "Delete", {.width = half})) done = model.delete_parts();
    if (!done) ui.error_text = done.error().message;
}

std::string crossing_text(const run::RoomCheck& check) {
    if (check.tightest.kind == run::Demand::Kind::None) return "It can be crossed.";
    const std::string tightest = run::demand_text(check.tightest);
    if (check.tightest.kind == run::Demand::Kind::Leeway) return text("It can be crossed: {}.", tightest);
    return text("It can be crossed ({}): {}.", run::verdict_text(check), tightest);
}

bool fails_only_to_join(const run::RoomCheck& check) {
    return !check.usable() && std::ranges::all_of(check.problems, [](const Problem& problem) {
        return problem.severity != Severity::Error || problem.rule == "room-join";
    });
}

/// Such as "Needs an air jump or a dash", which may be too long for one row.
void draw_needs(Ui& ui, const run::RoomCheck& check) {
    const std::string needs = run::needs_text(check.needs);
    if (text_width("Abilities needed " + needs) + ui.px(10) < width_left()) {
        fact_row(ui, "Abilities needed", needs);
    } else {
        paragraph(ui, text("It needs {}.", needs));
    }
    ui.name_item("needs." + needs);
    tooltip(ui, "What the hero needs to get to the exit, from the entry and from every other place that it can reach.");
}

}  // namespace

Colour colour_of(run::Grade grade) {
    return grade <= run::Grade::Hard ? palette::warning : palette::text;
}

void draw_part_fields(Ui& ui, RoomEditorModel& model) {
    if (!model.room()) return;
    const WithId of_room(model.selected());
    if (model.parts.count() > 1) {
        label(ui, text("Selected: {} parts", model.parts.count()), palette::text, Font::Bold);
        ui.name_item(text("selected.{}", model.parts.count()));
        draw_part_buttons(ui, model, "parts");
        divider(ui);
    } else if (model.platform() >= 0 || model.marker() >= 0) {
        Prototype room = *model.room();
        const bool is_platform = model.platform() >= 0;
        const std::string name = text("{} {}", is_platform ? "Platform" : "Marker", model.parts.only().index);
        const WithId scope(name);
        label(ui, name, palette::text, Font::Bold);
        if (is_platform) {
            Platform& platform = room.platforms[model.platform()];
            const std::string changed = field_rows(ui, "platform", platform_specs(), platform);
            clear_unused_travel(platform);
            commit_field(model, name, changed, room);
        } else {
            commit_field(model, name, draw_marker_fields(ui, model.rooms(), room.markers[model.marker()]), room);
        }
        draw_part_buttons(ui, model, is_platform ? "platform" : "marker");
        divider(ui);
    }
    for (const run::Part door : {run::Part::Entry, run::Part::Exit}) {
        if (model.parts.only() != subject(door, 0)) continue;
        draw_door_fields(ui, model, door);
        divider(ui);
    }
}

void draw_room_fields(Ui& ui, RoomEditorModel& model) {
    if (!model.room()) return;
    Prototype room = *model.room();
    const WithId of_room(model.selected());
    divider(ui);
    label(ui, "Room", palette::text, Font::Bold);
    commit_field(model, "Room", field_rows(ui, "param", prototype_specs(), room), room);
    for (const run::Part door : {run::Part::Entry, run::Part::Exit}) {
        if (model.parts.only() == subject(door, 0)) continue;
        divider(ui);
        draw_door_fields(ui, model, door);
    }
}

void draw_library_errors(Ui& ui, RoomEditorModel& model) {
    const std::vector<Problem>& problems = model.review.library().problems;
    if (problems.empty()) return;
    // One line, since the room's own check matters more here. The Design view lists them all.
    const Problem first = with_labels(problems.front(), *model.document().preset().generator);
    const std::string more = problems.size() > 1 ? text(" And {} more.", problems.size() - 1) : "";
    const WithId id("library");
    if (problem_row(ui, {.message = text("No run can be made. {}{}", first.message, more)}) && first.subject)
        model.select(first.subject.index);
    ui.name_item("problem.library");
}

void draw_room_problems(Ui& ui, RoomEditorModel& model, Workspace& workspace) {
    int row = 0;
    const auto clicked = [&](const Problem& problem) {
        const WithId id(row);
        const bool was_clicked = problem_row(ui, with_labels(problem, workspace.generator()));
        ui.name_item(text("problem.{}", row++));
        return was_clicked;
    };
    if (const run::RoomCheck* check = model.review.check_of(model.selected())) {
        if (check->usable()) {
            paragraph(ui, crossing_text(*check), palette::good);
            tooltip(ui,
                    "The margin is what the hero can do, less what the route's tightest jump or drop asks, in units.");
            draw_needs(ui, *check);
            fact_row(ui, "Grade", run::key_of(check->grade), 0, colour_of(check->grade));
            ui.name_item(text("grade.{}", run::key_of(check->grade)));
            tooltip(ui, "How much room for error its tightest take-off has: easy, medium, hard or exact.");
            const bool route_jumps = std::ranges::any_of(
                check->route, [&](std::int32_t move) { return check->moves[move].kind == run::Move::Kind::Jump; });
            const char* otherwise = route_jumps ? "no, but it helps" : "no";
            fact_row(ui, "Needs a jump", check->requires_jump ? "yes" : otherwise);
            fact_row(ui, "Goes up or down", check->requires_vertical_travel ? "yes" : "no");
        }
        if (fails_only_to_join(*check)) {
            paragraph(ui, "It can be crossed from entry to exit.", palette::good);
            ui.name_item("crossed.unjoined");
        }
        bool shows_joins = false;
        for (const Problem& problem : check->problems) {
            if (problem.rule == "room-join" && !std::exchange(shows_joins, true))
                draw_parameter(ui, workspace, find_key(workspace.generator().params, "room_joins"));
            if (clicked(problem)) model.parts.set(problem.subject);
        }
    }
}

}  // namespace stagesmith::editor
