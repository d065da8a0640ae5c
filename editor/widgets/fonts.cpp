#include "widgets/fonts.hpp"

#include "widgets/imgui_compat.hpp"

#include <stagesmith/assets.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/system_fonts.hpp>
#include <stagesmith/view/raster.hpp>

#include <cmath>

namespace stagesmith::editor {
namespace {

/// ImGui sizes a font by its line, which in Inter is this many ems.
constexpr float line_to_em = 1.21F;
/// Characters below this are always in the atlas, and the rest when they come up.
constexpr ImWchar first_extra = 0x180;
constexpr std::u16string_view punctuation = u"–—‘’“”•…←→−≤≥≠";

ImFont* add_face(std::string_view bytes, float pixels, const ImWchar* ranges, ImFontConfig config) {
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    // ImGui takes a pointer to mutable bytes, but only reads those that it does not own.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), count_of(bytes), pixels, &config,
                                                      ranges);
}

}  // namespace

void Fonts::require(std::string_view words) {
    while (!words.empty()) {
        const char32_t character = take_character(words);
        const bool is_icon = character >= 0xE000 && character <= 0xF8FF;
        if (character < first_extra || character > 0xFFFF || is_icon) continue;
        if (punctuation.find(static_cast<char16_t>(character)) != std::u16string_view::npos) continue;
        if (!extra_.insert(static_cast<ImWchar>(character)).second) continue;
        const std::string_view font =
            view::font_has(asset("fonts/regular"), character) ? "" : io::system_font_for(character);
        const bool is_new =
            !font.empty() && std::none_of(fallbacks_.begin(), fallbacks_.end(),
                                          [&](std::string_view known) { return known.data() == font.data(); });
        if (is_new) fallbacks_.push_back(font);
        out_of_date_ = out_of_date_ || is_new || !compat::glyphs_load_on_demand;
    }
}

ImFont* Fonts::add(std::string_view face, float em_pixels) {
    const float pixels = std::round(em_pixels * line_to_em * scale_) * density_;
    ImFont* font = add_face(asset(face), pixels, text_ranges_.data(), {});
    ImFontConfig merged;
    merged.MergeMode = true;
    for (const std::string_view fallback : fallbacks_) add_face(fallback, pixels, text_ranges_.data(), merged);
    add_face(asset("fonts/icons"), std::round(em_pixels * 0.9F * scale_) * density_, icon_ranges_.data(), merged);
    return font;
}

void Fonts::prepare(float scale, float pixel_density) {
    const float density = compat::use_font_density(pixel_density);
    if (scale == scale_ && density == density_ && !out_of_date_) return;
    density_ = density;
    scale_ = scale;
    out_of_date_ = false;
    ImGui::GetIO().Fonts->Clear();

    text_ranges_ = {0x20, first_extra - 1};
    for (const ImWchar character : punctuation) text_ranges_.insert(text_ranges_.end(), 2, character);
    for (const ImWchar character : extra_) text_ranges_.insert(text_ranges_.end(), 2, character);
    text_ranges_.push_back(0);
    icon_ranges_.clear();
    for (std::string_view symbol : icon::all)
        icon_ranges_.insert(icon_ranges_.end(), 2, static_cast<ImWchar>(take_character(symbol)));
    icon_ranges_.push_back(0);

    fonts_ = {add("fonts/regular", 14), add("fonts/bold", 14), add("fonts/regular", 12.5F),
              add("fonts/bold", view::label_size)};
    compat::upload_fonts();
}

}  // namespace stagesmith::editor
