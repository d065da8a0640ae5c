#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

namespace stagesmith::editor {

enum class Font : std::uint8_t { Body, Bold, Small, Label };

/// Symbols from Fork Awesome, which every Font has.
namespace icon {
inline constexpr const char* play = "\uf04b";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* first = "\uf048";
inline constexpr const char* last = "\uf051";
inline constexpr const char* left = "\uf053";
inline constexpr const char* right = "\uf054";
inline constexpr const char* up = "\uf062";
inline constexpr const char* history = "\uf1da";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* file = "\uf016";
inline constexpr const char* passed = "\uf058";
inline constexpr const char* error = "\uf057";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* advice = "\uf05a";
inline constexpr const char* star = "\uf005";
inline constexpr const char* empty_star = "\uf006";
inline constexpr const char* locked = "\uf023";
inline constexpr const char* unlocked = "\uf09c";
inline constexpr std::array all{locked, unlocked, star,    empty_star, play, pause,  first, last,    left,
                                right,  up,       history, folder,     file, passed, error, warning, advice};
}  // namespace icon

/// Inter at the editor's sizes. Characters beyond it, such as Chinese, come from a system font once they are needed.
class Fonts {
public:
    /// Notes the text's characters, so that they are in the atlas by the next frame.
    void require(std::string_view words);

    /// Call between frames. It builds the atlas again if the scale has changed or new characters have come up.
    void prepare(float scale, float pixel_density);
    bool out_of_date() const { return out_of_date_; }

    ImFont* get(Font font) const { return fonts_[static_cast<std::size_t>(font)]; }

private:
    ImFont* add(std::string_view face, float em_pixels);

    std::array<ImFont*, 4> fonts_{};
    std::set<ImWchar> extra_;
    std::vector<ImWchar> text_ranges_;  ///< The atlas points into these.
    std::vector<ImWchar> icon_ranges_;
    std::vector<std::string_view> fallbacks_;
    float scale_ = 0;
    float density_ = 1;
    bool out_of_date_ = false;
};

}  // namespace stagesmith::editor
