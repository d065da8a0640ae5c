#include "shell/editor.hpp"

#include "pages/art/art.hpp"
#include "pages/panels.hpp"

#include <stagesmith/io/json_writer.hpp>

namespace stagesmith::editor {
namespace {

constexpr float toolbar_height = 44;
constexpr float status_height = 26;
constexpr std::size_t most_frames_noted = 400;

}  // namespace

void Editor::prepare(float display_scale) {
    const int chosen = session_.settings().scale_percent;
    ui_.prepare(chosen > 0 ? static_cast<float>(chosen) / 100 : display_scale);
}

std::vector<Editor::Tab> Editor::tabs() {
    std::vector<Tab> list{{PageId::Design, "Design", "1", &design_}};
    if (session_.workspace().uses_rooms()) list.push_back({PageId::Library, "Rooms", "2", &rooms_});
    if (session_.workspace().uses_templates()) list.push_back({PageId::Library, "Templates", "2", &templates_});
    list.push_back({PageId::Preview3d, "3D", "4", &preview3d_});
    list.push_back({PageId::Lab, "Seed lab", "3", &lab_});
    return list;
}

Page& Editor::page() {
    for (const Tab& tab : tabs()) {
        if (tab.id == session_.workspaces().page) return *tab.page;
    }
    session_.workspaces().page = PageId::Design;
    return design_;
}

void Editor::ask_to_close() {
    // A second request, while the first still waits for its answer, would only stack up prompts.
    if (!std::exchange(asked_to_close_, true)) session_.close();
}

void Editor::offer_presets_on_first_start() {
    if (session_.is_first_start()) offer_presets();
}

void Editor::take_key(const Key& key) {
    const std::vector<Command> list = commands();
    const bool has_command = std::ranges::any_of(
        list, [&](const Command& command) { return command.enabled && std::ranges::count(command.keys, key) > 0; });
    if (key == Key{"Esc"} && !ui_.open_table.empty() && (table_.is_innermost(ui_) || !has_command)) {
        ui_.open_table.clear();
        ui_.escape_pressed = false;
    } else if (key != ctrl("V") || !paste_share_code(has_command)) {
        run_key(list, key);
    }
}

void Editor::take_keys(std::span<const Key> keys) {
    const auto pressed = [&](const char* name) { return std::find(keys.begin(), keys.end(), Key{name}) != keys.end(); };
    ui_.enter_pressed = pressed("Enter");
    ui_.escape_pressed = pressed("Esc");
    ui_.paste_pressed = std::ranges::count(keys, ctrl("V")) + std::ranges::count(keys, ctrl("V", true)) > 0;
    ui_.arrow_step = (pressed("Down") ? 1 : 0) - (pressed("Up") ? 1 : 0);
    ui_.was_typing = ImGui::GetIO().WantTextInput || ui_.typing_in_slider != 0;
    const bool in_menu = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    if (ui_.was_typing || dialogs_.any() || ImGui::IsAnyItemActive() || in_menu) return;
    for (const Key& key : keys) take_key(key);
}

void Editor::draw_toolbar(Box area) {
    const Region region(ui_, "toolbar", area, {12, 6});
    edge_line(cut_bottom(area, ui_.px(1)));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(ui_.px(9), ui_.px(6)));
    draw_document_bar(ui_, session_);
    const float export_width = toolbar_button_width(ui_, "Export…");
    float width = export_width + ui_.px(13);
    for (const Tab& tab : tabs()) width += toolbar_button_width(ui_, tab.label) + ui_.px(3);
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.F, width_left() - width));
    for (const Tab& tab : tabs()) {
        if (button(ui_, text("page.{}", tab.label), tab.label,
                   {session_.workspaces().page == tab.id ? Look::Primary : Look::Plain,
                    toolbar_button_width(ui_, tab.label)}))
            session_.workspaces().page = tab.id;
        ImGui::SameLine(0, ui_.px(3));
    }
    ImGui::SameLine(0, ui_.px(16));
    if (button(ui_, "export", "Export…", {.width = export_width})) dialogs_.open(export_dialog(session_, dialogs_));
    ImGui::PopStyleVar();
}

void Editor::open_waiting_dialogs() {
    if (session_.questions().pending_loss) {
        dialogs_.open(unsaved_dialog(*std::exchange(session_.questions().pending_loss, std::nullopt),
                                     [this](const std::function<void()>& then) { save(false, then); }));
    }
    if (session_.questions().pending_import)
        dialogs_.open(import_dialog(session_, std::move(session_.questions().pending_import)));
    if (session_.questions().pending_template_import)
        dialogs_.open(template_import_dialog(session_, std::move(session_.questions().pending_template_import)));
    if (session_.messages().information)
        dialogs_.open(information_dialog(*std::exchange(session_.messages().information, std::nullopt)));
    if (session_.messages().error) {
        last_error_ = session_.messages().error->message;
        dialogs_.open(error_dialog(*std::exchange(session_.messages().error, std::nullopt)));
    }

    // The designer did not ask for these, so they never break into a drag, typing or another dialog.
    if (dialogs_.any() || !session_.idle() || ImGui::IsAnyItemActive() || ui_.was_typing) return;
    if (!session_.outside_changes().unanswered().empty()) {
        dialogs_.open(outside_change_dialog(session_, session_.outside_changes().unanswered().front()));
    } else if (!session_.drafts().orphans().empty()) {
        dialogs_.open(recovery_dialog(session_, std::move(session_.drafts().orphans().back())));
        session_.drafts().orphans().pop_back();
    }
}

void Editor::draw_overlays(Box area) {
    draw_notice(ui_, session_, area);
    if (Tasks::Task* task = session_.tasks().current()) {
        ui_.redraw_in(seconds_before_progress / 2);
        if (task->seconds > seconds_before_progress &&
            draw_progress_card(ui_, "task", area, task->progress.share, task->label))
            task->progress.cancelled = true;
    }
    open_waiting_dialogs();
    dialogs_.draw(ui_);
    session_.questions().dialog_open = dialogs_.any();
    asked_to_close_ = asked_to_close_ && dialogs_.any();
    if (!ui_.error_text.empty()) session_.messages().notify(ui_.error_text, true);
    if (!ui_.notice_text.empty()) session_.messages().notify(std::exchange(ui_.notice_text, {}));
}

double Editor::draw(std::span<const Key> keys, PlayInput play_input) {
    session_.questions().dialog_open = dialogs_.any();
    session_.update(ImGui::GetIO().DeltaTime);
    lab_.update();
    take_keys(keys);

    Box area{{}, vec(ImGui::GetIO().DisplaySize)};
    cut_top(area, draw_menu_bar(ui_, commands(), [this] { play_.draw_button(ui_, session_, page()); }));
    draw_toolbar(cut_top(area, ui_.px(toolbar_height)));
    const Box status = cut_bottom(area, ui_.px(status_height));
    play_.update(ui_, session_, page(), play_input, ui_.was_typing || dialogs_.any());
    const GenerationResult* latest = session_.workspace().latest();
    ui_.sprites = latest ? latest->sprites : nullptr;
    if (&page() != &preview3d_) preview3d_.release();
    table_.draw(ui_, session_, area);
    page().draw(ui_, session_, area);
    ui_.wants_param_search = false;
    open_wanted_art(ui_, session_, dialogs_);
    play_.draw_start_picker(ui_, session_, page());

    level_is_behind_ = session_.workspace().busy() || preview3d_.busy();
    drawn_while_busy_ = level_is_behind_ || session_.workspace().lab.busy();
    draw_status_bar(ui_, session_, status, page().hints);
    draw_overlays(area);
    show_cut_text(ui_);

    if (!ImGui::IsAnyItemActive()) {
        session_.document().end_gesture();
        session_.keep_settings();
    }
    for (const auto& workspace : session_.workspaces().all()) workspace->lab.influence.end_frame();
    session_.workspace().update(0);
    if (ui_.fonts.out_of_date() || session_.questions().pending_loss || session_.messages().error) ui_.redraw_in(0);
    return ui_.next_redraw;
}

void Editor::note_frame(double seconds) {
    frames_.push_back({ImGui::GetFrameCount(), seconds, level_is_behind_});
    if (frames_.size() > most_frames_noted) frames_.pop_front();
}

std::string Editor::state_json(bool settled) {
    Workspace& workspace = session_.workspace();
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    out.whole("frame", ImGui::GetFrameCount());
    out.flag("settled", settled && !drawn_while_busy_ && !workspace.busy() && session_.idle() &&
                            !workspace.lab.busy() && !lab_.busy());
    out.text("title", title());
    out.text("hash", workspace.latest() ? hash_text(workspace.latest()->report().hash) : "");
    out.flag("passed", workspace.latest() && workspace.latest()->report().passed());
    out.whole("step", workspace.playback.step());
    out.text("stage",
             workspace.playback.finished() ? "result" : workspace.generator().stages[workspace.playback.stage()].key);
    const Description selected = workspace.describe(workspace.selection);
    out.text("selection", selected.title);
    out.begin_object("facts", DataWriter::Layout::Compact);
    for (const auto& [name, value] : selected.facts) out.text(name, value);
    out.end();
    out.whole("page", workspace.page());
    out.text("notice", session_.messages().notice ? session_.messages().notice->message : "");
    out.text("error", last_error_);
    out.texts("hints", page().hints);
    out.begin_object("play", DataWriter::Layout::Compact);
    play_.write_state(out);
    out.end();
    out.begin_object("preset", DataWriter::Layout::Compact);
    Preset preset = workspace.document.preset();
    preset.rooms = {};
    io::write_preset(preset, out);
    out.end();
    out.objects("frames", frames_, [&](const Frame& frame) {
        out.whole("number", frame.number);
        out.decimal("milliseconds", static_cast<std::int64_t>(frame.seconds * 1e6));
        out.flag("owing", frame.is_behind);
    });
    out.objects("areas", ui_.named_areas, [&](const auto& named) {
        const auto& [name, box] = named;
        out.text("name", name);
        out.wholes("box", std::vector{static_cast<int>(box.min.x), static_cast<int>(box.min.y),
                                      static_cast<int>(box.max.x), static_cast<int>(box.max.y)});
    });
    return out.finish();
}

}  // namespace stagesmith::editor
