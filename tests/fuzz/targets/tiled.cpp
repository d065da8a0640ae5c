#include "fuzz/fuzz.hpp"

namespace stagesmith::fuzz {

void take(std::string_view input) {
    // One reader takes both, so this keeps the two fuzzers from doing each other's work.
    if (input.find("\"defs\"") == std::string_view::npos) import_map(input);
}

}  // namespace stagesmith::fuzz
