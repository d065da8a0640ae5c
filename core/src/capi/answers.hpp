#pragma once

#include <stagesmith/stagesmith.h>

#include <stagesmith/io/level_file.hpp>

#include <cstdlib>
#include <cstring>
#include <new>

// How the C interface reports what came of a call.
namespace stagesmith {

/// Gives the caller a copy of `words`. Returns `status`, unless there is no memory for the copy.
inline std::int32_t answer(std::int32_t status, std::string_view words, char** output) noexcept {
    if (output == nullptr) return status;
    *output = static_cast<char*>(std::malloc(words.size() + 1));
    if (*output == nullptr) return STAGESMITH_OUT_OF_MEMORY;
    std::memcpy(*output, words.data(), words.size());
    (*output)[words.size()] = '\0';
    return status;
}

/// Turns an exception from `work` into a status, with a message in `output` if that is not null.
template <class Work>
std::int32_t without_exceptions(char** output, Work work) noexcept {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return STAGESMITH_OUT_OF_MEMORY;
    } catch (const std::exception& exception) {
        return answer(STAGESMITH_INTERNAL_ERROR, exception.what(), output);
    } catch (...) {
        return answer(STAGESMITH_INTERNAL_ERROR, "an unknown exception was thrown", output);
    }
}

/// One error a line, each after its rule's name.
inline std::string errors_text(const Report& report) {
    std::vector<std::string> lines;
    for (const Problem& problem : report.problems) {
        if (problem.severity == Severity::Error) lines.push_back(text("{}: {}", problem.rule, problem.sentences()));
    }
    return joined(lines, "\n");
}

}  // namespace stagesmith
