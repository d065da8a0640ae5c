#pragma once

#include "cli/verb.hpp"

#include <stagesmith/lab/batch.hpp>

#include <chrono>

// What the lab's verbs share.
namespace stagesmith::cli {

/// preset_options(), with --seeds, --jobs, --require and --json, followed by `more`.
std::vector<Option> batch_options(std::vector<Option> more = {});

Result<std::vector<Condition>> conditions_of(const Arguments& arguments, const std::string& option,
                                             const Generator& generator);

Option budget_option();
Result<std::chrono::milliseconds> budget_of(const Arguments& arguments);

/// "--set width=40 --set height=30".
std::string set_options_text(std::span<const std::string> settings);

struct BatchRequest {
    Preset preset;  ///< With --require's conditions added.
    lab::Batch batch;
};

/// From here on Ctrl+C cancels the batch, so that the verb can end without leaving half a file.
/// Progress shows on standard error when that is a terminal; `passes` is how often the verb runs the batch.
Result<BatchRequest> load_batch(const Arguments& arguments, const std::string& preset_argument = "PRESET",
                                int passes = 1);

/// Clears the progress line. After a Ctrl+C, it ends the program as that signal would have.
void end_batch();

/// "40, 41, 57", with an ellipsis when there are more.
std::string seeds_text(std::span<const Seed> seeds, std::size_t of_how_many);

}  // namespace stagesmith::cli
