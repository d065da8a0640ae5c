#include "cli/verb.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json_writer.hpp>

namespace stagesmith::cli {
namespace {

const char* kind_key(ParamKind kind) {
    switch (kind) {
        case ParamKind::Count: return "count";
        case ParamKind::Decimal: return "decimal";
        case ParamKind::Chance: return "chance";
        case ParamKind::Flag: return "flag";
        case ParamKind::Choice: return "choice";
        case ParamKind::Text: return "text";
        case ParamKind::Table: break;
    }
    return "table";
}

void write_specs(std::string_view key, Specs specs, const Generator& generator, DataWriter& out) {
    out.objects(key, specs, [&](const ParamSpec& spec) {
        out.text("key", spec.key);
        out.text("label", spec.label);
        out.text("kind", kind_key(spec.kind));
        write_value(spec, spec.initial, "default", out);
        if (spec.is_number()) {
            write_value(spec, {spec.limits.min}, "min", out);
            write_value(spec, {spec.limits.max}, "max", out);
        }
        if (!spec.choices.empty()) out.texts("choices", keys_of(spec.choices));
        if (!spec.columns.empty()) write_specs("columns", spec.columns, generator, out);
        out.text("unit", spec.unit);
        out.text("stage", generator.stages[spec.stage].key);
        out.text("help", spec.help);
    });
}

std::string as_json(const Generator& generator) {
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    out.text("generator", generator.key);
    out.whole("generator_version", generator.version);
    write_specs("params", generator.params, generator, out);
    const auto write_names = [&](const auto& spec) {
        out.text("key", spec.key);
        out.text("label", spec.label);
        out.text("help", spec.help);
    };
    out.objects("stages", generator.stages, write_names);
    out.objects("layers", generator.layers, write_names);
    out.objects("metrics", generator.metrics, write_names);
    out.objects("actions", generator.actions, write_names);
    return out.finish();
}

std::string as_text(const Generator& generator) {
    std::vector<std::vector<std::string>> rows{{"KEY", "DEFAULT", "TAKES", "MEANING"}};
    const auto add = [&](const ParamSpec& spec, const std::string& indent) {
        rows.push_back({indent + spec.key, value_text(spec, spec.initial), text("{} {}", limits_text(spec), spec.unit),
                        spec.help});
    };
    for (const ParamSpec& spec : generator.params) {
        add(spec, "");
        for (const ParamSpec& column : spec.columns) add(column, "  ");
    }
    return text("{}\nStages:  {}\nLayers:  {}\nMetrics: {}\n", table_text(rows), joined(keys_of(generator.stages)),
                joined(keys_of(generator.layers)), joined(keys_of(generator.metrics)));
}

Result<Exit> run_params(const Arguments& arguments) {
    const Result<const Generator*> generator = find_generator(arguments.one("GENERATOR"));
    if (!generator) return generator.error();
    return conclude(arguments.has("--json") ? as_json(**generator) : as_text(**generator), true);
}

}  // namespace

Verb params_verb() {
    return {
        "params",
        "List a generator's parameters, stages, layers and metrics",
        {{"GENERATOR", "", "Such as dungeon, which is version 1, or NAME@N", Option::Takes::One, true}, json_option()},
        run_params};
}

}  // namespace stagesmith::cli
