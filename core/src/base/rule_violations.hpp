#pragma once

#include <stagesmith/base/problem.hpp>

namespace stagesmith {

/// The rules that a finished level breaks, with the first case of each. No setting can cause one.
class RuleViolations {
public:
    void add(const char* rule, std::string message, Subject subject = {}, int page = 0);
    bool any() const { return !problems_.empty(); }
    std::vector<Problem> take() { return std::move(problems_); }

private:
    std::vector<Problem> problems_;
};

}  // namespace stagesmith
