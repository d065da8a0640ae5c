#include "widgets/text.hpp"

#include "widgets/imgui_compat.hpp"

#include <stagesmith/base/text.hpp>

#include <array>
#include <cmath>

namespace stagesmith::editor {
namespace {

constexpr float tooltip_width = 320;

bool fits(std::string_view words, float width) {
    return text_width(words) <= width + 1;
}

/// A padded box beside the pointer, for the length of the scope.
class Tip {
public:
    explicit Tip(const Ui& ui) : font_(ui, Font::Body) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(ui.px(10), ui.px(8)));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(8), ui.px(3)));
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1.F);
        ImGui::BeginTooltip();
    }
    ~Tip() {
        ImGui::EndTooltip();
        ImGui::PopStyleVar(3);
    }
    Tip(const Tip&) = delete;
    Tip& operator=(const Tip&) = delete;

private:
    WithFont font_;
};

}  // namespace

std::string shortened(std::string_view words, float width) {
    if (fits(words, width)) return std::string(words);
    const float space = width - text_width("…");
    std::size_t kept = 0;
    for (std::string_view rest = words; !rest.empty();) {
        take_character(rest);
        if (text_width(words.substr(0, words.size() - rest.size())) > space) break;
        kept = words.size() - rest.size();
    }
    return std::string(trimmed(words.substr(0, kept))) + "…";
}

float text_width(std::string_view words) {
    return words.empty() ? 0 : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

std::string wrapped(std::string_view words, float width) {
    std::string out;
    while (!words.empty()) {
        std::size_t length = 0;
        std::size_t last_space = 0;
        float used = 0;
        for (std::string_view rest = words; !rest.empty() && rest.front() != '\n';
             length = words.size() - rest.size()) {
            // A number keeps its per cent sign, and a change such as "2 → 1" stays on one line.
            const bool is_joined =
                rest.starts_with(" %") || rest.starts_with(" →") || words.substr(0, length).ends_with("→");
            if (take_character(rest) == ' ' && !is_joined) last_space = length;
            const std::size_t end = words.size() - rest.size();
            used += ImGui::GetFont()
                        ->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, words.data() + length, words.data() + end)
                        .x;
            if (used <= width || length == 0) continue;
            if (last_space > 0) length = last_space;
            break;
        }
        out += words.substr(0, length);
        words.remove_prefix(length);
        if (words.starts_with(' ') || words.starts_with('\n')) words.remove_prefix(1);
        if (!words.empty()) out += '\n';
    }
    return out;
}

std::string first_that_fits(std::initializer_list<std::string> wordings, float width) {
    for (const std::string& words : wordings) {
        if (fits(words, width)) return words;
    }
    return *std::prev(wordings.end());
}

void draw_text(Ui& ui, Box area, std::string_view words, Colour colour, Align align) {
    if (words.empty()) return;
    ui.fonts.require(words);
    std::optional<WithFont> smaller;
    if (!fits(words, area.width())) {
        smaller.emplace(ui, Font::Small);
        if (!fits(words, area.width())) smaller.reset();
    }
    const std::string shown = shortened(words, area.width());
    if (shown != words && ImGui::IsRectVisible(im(area.min), im(area.max))) {
        if (ui.naming) ui.name_area(text("cut.{}", words), area);
        if (ImGui::IsWindowHovered() && area.contains(pointer())) ui.cut_text = words;
    }
    const float spare = area.width() - text_width(shown);
    const ImVec2 corner{std::round(area.min.x + spare * static_cast<float>(align) / 2),
                        std::round(area.centre().y - ImGui::GetFontSize() / 2)};
    ImGui::GetWindowDrawList()->AddText(corner, im(colour.faded(ImGui::GetStyle().Alpha)), shown.c_str());
}

void fill_box(Box area, Colour colour, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(area.min), im(area.max), im(colour.faded(ImGui::GetStyle().Alpha)),
                                              rounding);
}

void outline_box(Box area, Colour colour, float rounding, float width) {
    compat::add_outline(*ImGui::GetWindowDrawList(), im(area.min), im(area.max), im(colour), rounding, width);
}

void label(Ui& ui, std::string_view words, Colour colour, Font font) {
    const WithFont with(ui, font);
    ui.fonts.require(words);
    ImGui::PushStyleColor(ImGuiCol_Text, im(colour));
    ImGui::TextUnformatted(std::string(words).c_str());
    ImGui::PopStyleColor();
}

void paragraph(Ui& ui, std::string_view words, Colour colour, float width) {
    label(ui, wrapped(words, width > 0 ? width : width_left()), colour);
}

void fact_row(Ui& ui, std::string_view name, std::string_view value, float width, Colour value_colour) {
    if (width == 0 && !fits(text("{}{}", name, value), width_left() - ui.px(10))) {
        ImGui::BeginGroup();
        paragraph(ui, name, palette::muted);
        ImGui::SetCursorPos({ImGui::GetCursorPosX() + ui.px(10), ImGui::GetCursorPosY() - ui.px(2)});
        paragraph(ui, value, value_colour);
        ImGui::EndGroup();
        return;
    }
    ImGui::Dummy({width > 0 ? width : width_left(), ImGui::GetFontSize()});
    Box row = last_item_box();
    draw_text(ui,
              cut_left(row, std::min(text_width(name),
                                     row.width() - std::min(text_width(value), row.width() / 2) - ui.px(10))),
              name, palette::muted);
    cut_left(row, ui.px(10));
    draw_text(ui, row, value, value_colour, Align::Right);
}

bool section(Ui& ui, std::string_view heading, bool starts_open, Colour flag) {
    const WithId id(heading);
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    bool open = storage.GetBool(ImGui::GetID("open"), starts_open);
    if (ImGui::InvisibleButton("heading", {width_left(), ui.px(22)})) {
        open = !open;
        storage.SetBool(ImGui::GetID("open"), open);
    }
    ui.name_item(text("section.{}", heading));
    Box row = last_item_box();
    const Vec middle = cut_left(row, ui.px(14)).centre() - Vec{ui.px(3), 0};
    const float size = 3.5F * ui.scale;
    const std::array corners = open ? std::array{Vec{-1, -0.8F}, Vec{1, -0.8F}, Vec{0, 1}}
                                    : std::array{Vec{-0.8F, -1}, Vec{1, 0}, Vec{-0.8F, 1}};
    ImGui::GetWindowDrawList()->AddTriangleFilled(im(middle + corners[0] * size), im(middle + corners[1] * size),
                                                  im(middle + corners[2] * size),
                                                  im(ImGui::IsItemHovered() ? palette::accent : palette::text));
    if (flag.alpha > 0 && !open) draw_text(ui, row, icon::warning, flag, Align::Right);
    const WithFont bold(ui, Font::Bold);
    draw_text(ui, row, heading, palette::text);
    return open;
}

void edge_line(Box line) {
    ImGui::GetWindowDrawList()->PushClipRect(ImGui::GetWindowPos(),
                                             im(vec(ImGui::GetWindowPos()) + vec(ImGui::GetWindowSize())));
    fill_box(line, palette::line);
    ImGui::GetWindowDrawList()->PopClipRect();
}

void divider(Ui& ui) {
    ImGui::Dummy({1, ui.px(3)});
    edge_line(Box::at({ImGui::GetWindowPos().x, std::round(last_item_box().centre().y)},
                      {ImGui::GetWindowWidth(), ui.px(1)}));
}

void gap(const Ui& ui, float at_100_percent) {
    ImGui::Dummy({1, std::max(0.F, ui.px(at_100_percent) - ImGui::GetStyle().ItemSpacing.y)});
}

void tooltip(Ui& ui, const std::function<void()>& draw_content, bool above) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    const Vec corner = last_item_box().min;
    if (!ui.rested_on(
            static_cast<ImGuiID>(Hash().add(Point{static_cast<int>(corner.x), static_cast<int>(corner.y)}).value())))
        return;
    if (above) ImGui::SetNextWindowPos({pointer().x, corner.y - ui.px(8)}, ImGuiCond_Always, {0.5F, 1});
    const Tip tip(ui);
    ImGui::PushTextWrapPos(ui.px(tooltip_width));
    if (!ui.cut_text.empty()) label(ui, ui.cut_text, palette::text, Font::Bold);
    draw_content();
    ImGui::PopTextWrapPos();
}

void show_cut_text(Ui& ui) {
    if (ui.cut_text.empty() || ui.has_a_tooltip()) return;
    if (!ui.rested_on(static_cast<ImGuiID>(Hash().add(ui.cut_text).value()))) return;
    const Tip tip(ui);
    paragraph(ui, ui.cut_text, palette::text, ui.px(tooltip_width));
}

void centred_note(Ui& ui, Box area, std::string_view words) {
    const std::vector<std::string> lines = split(wrapped(words, area.width() - ui.px(48)), '\n');
    const float height = ImGui::GetTextLineHeightWithSpacing();
    cut_top(area, (area.height() - height * static_cast<float>(lines.size())) / 2);
    for (const std::string& line : lines) draw_text(ui, cut_top(area, height), line, palette::muted, Align::Centre);
}

void tooltip(Ui& ui, std::string_view words) {
    if (!words.empty()) tooltip(ui, [&] { paragraph(ui, words, palette::text, ui.px(tooltip_width - 20)); });
}

void show_description(Ui& ui, const Description& description) {
    const Tip tip(ui);
    label(ui, description.title, palette::text, Font::Bold);
    float width = 0;
    for (const auto& [name, value] : description.facts)
        width = std::max(width, text_width(name) + text_width(value) + ui.px(24));
    for (const auto& [name, value] : description.facts) fact_row(ui, name, value, std::min(width, ui.px(480)));
}

const char* icon_of(Severity severity) {
    return std::array{icon::error, icon::warning, icon::advice}[static_cast<std::size_t>(severity)];
}

Colour colour_of(Severity severity) {
    return std::array{palette::error, palette::warning, palette::accent}[static_cast<std::size_t>(severity)];
}

bool problem_row(Ui& ui, const Problem& problem) {
    const float indent = ui.px(20);
    const float width = width_left() - indent;
    const std::string message = wrapped(problem.message, width);
    const std::string remedy = wrapped(problem.remedy, width);
    const auto height_of = [](const std::string& words) {
        return words.empty() ? 0 : ImGui::CalcTextSize(words.c_str()).y;
    };
    const bool clicked = ImGui::InvisibleButton("problem", {width_left(), height_of(message) + height_of(remedy) + 1});
    const Box row = last_item_box();
    if (ImGui::IsItemHovered()) {
        fill_box(row.grown(ui.px(3)), palette::control, ui.px(4));
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    draw_text(ui, Box::at(row.min, {indent, ImGui::GetFontSize()}), icon_of(problem.severity),
              colour_of(problem.severity));
    Vec corner = row.min + Vec{indent, 0};
    for (const auto& [words, colour] : {std::pair(&message, palette::text), std::pair(&remedy, palette::muted)}) {
        ui.fonts.require(*words);
        ImGui::GetWindowDrawList()->AddText(im(corner), im(colour), words->c_str());
        corner.y += height_of(*words);
    }
    return clicked;
}

}  // namespace stagesmith::editor
