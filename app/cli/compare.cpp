#include "cli/batch_options.hpp"

#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/lab/compare.hpp>
#include <stagesmith/lab/reports.hpp>

namespace stagesmith::cli {
namespace {

std::string as_json(const Preset& before, const Preset& after, const lab::Comparison& result) {
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    out.whole("seeds", result.after.seeds);
    out.whole("changed", result.changed);
    out.wholes("newly_failing", result.newly_failing);
    out.wholes("newly_passing", result.newly_passing);
    out.objects("params", lab::differences(before, after), [&](const lab::Difference& difference) {
        out.text("key", difference.key);
        out.text("before", difference.before);
        out.text("after", difference.after);
    });
    const std::vector<MetricSpec>& metrics = after.generator->metrics;
    out.objects("metrics", metrics, [&](const MetricSpec& metric) {
        out.text("name", metric.key);
        for (const auto& [key, summary] : {std::pair("before", &result.before), std::pair("after", &result.after)}) {
            out.begin_object(key, DataWriter::Layout::Compact);
            lab::write_spread(summary->metrics[&metric - metrics.data()], out);
            out.end();
        }
    });
    return out.finish();
}

std::string divergence_text(Preset before, Preset after, Seed seed) {
    const auto trace_of = [seed](Preset& preset) {
        preset.seed = seed;
        Trace trace;
        Context context{.trace = &trace};
        generate(preset, context);
        return trace;
    };
    const Trace first = trace_of(before);
    const Trace second = trace_of(after);
    const std::optional<lab::Divergence> divergence = lab::find_divergence(first, second);
    if (!divergence) return "";
    const auto caption = [&](const Trace& trace) {
        const Trace& page = trace.page(divergence->page);
        return divergence->step < page.step_count() ? page.caption(divergence->step) : "(it has ended)";
    };
    return text("\nSeed {} first parts at step {}{}:\n  before: {}\n  after:  {}\n", seed, divergence->step + 1,
                divergence->page > 0 ? text(" of {} {}", before.generator->page_noun, divergence->page) : "",
                caption(first), caption(second));
}

std::string as_text(const Preset& before, const Preset& after, const lab::Comparison& result) {
    std::string out =
        text("{} of {} seed{s} give another level. {} passed before, and {} after.\n", grouped(result.changed),
             grouped(result.after.seeds), grouped(result.before.passed()), grouped(result.after.passed()));
    for (const auto& [heading, seeds] :
         {std::pair("Newly failing", &result.newly_failing), std::pair("Newly passing", &result.newly_passing)}) {
        if (!seeds->empty())
            out += text("{}: {} ({})\n", heading, grouped(count_of(*seeds)), seeds_text(*seeds, seeds->size()));
    }
    std::vector<std::vector<std::string>> rows{{"", "before", "after"}};
    for (const auto& [key, first, second] : lab::differences(before, after)) rows.push_back({key, first, second});
    const auto spread_text = [](const lab::Spread& spread) {
        return spread.empty()
                   ? "no level"
                   : text("{} to {}, mean {}", Decimal{spread.min()}, Decimal{spread.max()}, Decimal{spread.mean()});
    };
    for (std::size_t i = 0; i < result.before.metrics.size(); ++i) {
        const std::string& key = after.generator->metrics[i].key;
        const bool is_new = find_key(before.generator->metrics, key) < 0;
        rows.push_back({key, is_new ? "not in this version" : spread_text(result.before.metrics[i]),
                        spread_text(result.after.metrics[i])});
    }
    return text("{}\n{}{}", out, table_text(rows),
                result.first_changed ? divergence_text(before, after, *result.first_changed) : "");
}

Result<Exit> run_compare(const Arguments& arguments) {
    const Result<BatchRequest> before = load_batch(arguments, "PRESET", 2);
    if (!before) return before.error();
    const Result<BatchRequest> after = load_batch(arguments, "OTHER");
    if (!after) return after.error();
    const Result<lab::Comparison> result = lab::compare(before->preset, after->preset, before->batch);
    end_batch();
    if (!result) return result.error();
    return conclude((arguments.has("--json") ? as_json : as_text)(before->preset, after->preset, *result),
                    result->newly_failing.empty());
}

}  // namespace

Verb compare_verb() {
    return {"compare", "Run two presets on the same seeds; exit 1 if any seed newly fails",
            batch_options({{"OTHER", "", "The preset after the change. --set, --apply and --require apply to both",
                            Option::Takes::One, true}}),
            run_compare};
}

}  // namespace stagesmith::cli
