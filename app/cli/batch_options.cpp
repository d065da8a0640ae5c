#include "cli/batch_options.hpp"

#include <stagesmith/base/text.hpp>

#include <csignal>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace stagesmith::cli {
namespace {

constexpr std::size_t most_seeds_listed = 10;

std::atomic<bool> interrupted = false;

extern "C" void note_interrupt(int /*signal*/) {
    interrupted = true;
}

bool has_terminal() {
    return isatty(fileno(stderr)) != 0;
}

}  // namespace

std::vector<Option> batch_options(std::vector<Option> more) {
    more.insert(more.begin(),
                {{"--seeds", "N", "How many consecutive seeds, from --seed or the preset's; 1000 by default"},
                 {"--jobs", "N", "Threads; one on each core by default. The result is the same for any"},
                 {"--require", "EXPR", "A condition that every level must meet, such as 'boss_distance>=5'",
                  Option::Takes::Many},
                 json_option()});
    return preset_options(std::move(more));
}

Result<std::vector<Condition>> conditions_of(const Arguments& arguments, const std::string& option,
                                             const Generator& generator) {
    std::vector<Condition> conditions;
    for (const std::string& typed : arguments.all(option)) {
        const Result<Condition> condition = parse_condition(typed, generator);
        if (!condition) return condition.error().at(option);
        conditions.push_back(*condition);
    }
    return conditions;
}

Option budget_option() {
    return {"--budget", "SECONDS", "How long to search; 20 by default"};
}

Result<std::chrono::milliseconds> budget_of(const Arguments& arguments) {
    const Result<Milli> seconds = number_option(arguments, "--budget", ParamKind::Decimal, {1, 86'400 * one}, 20 * one);
    if (!seconds) return seconds.error();
    return std::chrono::milliseconds(*seconds);
}

std::string set_options_text(std::span<const std::string> settings) {
    return "--set " + joined(settings, " --set ");
}

Result<BatchRequest> load_batch(const Arguments& arguments, const std::string& preset_argument, int passes) {
    Result<Preset> preset = load_preset(arguments.one(preset_argument), arguments);
    if (!preset) return preset.error();
    const Result<std::vector<Condition>> required = conditions_of(arguments, "--require", *preset->generator);
    if (!required) return required.error();
    preset->requirements.insert(preset->requirements.end(), required->begin(), required->end());
    const Result<std::int32_t> count =
        number_option(arguments, "--seeds", ParamKind::Count, {1, lab::most_seeds}, lab::Batch{}.count);
    if (!count) return count.error();
    const Result<std::int32_t> jobs = number_option(arguments, "--jobs", ParamKind::Count, {1, lab::most_jobs}, 0);
    if (!jobs) return jobs.error();

    lab::Batch batch{preset->seed, *count, *jobs, [] { return interrupted.load(); }};
    if (has_terminal()) {
        batch.on_progress = [total = std::int64_t{*count} * passes, shown = -1](std::int32_t done) mutable {
            const auto percent = static_cast<int>(std::int64_t{100} * done / total);
            if (percent != shown) std::fprintf(stderr, "\r%3d %%", percent);
            shown = percent;
        };
    }
    std::signal(SIGINT, note_interrupt);
    return BatchRequest{std::move(*preset), std::move(batch)};
}

void end_batch() {
    if (has_terminal()) std::fputs("\r     \r", stderr);
    if (!interrupted) return;
    tell("Interrupted.");
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
}

std::string seeds_text(std::span<const Seed> seeds, std::size_t of_how_many) {
    std::vector<std::string> numbers;
    for (const Seed seed : seeds.first(std::min(seeds.size(), most_seeds_listed)))
        numbers.push_back(std::to_string(seed));
    if (of_how_many > numbers.size()) numbers.emplace_back("...");
    return joined(numbers);
}

}  // namespace stagesmith::cli
