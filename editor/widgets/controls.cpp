#include "widgets/controls.hpp"

#include <stagesmith/base/text.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace stagesmith::editor {
namespace {

constexpr const char* dialog_popup = "dialog";
constexpr float disabled_opacity = 0.4F;
constexpr float least_dialog_button = 88;

bool invisible_button(Ui& ui, std::string_view name, Vec size) {
    const bool clicked = ImGui::InvisibleButton(std::string(name).c_str(), {std::max(1.F, size.x), size.y});
    ui.name_item(name);
    return clicked;
}

Colour button_fill(Look look, bool hovered) {
    if (look == Look::Primary) return hovered ? view::mix(palette::accent, palette::text, 0.2F) : palette::accent;
    if (hovered) return control_hovered;
    return look == Look::Quiet ? Colour{} : palette::control;
}

void input_text(Ui& ui, std::string_view name, std::string& value, float width, const char* hint) {
    std::vector<char> buffer(value.size() + 4096);
    value.copy(buffer.data(), value.size());
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint(text("##{}", name).c_str(), hint, buffer.data(), buffer.size(),
                             ImGuiInputTextFlags_AutoSelectAll);
    ui.name_item(name);
    value = buffer.data();
    ui.fonts.require(value);
    if (ImGui::IsItemActive()) outline_box(last_item_box(), palette::accent, ui.px(4), ui.px(1));
}

}  // namespace

std::string clipboard_text() {
    const char* words = ImGui::GetClipboardText();
    return words ? words : "";
}

float button_width(const Ui& ui, std::string_view words) {
    const WithFont widest(ui, Font::Bold);
    return text_width(words) + ui.px(24);
}

bool button(Ui& ui, std::string_view name, std::string_view words, ButtonStyle style) {
    const bool clicked =
        invisible_button(ui, name, {style.width > 0 ? style.width : button_width(ui, words), ImGui::GetFrameHeight()});
    const float opacity = style.enabled ? 1 : disabled_opacity;
    const Box box = last_item_box();
    fill_box(box, button_fill(style.look, style.enabled && ImGui::IsItemHovered()).faded(opacity), ui.px(4));
    // Only the body font has the icons, which all start with this byte.
    const WithFont font(ui, style.look == Look::Primary && !words.starts_with('\xEF') ? Font::Bold : Font::Body);
    const Colour ink = style.look == Look::Quiet && !ImGui::IsItemHovered() ? palette::muted : palette::text;
    draw_text(ui, box.grown(-ui.px(3)), words, style.look == Look::Primary ? palette::canvas : ink.faded(opacity),
              Align::Centre);
    return clicked && style.enabled;
}

bool icon_button(Ui& ui, std::string_view name, const char* symbol, std::string_view tip, ButtonStyle style) {
    style.width = ImGui::GetFrameHeight() + ui.px(2);
    const bool clicked = button(ui, name, symbol, style);
    tooltip(ui, tip);
    return clicked;
}

bool checkbox(Ui& ui, std::string_view name, std::string_view words, bool checked, float width) {
    const bool clicked = invisible_button(ui, name, {width > 0 ? width : text_width(words) + ui.px(26), ui.px(18)});
    Box row = last_item_box();
    const Box tick = Box::around(cut_left(row, ui.px(16)).centre(), ui.px(8));
    fill_box(tick, button_fill(checked ? Look::Primary : Look::Plain, ImGui::IsItemHovered()), ui.px(4));
    if (checked) {
        const auto at = [&](float x, float y) { return im(tick.centre() + Vec{x, y} * ui.scale - Vec{0.5F, 0.5F}); };
        ImGui::GetWindowDrawList()->AddLine(at(-4, 0), at(-1, 3.5F), im(palette::canvas), 2 * ui.scale);
        ImGui::GetWindowDrawList()->AddLine(at(-1.5F, 3.5F), at(4, -3.5F), im(palette::canvas), 2 * ui.scale);
    }
    cut_left(row, ui.px(10));
    draw_text(ui, row, words, checked || ImGui::IsItemHovered() ? palette::text : palette::muted);
    return clicked;
}

bool begin_list(Ui& ui, const char* name, ImGuiWindowFlags flags) {
    if (!ImGui::BeginPopup(name, flags)) return false;
    if (!ui.was_typing && std::exchange(ui.escape_pressed, false)) ImGui::CloseCurrentPopup();
    return true;
}

bool begin_dropdown(Ui& ui, std::string_view name, std::string_view shown, float width) {
    const std::string list = text("{} list", name);
    if (invisible_button(ui, name, {width, ImGui::GetFrameHeight()})) ImGui::OpenPopup(list.c_str());
    const Box box = last_item_box();
    fill_box(box, button_fill(Look::Plain, ImGui::IsItemHovered()), ui.px(4));
    Box words = box;
    const Vec middle = cut_right(words, ui.px(20)).centre() - Vec{ui.px(2), 0};
    ImGui::GetWindowDrawList()->AddTriangleFilled(im(middle + Vec{-3.5F, -2} * ui.scale),
                                                  im(middle + Vec{3.5F, -2} * ui.scale),
                                                  im(middle + Vec{0, 2.5F} * ui.scale), im(palette::muted));
    cut_left(words, ui.px(9));
    draw_text(ui, words, shown, palette::text);

    if (!ImGui::IsPopupOpen(list.c_str())) return false;
    const float below = ImGui::GetIO().DisplaySize.y - box.max.y;
    const bool upwards = below < ui.px(220) && box.min.y > below;
    const bool leftwards = ImGui::GetIO().DisplaySize.x - box.min.x < ui.px(340);
    ImGui::SetNextWindowPos({leftwards ? box.max.x : box.min.x, upwards ? box.min.y - ui.px(3) : box.max.y + ui.px(3)},
                            ImGuiCond_Always, {leftwards ? 1.F : 0.F, upwards ? 1.F : 0.F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {ui.px(600), (upwards ? box.min.y : below) - ui.px(12)});
    return begin_list(ui, list.c_str());
}

void end_dropdown() {
    ImGui::EndPopup();
}

bool list_item(Ui& ui, std::string_view words, bool current, std::string_view aside, bool enabled) {
    ui.fonts.require(words);
    ui.fonts.require(aside);
    const bool clicked = ImGui::MenuItem(std::string(words).c_str(), std::string(aside).c_str(), current, enabled);
    ui.name_item(text("item.{}", words));
    return clicked;
}

std::optional<int> dropdown(Ui& ui, std::string_view name, std::span<const std::string> options, int current,
                            float width) {
    std::optional<int> chosen;
    if (!begin_dropdown(ui, name, current >= 0 && current < count_of(options) ? options[current] : "", width))
        return chosen;
    for (int i = 0; i < count_of(options); ++i) {
        const WithId id(i);
        if (list_item(ui, options[i], i == current) && i != current) chosen = i;
    }
    end_dropdown();
    return chosen;
}

std::optional<std::string> text_field(Ui& ui, std::string_view name, std::string_view value, float width,
                                      const char* hint) {
    const ImGuiID id = ImGui::GetID(std::string(name).c_str());
    const auto draft = ui.drafts.find(id);
    const bool was_typing = draft != ui.drafts.end();
    std::string typed = was_typing ? draft->second : std::string(value);
    input_text(ui, name, typed, width, hint);
    if (ImGui::IsItemActive()) {
        ui.drafts[id] = typed;
        return std::nullopt;
    }
    ui.drafts.erase(id);
    // Escape has undone the typing, and must not close the dialog too.
    if (was_typing) ui.escape_pressed = false;
    return was_typing && typed != value ? std::optional(typed) : std::nullopt;
}

bool live_text_field(Ui& ui, std::string_view name, std::string& value, float width, const char* hint) {
    input_text(ui, name, value, width, hint);
    return ImGui::IsItemDeactivated() && ui.enter_pressed;
}

void search_field(Ui& ui, std::string_view name, std::string& query, const char* hint) {
    const bool has_query = !query.empty();
    input_text(ui, name, query, width_left() - (has_query ? ImGui::GetFrameHeight() + ui.px(5) : 0), hint);
    if (!has_query) return;
    if (ImGui::IsItemDeactivated() && std::exchange(ui.escape_pressed, false)) query.clear();
    ImGui::SameLine(0, ui.px(3));
    if (icon_button(ui, text("{}.clear", name), "×", "Clear the search", {Look::Quiet})) query.clear();
}

void progress_bar(Ui& ui, float share, std::string_view words, float width) {
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    const Box bar = last_item_box();
    fill_box(bar, palette::control, ui.px(4));
    if (share > 0)
        fill_box(Box::at(bar.min, {std::max(ui.px(8), width * std::min(share, 1.F)), bar.height()}), accent_fill,
                 ui.px(4));
    draw_text(ui, bar.grown(-ui.px(4)), words, palette::text, Align::Centre);
}

float row_label_width(const Ui& ui, std::string_view words) {
    return std::ceil(text_width(words)) + ui.px(row_indent + 6);
}

float row_label(Ui& ui, std::string_view words, Colour colour, const std::function<void()>& draw_tip,
                float least_control) {
    const float whole = width_left();
    const float usual = std::clamp(std::round(whole * 0.46F), ui.px(60), ui.px(150));
    const float most = std::max(ui.px(60), whole - (least_control > 0 ? least_control : ui.px(84)));
    const float width = std::min(std::max(usual, row_label_width(ui, words)), most);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    Box box = last_item_box();
    cut_left(box, ui.px(row_indent));
    cut_right(box, ui.px(4));
    draw_text(ui, box, words, colour);
    if (draw_tip) tooltip(ui, draw_tip);
    ImGui::SameLine(0, 0);
    return whole - width;
}

void splitter(Ui& ui, const char* name, Box strip, int& width, float direction) {
    const Region region(ui, name, strip, {});
    ImGui::InvisibleButton("grip", im(strip.size()));
    const bool in_use = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (in_use) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
        width += static_cast<int>(direction * (pointer().x - strip.centre().x) / ui.scale);
    }
    const float thickness = ui.px(in_use ? 2 : 1);
    fill_box(direction > 0 ? cut_right(strip, thickness) : cut_left(strip, thickness),
             in_use ? palette::accent : palette::line);
}

Dialog::Dialog(Ui& ui, const char* name, std::string_view title, float width) : ui_(ui), name_(name) {
    const bool is_new = !ImGui::IsPopupOpen(dialog_popup) || ui.dialog.name != name;
    // Every dialog is the one popup, so that one can follow another without a frame between them.
    if (!ImGui::IsPopupOpen(dialog_popup)) ImGui::OpenPopup(dialog_popup);
    const Vec display = vec(ImGui::GetIO().DisplaySize);
    if (is_new || ui.dialog.display != display) ui.dialog = {name, display};
    if (ui.dialog.is_held) {
        const float top = std::min(ui.dialog.box.min.y, display.y - ui.px(8) - ui.dialog.box.height());
        ImGui::SetNextWindowPos({display.x / 2, top}, ImGuiCond_Always, {0.5F, 0});
    } else {
        ImGui::SetNextWindowPos(im(display * 0.5F), ImGuiCond_Always, {0.5F, 0.5F});
    }
    const float wide = std::min(ui.px(width), display.x - ui.px(16));
    ImGui::SetNextWindowSizeConstraints({wide, 0}, {wide, display.y - ui.px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(ui.px(20), ui.px(18)));
    open_ = ImGui::BeginPopupModal(dialog_popup, nullptr,
                                   ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                       ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
    if (!open_) return;
    ui.dialog.box = Box::at(vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize()));
    ui.dialog.is_held =
        ui.dialog.is_held || (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsWindowAppearing() && !is_new);
    ui.name_area(text("dialog.{}", name), ui.dialog.box);
    ImGui::PushID(name);
    label(ui, title, palette::text, Font::Bold);
    gap(ui, 8);
}

Dialog::~Dialog() {
    if (!open_) return;
    ImGui::PopID();
    ImGui::EndPopup();
}

void Dialog::close() {
    if (!ImGui::BeginPopupModal(dialog_popup, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoBackground))
        return;
    ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

std::string_view Dialog::buttons(std::initializer_list<Choice> choices) {
    gap(ui_, 10);
    const auto width_of = [&](const Choice& choice) {
        return std::max(ui_.px(least_dialog_button), button_width(ui_, choice.words));
    };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const Choice& choice : choices) total += width_of(choice) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + width_left() - total);
    std::string_view clicked;
    for (const Choice& choice : choices) {
        if (&choice != choices.begin()) ImGui::SameLine();
        const bool by_key = choice.look == Look::Primary ? ui_.enter_pressed && !ui_.was_typing
                                                         : ui_.escape_pressed && &choice == choices.begin();
        if (button(ui_, text("{}.{}", name_, choice.name), choice.words,
                   {choice.look, width_of(choice), choice.enabled}) ||
            (by_key && choice.enabled)) {
            clicked = choice.name;
        }
    }
    if (ui_.escape_pressed && choices.size() == 1) clicked = choices.begin()->name;
    return clicked;
}

}  // namespace stagesmith::editor
