#include "widgets/param_control.hpp"

#include "model/document/table_names.hpp"
#include "model/document/typed_values.hpp"
#include "widgets/slider.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/lab/tunable.hpp>

#include <cmath>

namespace stagesmith::editor {
namespace {

bool has_slider(const ParamSpec& spec) {
    return spec.is_number() && spec.use != ParamUse::Reroll;
}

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

void draw_help(Ui& ui, Specs specs, int position, const RowExtras& extras) {
    const ParamSpec& spec = specs[position];
    label(ui, spec.help);
    if (extras.draw_more_help) extras.draw_more_help();
    const std::string keys = spec.opens_range ? text("{} and {}", spec.key, specs[position + 1].key) : spec.key;
    label(ui, text("{}: {}.", keys, shown_limits(spec)), palette::muted, Font::Small);
    label(ui, has_slider(spec) ? "Click the value to type one. Right-click for Reset." : "Right-click for Reset.",
          palette::muted, Font::Small);
}

/// For the last item.
void open_menu_on_right_click(std::string_view name) {
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive() && ImGui::IsMouseReleased(ImGuiMouseButton_Right))
        ImGui::OpenPopup(text("{} menu", name).c_str());
}

void draw_control_menu(Ui& ui, std::string_view name, Specs specs, int position, Values& values,
                       const Values& defaults) {
    if (!begin_list(ui, text("{} menu", name).c_str())) return;
    const ParamSpec& spec = specs[position];
    const int count = spec.opens_range ? 2 : 1;
    const auto same = [&](const Values& a, const Values& b) {
        return std::equal(a.begin() + position, a.begin() + position + count, b.begin() + position);
    };
    const auto offer = [&](const char* words, const Values& from) {
        if (list_item(ui, words, false, shown_value(specs, position, from), !same(from, values)))
            std::copy_n(from.begin() + position, count, values.begin() + position);
    };
    offer("Reset", defaults);
    const Values initial = initial_values(specs);
    if (spec.kind <= ParamKind::Choice && !same(initial, defaults)) offer("Use the generator's default", initial);
    const bool wants_to_type = has_slider(spec) && list_item(ui, "Type a value");
    if (list_item(ui, "Copy its key", false, spec.key)) ImGui::SetClipboardText(spec.key.c_str());
    ImGui::EndPopup();
    if (wants_to_type) start_typing_in_slider(ui, name);
}

bool control(Ui& ui, std::string_view name, Specs specs, int position, Values& values, const Values& defaults,
             float width, SliderLook look) {
    const ParamSpec& spec = specs[position];
    const std::span<Value> ends = std::span(values).subspan(position, spec.opens_range ? 2 : 1);
    const Values before(ends.begin(), ends.end());
    Value& value = ends[0];
    if (spec.use == ParamUse::Reroll) {
        reroll_control(ui, name, spec, value, width);
    } else if (spec.is_number()) {
        slider(ui, name, spec, ends, width, look);
    } else if (spec.kind == ParamKind::Flag) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(4));
        if (checkbox(ui, name, value.number ? "On" : "Off", value.number != 0, width)) value.number = 1 - value.number;
    } else if (spec.kind == ParamKind::Choice) {
        std::vector<std::string> labels;
        labels.reserve(spec.choices.size());
        for (const Choice& choice : spec.choices) labels.push_back(choice.label);
        value.number = dropdown(ui, name, labels, value.number, width).value_or(value.number);
    } else if (spec.kind == ParamKind::Table) {
        const bool is_open = ui.open_table == spec.key;
        if (button(ui, name, value_text(spec, value) + "…", {is_open ? Look::Primary : Look::Plain, width}))
            ui.open_table = is_open ? "" : spec.key;
    } else if (spec.use == ParamUse::Name) {
        name_control(ui, name, spec, names_for(spec, specs, values), value, width);
    } else {
        text_control(ui, name, spec, value, width);
    }
    open_menu_on_right_click(name);
    draw_control_menu(ui, name, specs, position, values, defaults);
    return !std::equal(before.begin(), before.end(), ends.begin());
}

/// What the control needs to show any of its values whole.
float least_control_width(const Ui& ui, const ParamSpec& spec) {
    if (spec.kind == ParamKind::Flag) return ui.px(52);
    float width = ui.px(spec.kind == ParamKind::Table ? 80 : 110);
    for (const Choice& choice : spec.choices) width = std::max(width, text_width(choice.label) + ui.px(30));
    return width;
}

/// A line of its own for the label, with a slider's value at its end. Returns the width for the control under it.
float draw_heading_line(Ui& ui, std::string_view name, Specs specs, int position, const Values& values,
                        const RowExtras& extras) {
    const ParamSpec& spec = specs[position];
    const bool clicked = ImGui::InvisibleButton(text("{} heading", name).c_str(), {width_left(), ImGui::GetFontSize()});
    Box line = last_item_box();
    cut_left(line, ui.px(row_indent));
    const float width = line.width();
    std::string words = has_slider(spec)
                            ? slider_text(spec, std::span(values).subspan(position, spec.opens_range ? 2 : 1),
                                          width - text_width(spec.label))
                            : "";
    const std::string proposed = extras.proposal ? shown_value(specs, position, *extras.proposal) : "";
    const bool is_proposed = extras.proposal && proposed != shown_value(specs, position, values);
    if (is_proposed) {
        words = text("{} → {}", shown_value(specs, position, values), proposed);
        if (text_width(spec.label + words) + ui.px(6) > width) words = "→ " + proposed;
    }
    const Box value = cut_right(line, std::min(text_width(words) + ui.px(6), width * 0.7F));
    const bool is_on_value = has_slider(spec) && ImGui::IsItemHovered() && value.contains(pointer());
    if (is_on_value) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    if (is_on_value && clicked) start_typing_in_slider(ui, name);
    ui.name_area(text("value.{}", spec.key), value);
    draw_text(ui, line, spec.label, extras.flag.alpha > 0 ? extras.flag : palette::muted);
    draw_text(ui, value, words, is_proposed ? palette::good : palette::text, Align::Right);
    ImGui::SetCursorScreenPos({line.min.x, line.max.y + ui.px(has_slider(spec) ? 1 : 3)});
    return width;
}

}  // namespace

bool param_control(Ui& ui, std::string_view name, Specs specs, int position, Values& values, const Values& defaults,
                   float width) {
    return control(ui, name, specs, position, values, defaults, width, SliderLook::Boxed);
}

bool param_row(Ui& ui, Specs specs, int position, Values& values, const Values& defaults, const RowExtras& extras) {
    const ParamSpec& spec = specs[position];
    const std::string name = "param." + spec.key;
    const auto help = [&] { draw_help(ui, specs, position, extras); };
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    const float least = least_control_width(ui, spec);
    const bool has_two_lines = has_slider(spec) || row_label_width(ui, spec.label) + least > width_left() ||
                               (extras.proposal && (*extras.proposal)[position] != values[position]);
    float width = 0;
    if (has_two_lines) {
        width = draw_heading_line(ui, name, specs, position, values, extras);
        tooltip(ui, help);
    } else {
        width = row_label(ui, spec.label, extras.flag.alpha > 0 ? extras.flag : palette::muted, help, least);
    }
    open_menu_on_right_click(name);
    const bool changed = control(ui, name, specs, position, values, defaults, width, SliderLook::Track);
    if (!ImGui::IsItemActive()) tooltip(ui, help);
    if (extras.flag.alpha > 0) {
        if (!has_slider(spec)) outline_box(last_item_box(), extras.flag, ui.px(4), ui.px(1));
        const Vec size{ui.px(16), has_two_lines ? ImGui::GetFontSize() : ImGui::GetFrameHeight() + ui.px(1)};
        const WithFont small(ui, Font::Small);
        draw_text(ui, Box::at(corner - Vec{ui.px(3), 0}, size), icon::warning, extras.flag);
        ui.name_area("marked." + spec.key, last_item_box());
    }
    return changed;
}

bool action_button(Ui& ui, const ActionSpec& action, Values& values, float width) {
    Result<Values> applied = action.apply(values);
    const bool clicked =
        button(ui, "action." + action.key, action.label_for(values), {Look::Plain, width, static_cast<bool>(applied)});
    tooltip(ui, applied ? action.help : text("{} Not now: {}.", action.help, applied.error().message));
    if (clicked) values = std::move(*applied);
    return clicked;
}

bool is_dragging_a_control() {
    return ImGui::IsAnyItemActive() && !ImGui::GetIO().WantTextInput;
}

bool has_row(Specs specs, int position, const Values& values) {
    return (position == 0 || !specs[position - 1].opens_range) && lab::is_in_use(specs, position, values);
}

}  // namespace stagesmith::editor
