#include "base/rule_violations.hpp"

#include <algorithm>

namespace stagesmith {

void RuleViolations::add(const char* rule, std::string message, Subject subject, int page) {
    if (std::any_of(problems_.begin(), problems_.end(), [&](const Problem& known) { return known.rule == rule; }))
        return;
    problems_.push_back({.rule = rule,
                         .message = std::move(message),
                         .remedy = "This is a fault in the generator: use another seed, and report this preset.",
                         .subject = subject,
                         .page = page});
}

}  // namespace stagesmith
