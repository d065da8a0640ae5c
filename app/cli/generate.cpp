#include "cli/verb.hpp"

#include <stagesmith/io/level_exporter.hpp>

namespace stagesmith::cli {
namespace {

using Needs = io::ExportFormat::Needs;

Result<const io::ExportFormat*> choose_format(const Arguments& arguments) {
    const std::vector<io::ExportFormat>& formats = io::export_formats();
    const std::string extension = io::extension_of(io::path_of(arguments.one("--output")));
    if (arguments.has("--format")) {
        const int found = find_key(formats, arguments.one("--format"));
        if (found < 0) return Error{unknown_name("format", arguments.one("--format"), keys_of(formats))};
        const auto owns_extension = [&](const io::ExportFormat& format) { return format.extension == extension; };
        if (!owns_extension(formats[found]) && std::any_of(formats.begin(), formats.end(), owns_extension)) {
            return Error{
                text("--format {} writes a {} file, not {}", formats[found].key, formats[found].extension, extension)};
        }
        return &formats[found];
    }
    for (const io::ExportFormat& format : formats) {
        if (extension.empty() || format.extension == extension) return &format;
    }
    return Error{
        text("the extension {} names no format; use .json, .png, .glb, .tmx, .tmj or .ldtk, or give --format ({})",
             extension, joined(keys_of(formats)))};
}

Result<view::PictureOptions> picture_options(const Arguments& arguments, const Generator& generator, Needs needs) {
    for (const char* name : {"--cell-size", "--layers", "--stage", "--floor", "--legend"}) {
        if (arguments.has(name) && needs != Needs::Trace)
            return Error{text("{} is for pictures; add -o FILE.png", name)};
    }
    view::PictureOptions options;
    options.legend = arguments.has("--legend");
    const Result<Milli> scale = number_option(arguments, "--cell-size", ParamKind::Decimal, {1, 512 * one}, 0);
    if (!scale) return scale.error();
    if (*scale > 0) options.pixels_per_unit = *scale;
    const Result<std::int32_t> page = number_option(arguments, "--floor", ParamKind::Count, {0, 1000}, 0);
    if (!page) return page.error();
    options.page = *page;
    if (arguments.has("--stage") && !same_name(arguments.one("--stage"), "result")) {
        options.stage = find_key(generator.stages, arguments.one("--stage"));
        if (*options.stage < 0)
            return Error{unknown_name("stage", arguments.one("--stage"), keys_of(generator.stages))};
    }
    if (arguments.has("--layers")) options.layers = 0;
    for (const std::string& key : split(arguments.one("--layers"), ',')) {
        const int layer = find_key(generator.layers, key);
        if (layer < 0) return Error{unknown_name("layer", key, keys_of(generator.layers))};
        *options.layers |= layer_set(layer);
    }
    return options;
}

std::string option_name(const ParamSpec& spec) {
    std::string name = "--" + spec.key;
    std::replace(name.begin(), name.end(), '_', '-');
    return name;
}

Result<io::EngineOptions> engine_options(const Arguments& arguments, const io::ExportFormat& format) {
    const Specs specs = io::engine_specs();
    Values values = initial_values(specs);
    for (std::size_t i = 0; i < specs.size(); ++i) {
        const std::string name = option_name(specs[i]);
        if (!arguments.has(name)) continue;
        if (std::count(format.options.begin(), format.options.end(), specs[i].key) == 0)
            return Error{text("{} does not apply to the format {}", name, format.key)};
        const Result<Value> value =
            parse_value(specs[i], specs[i].kind == ParamKind::Flag ? "true" : arguments.one(name));
        if (!value) return value.error().at(name);
        values[i] = *value;
    }
    return from_values<io::EngineOptions>(specs, values);
}

Result<Exit> run_generate(const Arguments& arguments) {
    const Result<Preset> preset = load_preset(arguments.one("PRESET"), arguments);
    if (!preset) return preset.error();
    const Result<const io::ExportFormat*> format = choose_format(arguments);
    if (!format) return format.error();
    const Needs needs = (*format)->needs;
    const Result<view::PictureOptions> picture = picture_options(arguments, *preset->generator, needs);
    if (!picture) return picture.error();
    const Result<io::EngineOptions> engine = engine_options(arguments, **format);
    if (!engine) return engine.error();
    if (!(*format)->stands_alone && !arguments.has("--output"))
        return Error{text("the format {} is several files; add -o FILE{}", (*format)->key, (*format)->extension)};
    const std::vector<io::Path> inputs =
        arguments.has("--output") ? input_files(arguments, *preset, needs == Needs::Preset) : std::vector<io::Path>();
    if (const Status safe = check_outputs(arguments, {"--output"}, inputs); !safe) return safe.error();

    const io::Path output = io::path_of(arguments.one("--output"));
    const std::optional<io::Path> folder =
        arguments.has("--output") ? std::optional(output.parent_path()) : std::nullopt;
    const io::ExportResult result =
        io::LevelExporter(*preset, folder, {*format, *picture, *engine, arguments.has("--keep-failed"), inputs})
            .export_seed(preset->seed, output.filename());
    tell_problems(result.report.problems);
    if (result.warning) tell_problems({&*result.warning, 1});
    if (result.error && result.files.empty() && !result.report.passed()) {
        tell("note: nothing was written: " + result.error->message);
    } else if (result.error) {
        return *result.error;
    }
    return conclude(folder || result.files.empty() ? std::string_view() : result.files.front().bytes,
                    result.report.passed());
}

}  // namespace

Verb generate_verb() {
    Verb verb{"generate", "Make a level, and print or save it",
              preset_options({
                  {"-o,--output", "FILE", "Save here; the extension picks the format"},
                  {"--format", "F", "One of " + joined(keys_of(io::export_formats()))},
                  {"--keep-failed", "", "Write the level even when it fails", Option::Takes::Nothing},
                  {"--cell-size", "PX", "PNG: pixels to a cell or world unit"},
                  {"--layers", "A,B", "PNG: the layers to draw"},
                  {"--stage", "NAME", "PNG: draw the level as this stage left it"},
                  {"--floor", "N", "PNG: the floor to draw, from 0"},
                  {"--legend", "", "PNG: add a key beside the level", Option::Takes::Nothing},
              }),
              run_generate};
    for (const ParamSpec& spec : io::engine_specs()) {
        std::vector<std::string> formats;
        for (const io::ExportFormat& format : io::export_formats()) {
            if (std::ranges::count(format.options, spec.key) > 0) formats.push_back(format.key);
        }
        Option& option = verb.options.emplace_back(Option{option_name(spec),
                                                          spec.is_number() ? "N" : joined(keys_of(spec.choices), "|"),
                                                          text("{}: {}", joined(formats), spec.help)});
        if (spec.kind == ParamKind::Flag) option.takes = Option::Takes::Nothing;
    }
    return verb;
}

}  // namespace stagesmith::cli
