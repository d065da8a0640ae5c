#include "pages/rooms/rooms_page.hpp"
#include "widgets/field_rows.hpp"

namespace stagesmith::editor {

void draw_room_fields(Ui& ui, RoomEditorModel& model) {
    if (!model.room()) return;
    Prototype room = *model.room();
    const WithId of_room(model.selected());
    const auto part = [&](const std::string& name, Specs specs, auto& typed) {
        const WithId scope(name);
        const std::string changed = field_rows(ui, "param", specs, typed);
        if (changed.empty()) return;
        if (is_dragging_a_control()) model.document().begin_gesture();
        model.change(text("{}: {}", name, changed), room);
    };
    const auto heading = [&](std::string_view words) {
        divider(ui);
        label(ui, words, palette::text, Font::Bold);
    };
    if (model.platform() >= 0) {
        const std::string name = text("Platform {}", model.platform());
        heading(name);
        part(name, platform_specs(), room.platforms[model.platform()]);
        if (button(ui, "platform.delete", "Delete the platform", {.width = width_left()})) model.delete_platform();
    }
    heading("Room");
    part("Room", prototype_specs(), room);
    heading("Entry");
    part("Entry", point_specs(), room.entry);
    heading("Exit");
    part("Exit", point_specs(), room.exit);
}

void draw_room_problems(Ui& ui, RoomEditorModel& model) {
    label(ui, "Verdict", palette::text, Font::Bold);
    int row = 0;
    const auto clicked = [&](const Problem& problem) {
        const WithId id(row);
        const bool was_clicked = problem_row(ui, problem);
        ui.name_item(text("problem.{}", row++));
        return was_clicked;
    };
    if (const run::RoomCheck* check = model.review.check_of(model.selected())) {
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
            if (clicked(problem)) model.part = problem.subject;
        }
    }
    const std::vector<Problem>& problems = model.review.library().problems;
    if (!problems.empty()) label(ui, "The library", palette::text, Font::Bold);
    for (const Problem& problem : problems) {
        if (clicked(problem) && problem.subject) model.select(problem.subject.index);
    }
}

}  // namespace stagesmith::editor
