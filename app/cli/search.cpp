#include "cli/batch_options.hpp"

#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/io/level_file.hpp>
#include <stagesmith/lab/gallery.hpp>
#include <stagesmith/lab/summary.hpp>

namespace stagesmith::cli {
namespace {

std::string as_json(const Generator& generator, std::span<const lab::Sample> matches) {
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    out.objects("matches", matches, [&](const lab::Sample& match) {
        out.whole("seed", match.seed);
        out.text("hash", hash_text(match.report.hash));
        io::write_metrics(generator, match.report.metrics, out);
    });
    return out.finish();
}

std::string as_text(const Generator& generator, std::span<const lab::Sample> matches) {
    if (matches.empty()) return "";
    std::vector<std::vector<std::string>> rows{keys_of(generator.metrics)};
    rows[0].insert(rows[0].begin(), {"seed", "hash"});
    for (const lab::Sample& match : matches) {
        rows.push_back({std::to_string(match.seed), hash_text(match.report.hash)});
        for (const std::int64_t value : match.report.metrics) rows.back().push_back(decimal_text({value}));
    }
    return table_text(rows);
}

Status write_files(const Arguments& arguments, const BatchRequest& request, std::span<const Seed> seeds) {
    const lab::Batch watch{.cancelled = request.batch.cancelled};
    if (arguments.has("--sheet")) {
        const Result<std::string> sheet = lab::contact_sheet(request.preset, seeds, watch);
        end_batch();
        Status saved = sheet ? io::save_file(io::path_of(arguments.one("--sheet")), *sheet) : sheet.error();
        if (!saved) return saved;
        if (count_of(seeds) > lab::most_on_a_sheet)
            tell(text("note: the sheet shows the first {} of {} matches", lab::most_on_a_sheet,
                      grouped(count_of(seeds))));
    }
    if (!arguments.has("--export")) return Done{};
    std::vector<io::Path> in_use = input_files(arguments, request.preset);
    in_use.push_back(io::path_of(arguments.one("--sheet")));
    const Result<std::int32_t> written =
        lab::export_levels(request.preset, seeds, io::path_of(arguments.one("--export")), watch, in_use);
    end_batch();
    return written ? Status(Done{}) : written.error();
}

Result<Exit> run_search(const Arguments& arguments) {
    const Result<BatchRequest> request = load_batch(arguments);
    if (!request) return request.error();
    const Generator& generator = *request->preset.generator;
    const Result<std::vector<Condition>> conditions = conditions_of(arguments, "--where", generator);
    if (!conditions) return conditions.error();
    const Result<std::int32_t> limit =
        number_option(arguments, "--limit", ParamKind::Count, {1, lab::most_seeds}, lab::most_seeds);
    if (!limit) return limit.error();
    if (const Status usable = check_outputs(arguments, {"--sheet"}, input_files(arguments, request->preset)); !usable)
        return usable.error();

    const std::vector<lab::Sample> matches = lab::search(request->preset, request->batch, *conditions, *limit);
    end_batch();
    std::vector<Seed> seeds;
    seeds.reserve(matches.size());
    for (const lab::Sample& match : matches) seeds.push_back(match.seed);
    if (seeds.empty()) {
        tell(text(
            "None of {} seed{s} both passes and matches, so no file is written. `check` shows each metric's range.",
            grouped(request->batch.count)));
    } else if (const Status written = write_files(arguments, *request, seeds); !written) {
        return written.error();
    }
    return conclude(arguments.has("--json") ? as_json(generator, matches) : as_text(generator, matches), true);
}

}  // namespace

Verb search_verb() {
    return {"search", "Find the seeds whose levels meet conditions",
            batch_options({{"--where", "EXPR", "Conditions, such as 'room_count>=12'; all must hold",
                            Option::Takes::Several, true},
                           {"--limit", "K", "Stop after this many matches"},
                           {"--sheet", "F.png", "Write a contact sheet of the matches"},
                           {"--export", "FOLDER", "Write each match's level JSON there"}}),
            run_search};
}

}  // namespace stagesmith::cli
