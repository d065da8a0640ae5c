#include "panels/rooms/rooms_page.hpp"
#include "widgets/param_control.hpp"

namespace stagesmith::editor {
namespace {

/// A row for each of a struct's specs. Returns the label of the one that changed, or nothing.
template <class Typed>
std::string edit_fields(Ui& ui, Specs specs, Typed& typed) {
    Values values = to_values(specs, typed);
    std::string changed;
    for (int position = 0; position < count_of(specs); ++position) {
        const ParamSpec& spec = specs[position];
        // Text has no default that is worth going back to.
        Values defaults = initial_values(specs);
        if (spec.kind == ParamKind::Text) defaults[position] = values[position];
        if (!param_row(ui, specs, position, values, defaults)) continue;
        spec.member.write(&typed, spec, values[position]);
        changed = spec.label;
    }
    return changed;
}

}  // namespace

void draw_room_fields(Ui& ui, RoomDesk& desk) {
    if (!desk.room()) return;
    Prototype room = *desk.room();
    const WithId of_room(desk.selected());
    const auto part = [&](const std::string& name, Specs specs, auto& typed) {
        const WithId scope(name);
        const std::string changed = edit_fields(ui, specs, typed);
        if (changed.empty()) return;
        if (is_dragging_a_control()) desk.document().begin_gesture();
        desk.change(text("{}: {}", name, changed), room);
    };
    const auto heading = [&](std::string_view words) {
        divider(ui);
        label(ui, words, palette::text, Font::Bold);
    };
    if (desk.platform() >= 0) {
        const std::string name = text("Platform {}", desk.platform());
        heading(name);
        part(name, platform_specs(), room.platforms[desk.platform()]);
        if (button(ui, "platform.delete", "Delete the platform", {.width = width_left()})) desk.delete_platform();
    }
    heading("Room");
    part("Room", prototype_specs(), room);
    heading("Entry");
    part("Entry", point_specs(), room.entry);
    heading("Exit");
    part("Exit", point_specs(), room.exit);
}

void draw_room_problems(Ui& ui, RoomDesk& desk) {
    label(ui, "Verdict", palette::text, Font::Bold);
    int row = 0;
    const auto clicked = [&](const Problem& problem) {
        const WithId id(row);
        const bool was_clicked = problem_row(ui, problem);
        ui.name_item(text("problem.{}", row++));
        return was_clicked;
    };
    if (const run::RoomCheck* check = desk.review.check_of(desk.selected())) {
        if (check->usable()) {
            const bool has_margin = check->tightest.kind != run::Demand::Kind::None;
            paragraph(ui,
                      has_margin ? text("It can be crossed ({}): {}.", run::verdict_text(*check),
                                        run::demand_text(check->tightest))
                                 : "It can be crossed.",
                      palette::good);
            fact_row(ui, "Requires a jump", check->requires_jump ? "yes" : "no");
            fact_row(ui, "Requires vertical travel", check->requires_vertical_travel ? "yes" : "no");
        }
        for (const Problem& problem : check->problems) {
            if (clicked(problem)) desk.part = problem.subject;
        }
    }
    const std::vector<Problem>& problems = desk.review.library().problems;
    if (!problems.empty()) label(ui, "The library", palette::text, Font::Bold);
    for (const Problem& problem : problems) {
        if (clicked(problem) && problem.subject) desk.select(problem.subject.index);
    }
}

}  // namespace stagesmith::editor
