#include "export/markup.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/lab/reports.hpp>

namespace stagesmith::lab {
namespace {

using Layout = DataWriter::Layout;

void write_rules(std::string_view key, std::span<const RuleCount> rules, DataWriter& out) {
    out.objects(key, rules, [&](const RuleCount& rule) {
        out.text("rule", rule.example.rule);
        out.whole("count", rule.count);
        out.wholes("seeds", rule.seeds);
        out.text("message", rule.example.message);
        out.text("remedy", rule.example.remedy);
        out.texts("params", rule.example.params);
    });
}

void write_survey(const Preset& preset, const Summary& summary, DataWriter& out) {
    const Survey& survey = *preset.generator->survey;
    const std::vector<std::string> parts = survey.parts(preset);
    std::vector<std::string> unused;
    out.objects(survey.parts_key, summary.uses, [&](const std::int64_t& count) {
        const std::string& id = parts[&count - summary.uses.data()];
        out.text("id", id);
        out.whole("count", count);
        if (count == 0) unused.push_back(id);
    });
    out.texts("never_picked", unused);
    if (survey.curve_key.empty()) return;
    out.objects(survey.curve_key, summary.curve, [&](const auto& entry) {
        out.text("at", survey.position_name(entry.first));
        out.decimal("min", entry.second.min);
        out.decimal("mean", entry.second.mean());
        out.decimal("max", entry.second.max);
    });
}

/// Rules are our own names and conditions, which start with a letter or a digit and hold no comma, so they need no
/// quoting.
std::string rules_text(const Report& report, bool errors) {
    std::vector<std::string> rules;
    for (const Problem& problem : report.problems) {
        if ((problem.severity == Severity::Error) == errors &&
            std::find(rules.begin(), rules.end(), problem.rule) == rules.end())
            rules.push_back(problem.rule);
    }
    return joined(rules, " ");
}

}  // namespace

void write_spread(const Spread& spread, DataWriter& out) {
    if (spread.empty()) return;
    out.decimal("min", spread.min());
    out.decimal("median", spread.median());
    out.decimal("max", spread.max());
    out.decimal("mean", spread.mean());
}

std::string summary_json(const Preset& preset, const Summary& summary, std::span<const Favourite> changed_favourites) {
    io::JsonWriter out;
    out.begin_object({}, Layout::Lines);
    out.text("name", preset.name);
    out.text("generator", preset.generator->key);
    out.whole("first_seed", summary.first_seed);
    out.whole("seeds", summary.seeds);
    out.whole("passed", summary.passed());
    out.whole("failed", summary.failed);
    out.decimal("failure_bound_percent", summary.failure_bound());
    out.whole("distinct_hashes", summary.distinct_levels);
    out.whole("retries", summary.retries);
    out.whole("seeds_with_retries", summary.seeds_with_retries);
    out.objects("attempts", summary.attempts, [&](const auto& entry) {
        out.whole("attempts", entry.first);
        out.whole("seeds", entry.second);
    });
    if (summary.passed() > 0) out.whole("slowest_seed", summary.slowest_seed);
    write_rules("failures", summary.failures, out);
    write_rules("warnings", summary.warnings, out);
    // With no finished level there is no spread to give.
    const std::span<const Spread> spreads =
        summary.metrics.front().empty() ? std::span<const Spread>() : summary.metrics;
    out.objects("metrics", spreads, [&](const Spread& spread) {
        out.text("name", preset.generator->metrics[&spread - spreads.data()].key);
        write_spread(spread, out);
    });
    if (preset.generator->survey) write_survey(preset, summary, out);
    out.objects("changed_favourites", changed_favourites, [&](const Favourite& favourite) {
        out.whole("seed", favourite.seed);
        out.text("note", favourite.note);
    });
    out.begin_object("time_microseconds", Layout::Compact);
    for (const Summary::Time& time : summary.times) out.decimal(time.name, time.nanoseconds);
    return out.finish();
}

std::string summary_junit(const Preset& preset, const Summary& summary) {
    const std::string name = io::xml_text(preset.name);
    pugi::xml_document document;
    pugi::xml_node suites = document.append_child("testsuites");
    pugi::xml_node suite = suites.append_child("testsuite");
    suite.append_attribute("name") = name.c_str();
    for (pugi::xml_node node : {suites, suite}) {
        node.append_attribute("tests") = count_of(summary.failures) + (summary.passed() > 0 ? 1 : 0);
        node.append_attribute("failures") = count_of(summary.failures);
        node.append_attribute("errors") = 0;
    }
    const auto add_case = [&](std::string_view title) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("classname") = name.c_str();
        test.append_attribute("name") = io::xml_text(title).c_str();
        return test;
    };
    for (const RuleCount& rule : summary.failures) {
        std::vector<std::string> seeds;
        seeds.reserve(rule.seeds.size());
        for (const Seed seed : rule.seeds) seeds.push_back(std::to_string(seed));
        pugi::xml_node failure = add_case(rule.example.rule).append_child("failure");
        failure.append_attribute("message") = text("{} of {} seeds fail", rule.count, summary.seeds).c_str();
        failure.text() = io::xml_text(text("{} Seeds: {}.", rule.example.sentences(), joined(seeds))).c_str();
    }
    if (summary.passed() > 0) add_case("seeds that pass").append_child("system-out").text() = summary.passed();
    return io::xml_bytes(document);
}

std::string csv_header(const Generator& generator) {
    return text("seed,passed,hash,{},retries,errors,warnings\n", joined(keys_of(generator.metrics), ","));
}

std::string csv_row(const Generator& generator, const Sample& sample) {
    const Report& report = sample.report;
    std::string row = text("{},{},{},", sample.seed, report.passed() ? "true" : "false",
                           report.finished ? hash_text(report.hash) : "");
    for (std::size_t i = 0; i < generator.metrics.size(); ++i)
        row.append(report.finished ? decimal_text({report.metrics[i]}) : "").append(",");
    return row + text("{},{},{}\n", report.retries, rules_text(report, true), rules_text(report, false));
}

std::string time_text(std::int64_t nanoseconds) {
    if (nanoseconds < 1'000'000) return text("{} µs", (nanoseconds + 500) / 1000);
    if (nanoseconds < 1'000'000'000) return text("{} ms", Decimal{nanoseconds / 100'000 * 100, 1});
    return text("{} s", Decimal{nanoseconds / 100'000'000 * 100, 1});
}

}  // namespace stagesmith::lab
