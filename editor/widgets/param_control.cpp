#include "widgets/param_control.hpp"

#include "model/document/table_names.hpp"
#include "model/document/typed_values.hpp"
#include "widgets/imgui_compat.hpp"

#include <stagesmith/base/text.hpp>

#include <cmath>

namespace stagesmith::editor {
namespace {

/// One slider for a value, or for the two ends of a range.
class Slider {
public:
    Slider(Ui& ui, const ParamSpec& spec, std::span<Value> ends) : ui_(ui), spec_(spec), ends_(ends) {}

    void draw(std::string_view name, float width) {
        const WithId scope(name);
        const ImGuiID id = ImGui::GetID("slider");
        if (ui_.typing_in_slider == id) {
            type(name, width);
            return;
        }
        ImGui::InvisibleButton("slider", {std::max(1.F, width), ImGui::GetFrameHeight()});
        ui_.name_item(name);
        track_ = last_item_box();
        // Which end is held, or that the press was a request to type, lasts for the length of the drag.
        int& held = *ImGui::GetStateStorage()->GetIntRef(id);
        if (ImGui::IsItemActivated()) held = compat::command_key_down() ? wants_to_type : nearest_end();
        if (ImGui::IsItemActive() && held != wants_to_type) drag(held);
        if (ImGui::IsItemDeactivated() && held == wants_to_type) {
            ui_.typing_in_slider = id;
            ImGui::GetStateStorage()->SetInt(ImGui::GetID("frames"), 0);
        }
        paint();
    }

private:
    static constexpr int wants_to_type = -1;

    float x_of(std::int32_t number) const {
        const float share =
            static_cast<float>(number - spec_.slider.min) / static_cast<float>(spec_.slider.max - spec_.slider.min);
        return track_.min.x + inset() + std::clamp(share, 0.F, 1.F) * (track_.width() - 2 * inset());
    }

    float inset() const { return ui_.px(4); }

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
        const float rounding = ui_.px(4);
        fill_box(track_, hot ? control_hovered : palette::control, rounding);
        const float from = ends_.size() == 2 ? x_of(ends_[0].number) - inset() : track_.min.x;
        const bool empty = ends_.size() == 1 && ends_[0].number == 0 && spec_.slider.min == 0;
        const Box filled{{std::round(from), track_.min.y},
                         {std::round(x_of(ends_.back().number) + inset()), track_.max.y}};
        if (!empty) fill_box(filled, hot ? view::mix(accent_fill, palette::accent, 0.25F) : accent_fill, rounding);

        const std::string number = shown_number(spec_, ends_);
        std::string_view unit = spec_.unit;
        if (number == "1" && unit.size() > 2 && unit.ends_with('s')) unit.remove_suffix(1);
        const bool with_unit = !unit.empty() && number != spec_.zero_label &&
                               text_width(number) + text_width(unit) + ui_.px(16) < track_.width();
        const float unit_width = with_unit ? text_width(unit) + ui_.px(5) : 0;
        Box words = track_;
        cut_left(words, std::max(0.F, track_.width() - text_width(number) - unit_width) / 2);
        draw_text(ui_, words, number, palette::text);
        cut_left(words, text_width(number) + ui_.px(5));
        if (with_unit) draw_text(ui_, words, unit, view::mix(palette::muted, palette::text, 0.25F));
    }

    Ui& ui_;
    const ParamSpec& spec_;
    std::span<Value> ends_;
    Box track_;
};

void text_control(Ui& ui, std::string_view name, const ParamSpec& spec, Value& value, float width) {
    const std::optional<std::string> typed = text_field(ui, name, value.text, width);
    if (!typed) return;
    if (const Result<Value> parsed = parse_value(spec, *typed)) {
        value = *parsed;
    } else {
        ui.error_text = parsed.error().at(spec.label).message;
    }
}

void reroll_control(Ui& ui, std::string_view name, const ParamSpec& spec, Value& count, float width) {
    const float part = (width - ui.px(3)) / 2;
    if (button(ui, text("{}.reset", name), count.number > 0 ? text("Drop {}", count.number) : "Drop",
               {Look::Quiet, part, count.number > 0}))
        count.number = 0;
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, name, "Reroll", {.width = part})) count.number = count.number % spec.limits.max + 1;
}

void draw_help(Ui& ui, Specs specs, int position, const Values& defaults) {
    const ParamSpec& spec = specs[position];
    const std::span<const Value> ends = std::span(defaults).subspan(position, spec.opens_range ? 2 : 1);
    label(ui, spec.help);
    const std::string keys = spec.opens_range ? text("{} and {}", spec.key, specs[position + 1].key) : spec.key;
    label(ui, text("{}: {}.", keys, shown_limits(spec)), palette::muted, Font::Small);

    label(ui,
          text("{}Right-click resets it. Default: {}.",
               spec.is_number() && spec.use == ParamUse::Plain ? "Ctrl+click to type. " : "",
               spec.is_number() ? shown_number(spec, ends) : value_text(spec, ends[0])),
          palette::muted, Font::Small);
}

}  // namespace

bool param_control(Ui& ui, std::string_view name, Specs specs, int position, Values& values, const Values& defaults,
                   float width) {
    const ParamSpec& spec = specs[position];
    const std::span<Value> ends = std::span(values).subspan(position, spec.opens_range ? 2 : 1);
    const Values before(ends.begin(), ends.end());
    Value& value = ends[0];
    if (spec.use == ParamUse::Reroll) {
        reroll_control(ui, name, spec, value, width);
    } else if (spec.is_number()) {
        Slider(ui, spec, ends).draw(name, width);
    } else if (spec.kind == ParamKind::Flag) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(4));
        if (checkbox(ui, name, value.number ? "On" : "Off", value.number != 0, width)) value.number = 1 - value.number;
    } else if (spec.kind == ParamKind::Choice) {
        std::vector<std::string> labels;
        labels.reserve(spec.choices.size());
        for (const Choice& choice : spec.choices) labels.push_back(choice.label);
        value.number = dropdown(ui, name, labels, value.number, width).value_or(value.number);
    } else if (spec.kind == ParamKind::Table) {
        table_control(ui, name, specs, position, values, width);
    } else if (spec.use == ParamUse::Name) {
        name_control(ui, name, spec, names_for(spec, specs, values), value, width);
    } else {
        text_control(ui, name, spec, value, width);
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !ImGui::IsItemActive())
        std::copy_n(defaults.begin() + position, ends.size(), ends.begin());
    return !std::equal(before.begin(), before.end(), ends.begin());
}

bool param_row(Ui& ui, Specs specs, int position, Values& values, const Values& defaults, Colour flag) {
    const ParamSpec& spec = specs[position];
    const auto help = [&] { draw_help(ui, specs, position, defaults); };
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    const float width = row_label(ui, spec.label, flag.alpha > 0 ? flag : palette::muted, help);
    const bool changed = param_control(ui, "param." + spec.key, specs, position, values, defaults, width);
    if (!ImGui::IsItemActive()) tooltip(ui, help);
    if (flag.alpha > 0) {
        outline_box(last_item_box(), flag, ui.px(4), ui.px(1));
        const WithFont small(ui, Font::Small);
        draw_text(ui, Box::at(corner - Vec{ui.px(3), 0}, {ui.px(16), ImGui::GetFrameHeight() + ui.px(1)}),
                  icon::warning, flag);
        ui.name_area("marked." + spec.key, last_item_box());
    }
    return changed;
}

bool action_button(Ui& ui, const ActionSpec& action, Values& values, float width) {
    Result<Values> applied = action.apply(values);
    const bool clicked =
        button(ui, "action." + action.key, action.label, {Look::Plain, width, static_cast<bool>(applied)});
    tooltip(ui, applied ? action.help : text("{} Not now: {}.", action.help, applied.error().message));
    if (clicked) values = std::move(*applied);
    return clicked;
}

bool is_dragging_a_control() {
    return ImGui::IsAnyItemActive() && !ImGui::GetIO().WantTextInput;
}

bool has_row(Specs specs, int position, const Values& values) {
    const ParamSpec& spec = specs[position];
    if (position > 0 && specs[position - 1].opens_range) return false;
    return spec.shown_with < 0 || spec.shown_for.contains(values[spec.shown_with].number);
}

}  // namespace stagesmith::editor
