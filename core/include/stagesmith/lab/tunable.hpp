#pragma once

#include <stagesmith/generator.hpp>

// Which parameters the lab may move, and by how much.
namespace stagesmith::lab {

/// Whether it is a plain number, a flag or a choice. Tables, text and rerolls are not.
bool is_tunable(const ParamSpec& spec);

/// Whether it has a meaning under these values, as a corridor's winding has none for straight corridors.
bool is_in_use(Specs specs, int position, const Values& values);

/// The positions of all that are tunable.
std::vector<int> tunable_params(const Generator& generator);

/// The slider's range, widened to hold `value`. A flag or a choice has all of its values.
Limits tuning_range(const ParamSpec& spec, std::int32_t value);

/// A round step that is large enough to show in a batch: up to a tenth of the slider, and a fifth of the value.
std::int32_t step_size(const ParamSpec& spec, std::int32_t value);

/// Sets one number. An end of a range takes the other along, as it does on its slider.
void set_number(Specs specs, int position, std::int32_t number, Values& values);

/// The numbers that differ, as "KEY=VALUE".
std::vector<std::string> settings_between(Specs specs, const Values& before, const Values& after);

/// The preset with one attempt and no requirements, whose metrics follow from its parameters alone.
Preset first_attempts_of(Preset preset);

}  // namespace stagesmith::lab
