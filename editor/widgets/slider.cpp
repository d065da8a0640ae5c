#include "widgets/slider.hpp"

#include "model/document/typed_values.hpp"
#include "widgets/imgui_compat.hpp"

#include <stagesmith/base/text.hpp>

#include <cmath>

namespace stagesmith::editor {
namespace {

/// Within the slider's own id.
void start_typing(Ui& ui) {
    ui.typing_in_slider = ImGui::GetID("slider");
    ImGui::GetStateStorage()->SetInt(ImGui::GetID("frames"), 0);
    ui.redraw_in(0);
}

class Slider {
public:
    Slider(Ui& ui, const ParamSpec& spec, std::span<Value> ends, SliderLook look)
        : ui_(ui), spec_(spec), ends_(ends), look_(look) {}

    void draw(std::string_view name, float width) {
        const WithId scope(name);
        const ImGuiID id = ImGui::GetID("slider");
        if (ui_.typing_in_slider == id) {
            type(name, width);
            return;
        }
        ImGui::InvisibleButton(
            "slider", {std::max(1.F, width), look_ == SliderLook::Track ? ui_.px(12) : ImGui::GetFrameHeight()});
        ui_.name_item(name);
        track_ = last_item_box();
        // Which end is held, or that the press was a request to type, lasts for the length of the drag.
        int& held = *ImGui::GetStateStorage()->GetIntRef(id);
        const bool is_on_number = ImGui::IsItemHovered() && number_box().contains(pointer());
        if (is_on_number && !ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
        if (ImGui::IsItemActivated()) held = compat::command_key_down() || is_on_number ? wants_to_type : nearest_end();
        if (held == wants_to_type && ImGui::IsItemActive() && !compat::command_key_down() &&
            ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui_.px(4)))
            held = nearest_end();
        if (ImGui::IsItemActive() && held != wants_to_type) drag(held);
        if (ImGui::IsItemDeactivated() && held == wants_to_type) start_typing(ui_);
        paint();
    }

private:
    static constexpr int wants_to_type = -1;

    float x_of(std::int32_t number) const {
        const float share =
            static_cast<float>(number - spec_.slider.min) / static_cast<float>(spec_.slider.max - spec_.slider.min);
        return track_.min.x + inset() + std::clamp(share, 0.F, 1.F) * (track_.width() - 2 * inset());
    }

    float inset() const { return ui_.px(5); }

    /// Where a boxed slider shows its value, above its track. A click there types, and a drag slides.
    Box number_box() const {
        if (look_ != SliderLook::Boxed) return {};
        const float half = text_width(slider_text(spec_, ends_, track_.width())) / 2 + ui_.px(8);
        return {{track_.centre().x - half, track_.min.y}, {track_.centre().x + half, track_.max.y - ui_.px(6)}};
    }

    int nearest_end() const {
        return ends_.size() == 2 && pointer().x > (x_of(ends_[0].number) + x_of(ends_[1].number)) / 2 ? 1 : 0;
    }

    void drag(int end) {
        ends_[end].number =
            slider_value(spec_, (pointer().x - track_.min.x - inset()) / (track_.width() - 2 * inset()));
        // One end pushes the other along.
        if (ends_.front().number > ends_.back().number) ends_[1 - end].number = ends_[end].number;
    }

    void type(std::string_view name, float width) {
        int& frames = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("frames"));
        // The field takes the keyboard a frame or two after it asks.
        const bool starting = ++frames <= 3;
        if (frames == 1) ImGui::SetKeyboardFocusHere();
        const std::optional<std::string> typed = text_field(ui_, name, text_to_type(spec_, ends_), width);
        if (starting) ui_.redraw_in(0);
        if (!ImGui::IsItemActive() && (!starting || typed)) ui_.typing_in_slider = 0;
        if (!typed) return;
        const Result<Values> parsed = parse_typed(spec_, *typed);
        if (parsed) {
            std::copy(parsed->begin(), parsed->end(), ends_.begin());
        } else {
            ui_.error_text = parsed.error().at(spec_.label).message;
        }
    }

    void paint() {
        const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
        const bool is_boxed = look_ == SliderLook::Boxed;
        if (is_boxed) {
            fill_box(track_, hot ? control_hovered : palette::control, ui_.px(4));
            draw_text(ui_, {track_.min, track_.max - Vec{0, ui_.px(3)}}, slider_text(spec_, ends_, track_.width()),
                      palette::text, Align::Centre);
        }
        const float middle = std::round(is_boxed ? track_.max.y - ui_.px(2) : track_.centre().y);
        const auto line = [&](float from, float to, Colour colour) {
            fill_box({{from, middle - ui_.px(is_boxed ? 1 : 2)}, {to, middle + ui_.px(is_boxed ? 1 : 2)}}, colour,
                     ui_.px(2));
        };
        const float start = track_.min.x + (is_boxed ? inset() : 0);
        if (!is_boxed) line(start, track_.max.x, hot ? palette::stone : control_hovered);
        line(ends_.size() == 2 ? x_of(ends_[0].number) : start, x_of(ends_.back().number), palette::accent);
        for (const Value& end : ends_) {
            ImGui::GetWindowDrawList()->AddCircleFilled({x_of(end.number), middle}, (is_boxed ? 2.5F : 5.F) * ui_.scale,
                                                        im(hot || !is_boxed ? palette::text : palette::accent));
        }
    }

    Ui& ui_;
    const ParamSpec& spec_;
    std::span<Value> ends_;
    SliderLook look_;
    Box track_;
};

}  // namespace

void slider(Ui& ui, std::string_view name, const ParamSpec& spec, std::span<Value> ends, float width, SliderLook look) {
    Slider(ui, spec, ends, look).draw(name, width);
}

void start_typing_in_slider(Ui& ui, std::string_view name) {
    const WithId scope(name);
    start_typing(ui);
}

std::string slider_text(const ParamSpec& spec, std::span<const Value> ends, float width) {
    std::string number = shown_number(spec, ends);
    std::string_view unit = spec.unit;
    if (number == "1" && unit.size() > 2 && unit.ends_with('s')) unit.remove_suffix(1);
    if (unit.empty() || number == spec.zero_label) return number;
    const std::string with_unit = text("{} {}", number, unit);
    return text_width(with_unit + "  ") <= width ? with_unit : number;
}

}  // namespace stagesmith::editor
