#include "pages/play/play.hpp"

#include "pages/play/play_bar.hpp"
#include "widgets/controls.hpp"

#include <stagesmith/run.hpp>

namespace stagesmith::editor {
namespace {

constexpr double longest_frame_ms = 100;

std::pair<const Workspace*, int> document_in_view(Session& session) {
    return {&session.workspace(), session.workspace().document_count()};
}

}  // namespace

std::int32_t take_frame_milliseconds(double& owed_ms) {
    owed_ms += std::min(1000.0 * ImGui::GetIO().DeltaTime, longest_frame_ms);
    const auto whole = static_cast<std::int32_t>(owed_ms);
    owed_ms -= whole;
    return whole;
}

std::unique_ptr<PlayMode> Play::mode_for_level(Session& session, std::optional<Point> at) {
    const Level& level = *session.workspace().shown()->level;
    if (level.grid_view()) return grid_play_mode(session, at, has_fog_);
    if (level.content<run::Run>()) return run_play_mode(session, at);
    const std::optional<shapes::View> shapes = level.shape_view();
    const bool is_an_arena = shapes && shapes->seen_from == shapes::View::SeenFrom::Above && !shapes->pages.empty();
    return is_an_arena ? arena_play_mode(session, at) : nullptr;
}

void Play::start(Session& session, Page& page, std::optional<Point> at) {
    wants_start_place_ = false;
    if (mode_) {
        mode_->restart(at);
        return;
    }
    mode_ = page.start_play(session, at);
    if (!mode_) session.messages().notify("This kind of level cannot be played.", true);
    page_ = &page;
    document_ = document_in_view(session);
    aim_ = Aim::Player;
    followed_.reset();
}

void Play::start_at_pointer(Session& session, Page& page) {
    const PlayArea area = *page.play_area(session);
    // From the menu, the pointer is not on the level yet.
    if (area.viewport.contains(pointer()) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        start(session, page, area.place_at(pointer()));
    } else {
        wants_start_place_ = true;
    }
}

void Play::stop() {
    mode_.reset();
    wants_start_place_ = false;
}

void Play::update(Ui& ui, Session& session, Page& page, PlayInput input, bool is_paused) {
    if (!mode_) return;
    if (&page != page_ || document_in_view(session) != document_ || !page.play_area(session)) {
        stop();
        return;
    }
    has_gamepad_ = input.has_gamepad;
    if (is_paused) return;
    mode_->update(session, input.held, take_frame_milliseconds(owed_ms_));
    ui.redraw_in(0);
}

std::vector<PlayAction> Play::actions() {
    if (!mode_) return {};
    std::vector<PlayAction> list = mode_->actions();
    list.insert(list.begin(), {"restart", "Restart", "R", [this] { mode_->restart({}); }, true, std::nullopt, "Y"});
    return list;
}

void Play::add_commands(Session& session, Page& page, std::vector<Command>& list) {
    const std::size_t others = list.size();
    const bool is_possible = page.play_area(session).has_value();
    Menu menu(list, "Play");
    if (mode_) {
        menu.add("Stop playing", {{play_key}}, [this] { stop(); });
    } else {
        menu.add("Play from the start", {{play_key}}, [&] { start(session, page, {}); }).enabled = is_possible;
    }
    menu.add("Play from the pointer", {shift(play_key)}, [&] { start_at_pointer(session, page); }).enabled =
        is_possible;
    if (wants_start_place_) {
        menu.add("Do not choose a place", {{"Esc"}}, [this] { wants_start_place_ = false; });
    } else if (mode_) {
        list[others].keys.push_back({"Esc"});
    }
    menu.line();
    for (PlayAction& action : actions()) {
        Command& command = menu.add(action.label, {{action.key}}, std::move(action.run));
        command.enabled = action.enabled;
        command.checked = action.checked.value_or(false);
    }
    const std::span<const Command> own = std::span(list).subspan(others);
    for (Command& command : std::span(list).first(others)) {
        std::erase_if(command.keys, [&](const Key& key) {
            return std::ranges::any_of(own, [&](const Command& its) { return std::ranges::count(its.keys, key) > 0; });
        });
    }
}

void Play::draw_button(Ui& ui, Session& session, Page& page) {
    const bool is_possible = page.play_area(session).has_value();
    const std::string words = text("{}  ({})", mode_ ? "Stop playing" : "Start playing", play_key);
    const float width = ui.px(156);
    ImGui::SetCursorPosX(ImGui::GetWindowWidth() - width - ui.px(12));
    // A full-sized button would touch the top of the window.
    ImGui::SetCursorPosY(ui.px(3));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, ui.px(2)));
    if (button(ui, "play.toggle", words, {mode_ ? Look::Primary : Look::Plain, width, is_possible}))
        mode_ ? stop() : start(session, page, {});
    ImGui::PopStyleVar();
    tooltip(ui, is_possible ? text("Try what is shown, with the keyboard or a gamepad. Shift+{} starts at the pointer.",
                                   play_key)
                            : "Play needs a finished level in the Design view, a dungeon or a flow in the 3D view, or "
                              "a room in the Rooms view.");
}

void Play::draw_start_picker(Ui& ui, Session& session, Page& page) {
    const std::optional<PlayArea> playable = wants_start_place_ ? page.play_area(session) : std::nullopt;
    wants_start_place_ = playable.has_value();
    if (!playable) return;
    const Box area = playable->viewport;
    ImGui::SetNextWindowPos(im(area.min));
    ImGui::SetNextWindowSize(im(area.size()));
    ImGui::Begin("start picker", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNav);
    const char* words = "Click where to start playing. Esc cancels.";
    const Vec size{text_width(words) + ui.px(24), ui.px(30)};
    const Box card = Box::at({area.centre().x - size.x / 2, area.min.y + ui.px(10)}, size);
    fill_box(card, accent_fill, ui.px(6));
    draw_text(ui, card, words, palette::text, Align::Centre);
    ui.name_area("play.picker", area);
    const bool is_chosen = ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (ImGui::IsWindowHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::End();
    if (is_chosen) start(session, page, playable->place_at(pointer()));
}

void Play::draw_bar(Ui& ui, Box& area, const char* warning) {
    if (!mode_) return;
    PlayBarContent content{mode_->status(), mode_->controls(), actions(), has_gamepad_};
    if (warning) content.status.message = {warning + (" " + content.status.message.words), PlayMessage::Tone::Warning};
    bar_.draw(ui, area, 0.45F, [&] { draw_play_bar(ui, content); });
}

void Play::draw_canvas(Ui& ui, const Workspace& workspace, Box area) {
    const Region region(ui, "canvas", area, {}, Region::Scroll::Never, palette::canvas);
    const bool is_resized = area.size() != canvas_.camera().viewport().size();
    canvas_.interact(ui, area);
    if (is_resized) followed_.reset();
    if (const std::optional<PlayFraming> framing = mode_->framing()) {
        const Aim aim = std::exchange(aim_, Aim::Kept);
        if (aim == Aim::Player && framing->pixels_per_unit > 0) {
            canvas_.look_at(ui, framing->player, framing->bounds, framing->pixels_per_unit * ui.scale);
        } else if (aim != Aim::Kept) {
            canvas_.fit(ui, framing->bounds);
        }
    }
    follow_player(ui, canvas_);
    paint(ui, workspace, canvas_);
}

void Play::paint(Ui& ui, const Workspace& workspace, Canvas& canvas) {
    if (mode_) mode_->paint(ui, workspace, canvas);
}

void Play::follow_player(const Ui& ui, Canvas& canvas) {
    if (!mode_) return;
    // While the player stands still, or the pointer holds the canvas, the view is the designer's to move.
    const std::optional<PlayFraming> framing = mode_->framing();
    const bool is_held = ImGui::IsWindowFocused() && ImGui::IsAnyItemActive();
    if (framing && !is_held && std::exchange(followed_, framing->player) != framing->player)
        canvas.follow(ui, framing->player, framing->bounds);
}

void Play::write_state(DataWriter& out) const {
    out.flag("on", is_on());
    const PlayStatus status = mode_ ? mode_->status() : PlayStatus{};
    out.text("message", status.message.words);
    out.flag("finished", status.finished);
    out.decimal("x", status.position.x);
    out.decimal("y", status.position.y);
    out.begin_object("facts", DataWriter::Layout::Compact);
    for (const auto& [name, value] : status.facts) out.text(name, value);
    out.end();
}

}  // namespace stagesmith::editor
