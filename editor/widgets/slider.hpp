#pragma once

#include "widgets/controls.hpp"

namespace stagesmith::editor {

enum class SliderLook : std::uint8_t {
    Track,  ///< A thin track alone, under a line that has the label and the value.
    Boxed,  ///< The value in a box, with the track along its bottom edge, where there is only one line.
};

/// One slider for a value, or for the two ends of a range. A typed value that is refused sets the Ui's `error_text`.
void slider(Ui& ui, std::string_view name, const ParamSpec& spec, std::span<Value> ends, float width, SliderLook look);

/// Turns the slider into a text field, as Ctrl+click does.
void start_typing_in_slider(Ui& ui, std::string_view name);

/// The value with its unit, such as "9 – 13 cells", or without it if that would be wider than `width`.
std::string slider_text(const ParamSpec& spec, std::span<const Value> ends, float width);

}  // namespace stagesmith::editor
