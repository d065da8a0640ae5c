#include "fuzz/fuzz.hpp"

#include <stagesmith/io/level_file.hpp>

namespace stagesmith::fuzz {

void take(std::string_view input) {
    const std::optional<io::Source> source = read_and_resave(input);
    // Generating takes far longer than reading, so it gets only some of the inputs.
    if (!source || input.size() % 4 != 0 || !is_small(source->preset)) return;
    Context context{.cancelled = [asked = 0]() mutable { return ++asked > 2000; }};
    const std::unique_ptr<Level> level = generate(source->preset, context);
    require(level->report().passed() || level->report().first_error() != nullptr, "a failure has a reason");
    const Result<io::Source> exported = io::read_source(io::level_json(source->preset, *level), folder());
    require(static_cast<bool>(exported), "an exported level opens: " + exported.error().message);
}

}  // namespace stagesmith::fuzz
