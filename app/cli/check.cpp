#include "cli/batch_options.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/save_together.hpp>
#include <stagesmith/lab/reports.hpp>

namespace stagesmith::cli {
namespace {

std::string rules_text(const char* heading, std::span<const lab::RuleCount> rules) {
    std::string out = rules.empty() ? "" : text("\n{}\n", heading);
    for (const lab::RuleCount& rule : rules) {
        out += text("  {}: {} seed{s} ({})\n    Seed {}: {}\n", rule.example.rule, grouped(rule.count),
                    seeds_text(rule.seeds, rule.count), rule.seeds.front(), rule.example.sentences());
        if (!rule.example.params.empty()) out += text("    Parameters: {}.\n", joined(rule.example.params));
    }
    return out;
}

std::string survey_text(const Preset& preset, const lab::Summary& summary) {
    const Survey& survey = *preset.generator->survey;
    const std::vector<std::string> parts = survey.parts(preset);
    std::vector<std::vector<std::string>> uses{{survey.parts_key, "uses"}};
    for (std::size_t i = 0; i < parts.size(); ++i)
        uses.push_back({parts[i], summary.uses[i] > 0 ? grouped(summary.uses[i]) : "never picked"});
    std::string uses_text = parts.empty() ? "" : text("\n{}", table_text(uses));
    if (summary.curve.empty()) return uses_text;
    std::vector<std::vector<std::string>> curve{{survey.curve_key, "min", "mean", "max"}};
    for (const auto& [position, band] : summary.curve)
        curve.push_back({survey.position_name(position), decimal_text({band.min}), decimal_text({band.mean()}),
                         decimal_text({band.max})});
    return text("{}\n{}", uses_text, table_text(curve));
}

std::string attempts_text(const lab::Summary& summary) {
    if (summary.most_attempts() < 2) return "";
    std::vector<std::vector<std::string>> rows{{"attempts", "seeds"}};
    for (const auto& [attempts, seeds] : summary.attempts) rows.push_back({std::to_string(attempts), grouped(seeds)});
    return text("\n{}The slowest is seed {}, with {} attempts.\n", table_text(rows), summary.slowest_seed,
                summary.most_attempts());
}

std::string summary_text(const Preset& preset, const lab::Summary& summary) {
    std::string out =
        text("{}: {} of {} seed{s} pass, from seed {}.\nWith 95 % confidence, at most {} % of all seeds fail.\n",
             preset.name, grouped(summary.passed()), grouped(summary.seeds), summary.first_seed,
             Decimal{summary.failure_bound()});
    out += rules_text("Failures", summary.failures) + rules_text("Warnings", summary.warnings);
    if (!summary.metrics.front().empty()) {
        std::vector<std::vector<std::string>> rows{{"metric", "min", "median", "max", "mean"}};
        for (std::size_t i = 0; i < summary.metrics.size(); ++i) {
            const lab::Spread& spread = summary.metrics[i];
            rows.push_back({preset.generator->metrics[i].key, decimal_text({spread.min()}),
                            decimal_text({spread.median()}), decimal_text({spread.max()}),
                            decimal_text({spread.mean()})});
        }
        out += text("\n{}{}", table_text(rows), preset.generator->survey ? survey_text(preset, summary) : "");
    }
    out += attempts_text(summary);
    std::vector<std::string> times;
    times.reserve(summary.times.size());
    for (const lab::Summary::Time& time : summary.times)
        times.push_back(text("{} {}", time.name, lab::time_text(time.nanoseconds)));
    return out + text("\nDistinct levels: {}\nRetries: {}, on {} seed{s}\nTime per level: {}\n",
                      grouped(summary.distinct_levels), grouped(summary.retries), grouped(summary.seeds_with_retries),
                      joined(times));
}

Result<Exit> run_check(const Arguments& arguments) {
    const Result<BatchRequest> request = load_batch(arguments);
    if (!request) return request.error();
    const Preset& preset = request->preset;
    if (const Status usable = check_outputs(arguments, {"--csv", "--junit"}, input_files(arguments, preset)); !usable)
        return usable.error();
    const bool wants_csv = arguments.has("--csv");
    std::string csv = lab::csv_header(*preset.generator);
    // Pages that are reserved but never written cost nothing, and growing the text would hold it twice.
    if (wants_csv) csv.reserve(std::size_t{100} * request->batch.count);
    const lab::Summary summary = lab::check(preset, request->batch, [&](const lab::Sample& sample) {
        if (wants_csv) csv += lab::csv_row(*preset.generator, sample);
    });
    const std::vector<Favourite> changed = lab::changed_favourites(preset, request->batch.cancelled);
    end_batch();

    const std::string junit = arguments.has("--junit") ? lab::summary_junit(preset, summary) : "";
    std::vector<io::FileToSave> reports;
    if (wants_csv) reports.push_back({io::path_of(arguments.one("--csv")), csv});
    if (arguments.has("--junit")) reports.push_back({io::path_of(arguments.one("--junit")), junit});
    if (const Status saved = io::save_together(reports); !saved) return saved.error();
    for (const Favourite& favourite : changed) {
        tell(text("warning: the favourite seed {}{} no longer gives the level that was starred", favourite.seed,
                  favourite.note.empty() ? "" : text(" ({})", favourite.note)));
    }
    return conclude(
        arguments.has("--json") ? lab::summary_json(preset, summary, changed) : summary_text(preset, summary),
        summary.failed == 0);
}

}  // namespace

Verb check_verb() {
    return {"check", "Prove a preset on many seeds; exit 1 if any fails",
            batch_options(
                {{"--csv", "F", "Write a row for each seed"}, {"--junit", "F", "Write JUnit XML, for a CI server"}}),
            run_check};
}

}  // namespace stagesmith::cli
