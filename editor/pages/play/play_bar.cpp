#include "pages/play/play_bar.hpp"

#include "widgets/controls.hpp"

namespace stagesmith::editor {
namespace {

/// Places items from left to right, and starts a new line when one would not fit.
class WrappingRow {
public:
    explicit WrappingRow(float spacing) : spacing_(spacing), width_(width_left()) {}

    void make_space(float width) {
        const bool fits = used_ > 0 && used_ + spacing_ + width <= width_;
        if (fits) ImGui::SameLine(0, spacing_);
        used_ = fits ? used_ + spacing_ + width : width;
    }

    Box add(Vec size) {
        make_space(size.x);
        ImGui::Dummy(im(size));
        return last_item_box();
    }

private:
    float spacing_;
    float width_;
    float used_ = 0;
};

void draw_play_message(Ui& ui, const PlayMessage& message) {
    constexpr std::array symbols{icon::advice, icon::passed, icon::warning, icon::error};
    constexpr std::array colours{palette::accent, palette::good, palette::warning, palette::error};
    const auto tone = static_cast<std::size_t>(message.tone);
    const float top = ImGui::GetCursorPosY();
    label(ui, symbols[tone], colours[tone]);
    ImGui::SameLine(ui.px(34));
    paragraph(ui, message.words, message.tone == PlayMessage::Tone::Plain ? palette::text : colours[tone]);
    // In a narrow bar many messages take two lines, and the canvas should not change its size with each. A low window
    // has no line to spare.
    if (ImGui::GetWindowWidth() < ui.px(900) && ImGui::GetIO().DisplaySize.y >= ui.px(640))
        ImGui::SetCursorPosY(
            std::max(ImGui::GetCursorPosY(), top + 2 * ImGui::GetFontSize() + ImGui::GetStyle().ItemSpacing.y));
}

void draw_play_facts(Ui& ui, std::span<const Description::Fact> facts) {
    ImGui::Dummy({width_left(), ImGui::GetFontSize()});
    Box row = last_item_box();
    for (const auto& [name, value] : facts) {
        if (row.width() < text_width(name) + ui.px(30)) break;
        draw_text(ui, cut_left(row, text_width(name) + ui.px(6)), name, palette::muted);
        // Digits differ in width, so a running figure gets the space of its widest.
        std::string widest = value;
        std::ranges::replace_if(widest, [](char each) { return each >= '0' && each <= '9'; }, '0');
        draw_text(ui, cut_left(row, std::min(row.width(), text_width(widest) + ui.px(20))), value, palette::text);
    }
}

void draw_play_control(Ui& ui, WrappingRow& row, const PlayControl& control, bool has_gamepad) {
    const std::string keys =
        has_gamepad && *control.gamepad != '\0' ? text("{}, pad {}", control.keys, control.gamepad) : control.keys;
    ui.fonts.require(keys);
    const float cap_width = text_width(keys) + ui.px(14);
    Box box = row.add({cap_width + text_width(control.effect) + ui.px(14), ImGui::GetFrameHeight()});
    ui.name_area(text("control.{}", control.effect), box);
    Box cap = cut_left(box, cap_width);
    cap = {cap.min + Vec{0, ui.px(2)}, cap.max - Vec{0, ui.px(2)}};
    outline_box(cap, palette::stone, ui.px(4), ui.px(1));
    draw_text(ui, cap, keys, palette::text, Align::Centre);
    cut_left(box, ui.px(6));
    draw_text(ui, box, control.effect, palette::muted);
}

bool draw_play_action(Ui& ui, WrappingRow& row, const PlayAction& action, bool has_gamepad) {
    const std::string name = text("play.{}", action.name);
    const std::string words = has_gamepad && *action.gamepad != '\0'
                                  ? text("{} ({}, pad {})", action.label, action.key, action.gamepad)
                                  : text("{} ({})", action.label, action.key);
    row.make_space(button_width(ui, words));
    if (!action.checked) return button(ui, name, words, {.enabled = action.enabled});
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(4));
    return checkbox(ui, name, words, *action.checked);
}

}  // namespace

void draw_play_bar(Ui& ui, const PlayBarContent& content) {
    draw_play_message(ui, content.status.message);
    draw_play_facts(ui, content.status.facts);
    WrappingRow row(ui.px(8));
    for (const PlayControl& control : content.controls) draw_play_control(ui, row, control, content.has_gamepad);
    for (const PlayAction& action : content.actions) {
        if (draw_play_action(ui, row, action, content.has_gamepad)) action.run();
    }
}

}  // namespace stagesmith::editor
