#include "fuzz/fuzz.hpp"

namespace stagesmith::fuzz {

void take(std::string_view input) {
    if (input.find("\"defs\"") != std::string_view::npos) import_map(input);
}

}  // namespace stagesmith::fuzz
