#include <stagesmith/stagesmith.h>

#include <stagesmith/base/parse.hpp>
#include <stagesmith/io/level_file.hpp>

#include <cstdlib>
#include <cstring>
#include <new>

namespace stagesmith {
namespace {

/// Gives the caller a copy of `words`. Returns `status`, unless there is no memory for the copy.
std::int32_t answer(std::int32_t status, std::string_view words, char** output) noexcept {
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
std::string errors_text(const Report& report) {
    std::vector<std::string> lines;
    for (const Problem& problem : report.problems) {
        if (problem.severity == Severity::Error) lines.push_back(text("{}: {}", problem.rule, problem.sentences()));
    }
    return joined(lines, "\n");
}

std::int32_t generate_json(std::string_view preset_text, Seed seed, char** output) {
    Result<io::Source> source = io::read_source(preset_text);
    if (!source) return answer(STAGESMITH_BAD_INPUT, source.error().message, output);
    source->preset.seed = seed;
    const std::unique_ptr<Level> level = generate(source->preset);
    if (!level->report().passed()) return answer(STAGESMITH_FAILED, errors_text(level->report()), output);
    return answer(STAGESMITH_OK, io::level_json(source->preset, *level), output);
}

}  // namespace
}  // namespace stagesmith

int32_t stagesmith_generate(const char* preset, uint32_t seed, char** output) {
    if (output == nullptr) return STAGESMITH_BAD_INPUT;
    *output = nullptr;
    if (preset == nullptr) return stagesmith::answer(STAGESMITH_BAD_INPUT, "the preset is a null pointer", output);
    return stagesmith::without_exceptions(output, [&] { return stagesmith::generate_json(preset, seed, output); });
}

void stagesmith_free(char* output) {
    std::free(output);
}

int32_t stagesmith_parse_seed(const char* typed, uint32_t* seed) {
    if (typed == nullptr || seed == nullptr) return STAGESMITH_BAD_INPUT;
    return stagesmith::without_exceptions(nullptr, [&]() -> std::int32_t {
        *seed = stagesmith::parse_seed(typed).seed;
        return STAGESMITH_OK;
    });
}

const char* stagesmith_version() {
    return STAGESMITH_VERSION;
}
