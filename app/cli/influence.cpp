#include "cli/batch_options.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/lab/influence.hpp>
#include <stagesmith/lab/tunable.hpp>

namespace stagesmith::cli {
namespace {

/// Every metric of every seed is kept, for two values at a time.
constexpr std::int32_t most_influence_seeds = 100'000;

struct Measured {
    lab::Influence influence;
    std::vector<lab::CurvePoint> curve;
};

void write_effect(const Generator& generator, const Measured& measured, std::size_t metric, DataWriter& out) {
    const lab::Influence& influence = measured.influence;
    const ParamSpec& spec = generator.params[influence.param];
    const lab::Effect& effect = influence.effects[metric];
    out.begin_object({}, DataWriter::Layout::Compact);
    out.text("param", spec.key);
    out.text("metric", generator.metrics[metric].key);
    out.decimal("change", effect.change);
    out.decimal("standard_error", effect.standard_error);
    out.flag("clear", effect.is_clear());
    write_value(spec, {influence.from}, "from", out);
    write_value(spec, {influence.to}, "to", out);
    if (!measured.curve.empty()) {
        out.objects("curve", measured.curve, [&](const lab::CurvePoint& point) {
            write_value(spec, {point.value}, "value", out);
            out.whole("passed", point.passed);
            if (!point.means.empty()) out.decimal("mean", point.means[metric]);
        });
    }
    out.end();
}

std::string influence_json(const Generator& generator, std::span<const Measured> all, const lab::Batch& batch) {
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    out.whole("first_seed", batch.first);
    out.whole("seeds", batch.count);
    out.begin_list("effects", DataWriter::Layout::Lines);
    for (const Measured& measured : all) {
        for (std::size_t metric = 0; metric < measured.influence.effects.size(); ++metric)
            write_effect(generator, measured, metric, out);
    }
    return out.finish();
}

std::string influence_text(const Generator& generator, std::span<const Measured> all) {
    std::vector<std::vector<std::string>> rows;
    for (const Measured& measured : all) {
        const lab::Influence& influence = measured.influence;
        std::vector<std::string> effects;
        for (std::size_t metric = 0; metric < influence.effects.size(); ++metric) {
            const std::int64_t change = influence.effects[metric].change;
            if (influence.effects[metric].is_clear())
                effects.push_back(
                    text("{} {}{}", generator.metrics[metric].key, change > 0 ? "+" : "", Decimal{change}));
        }
        if (effects.empty()) effects.emplace_back(influence.seeds > 0 ? "no clear effect" : "no level");
        const ParamSpec& spec = generator.params[influence.param];
        rows.push_back({spec.key,
                        text("{} to {}", value_text(spec, {influence.from}), value_text(spec, {influence.to})),
                        joined(effects)});
    }
    return table_text(rows);
}

Result<Exit> run_influence(const Arguments& given) {
    Arguments arguments = given;
    if (!arguments.has("--seeds")) arguments.add("--seeds", {std::to_string(lab::default_influence_seeds)});
    const Result<BatchRequest> request = load_batch(arguments);
    if (!request) return request.error();
    const auto& [preset, batch] = *request;
    if (batch.count > most_influence_seeds)
        return Error{text("--seeds: influence takes up to {}", grouped(most_influence_seeds))};
    if (arguments.has("--curves") && !arguments.has("--json"))
        return Error{"--curves are part of the JSON; add --json"};
    const Generator& generator = *preset.generator;
    const lab::InfluenceMeter meter(preset, batch);
    std::vector<Measured> all;
    for (const int param : lab::tunable_params(generator)) {
        if (!lab::is_in_use(generator.params, param, preset.params)) continue;
        Measured& measured = all.emplace_back(Measured{meter.step(param, batch.cancelled), {}});
        if (arguments.has("--curves")) measured.curve = meter.curve(param, batch.cancelled);
        if (batch.on_progress) batch.on_progress(batch.count * param / count_of(generator.params));
    }
    end_batch();
    const bool has_levels = std::ranges::any_of(all, [](const Measured& each) { return each.influence.seeds > 0; });
    if (!has_levels) tell("No seed gives a level, so there is nothing to measure. `check` says why.");
    return conclude(arguments.has("--json") ? influence_json(generator, all, batch) : influence_text(generator, all),
                    has_levels);
}

}  // namespace

Verb influence_verb() {
    std::vector<Option> options = batch_options(
        {{"--curves", "", "Also measure each parameter along its slider, which takes longer", Option::Takes::Nothing}});
    // It measures first attempts, which no requirement changes.
    std::erase_if(options,
                  [](const Option& option) { return option.name == "--require" || option.name == "--attempts"; });
    std::ranges::find(options, "--seeds", &Option::name)->help =
        text("How many consecutive seeds, from --seed or the preset's; {} by default", lab::default_influence_seeds);
    return {"influence", "Measure how each parameter moves each metric", std::move(options), run_influence};
}

}  // namespace stagesmith::cli
