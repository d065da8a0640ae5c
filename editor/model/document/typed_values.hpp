#pragma once

#include <stagesmith/params/param_spec.hpp>

// A slider's numbers as a designer reads, drags and types them. `ends` is one value, or the two ends of a range.
namespace stagesmith::editor {

/// "20 %", "2.75" or "10 – 14".
std::string shown_number(const ParamSpec& spec, std::span<const Value> ends);

/// The value of the spec at `position` as its control shows it, with both ends for a range.
std::string shown_value(Specs specs, int position, const Values& values);
/// One number of a slider, a flag or a choice.
std::string shown_value(const ParamSpec& spec, std::int32_t number);

/// The label, and for an end of a range which end it is.
std::string end_label(Specs specs, int position);

/// A suggestion's or a tuning's change, such as "Room count 9 – 13 → 11 – 15", for each control.
std::vector<std::string> change_texts(Specs specs, const Values& before, const Values& after);

/// As limits_text(), but with chances as percentages.
std::string shown_limits(const ParamSpec& spec);

/// What a slider's text field starts with.
std::string text_to_type(const ParamSpec& spec, std::span<const Value> ends);

/// Takes "35", "35 %" or "0.35" for a chance, and "10-14", "10 to 14" or "12" for a range.
Result<Values> parse_typed(const ParamSpec& spec, std::string_view typed);

/// The round value that lies `share` of the way along the slider.
std::int32_t slider_value(const ParamSpec& spec, float share);

}  // namespace stagesmith::editor
