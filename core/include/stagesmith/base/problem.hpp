#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace stagesmith {

/// One thing in a level, such as room 3. Each generator numbers its own kinds from 1; kind 0 is nothing.
struct Subject {
    std::int32_t kind = 0;
    std::int32_t index = 0;

    explicit operator bool() const { return kind != 0; }
    friend bool operator==(Subject, Subject) = default;
};

template <class Kind>
constexpr Subject subject(Kind kind, std::int32_t index) {
    return {static_cast<std::int32_t>(kind), index};
}

/// Only an error fails a level.
enum class Severity : std::uint8_t { Error, Warning, Advice };

constexpr std::string_view severity_name(Severity severity) {
    if (severity == Severity::Error) return "error";
    return severity == Severity::Warning ? "warning" : "advice";
}

struct Problem {
    Severity severity = Severity::Error;
    std::string rule{};                 ///< A stable name, such as "room-shortfall".
    std::string message{};              ///< What is wrong, as a sentence.
    std::string remedy{};               ///< What to change, in a designer's words.
    std::vector<std::string> params{};  ///< Keys of the parameters at fault, the likeliest first.
    Subject subject{};
    std::int32_t step = -1;  ///< The trace's step at which it arose; -1 without a trace.
    std::int32_t page = 0;   ///< The page that the subject and the step are on: a dungeon's floor.

    std::string sentences() const { return remedy.empty() ? message : message + " " + remedy; }
};

inline const Problem* first_error(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error) return &problem;
    }
    return nullptr;
}

}  // namespace stagesmith
