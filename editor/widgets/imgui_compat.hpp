#pragma once

// Every difference between the Dear ImGui versions that distributions carry, 1.86 to 1.92, is in this file.

#include <imgui.h>

#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace stagesmith::editor::compat {

/// Before 1.92, a glyph must be in the atlas before it is drawn.
inline constexpr bool glyphs_load_on_demand = IMGUI_VERSION_NUM >= 19200;

/// For BeginChild(), which took a bool here before 1.90 and takes flags since. The border's flag is 1.
inline constexpr int child_with_border = 1;

inline ImTextureID texture_id(std::uintptr_t handle) {
    return std::bit_cast<ImTextureID>(handle);
}

inline void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, font->LegacySize);
#else
    ImGui::PushFont(font);
#endif
}

/// Call between frames, after the fonts have changed.
inline void upload_fonts() {
#if IMGUI_VERSION_NUM >= 19200
    // The size of ordinary text belongs to the style here, and would stay that of the old fonts.
    ImGui::GetStyle().FontSizeBase = ImGui::GetIO().Fonts->Fonts[0]->LegacySize;
#else
    ImGui_ImplOpenGL3_NewFrame();  // Makes the back end's objects, the first time.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

/// Returns how many times its size a font must be rendered at, to be sharp on this framebuffer. From 1.92 ImGui does
/// that by itself.
inline float use_font_density([[maybe_unused]] float pixel_density) {
#if IMGUI_VERSION_NUM >= 19200
    return 1;
#else
    ImGui::GetIO().FontGlobalScale = 1 / pixel_density;
    return pixel_density;
#endif
}

/// Has `Place(x, y, line_height)` called with the caret's top when that moves, for an input method's window. From
/// 1.89.3 the SDL back end places it.
template <void (*Place)(float, float, float)>
void report_caret_to() {
#if IMGUI_VERSION_NUM < 18700
    ImGui::GetIO().ImeSetInputScreenPosFn = [](int x, int y) {
        Place(static_cast<float>(x), static_cast<float>(y), ImGui::GetFontSize());
    };
#elif IMGUI_VERSION_NUM < 18930
    ImGui::GetIO().SetPlatformImeDataFn = [](ImGuiViewport*, ImGuiPlatformImeData* caret) {
        if (caret->WantVisible) Place(caret->InputPos.x, caret->InputPos.y, caret->InputLineHeight);
    };
#endif
}

inline void add_polyline(ImDrawList& list, const ImVec2* points, int count, ImU32 colour, float width) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddPolyline(points, count, colour, width);
#else
    list.AddPolyline(points, count, colour, 0, width);
#endif
}

inline void add_outline(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour, float rounding, float width) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddRect(min, max, colour, rounding, width);
#else
    list.AddRect(min, max, colour, rounding, 0, width);
#endif
}

/// Draws an image with hard-edged pixels. From 1.92.8 the back end's own sampler overrides the texture's filter.
inline void add_sharp_image(ImDrawList& list, std::uintptr_t handle, ImVec2 min, ImVec2 max, ImVec2 uv_min = {0, 0},
                            ImVec2 uv_max = {1, 1}) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddCallback(ImGui::GetPlatformIO().DrawCallback_SetSamplerNearest, nullptr);
#endif
    list.AddImage(texture_id(handle), min, max, uv_min, uv_max);
#if IMGUI_VERSION_NUM >= 19280
    list.AddCallback(ImGui::GetPlatformIO().DrawCallback_SetSamplerLinear, nullptr);
#endif
}

/// The mouse and the modifier keys, as the events that have been handled so far leave them.
struct InputState {
    ImVec2 pointer{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons{};  ///< Left, right and middle.
    bool ctrl = false;
    bool shift = false;
    bool super = false;
};

/// Call after the back end's new frame. Before 1.87 it polls the devices, which runs ahead of the events: a quick
/// Ctrl+click loses its Ctrl, and a pointer that is moved by a tablet or a remote desktop sticks during a drag.
inline void correct_input([[maybe_unused]] const InputState& state) {
#if IMGUI_VERSION_NUM < 18700
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = state.pointer;
    std::copy(state.buttons.begin(), state.buttons.end(), io.MouseDown);
    io.KeyCtrl = state.ctrl;
    io.KeyShift = state.shift;
    io.KeySuper = state.super;
#endif
}

/// Ctrl, or Cmd on macOS, where older versions report that as Super.
inline bool command_key_down() {
    const ImGuiIO& io = ImGui::GetIO();
    return io.KeyCtrl || (io.ConfigMacOSXBehaviors && io.KeySuper);
}

}  // namespace stagesmith::editor::compat
