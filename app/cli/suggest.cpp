#include "cli/batch_options.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/lab/suggest.hpp>

namespace stagesmith::cli {
namespace {

std::string as_json(const lab::Advice& advice, std::int32_t seeds) {
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    const auto write = [&](const lab::Suggestion& suggestion) {
        out.texts("set", suggestion.set);
        out.whole("passed", suggestion.passed);
        out.whole("seeds", seeds);
    };
    out.objects("suggestions", advice.suggestions, write);
    if (advice.partial) {
        out.begin_object("partial", DataWriter::Layout::Compact);
        write(*advice.partial);
        out.end();
    }
    out.flag("anything_fails", advice.anything_fails);
    out.flag("out_of_time", advice.out_of_time);
    out.texts("tried", advice.tried);
    return out.finish();
}

std::string as_text(const lab::Advice& advice) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(advice.suggestions.size());
    for (const lab::Suggestion& suggestion : advice.suggestions)
        rows.push_back({suggestion.sentence, set_options_text(suggestion.set)});
    if (advice.partial) rows.push_back({advice.partial->sentence, set_options_text(advice.partial->set)});
    return table_text(rows);
}

Result<Exit> run_suggest(const Arguments& arguments) {
    const Result<BatchRequest> request = load_batch(arguments);
    if (!request) return request.error();
    const Result<std::chrono::milliseconds> budget = budget_of(arguments);
    if (!budget) return budget.error();
    const lab::Advice advice = lab::suggest(request->preset, request->batch, *budget);
    end_batch();
    if (advice.suggestions.empty()) tell(advice.why_none());
    if (advice.out_of_time) tell("note: some of the search was cut short; --budget allows it more time");
    const bool all_is_well = !advice.suggestions.empty() || (!advice.anything_fails && !advice.out_of_time);
    return conclude(arguments.has("--json") ? as_json(advice, request->batch.count) : as_text(advice), all_is_well);
}

}  // namespace

Verb suggest_verb() {
    return {"suggest", "Look for small changes under which every seed passes", batch_options({budget_option()}),
            run_suggest};
}

}  // namespace stagesmith::cli
