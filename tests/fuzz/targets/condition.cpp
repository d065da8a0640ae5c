#include "fuzz/fuzz.hpp"

namespace stagesmith::fuzz {

void take(std::string_view input) {
    for (const Generator* generator : generators()) {
        const Result<std::vector<Condition>> conditions = parse_conditions(input, *generator);
        if (!accepted(conditions)) continue;
        const std::string written = conditions_text(*conditions, *generator);
        const Result<std::vector<Condition>> again = parse_conditions(written, *generator);
        require(again && *again == *conditions, "a condition is read back as itself: " + written);
    }
}

}  // namespace stagesmith::fuzz
