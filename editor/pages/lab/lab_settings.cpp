#include "pages/lab/lab_page.hpp"
#include "pages/panels.hpp"
#include "widgets/field_rows.hpp"

#include <stagesmith/base/parse.hpp>

namespace stagesmith::editor {
namespace {

/// Returns whether it changed the favourite.
bool draw_favourite(Ui& ui, Session& session, Favourite& favourite, bool& removed) {
    const WithId id(text("{}", favourite.seed));
    const std::string seed = text("{}", favourite.seed);
    if (button(ui, "favourite." + seed, seed)) open_seed(session, favourite.seed);
    tooltip(ui, "Open this seed.");
    ImGui::SameLine(0, ui.px(3));
    const std::optional<std::string> note =
        text_field(ui, "note." + seed, favourite.note, width_left() - ui.px(31), "A note");
    ImGui::SameLine(0, ui.px(3));
    removed = icon_button(ui, "unstar." + seed, "×", "Take its star away", {Look::Quiet});
    const std::vector<Favourite>& changed = session.workspace().lab.changed_favourites;
    if (std::any_of(changed.begin(), changed.end(),
                    [&](const Favourite& other) { return other.seed == favourite.seed; })) {
        paragraph(ui, text("{} It no longer gives the level that you starred.", icon::warning), palette::warning);
        ui.name_item("changed." + seed);
    }
    if (note) favourite.note = trimmed(*note);
    return note || removed;
}

void draw_attempts(Ui& ui, Document& document) {
    ParamSpec spec;
    spec.key = "attempts";
    spec.label = "Attempts";
    spec.help =
        "A level that breaks a rule or misses a requirement is made again from a derived seed, up to this many times "
        "in all. A game does the same.";
    spec.unit = "per seed";
    spec.limits = attempt_limits;
    spec.slider = {1, 100};
    spec.initial.number = document.preset().generator->default_attempts;
    Values values{{document.preset().attempts}};
    if (!field_row(ui, "lab", {&spec, 1}, 0, values)) return;
    if (is_dragging_a_control()) document.begin_gesture();
    Preset changed = document.preset();
    changed.attempts = values.front().number;
    document.edit("Attempts", std::move(changed));
}

}  // namespace

void draw_batch_settings(Ui& ui, Workspace& workspace) {
    LabModel& model = workspace.lab;
    label(ui, "Batch", palette::text, Font::Bold);
    float width = row_label(ui, "Seeds");
    if (begin_dropdown(ui, "lab.seeds", grouped(model.seed_count), width)) {
        for (std::int32_t count = 100; count <= LabModel::most_seeds; count *= 10) {
            if (list_item(ui, grouped(count), count == model.seed_count)) model.seed_count = count;
        }
        end_dropdown();
    }
    width = row_label(ui, "From seed");
    const auto typed =
        text_field(ui, "lab.first", text("{}", model.first_seed.value_or(workspace.document.preset().seed)), width);
    if (typed && !trimmed(*typed).empty()) model.first_seed = parse_seed(*typed).seed;

    const Tasks::Task* task = model.checking.current();
    if (!task) {
        if (button(ui, "lab.run", "Run the check", {Look::Primary, width_left()}))
            model.start_check(workspace.document.preset());
        return;
    }
    ui.redraw_in(0.1);
    progress_bar(ui, task->progress.share, text("{} seeds", grouped(model.batch_results()->summary.seeds)),
                 width_left() - ui.px(84));
    ImGui::SameLine();
    if (button(ui, "lab.cancel", "Cancel", {.width = width_left()})) model.cancel_check();
}

void draw_requirements(Ui& ui, Workspace& workspace, ConditionPicker& picker) {
    Document& document = workspace.document;
    Preset changed = document.preset();
    const Generator& generator = *changed.generator;
    label(ui, "Requirements", palette::text, Font::Bold);
    if (changed.requirements.empty())
        paragraph(
            ui,
            "Your own rules, saved in the preset. A level that misses one is made again, as often as Attempts allows.",
            palette::muted);
    for (int i = 0; i < count_of(changed.requirements); ++i) {
        if (!removable_row(ui, text("requirement.{}.remove", i), condition_label(changed.requirements[i], generator)))
            continue;
        changed.requirements.erase(changed.requirements.begin() + i);
        document.edit("Remove a requirement", std::move(changed));
        return;
    }
    if (const std::optional<Condition> picked =
            picker.draw(ui, generator, workspace.latest() ? &workspace.latest()->report() : nullptr)) {
        changed.requirements.push_back(*picked);
        document.edit("Add a requirement", std::move(changed));
    }
    draw_attempts(ui, document);
}

bool draw_favourites(Ui& ui, Session& session) {
    Preset changed = session.document().preset();
    label(ui, "Favourites", palette::text, Font::Bold);
    if (changed.favourites.empty()) {
        paragraph(ui, "Star a seed, on its thumbnail or in the toolbar, to keep it in the preset.", palette::muted);
        return false;
    }
    for (auto favourite = changed.favourites.begin(); favourite != changed.favourites.end(); ++favourite) {
        bool removed = false;
        if (!draw_favourite(ui, session, *favourite, removed)) continue;
        if (removed) changed.favourites.erase(favourite);
        session.document().edit(removed ? "Unstar a seed" : "A favourite's note", std::move(changed));
        break;
    }
    return button(ui, "favourites.show", "Show them all", {.width = width_left()});
}

}  // namespace stagesmith::editor
