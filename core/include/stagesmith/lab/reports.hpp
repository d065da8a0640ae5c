#pragma once

#include <stagesmith/lab/summary.hpp>

namespace stagesmith::lab {

/// Writes `min`, `median`, `max` and `mean` into the object that is open; nothing when no level finished.
void write_spread(const Spread& spread, DataWriter& out);

std::string summary_json(const Preset& preset, const Summary& summary, std::span<const Favourite> changed_favourites);

/// One test case for the whole batch, and a failing one for each rule that was broken.
std::string summary_junit(const Preset& preset, const Summary& summary);

std::string csv_header(const Generator& generator);
std::string csv_row(const Generator& generator, const Sample& sample);

/// "52 µs", "1.4 ms" or "2.1 s".
std::string time_text(std::int64_t nanoseconds);

}  // namespace stagesmith::lab
