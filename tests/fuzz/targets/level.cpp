#include "fuzz/fuzz.hpp"

#include <stagesmith/io/large_level.hpp>
#include <stagesmith/io/level_file.hpp>

namespace stagesmith::fuzz {

void take(std::string_view input) {
    const io::Path file = write_files(input);
    if (const auto head = io::read_level_head(file); head && accepted(*head)) accepted(io::Json::parse(**head));
    const std::optional<io::Source> source = read_and_resave(input);
    if (!source || !source->level || !is_small(source->preset)) return;
    const std::optional<std::string> difference = input.size() % 4 == 0
                                                      ? io::content_difference(file, source->preset)
                                                      : io::verify_level(source->preset, *source->level);
    require(difference != "", "a difference has a message");
}

}  // namespace stagesmith::fuzz
