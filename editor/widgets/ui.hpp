#pragma once

#include "widgets/fonts.hpp"
#include "widgets/host.hpp"

#include <stagesmith/view/sprite.hpp>

#include <limits>
#include <map>
#include <optional>
#include <utility>

namespace stagesmith::editor {

using view::Box;
using view::Colour;
using view::Vec;
namespace palette = view::palette;

inline ImVec2 im(Vec vector) {
    return {vector.x, vector.y};
}

inline Vec vec(ImVec2 vector) {
    return {vector.x, vector.y};
}

inline ImU32 im(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

/// The filled part of a slider, and a stage on the timeline.
inline constexpr Colour accent_fill = view::rgb(0x3a5f8a);
inline constexpr Colour control_hovered = view::rgb(0x323a48);

struct ArtRequest {
    enum class Kind : std::uint8_t { Tilesets, TilesetFile, Sprites };

    Kind kind = Kind::Tilesets;
    int theme = 0;
};

/// A dialog is centred until its first click. Then its top holds still, so that its controls stay under the pointer.
struct DialogPlace {
    std::string name;
    Vec display;  ///< The window's size. Another one centres it again.
    Box box{};
    bool is_held = false;
};

/// What every widget needs during a frame.
class Ui {
public:
    explicit Ui(Host& window) : host(window) {}

    /// Call between frames.
    void prepare(float new_scale);

    /// Pixels at 100 % to real ones.
    float px(float at_100_percent) const;

    /// The editor draws only after an event, or when it has asked to here.
    void redraw_in(double seconds) { next_redraw = std::min(next_redraw, seconds); }

    /// Gives the last item's place a name, for tests and screenshot scripts.
    void name_item(std::string_view name);
    void name_area(std::string_view name, Box area);

    /// Whether the pointer has rested on this item for long enough to want a tooltip.
    bool rested_on(ImGuiID item);
    /// Whether an item has asked that in this frame.
    bool has_a_tooltip() const { return resting_frame_ == ImGui::GetFrameCount(); }

    /// The image on the graphics card, where it stays for as long as anything else holds it.
    std::uintptr_t texture_of(const std::shared_ptr<const view::Image>& image);

    static constexpr double never = std::numeric_limits<double>::infinity();

    Host& host;
    Fonts fonts;
    float scale = 0;
    double next_redraw = never;
    bool enter_pressed = false;
    bool escape_pressed = false;
    bool paste_pressed = false;
    bool was_typing = false;                ///< A text field had the keyboard as this frame began.
    std::string error_text;                 ///< Why a typed value was refused this frame.
    std::string notice_text;                ///< What a control has done beyond what it shows.
    std::string cut_text;                   ///< The whole of a text that is cut short under the pointer.
    std::map<ImGuiID, std::string> drafts;  ///< The text in fields that are being typed in.
    ImGuiID typing_in_slider = 0;
    int arrow_step = 0;                    ///< 1 for a press of Down and -1 for Up, even while typing.
    std::string open_table;                ///< The key of the parameter whose rows are open under the page.
    std::string param_search;              ///< Every page's list of parameters shares it.
    bool wants_param_search = false;       ///< That field takes the keyboard, and clears this.
    std::optional<ArtRequest> art_wanted;  ///< A control has asked for a dialog, which only the editor can open.
    std::shared_ptr<const view::Sprites> sprites;  ///< Those of the open preset. May be null.
    std::map<std::string, Box> named_areas;        ///< Filled only when `naming` is on.
    bool naming = false;
    DialogPlace dialog;

private:
    std::map<std::shared_ptr<const view::Image>, std::unique_ptr<Texture>> textures_;
    ImGuiID resting_on_ = 0;
    double resting_since_ = 0;
    int resting_frame_ = 0;
};

/// Uses a font until the end of the scope.
class WithFont {
public:
    WithFont(const Ui& ui, Font font);
    ~WithFont() { ImGui::PopFont(); }
    WithFont(const WithFont&) = delete;
    WithFont& operator=(const WithFont&) = delete;
};

/// Keeps widgets with one name apart until the end of the scope.
class WithId {
public:
    explicit WithId(std::string_view name) { ImGui::PushID(name.data(), name.data() + name.size()); }
    explicit WithId(int number) { ImGui::PushID(number); }
    ~WithId() { ImGui::PopID(); }
    WithId(const WithId&) = delete;
    WithId& operator=(const WithId&) = delete;
};

/// A fixed part of the window, until the end of the scope.
class Region {
public:
    enum class Scroll : std::uint8_t { Never, Vertical };

    /// `padding` is at 100 %.
    Region(Ui& ui, const char* name, Box area, Vec padding, Scroll scroll = Scroll::Never,
           Colour background = palette::panel);
    ~Region() { ImGui::End(); }
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
};

// These take a strip off one side of `area`, and return it.
Box cut_top(Box& area, float size);
Box cut_bottom(Box& area, float size);
Box cut_left(Box& area, float size);
Box cut_right(Box& area, float size);

/// The box that has these two opposite corners.
Box box_between(Vec a, Vec b);
Box last_item_box();
Vec pointer();
float width_left();

}  // namespace stagesmith::editor
