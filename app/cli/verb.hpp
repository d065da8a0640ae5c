#pragma once

#include "console/arguments.hpp"

#include <stagesmith/io/library_kind.hpp>
#include <stagesmith/io/preset_file.hpp>

namespace stagesmith::cli {

/// The program's exit codes.
enum class Exit : std::uint8_t { Done = 0, Failed = 1, BadInput = 2 };

using console::Arguments;
using console::Option;

/// An Error from `run` means Exit::BadInput.
struct Verb {
    std::string name;  ///< Two words make a verb within a group: "rooms check".
    std::string help;
    std::vector<Option> options;
    Result<Exit> (*run)(const Arguments&) = nullptr;
};

Verb generate_verb();
Verb trace_verb();
Verb verify_verb();
Verb check_verb();
Verb search_verb();
Verb compare_verb();
Verb suggest_verb();
Verb tune_verb();
Verb influence_verb();
Verb rooms_check_verb();
Verb rooms_import_verb();
Verb templates_check_verb();
Verb templates_import_verb();
Verb presets_verb();
Verb generators_verb();
Verb params_verb();

/// PRESET, --seed and --set, followed by `more`.
std::vector<Option> preset_options(std::vector<Option> more = {});
Option set_option();
Option json_option();

/// Finds the preset called `name`, and applies --seed and --set to it.
Result<Preset> load_preset(const std::string& name, const Arguments& arguments);

/// An option's number, or `fallback` when it was not given. Decimals are thousandths.
Result<std::int32_t> number_option(const Arguments& arguments, const std::string& name, ParamKind kind, Limits limits,
                                   std::int32_t fallback);

/// The files that no output may replace: the preset's own, its library and its tilesets.
std::vector<io::Path> input_files(const Arguments& arguments, const Preset& preset, bool may_replace_preset = false);

/// Refuses, before any work, options whose files cannot be saved, are the same, or are among the `inputs`.
Status check_outputs(const Arguments& arguments, std::initializer_list<const char*> options,
                     std::span<const io::Path> inputs);

/// The parts that an import's output holds already; none for a new file. Any other file is refused, and so never
/// replaced.
Result<LibrarySource> existing_library(const io::LibraryKind& kind, const io::Path& path);

/// Writes a result to standard output.
Status print(std::string_view bytes);

/// Writes a line to standard error.
void tell(std::string_view message);
void tell_problems(std::span<const Problem> problems);

/// Prints the text, and gives the exit code for the verdict.
Result<Exit> conclude(std::string_view output, bool passed);

/// Lines with each column but the last padded to its widest cell.
std::string table_text(const std::vector<std::vector<std::string>>& rows, std::string_view indent = "");

}  // namespace stagesmith::cli
