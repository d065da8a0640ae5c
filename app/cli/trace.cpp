#include "cli/verb.hpp"

#include <stagesmith/trace/trace.hpp>

namespace stagesmith::cli {
namespace {

Result<Exit> run_trace(const Arguments& arguments) {
    const Result<Preset> preset = load_preset(arguments.one("PRESET"), arguments);
    if (!preset) return preset.error();
    Trace trace;
    Context context{.trace = &trace};
    const std::unique_ptr<Level> level = generate(*preset, context);

    // Lines carry no step number, so that one extra step is one extra line in a diff.
    std::string lines;
    for (int number = 0; number < trace.page_count(); ++number) {
        const Trace& page = trace.page(number);
        const std::string place = trace.page_count() > 1 ? text("{} {} ", preset->generator->page_noun, number) : "";
        for (const StageSpan& span : page.spans()) {
            for (std::int32_t step = span.first; step < span.end; ++step)
                lines += text("{}{}: {}\n", place, preset->generator->stages[span.stage].key, page.caption(step));
        }
    }
    tell_problems(level->report().problems);
    return conclude(lines, level->report().passed());
}

}  // namespace

Verb trace_verb() {
    return {"trace", "Print every step of a level's making, one a line", preset_options(), run_trace};
}

}  // namespace stagesmith::cli
