#include "model/files/folder.hpp"
#include "pages/panels.hpp"

#include <stagesmith/base/parse.hpp>
#include <stagesmith/io/share_code.hpp>

#include <random>

namespace stagesmith::editor {
namespace {

void bar_label(Ui& ui, std::string_view words, bool roomy) {
    ImGui::SameLine(0, ui.px(roomy ? 14 : 12));
    if (!roomy) return;
    ImGui::AlignTextToFramePadding();
    label(ui, words, palette::muted);
    ImGui::SameLine();
}

void draw_saved_presets(Ui& ui, Session& session) {
    std::vector<SavedPreset> own = session.settings().presets;
    std::erase_if(own, [&](const SavedPreset& saved) { return !is_there(saved.file); });
    if (own.empty()) return;
    label(ui, "Your presets", palette::muted, Font::Small);
    for (const SavedPreset& saved : own) {
        const WithId id(io::path_text(saved.file));
        const bool is_another_kind = saved.generator != session.workspace().generator().key;
        if (list_item(ui, saved.name, saved.file == session.document().path(),
                      is_another_kind ? title_of(saved.generator) : io::path_text(saved.file.filename())))
            session.files().open_file(saved.file);
        tooltip(ui, io::path_text(saved.file));
    }
    ImGui::Separator();
    label(ui, "Built in", palette::muted, Font::Small);
}

void draw_preset_list(Ui& ui, Session& session, float width) {
    const Document& document = session.document();
    // The mark of unsaved changes must outlast a long name.
    const std::string mark = document.dirty() ? "  •" : "";
    const std::string shown = shortened(document.preset().name, width - ui.px(30) - text_width(mark)) + mark;
    if (!begin_dropdown(ui, "preset", shown, width)) return;
    ImGui::AlignTextToFramePadding();
    label(ui, "Name", palette::muted);
    ImGui::SameLine();
    if (const std::optional<std::string> typed = text_field(ui, "preset.rename", document.preset().name, ui.px(230))) {
        Preset changed = document.preset();
        changed.name = trimmed(*typed);
        session.document().edit("Name", std::move(changed));
        if (ui.enter_pressed) ImGui::CloseCurrentPopup();
    }
    ImGui::Separator();
    draw_saved_presets(ui, session);
    const Generator& generator = **newest_generator(document.preset().generator->key);
    for (const auto& [key, preset] : io::built_in_presets()) {
        if (preset.generator != &generator) continue;
        if (list_item(ui, preset.name, false, key)) session.files().open(preset);
        tooltip(ui, preset.description);
    }
    ImGui::Separator();
    if (list_item(ui, "Defaults", false, generator.versioned_name()))
        session.files().open(io::default_preset(generator));
    for (const auto& [key, preset] : io::built_in_presets()) {
        if (preset.generator->key != generator.key || preset.generator == &generator) continue;
        if (list_item(ui, versioned_title(preset), false, key)) session.files().open(preset);
        tooltip(ui, preset.description);
    }
    end_dropdown();
}

void draw_star(Ui& ui, Workspace& workspace) {
    const Preset& preset = workspace.document.preset();
    const bool starred = LabModel::is_favourite(preset, preset.seed);
    const GenerationResult* latest = workspace.latest();
    const bool has_level = latest && latest->preset.seed == preset.seed && same_levels(latest->preset, preset) &&
                           latest->report().passed();
    if (icon_button(ui, "seed.star", starred ? icon::star : icon::empty_star,
                    "Keep this seed in the preset, as a favourite", {.enabled = starred || has_level})) {
        LabModel::toggle_favourite(workspace.document, preset.seed, has_level ? hash_text(latest->report().hash) : "");
    }
}

void draw_seed(Ui& ui, Session& session) {
    const bool narrow = ImGui::GetWindowWidth() < ui.px(1170);
    Document& document = session.document();
    const std::optional<std::string> typed =
        text_field(ui, "seed", text("{}", document.preset().seed), ui.px(narrow ? 80 : 96));
    if (!ImGui::IsItemActive())
        tooltip(ui, "A number, 0x hex, or any word. The same preset and seed always give the same level.");
    if (typed && io::has_share_code(*typed)) {
        session.files().open_share_code(*typed);
    } else if (typed && !trimmed(*typed).empty()) {
        const TypedSeed seed = parse_seed(*typed);
        if (seed.hashed) session.messages().notify(text("“{}” is seed {}", trimmed(*typed), seed.seed));
        document.set_seed(seed.seed);
    }
    const auto next = [&] { ImGui::SameLine(0, ui.px(3)); };
    next();
    if (icon_button(ui, "seed.previous", icon::left, "Previous seed ( [ )"))
        document.set_seed(document.preset().seed - 1);
    next();
    if (icon_button(ui, "seed.next", icon::right, "Next seed ( ] )")) document.set_seed(document.preset().seed + 1);
    // It has a key and a menu item, so it is what a narrow window gives up.
    if (!narrow) {
        next();
        if (button(ui, "seed.random", "Random")) document.set_seed(random_seed());
        tooltip(ui, "A random seed (R)");
    }
    next();
    draw_star(ui, session.workspace());
    if (ImGui::GetWindowWidth() < ui.px(1090)) return;
    next();
    if (icon_button(ui, "seed.history", icon::history, "Seeds that you have looked at"))
        ImGui::OpenPopup("seed history");
    if (!begin_list(ui, "seed history")) return;
    for (const Seed seed : std::vector(document.seed_history())) {
        if (list_item(ui, text("{}", seed), seed == document.preset().seed)) document.set_seed(seed);
    }
    ImGui::EndPopup();
}

}  // namespace

Seed random_seed() {
    return std::random_device()();
}

float toolbar_button_width(const Ui& ui, std::string_view words) {
    return button_width(ui, words) - ui.px(ImGui::GetWindowWidth() < ui.px(1045) ? 8 : 0);
}

void draw_document_bar(Ui& ui, Session& session) {
    const bool roomy = ImGui::GetWindowWidth() >= ui.px(1270);
    for (const auto& workspace : session.workspaces().all()) {
        const Generator& generator = workspace->generator();
        if (workspace != session.workspaces().all().front()) ImGui::SameLine(0, ui.px(3));
        const bool active = workspace.get() == &session.workspace();
        if (button(ui, "generator." + generator.key, generator.label,
                   {active ? Look::Primary : Look::Plain, toolbar_button_width(ui, generator.label)}))
            session.workspaces().activate(*workspace);
        tooltip(ui, generator.description);
    }
    bar_label(ui, "Preset", roomy);
    draw_preset_list(ui, session, std::clamp(ImGui::GetWindowWidth() - ui.px(1144), ui.px(120), ui.px(164)));
    bar_label(ui, "Seed", roomy);
    draw_seed(ui, session);
}

}  // namespace stagesmith::editor
