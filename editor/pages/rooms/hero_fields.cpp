#include "pages/panels.hpp"
#include "pages/rooms/rooms_page.hpp"
#include "widgets/param_control.hpp"

namespace stagesmith::editor {
namespace {

void draw_jump_actions(Ui& ui, Workspace& workspace) {
    for (const ActionSpec& action : workspace.generator().actions) {
        if (action.group != "Jump") continue;
        Preset changed = workspace.document.preset();
        if (!action_button(ui, action, changed.params, width_left())) continue;
        workspace.document.edit(action.label_for(workspace.document.preset().params), std::move(changed));
    }
}

/// A length that the speeds give, in the place of the slider that they have replaced.
void draw_given_length(Ui& ui, const ParamSpec& spec, Milli length) {
    ImGui::Dummy({row_label(ui, spec.label), ImGui::GetFrameHeight()});
    ui.name_item("given." + spec.key);
    draw_text(ui, last_item_box(), text("{} {}", Decimal{length, 2}, spec.unit), palette::text, Align::Centre);
    tooltip(ui, spec.help + " It follows from the speeds and gravity.");
}

}  // namespace

void draw_hero_fields(Ui& ui, Workspace& workspace) {
    const Specs specs = workspace.generator().params;
    const auto params = from_values<run::Params>(specs, workspace.document.preset().params);
    const auto rows = [&](std::initializer_list<const char*> keys) {
        for (const char* key : keys) draw_parameter(ui, workspace, find_key(specs, key));
    };
    if (section(ui, "Jump")) {
        rows({"run_speed", "jump_speed", "gravity", "max_gap", "max_rise"});
        if (params.jump_speed > 0) {
            draw_given_length(ui, specs[find_key(specs, "max_gap")], params.movement().max_gap);
            draw_given_length(ui, specs[find_key(specs, "max_rise")], params.movement().max_rise);
        }
        rows({"fatal_falls", "max_drop"});
        draw_jump_actions(ui, workspace);
    }
    // It starts open for a hero with an ability, and does not fold while the last one is being dragged to nothing.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID has_had_one = ImGui::GetID("has had an ability");
    if (params.air_jumps > 0 || params.dash_distance > 0 || params.wall_jump != run::WallJump::None ||
        params.drop_through)
        storage.SetBool(has_had_one, true);
    if (section(ui, "Abilities", storage.GetBool(has_had_one))) {
        for (int position = 0; position < count_of(specs); ++position) {
            if (specs[position].group == "Abilities") draw_parameter(ui, workspace, position);
        }
    }
    if (section(ui, "Model and body", false))
        rows({"room_joins", "reach_model", "support_tolerance", "body_width", "body_height"});
}

}  // namespace stagesmith::editor
