#pragma once

#include <stagesmith/io/preset_file.hpp>

namespace stagesmith::fuzz {

/// Each target defines this.
void take(std::string_view input);

/// Ends the run as a finding unless the claim holds.
void require(bool holds, std::string_view claim);

/// Whether the input was accepted. A refusal must say why.
template <class T>
bool accepted(const Result<T>& result) {
    require(result || !result.error().message.empty(), "a refusal has a message");
    return static_cast<bool>(result);
}

/// The run's own temporary folder.
const io::Path& folder();

/// Lines of "---" part the input into files, which are written to folder() as 0, 1, 2 and 3. Returns the first's path.
io::Path write_files(std::string_view input);

/// Whether its level takes milliseconds, even under the sanitizers.
bool is_small(const Preset& preset);

/// Reads a preset or a level, which must then survive being saved and read again.
std::optional<io::Source> read_and_resave(std::string_view bytes);

/// Imports the map in write_files(input). Its rooms, and its templates, must make a library that can be read.
void import_map(std::string_view input);

}  // namespace stagesmith::fuzz
