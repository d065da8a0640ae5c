#include "cli/verb.hpp"

#include "console/console.hpp"

#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/export.hpp>
#include <stagesmith/io/file_kind.hpp>
#include <stagesmith/io/save_together.hpp>
#include <stagesmith/io/share_code.hpp>
#include <stagesmith/upgrade.hpp>

#include <cerrno>
#include <cstdio>

namespace stagesmith::cli {
namespace {

constexpr const char* upgrade_key = "upgrade";

Status apply_upgrade(Preset& preset, const Arguments& arguments) {
    std::vector<std::string> keys = arguments.all("--set");
    for (std::string& setting : keys) setting.resize(setting.find('='));
    if (arguments.has("--attempts")) keys.emplace_back("attempts");
    const Result<Upgrade> upgraded = upgrade(preset, keys);
    // A script that upgrades every preset of a game should not stop at one that is up to date.
    if (!next_version(*preset.generator)) {
        tell(text("note: {}, so nothing changes", upgraded.error().message));
        return Done{};
    }
    if (!upgraded) return upgraded.error();
    preset = upgraded->preset;
    tell(
        text("note: the preset is now for {}, so its seeds may give other levels", preset.generator->versioned_name()));
    for (const Upgrade::Change& change : upgraded->changes) tell(text("  {} {}", change.key, change.what));
    return Done{};
}

Status apply_action(Preset& preset, const std::string& key, const Arguments& arguments) {
    if (same_name(key, upgrade_key)) return apply_upgrade(preset, arguments);
    const std::vector<ActionSpec>& actions = preset.generator->actions;
    const int action = find_key(actions, key);
    if (action < 0) {
        std::vector<std::string> known = keys_of(actions);
        known.emplace_back(upgrade_key);
        return Error{unknown_name("action", key, known)};
    }
    const Result<Values> values = actions[action].apply(preset.params);
    if (!values) return values.error();
    preset.params = *values;
    return Done{};
}

Result<Preset> find_preset(const std::string& name) {
    if (const std::optional<std::string> code = io::find_share_code(name)) {
        Result<Preset> preset = io::read_share_code(*code);
        if (const std::optional<Problem> warning = preset ? io::share_code_warning(*preset) : std::nullopt)
            tell_problems({&*warning, 1});
        return preset;
    }
    Result<io::Source> source = io::find_source(name);
    if (!source) return source.error();
    return std::move(source->preset);
}

}  // namespace

Option set_option() {
    return {"--set", "KEY=VALUE", "Change a parameter; may be repeated. `params` lists them", Option::Takes::Many};
}

Option json_option() {
    return {"--json", "", "Print JSON", Option::Takes::Nothing};
}

std::vector<Option> preset_options(std::vector<Option> more) {
    more.insert(more.begin(),
                {{"PRESET", "",
                  "A preset file, an exported level, a share code, a built-in name, or a generator for its defaults. "
                  "NAME@N picks a version",
                  Option::Takes::One, true},
                 {"--seed", "S", "A number, 0x hex, or any text, which is hashed"},
                 set_option(),
                 {"--attempts", "N", "Make a level that fails again from a derived seed, up to N times in all"},
                 {"--apply", "ACTION",
                  "After --set: upgrade, for the generator's next version, or an action such as fit_to_viewport",
                  Option::Takes::Many}});
    return more;
}

Result<Preset> load_preset(const std::string& name, const Arguments& arguments) {
    Result<Preset> found = find_preset(name);
    if (!found) return found.error();
    Preset preset = std::move(*found);
    if (arguments.has("--seed")) {
        const std::string typed = arguments.one("--seed");
        if (trimmed(typed).empty()) return Error{"--seed is empty; give a number or a word"};
        const TypedSeed seed = parse_seed(typed);
        if (seed.hashed) tell(text("note: '{}' is seed {}", trimmed(typed), seed.seed));
        preset.seed = seed.seed;
    }
    for (const std::string& setting : arguments.all("--set")) {
        if (const Status applied = io::apply_setting(preset, setting); !applied) return applied.error().at("--set");
    }
    const Result<std::int32_t> attempts =
        number_option(arguments, "--attempts", ParamKind::Count, attempt_limits, preset.attempts);
    if (!attempts) return attempts.error();
    preset.attempts = *attempts;
    for (const std::string& key : arguments.all("--apply")) {
        if (const Status applied = apply_action(preset, key, arguments); !applied) return applied.error().at("--apply");
    }
    return preset;
}

Result<std::int32_t> number_option(const Arguments& arguments, const std::string& name, ParamKind kind, Limits limits,
                                   std::int32_t fallback) {
    if (!arguments.has(name)) return fallback;
    ParamSpec spec;
    spec.kind = kind;
    spec.limits = limits;
    const Result<Value> value = parse_value(spec, arguments.one(name));
    if (!value) return value.error().at(name);
    return value->number;
}

std::vector<io::Path> input_files(const Arguments& arguments, const Preset& preset, bool may_replace_preset) {
    std::vector<io::Path> files = io::files_used_by(preset);
    const io::Path given = io::path_of(arguments.one("PRESET"));
    // An exported level may be replaced, since it can be made again. A pipe must not be read twice.
    if (std::error_code error; !may_replace_preset && std::filesystem::is_regular_file(given, error) &&
                               io::kind_of_file(given) != io::FileKind::Level)
        files.push_back(given);
    return files;
}

Status check_outputs(const Arguments& arguments, std::initializer_list<const char*> options,
                     std::span<const io::Path> inputs) {
    std::vector<io::Path> outputs;
    for (const char* option : options) {
        if (!arguments.has(option)) continue;
        outputs.push_back(io::path_of(arguments.one(option)));
        if (Status free = io::check_not_in_use(outputs.back(), inputs); !free) return free;
    }
    return io::check_can_save_together(outputs);
}

Result<LibrarySource> existing_library(const io::LibraryKind& kind, const io::Path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) return LibrarySource{};
    // A file that was just made to be filled may hold a line end.
    constexpr std::uintmax_t longest_blank = 16;
    if (std::filesystem::file_size(path, error) <= longest_blank) {
        const Result<std::string> bytes = io::read_file(path);
        if (bytes && trimmed(*bytes).empty()) return LibrarySource{};
    }
    // With its folder, it cannot be taken for a built-in library.
    Result<LibrarySource> parts = io::find_library(kind, io::path_text(path.has_parent_path() ? path : "." / path), {});
    if (!parts) return parts.error().at(kind.key + " cannot be added to the output");
    return parts;
}

Status print(std::string_view bytes) {
    if (!console::write(stdout, bytes)) {
        return Error{"cannot write to standard output: " + std::generic_category().message(errno)};
    }
    return Done{};
}

void tell(std::string_view message) {
    console::write(stderr, message);
    console::write(stderr, "\n");
}

void tell_problems(std::span<const Problem> problems) {
    for (const Problem& problem : problems) {
        const std::string params = problem.params.empty() ? "" : text(" Parameters: {}.", joined(problem.params));
        tell(text("{}: {}{} [{}]", severity_name(problem.severity), problem.sentences(), params, problem.rule));
    }
}

Result<Exit> conclude(std::string_view output, bool passed) {
    if (const Status printed = print(output); !printed) return printed.error();
    return passed ? Exit::Done : Exit::Failed;
}

std::string table_text(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::string out;
    for (const auto& row : rows) {
        out += indent;
        for (std::size_t i = 0; i < row.size(); ++i) {
            out += row[i];
            if (i + 1 < row.size()) out.append(widths[i] - row[i].size() + 2, ' ');
        }
        out += '\n';
    }
    return out;
}

}  // namespace stagesmith::cli
