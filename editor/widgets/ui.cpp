#include "widgets/ui.hpp"

#include "widgets/imgui_compat.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

constexpr double tooltip_delay = 0.45;

void apply_style(float scale) {
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    style.WindowPadding = {14, 12};
    style.FramePadding = {9, 4.5F};
    style.ItemSpacing = {8, 6};
    style.CellPadding = {4, 3};
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = 10;
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = style.ChildRounding = 4;
    style.PopupRounding = style.WindowRounding = 6;
    style.ScaleAllSizes(scale);

    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(im(colour));
    };
    paint(palette::text, {ImGuiCol_Text});
    paint(palette::muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(palette::panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg});
    paint(view::rgb(0x1e232c), {ImGuiCol_PopupBg});
    paint(palette::control, {ImGuiCol_FrameBg, ImGuiCol_Button});
    paint(control_hovered,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    paint(palette::line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(view::rgb(0x414a5c), {ImGuiCol_ScrollbarGrab});
    paint(palette::stone, {ImGuiCol_ScrollbarGrabHovered});
    paint(accent_fill, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg});
    paint(palette::accent, {ImGuiCol_CheckMark});
    paint({}, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_BorderShadow});
    paint(view::rgb(0x05070a).faded(0.6F), {ImGuiCol_ModalWindowDimBg});
    ImGui::GetStyle() = style;
}

}  // namespace

std::uintptr_t Ui::texture_of(const std::shared_ptr<const view::Image>& image) {
    std::unique_ptr<Texture>& texture = textures_[image];
    if (!texture) {
        texture = host.make_texture();
        texture->upload(*image);
    }
    return texture->handle();
}

void Ui::prepare(float new_scale) {
    std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
    ImGui::GetIO().ConfigInputTextCursorBlink = false;  // Blinking would keep an idle editor drawing.
    if (new_scale != scale) apply_style(new_scale);
    scale = new_scale;
    fonts.prepare(scale, host.pixel_density());
    next_redraw = never;
    error_text.clear();
    cut_text.clear();
    named_areas.clear();
}

float Ui::px(float at_100_percent) const {
    return std::round(at_100_percent * scale);
}

void Ui::name_item(std::string_view name) {
    if (naming && ImGui::IsItemVisible()) name_area(name, last_item_box());
}

void Ui::name_area(std::string_view name, Box area) {
    if (naming) named_areas[std::string(name)] = area;
}

bool Ui::rested_on(ImGuiID item) {
    const int frame = ImGui::GetFrameCount();
    if (item != resting_on_ || frame > resting_frame_ + 1 || ImGui::IsAnyMouseDown()) resting_since_ = ImGui::GetTime();
    resting_on_ = item;
    resting_frame_ = frame;
    const double left = resting_since_ + tooltip_delay - ImGui::GetTime();
    if (left > 0) redraw_in(left);
    return left <= 0;
}

WithFont::WithFont(const Ui& ui, Font font) {
    compat::push_font(ui.fonts.get(font));
}

Region::Region(Ui& ui, const char* name, Box area, Vec padding, Scroll scroll, Colour background) {
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                             ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoBringToFrontOnFocus |
                             ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav;
    if (scroll == Scroll::Never) flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    ImGui::SetNextWindowPos(im(area.min));
    ImGui::SetNextWindowSize({std::max(1.F, area.width()), std::max(1.F, area.height())});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(ui.px(padding.x), ui.px(padding.y)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.F);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, im(background));
    ImGui::Begin(name, nullptr, flags);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(3);
    ui.name_area(name, area);
}

Box cut_top(Box& area, float size) {
    const Box strip{area.min, {area.max.x, area.min.y + size}};
    area.min.y += size;
    return strip;
}

Box cut_bottom(Box& area, float size) {
    area.max.y -= size;
    return {{area.min.x, area.max.y}, {area.max.x, area.max.y + size}};
}

Box cut_left(Box& area, float size) {
    const Box strip{area.min, {area.min.x + size, area.max.y}};
    area.min.x += size;
    return strip;
}

Box cut_right(Box& area, float size) {
    area.max.x -= size;
    return {{area.max.x, area.min.y}, {area.max.x + size, area.max.y}};
}

Box box_between(Vec a, Vec b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

Box last_item_box() {
    return {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
}

Vec pointer() {
    return vec(ImGui::GetIO().MousePos);
}

float width_left() {
    return ImGui::GetContentRegionAvail().x;
}

}  // namespace stagesmith::editor
