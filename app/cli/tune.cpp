#include "cli/batch_options.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/lab/tunable.hpp>
#include <stagesmith/lab/tune.hpp>

namespace stagesmith::cli {
namespace {

/// Tuning keeps a number for each seed of each of its finalists.
constexpr std::int32_t most_tuning_seeds = 1'000'000;

Result<std::vector<int>> params_named(const Arguments& arguments, const std::string& option, Specs specs) {
    std::vector<int> positions;
    for (const std::string& key : arguments.all(option)) {
        const int position = find_key(specs, key);
        if (position < 0) return Error{unknown_name("parameter", key, keys_of(specs))}.at(option);
        if (!lab::is_tunable(specs[position]))
            return Error{text("{} is not a number, a flag or a choice that can be tuned", key)}.at(option);
        positions.push_back(position);
    }
    return positions;
}

Result<lab::TuneRequest> request_of(const Arguments& arguments, const Preset& preset) {
    const Generator& generator = *preset.generator;
    const Result<std::vector<Condition>> targets = conditions_of(arguments, "--target", generator);
    if (!targets) return targets.error();
    if (targets->empty() && preset.requirements.empty())
        return Error{"there is nothing to tune for; add a target, such as --target '8<=room_count<=12'"};
    const Result<std::vector<int>> varied = params_named(arguments, "--vary", generator.params);
    const Result<std::vector<int>> locked = params_named(arguments, "--lock", generator.params);
    if (!varied || !locked) return (varied ? locked : varied).error();
    const Result<std::chrono::milliseconds> budget = budget_of(arguments);
    if (!budget) return budget.error();
    lab::TuneRequest request{*targets, lab::tunable_params(generator), *budget};
    std::erase_if(request.varied, [&](int param) {
        if (std::ranges::count(*locked, param) > 0) return true;
        return varied->empty() ? generator.params[param].starts_locked : std::ranges::count(*varied, param) == 0;
    });
    if (request.varied.empty()) return Error{"--lock leaves no parameter to vary"};
    return request;
}

std::string tuning_json(const lab::Tuning& tuning) {
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    out.begin_object("best", DataWriter::Layout::Lines);
    out.texts("set", tuning.set);
    out.whole("passed", tuning.passed);
    out.whole("seeds", tuning.seeds);
    out.end();
    out.whole("passed_before", tuning.passed_before);
    out.whole("first_seed", tuning.first_seed);
    out.flag("out_of_time", tuning.out_of_time);
    return out.finish();
}

std::string tuning_text(const lab::Tuning& tuning) {
    const std::string share =
        text("{} of {} new seeds meet the targets", grouped(tuning.passed), grouped(tuning.seeds));
    if (tuning.set.empty()) return share + " as it is, and no better change was found.\n";
    return text("{}, and {} did before.\n{}\n", share, grouped(tuning.passed_before), set_options_text(tuning.set));
}

Result<Exit> run_tune(const Arguments& arguments) {
    const Result<BatchRequest> batch = load_batch(arguments);
    if (!batch) return batch.error();
    if (batch->batch.count > most_tuning_seeds)
        return Error{text("--seeds: tuning takes up to {}", grouped(most_tuning_seeds))};
    Result<lab::TuneRequest> request = request_of(arguments, batch->preset);
    if (!request) return request.error();
    request->on_better = [](const lab::Tuning& tuning) {
        if (!tuning.set.empty())
            tell(text("so far: {} of {} with {}", grouped(tuning.passed), grouped(tuning.seeds),
                      joined(tuning.set, " ")));
    };
    const std::optional<lab::Tuning> tuning = lab::tune(batch->preset, batch->batch, *request);
    // After a Ctrl+C, the best so far is still printed.
    const Status printed =
        tuning ? print(arguments.has("--json") ? tuning_json(*tuning) : tuning_text(*tuning)) : Done{};
    end_batch();
    if (!printed) return printed.error();
    if (tuning && tuning->out_of_time) tell("note: the search was cut short; --budget allows it more time");
    return Exit::Done;
}

}  // namespace

Verb tune_verb() {
    using Takes = Option::Takes;
    return {"tune", "Search the parameters for the most seeds that meet your targets",
            batch_options({{"--target", "EXPR", "A band for a metric, such as '8<=enemy_count<=20'", Takes::Many},
                           {"--vary", "KEY",
                            "Change only these parameters; by default, any but the hero's and pins_only", Takes::Many},
                           {"--lock", "KEY", "Leave this parameter alone", Takes::Many},
                           budget_option()}),
            run_tune};
}

}  // namespace stagesmith::cli
